//! Keeps the memory of short lists and small tables that are garbage, since allocating is most of their cost.

use super::{List, Table, Value};

/// The largest capacity that is kept.
const LONGEST: usize = 64;
/// The most memory that one drone's spares may take.
const MOST_BYTES: usize = 4 << 20;
/// The capacity that an empty list grows to.
const FIRST_CAPACITY: usize = 4;

/// A pool of dead lists and tables, from which new ones are made without allocating.
#[derive(Default)]
pub(in crate::script) struct Spares {
    /// Empty lists, indexed by their capacity.
    by_capacity: Vec<Vec<List>>,
    tables: Vec<Table>,
    bytes: usize,
    /// Spares do not count as a drone's memory, so they have a cap of their own.
    most_bytes: usize,
}

impl Spares {
    /// Keeps some garbage, for a drone that may allocate `bytes` before its next collection.
    pub(crate) fn refill(&mut self, lists: Vec<List>, tables: Vec<Table>, bytes: usize) {
        self.by_capacity.resize_with(LONGEST + 1, Vec::new);
        self.most_bytes = bytes.min(MOST_BYTES);
        lists.into_iter().for_each(|list| self.keep_list(list));
        for table in tables.into_iter().filter_map(Table::emptied_if_small) {
            if self.bytes < self.most_bytes {
                self.bytes += table.contents_bytes();
                self.tables.push(table);
            }
        }
    }

    /// Returns an empty table.
    #[inline(always)]
    pub(crate) fn table(&mut self) -> Table {
        let Some(table) = self.tables.pop() else { return Table::default() };
        self.bytes -= table.contents_bytes();
        table
    }

    /// Adds a list to the pool, if it is short and the pool has room.
    #[inline(always)]
    pub(crate) fn keep_list(&mut self, mut list: List) {
        let capacity = list.capacity();
        if (1..=LONGEST).contains(&capacity) && self.bytes < self.most_bytes {
            list.clear();
            self.bytes += bytes_of(capacity);
            self.by_capacity[capacity].push(list);
        }
    }

    /// Returns an empty list with room for exactly so many items.
    #[inline(always)]
    pub(crate) fn list(&mut self, capacity: usize) -> List {
        let Some(list) = self.by_capacity.get_mut(capacity).and_then(Vec::pop) else {
            return List::with_capacity(capacity);
        };
        self.bytes -= bytes_of(capacity);
        list
    }

    /// Makes room in a list that is full.
    #[inline(always)]
    pub(crate) fn grow(&mut self, list: &mut List) {
        let capacity = (2 * list.len()).max(FIRST_CAPACITY);
        if capacity > LONGEST {
            return list.reserve_exact(capacity - list.len());
        }
        let mut larger = self.list(capacity);
        if !list.is_empty() {
            larger.extend_from_slice(list);
        }
        self.keep_list(std::mem::replace(list, larger));
    }
}

/// Returns the memory that a list takes. The allocator's overhead is about that of two items.
#[inline(always)]
fn bytes_of(capacity: usize) -> usize {
    (capacity + 2) * size_of::<Value>()
}
