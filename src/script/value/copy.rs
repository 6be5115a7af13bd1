//! Copies values to another heap, with everything reachable from them. Sharing is preserved.
//!
//! Garbage collection, spawning a drone and returning its result all use this.

use super::{
    Heap, Id, List, Table, Text, Value,
    heap::{Object, Tuple},
};
use std::collections::HashMap;

/// Up to this length, copying a string again is cheaper than remembering its copy.
const SHORT_TEXT_BYTES: usize = 16;
/// Up to this capacity, the buffer of tuples outlasts a garbage collection even if little of it lives.
const KEPT_TUPLE_ITEMS: usize = 1 << 18;

/// What a garbage collection hands back to the VM.
pub(in crate::script) struct Collected {
    /// The old heap's lists and tables, whose memory can be used again.
    pub(crate) dead_lists: Vec<List>,
    pub(crate) dead_tables: Vec<Table>,
    /// The memory of the live lists that the collection did not have to read.
    pub(crate) skipped_bytes: usize,
}

impl Heap {
    /// Frees everything that is not reachable from `roots`.
    pub(crate) fn collect_garbage(&mut self, roots: &mut [Value]) -> Collected {
        let mut live = Self { revision: self.revision + 1, ..Self::default() };
        let copier = Copier { keeps_source: false, ..Copier::new(self, &mut live) };
        let skipped_bytes = copier.copy(roots);
        let mut old = std::mem::replace(self, live);
        // Growing a new buffer after each collection would cost more than this copy.
        if old.tuple_items.capacity() <= KEPT_TUPLE_ITEMS.max(8 * self.tuple_items.len()) {
            old.tuple_items.clone_from(&self.tuple_items);
            self.tuple_items = old.tuple_items;
        }
        Collected { dead_lists: old.lists, dead_tables: old.tables, skipped_bytes }
    }

    /// Copies everything reachable from `roots` into `other`, and updates `roots` to point there.
    pub(crate) fn copy_to(&mut self, other: &mut Self, roots: &mut [Value]) {
        Copier::new(self, other).copy(roots);
    }
}

/// For each index in the old heap, the new index plus 1, or 0 if it is not copied yet.
struct NewIndices(Vec<u32>);

impl NewIndices {
    fn of<T>(old: &[T]) -> Self {
        Self(vec![0; old.len()])
    }

    /// Replaces an old index with its new one. `copy` is called the first time, and returns that.
    #[inline]
    fn update(&mut self, index: &mut u32, copy: impl FnOnce() -> u32) {
        let known = &mut self.0[*index as usize];
        if *known == 0 {
            *known = copy() + 1;
        }
        *index = *known - 1;
    }
}

/// The state of one copy between two heaps. It remembers where each object went, so that an object
/// that is reached twice is copied once.
struct Copier<'a> {
    from: &'a mut Heap,
    to: &'a mut Heap,
    /// False in a garbage collection, which may move objects out of the old heap.
    keeps_source: bool,
    long_texts: HashMap<Text, Text>,
    tuples: NewIndices,
    lists: NewIndices,
    tables: NewIndices,
    ranges: NewIndices,
}

impl<'a> Copier<'a> {
    fn new(from: &'a mut Heap, to: &'a mut Heap) -> Self {
        Self {
            keeps_source: true,
            long_texts: HashMap::new(),
            tuples: NewIndices::of(&from.tuple_items),
            lists: NewIndices::of(&from.lists),
            tables: NewIndices::of(&from.tables),
            ranges: NewIndices::of(&from.ranges),
            from,
            to,
        }
    }

    /// Copies breadth first, with the new heap as the queue, so that deep nesting uses no stack.
    /// Returns the bytes that it skipped.
    fn copy(mut self, roots: &mut [Value]) -> usize {
        let mut skipped_bytes = 0;
        // These three index the next tuple item, list and table whose contents are not copied yet.
        let mut item = self.to.tuple_items.len();
        let mut list = self.to.lists.len();
        let mut table = self.to.tables.len();
        roots.iter_mut().for_each(|root| self.relocate(root));
        loop {
            item += self.to.tuple_items[item..].iter().take_while(|item| is_flat(item)).count();
            if let Some(mut value) = self.to.tuple_items.get(item).copied() {
                self.relocate(&mut value);
                self.to.tuple_items[item] = value;
                item += 1;
            } else if let Some(mut items) = self.to.lists.get_mut(list).map(std::mem::take) {
                if self.to.flat_lists.has(list) {
                    skipped_bytes += size_of_val(items.as_slice());
                } else if let Some(first) = items.iter().position(|item| !is_flat(item)) {
                    items[first..].iter_mut().for_each(|item| self.relocate(item));
                } else {
                    self.to.flat_lists.insert(list);
                }
                self.to.lists[list] = items;
                list += 1;
            } else if let Some(mut entries) = self.to.tables.get_mut(table).map(std::mem::take) {
                entries.contents_mut().for_each(|content| self.relocate(content));
                self.to.tables[table] = entries;
                table += 1;
            } else {
                return skipped_bytes;
            }
        }
    }

    /// Points `value` at its copy in the new heap, and makes that copy if there is none yet.
    #[inline(always)]
    fn relocate(&mut self, value: &mut Value) {
        if !is_flat(value) {
            self.relocate_other(value);
        }
    }

    /// Does the work of [`Self::relocate`] for a value that may refer to the heap.
    fn relocate_other(&mut self, value: &mut Value) {
        let Self { from, to, keeps_source: keep, .. } = self;
        match value {
            Value::Text(text) if text.bytes() <= SHORT_TEXT_BYTES => {
                *text = to.add_text(&from[*text])
            }
            Value::Text(text) => {
                *text = *self.long_texts.entry(*text).or_insert_with(|| to.add_text(&from[*text]));
            }
            Value::Tuple(tuple) if tuple.range().is_empty() => *tuple = Tuple::default(),
            Value::Tuple(tuple) => {
                let items = &from[*tuple];
                let mut start = tuple.range().start as u32;
                let copy = || to.add_tuple(items.iter().copied()).range().start as u32;
                self.tuples.update(&mut start, copy);
                *tuple = Tuple::new(start as usize, items.len());
            }
            Value::List(id) | Value::Function(_, id) | Value::Bound(id) | Value::Cell(id) => {
                let is_flat_list = from.flat_lists.has(id.0 as usize);
                relocate_object(id, &mut self.lists, from, to, *keep);
                if is_flat_list {
                    to.flat_lists.insert(id.0 as usize);
                }
            }
            Value::Set(id) | Value::Dict(id) => {
                relocate_object(id, &mut self.tables, from, to, *keep)
            }
            Value::Range(id) => relocate_object(id, &mut self.ranges, from, to, *keep),
            _ => {}
        }
    }
}

/// Whether the value is one of the usual kinds that refer to nothing in the heap.
#[inline(always)]
fn is_flat(value: &Value) -> bool {
    matches!(
        value,
        Value::None
            | Value::Bool(_)
            | Value::Number(_)
            | Value::Measured(_)
            | Value::Direction(_)
            | Value::Symbol(_)
    )
}

/// Relocates a list, a table or a range. It is cloned if `keep` is set, and otherwise moved.
fn relocate_object<T: Object>(
    id: &mut Id<T>,
    indices: &mut NewIndices,
    from: &mut Heap,
    to: &mut Heap,
    keep: bool,
) {
    let object = &mut T::all_mut(from)[id.0 as usize];
    let copy = || {
        let object = if keep { object.clone() } else { std::mem::take(object) };
        to.add(object).0
    };
    indices.update(&mut id.0, copy);
}
