//! The hash table behind dicts and sets.
//!
//! It keeps the order of insertion even after removals, as Python's dicts do, and it leaves the
//! comparing of keys to its caller, because their contents are in the heap.

use super::Value;
use crate::script::limits;

const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// [`Value::Unset`] once removed.
    key: Value,
    value: Value,
    hash: u32,
    /// The next entry in the same bucket.
    next: u32,
}

/// An entry's *index* is its rank in the order of insertion, removed entries included.
#[derive(Clone, Debug, Default)]
pub(in crate::script) struct Table {
    entries: Vec<Entry>,
    /// The first entry of each bucket. The length is zero or a power of two.
    buckets: Vec<u32>,
    len: usize,
    /// All entries before this are removed. Keeps repeated removal of the first key cheap.
    first: usize,
    has_removed: bool,
    was_refilled: bool,
}

impl Table {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Whether a key was added after one was removed.
    #[inline]
    pub(crate) fn was_refilled(&self) -> bool {
        self.was_refilled
    }

    pub(super) fn contents_bytes(&self) -> usize {
        size_of::<Self>()
            + self.entries.capacity() * size_of::<Entry>()
            + self.buckets.len() * size_of::<u32>()
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    #[inline]
    pub(super) fn find<E>(
        &self,
        hash: u32,
        mut is_key: impl FnMut(Value) -> Result<bool, E>,
    ) -> Result<Option<usize>, E> {
        let mut index = self.buckets.get(self.bucket(hash)).map_or(END, |&head| head) as usize;
        while let Some(entry) = self.entries.get(index) {
            if entry.hash == hash && is_key(entry.key)? {
                return Ok(Some(index));
            }
            index = entry.next as usize;
        }
        Ok(None)
    }

    #[inline]
    pub(crate) fn value(&self, index: usize) -> Value {
        self.entries[index].value
    }

    #[inline]
    pub(crate) fn set_value(&mut self, index: usize, value: Value) {
        self.entries[index].value = value;
    }

    /// Whether another key fits the limit and the memory that it has.
    #[inline]
    pub(crate) fn has_room(&self) -> bool {
        self.entries.len() < self.entries.capacity().min(self.buckets.len())
            && self.size_as_list() <= limits::LENGTH
    }

    /// An entry takes three times the memory of an item in a list.
    #[inline]
    pub(crate) fn size_as_list(&self) -> usize {
        3 * self.len
    }

    /// Adds a key that is not there yet.
    #[inline]
    pub(crate) fn push(&mut self, hash: u32, key: Value, value: Value) {
        if self.entries.len() >= self.buckets.len() {
            self.rebuild();
        }
        let bucket = self.bucket(hash);
        let next = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32);
        self.entries.push(Entry { key, value, hash, next });
        self.len += 1;
        self.was_refilled = self.has_removed;
    }

    pub(crate) fn remove(&mut self, index: usize) -> Value {
        let Entry { value, hash, next, .. } = self.entries[index];
        let bucket = self.bucket(hash);
        let mut link = &mut self.buckets[bucket];
        while *link as usize != index {
            let earlier = *link as usize;
            link = &mut self.entries[earlier].next;
        }
        *link = next;
        self.entries[index] = Entry { key: Value::Unset, value: Value::None, hash, next: END };
        self.len -= 1;
        self.has_removed = true;
        while self.entries.get(self.first).is_some_and(|entry| entry.key == Value::Unset) {
            self.first += 1;
        }
        if self.entries.len() > 4 * self.len + 8 {
            self.rebuild();
        }
        value
    }

    /// Drops the removed entries, and rehashes with room to grow.
    #[inline(never)]
    fn rebuild(&mut self) {
        self.entries.retain(|entry| entry.key != Value::Unset);
        self.first = 0;
        self.buckets = vec![END; (2 * self.len).next_power_of_two().max(4)];
        for index in 0..self.entries.len() {
            let bucket = self.bucket(self.entries[index].hash);
            self.entries[index].next = std::mem::replace(&mut self.buckets[bucket], index as u32);
        }
    }

    /// Returns the first key at or after `index`, with its own index.
    pub(crate) fn key_from(&self, index: usize) -> Option<(usize, Value)> {
        let entries = self.entries.iter().enumerate().skip(index.max(self.first));
        entries.map(|(index, entry)| (index, entry.key)).find(|&(_, key)| key != Value::Unset)
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (Value, Value)> {
        let pairs = self.entries[self.first..].iter().map(|entry| (entry.key, entry.value));
        pairs.filter(|&(key, _)| key != Value::Unset)
    }

    pub(super) fn contents_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.entries.iter_mut().flat_map(|entry| [&mut entry.key, &mut entry.value])
    }
}
