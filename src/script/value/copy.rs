//! Copies values to another heap, with everything reachable from them. Sharing is preserved.
//!
//! Garbage collection, spawning a drone and returning its result all use this.

use super::{Heap, Id, Sequence, Table, Text, Value, Word};

/// Up to this size, a heap's buffers are kept for the next garbage collection, since asking the
/// system for new memory takes longer than filling it.
const KEPT_BYTES: usize = 40 << 20;

impl Heap {
    /// Frees everything that is not reachable from `roots`. `spare` lends its buffers, and gets others.
    pub(crate) fn collect_garbage<'r>(
        &mut self,
        spare: &mut Self,
        roots: impl IntoIterator<Item = &'r mut Word>,
    ) {
        let is_large = self.bytes() - self.shared_letters > KEPT_BYTES;
        if is_large {
            self.fit_for_copying(spare);
        }
        self.copy_to(spare, roots);
        spare.revision = self.revision + 1;
        std::mem::swap(self, spare);
        if is_large {
            *spare = Self::default();
        }
        spare.clear();
    }

    /// Gives this heap's buffers just the size of their contents, and those of `copy` the same. Buffers
    /// that grow by doubling would take up to twice as much, just when two heaps exist at once.
    fn fit_for_copying(&mut self, copy: &mut Self) {
        fn fit<T>(old: &mut Vec<T>, new: &mut Vec<T>, more: usize) {
            old.shrink_to_fit();
            *new = Vec::with_capacity(old.len() + more);
        }
        fit(&mut self.sequences, &mut copy.sequences, 0);
        fit(&mut self.items, &mut copy.items, 0);
        fit(&mut self.tables, &mut copy.tables, 0);
        fit(&mut self.entries, &mut copy.entries, 0);
        fit(&mut self.buckets, &mut copy.buckets, 0);
        fit(&mut self.texts, &mut copy.texts, 0);
        fit(&mut self.letters, &mut copy.letters, self.shared_letters);
        fit(&mut self.ranges, &mut copy.ranges, 0);
    }

    /// Copies everything reachable from `roots` into `other`, and updates `roots` to point there.
    pub(crate) fn copy_to<'r>(
        &self,
        other: &mut Self,
        roots: impl IntoIterator<Item = &'r mut Word>,
    ) {
        let copier = Copier {
            sequences: NewIndices::of(&self.sequences),
            tables: NewIndices::of(&self.tables),
            texts: NewIndices::of(&self.texts),
            ranges: NewIndices::of(&self.ranges),
            from: self,
            to: other,
        };
        copier.copy(roots);
    }

    /// Copies one value into `other`, and returns the copy.
    pub(crate) fn copy_value(&self, mut value: Word, other: &mut Self) -> Word {
        self.copy_to(other, [&mut value]);
        value
    }
}

/// For each index in the old heap, the new index plus 1, or 0 if it is not copied yet.
struct NewIndices(Vec<u32>);

impl NewIndices {
    fn of<T>(old: &[T]) -> Self {
        Self(vec![0; old.len()])
    }

    /// Returns the new id for an old one. `copy` is called the first time, and returns that.
    #[inline(always)]
    fn renumber<T>(&mut self, old: Id<T>, copy: impl FnOnce() -> Id<T>) -> Id<T> {
        let known = &mut self.0[old.index()];
        if *known == 0 {
            *known = copy().index() as u32 + 1;
        }
        Id::new(*known as usize - 1)
    }
}

/// The state of one copy between two heaps. It remembers where each object went, so that an object
/// that is reached twice is copied once.
struct Copier<'a> {
    from: &'a Heap,
    to: &'a mut Heap,
    sequences: NewIndices,
    tables: NewIndices,
    texts: NewIndices,
    ranges: NewIndices,
}

impl Copier<'_> {
    /// Copies breadth first, with the new heap as the queue, so that deep nesting uses no stack.
    fn copy<'r>(mut self, roots: impl IntoIterator<Item = &'r mut Word>) {
        // These index the next item and entry that may still refer to the old heap.
        let mut item = self.to.items.len();
        let mut entry = self.to.entries.len();
        for root in roots {
            *root = self.relocated(*root);
        }
        loop {
            while let Some(skipped) = self.to.items[item..].iter().position(|word| word.is_handle())
            {
                item += skipped;
                self.to.items[item] = self.relocated_handle(self.to.items[item]);
                item += 1;
            }
            item = self.to.items.len();
            if entry == self.to.entries.len() {
                return;
            }
            while let Some(&old) = self.to.entries.get(entry) {
                if old.key.is_handle() || old.value.is_handle() {
                    self.to.entries[entry].key = self.relocated(old.key);
                    self.to.entries[entry].value = self.relocated(old.value);
                }
                entry += 1;
            }
        }
    }

    /// Returns the value's copy in the new heap, and makes that copy if there is none yet.
    #[inline(always)]
    fn relocated(&mut self, word: Word) -> Word {
        if word.is_handle() { self.relocated_handle(word) } else { word }
    }

    fn relocated_handle(&mut self, handle: Word) -> Word {
        let from = self.from;
        match handle.value() {
            Value::List(id) => Value::List(self.sequence(id)).word(),
            Value::Tuple(id) => Value::Tuple(self.sequence(id)).word(),
            Value::Bound(id) => Value::Bound(self.sequence(id)).word(),
            Value::Cell(id) => Value::Cell(self.sequence(id)).word(),
            Value::Function(routine, cells) => {
                Value::Function(routine, self.sequence(cells)).word()
            }
            Value::Set(id) => Value::Set(self.table(id)).word(),
            Value::Dict(id) => Value::Dict(self.table(id)).word(),
            Value::Text(Text::Long(id)) => {
                let copy = self.texts.renumber(id, || self.to.add_text_of(from, id));
                Value::Text(Text::Long(copy)).word()
            }
            Value::Range(id) => {
                Value::Range(self.ranges.renumber(id, || self.to.add_range(from[id]))).word()
            }
            _ => handle,
        }
    }

    fn sequence(&mut self, id: Id<Sequence>) -> Id<Sequence> {
        self.sequences.renumber(id, || self.to.add_sequence_of(self.from, id))
    }

    fn table(&mut self, id: Id<Table>) -> Id<Table> {
        self.tables.renumber(id, || self.to.add_table_of(self.from, id))
    }
}
