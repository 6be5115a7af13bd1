//! One drone's strings and collections.
//!
//! Values refer to them by index, so a value is plain data and a cycle is harmless. The contents of
//! all objects of a kind lie in one buffer, so making an object takes no allocation, and garbage
//! takes no work to free.

use super::{
    Fallible, Sequence, Table, Word, fault,
    table::{BUCKETS_PER_ENTRY, Bucket, Entry},
    text::LongText,
};
use std::{marker::PhantomData, ops::Index};

/// The index of an object among those of its kind in a [`Heap`].
#[derive(Debug)]
pub(in crate::script) struct Id<T>(usize, PhantomData<fn() -> T>);

// These traits are written out, because deriving them would require them of `T` too.
impl<T> Copy for Id<T> {}
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Id<T> {
    #[inline(always)]
    pub(super) fn new(index: usize) -> Self {
        Self(index, PhantomData)
    }

    /// Returns the id of the object at `index`, if `objects` has one there.
    #[inline(always)]
    pub(super) fn among(objects: &[T], index: u64) -> Option<Self> {
        (index < objects.len() as u64).then_some(Self::new(index as usize))
    }

    /// Adds `object` to `objects`, and returns its id.
    #[inline(always)]
    pub(super) fn push(objects: &mut Vec<T>, object: T) -> Self {
        let id = Self::new(objects.len());
        objects.push(object);
        id
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0
    }
}

/// What `range(…)` returns: `len` evenly spaced numbers, which need not be whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::script) struct NumberRange {
    pub(crate) start: f64,
    pub(crate) step: f64,
    pub(crate) len: usize,
}

impl NumberRange {
    #[inline(always)]
    pub(crate) fn new(start: f64, end: f64, step: f64) -> Fallible<Self> {
        if step == 0.0 {
            return Err(fault!("fault-zero-step"));
        }
        // This rounds up without `ceil`, which is a library call on baseline x86-64.
        let steps = (end - start) / step;
        let whole = steps as isize;
        let has_fraction = steps > whole as f64;
        let len = whole.saturating_add(has_fraction.into()).max(0) as usize;
        Ok(Self { start, step, len })
    }

    #[inline(always)]
    pub(crate) fn get(self, index: usize) -> Option<f64> {
        (index < self.len).then(|| self.at(index))
    }

    /// Returns the number at `index`, even if that is past the end.
    #[inline(always)]
    pub(crate) fn at(self, index: usize) -> f64 {
        // A signed integer converts to a float in one instruction, and an unsigned one does not.
        self.start + index as i64 as f64 * self.step
    }
}

/// The memory that one drone's values point into. It only grows, until a garbage collection
/// replaces it.
#[derive(Clone, Debug, Default)]
pub(in crate::script) struct Heap {
    pub(super) sequences: Vec<Sequence>,
    pub(super) items: Vec<Word>,
    pub(super) tables: Vec<Table>,
    pub(super) entries: Vec<Entry>,
    /// Each table's buckets, with [`BUCKETS_PER_ENTRY`] for each of `entries`.
    pub(super) buckets: Vec<Bucket>,
    pub(super) texts: Vec<LongText>,
    pub(super) letters: Vec<u8>,
    /// The bytes that strings share with others. They count as memory, because a garbage collection
    /// gives each string its own copy.
    pub(super) shared_letters: usize,
    pub(super) ranges: Vec<NumberRange>,
    pub(super) revision: u64,
}

impl Heap {
    #[inline(always)]
    pub(crate) fn add_range(&mut self, range: NumberRange) -> Id<NumberRange> {
        Id::push(&mut self.ranges, range)
    }

    /// Adds a range, unless that would take an allocation.
    #[inline(always)]
    pub(crate) fn try_add_range(&mut self, range: NumberRange) -> Option<Id<NumberRange>> {
        if self.ranges.len() == self.ranges.capacity() { None } else { Some(self.add_range(range)) }
    }

    #[inline(always)]
    pub(crate) fn range(&self, word: Word) -> Option<NumberRange> {
        Some(self[Id::among(&self.ranges, word.range_index())?])
    }

    /// Returns every value that a collection holds, garbage included.
    pub(crate) fn values(&self) -> impl Iterator<Item = Word> {
        let pairs = self.entries.iter().flat_map(|entry| [entry.key, entry.value]);
        self.items.iter().copied().chain(pairs)
    }

    /// Returns the memory in use, garbage included.
    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        const BYTES_PER_ENTRY: usize = size_of::<Entry>() + BUCKETS_PER_ENTRY * size_of::<Bucket>();
        let parts = [
            size_of_val(self.sequences.as_slice()),
            size_of_val(self.items.as_slice()),
            size_of_val(self.tables.as_slice()),
            self.entries.len().wrapping_mul(BYTES_PER_ENTRY),
            size_of_val(self.texts.as_slice()),
            self.letters.len(),
            self.shared_letters,
            size_of_val(self.ranges.as_slice()),
        ];
        parts.into_iter().fold(0, usize::wrapping_add)
    }

    /// Removes every object, and keeps the buffers.
    pub(super) fn clear(&mut self) {
        self.sequences.clear();
        self.items.clear();
        self.tables.clear();
        self.entries.clear();
        self.buckets.clear();
        self.texts.clear();
        self.letters.clear();
        self.shared_letters = 0;
        self.ranges.clear();
    }

    /// Returns a counter that rises whenever an object may have changed or moved.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    #[inline(always)]
    pub(super) fn note_change(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

impl Index<Id<NumberRange>> for Heap {
    type Output = NumberRange;

    #[inline(always)]
    fn index(&self, id: Id<NumberRange>) -> &NumberRange {
        &self.ranges[id.index()]
    }
}
