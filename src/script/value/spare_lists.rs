//! Keeps the memory of short lists that are garbage, since allocating is most of their cost.

use super::{List, Value};

/// The largest capacity that is kept.
const LONGEST: usize = 64;
/// The most memory that one drone's spare lists may take.
const MOST_BYTES: usize = 4 << 20;
/// The capacity that an empty list grows to.
const FIRST_CAPACITY: usize = 4;

/// A pool of dead lists, from which new lists are made without allocating.
#[derive(Default)]
pub(in crate::script) struct SpareLists {
    /// Empty lists, indexed by their capacity.
    by_capacity: Vec<Vec<List>>,
    bytes: usize,
    /// Spare lists do not count as a drone's memory, so they have a cap of their own.
    most_bytes: usize,
}

impl SpareLists {
    /// Keeps some of `garbage`, for a drone that may allocate `bytes` before its next collection.
    pub(crate) fn refill(&mut self, garbage: impl IntoIterator<Item = List>, bytes: usize) {
        self.by_capacity.resize_with(LONGEST + 1, Vec::new);
        self.most_bytes = bytes.min(MOST_BYTES);
        garbage.into_iter().for_each(|list| self.keep(list));
    }

    /// Adds a list to the pool, if it is short and the pool has room.
    #[inline(always)]
    pub(crate) fn keep(&mut self, mut list: List) {
        let capacity = list.capacity();
        if (1..=LONGEST).contains(&capacity) && self.bytes < self.most_bytes {
            list.clear();
            self.bytes += bytes_of(capacity);
            self.by_capacity[capacity].push(list);
        }
    }

    /// Returns an empty list with room for exactly so many items.
    #[inline(always)]
    pub(crate) fn take(&mut self, capacity: usize) -> List {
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
        let mut larger = self.take(capacity);
        if !list.is_empty() {
            larger.extend_from_slice(list);
        }
        self.keep(std::mem::replace(list, larger));
    }
}

/// Returns the memory that a list takes. The allocator's overhead is about that of two items.
#[inline(always)]
fn bytes_of(capacity: usize) -> usize {
    (capacity + 2) * size_of::<Value>()
}
