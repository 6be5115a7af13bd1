//! The hash table behind dicts and sets.
//!
//! It keeps the order of insertion even after removals, as Python's dicts do, and it leaves the
//! comparing of keys to its caller, because their contents are in the heap.

use super::Value;

/// The index that ends a bucket's chain of entries.
const END: u32 = u32::MAX;

/// The fewest buckets of a table that has ever held a key.
const LEAST_BUCKETS: usize = 8;
/// A table has at least so many buckets for each entry, so that few entries share one.
const BUCKETS_PER_ENTRY: usize = 2;

/// A key and its value, linked to the next entry of the same bucket.
#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The key, which becomes [`Value::Unset`] once the entry is removed.
    key: Value,
    value: Value,
    hash: u32,
    /// The next entry in the same bucket.
    next: u32,
}

impl Entry {
    #[inline(always)]
    fn is_removed(&self) -> bool {
        matches!(self.key, Value::Unset)
    }
}

/// The contents of a dict, or of a set, whose values are all `None`.
///
/// An entry's *index* is its rank in the order of insertion, removed entries included.
#[derive(Clone, Debug, Default)]
pub(in crate::script) struct Table {
    entries: Vec<Entry>,
    /// The first entry of each bucket. The length is zero or a power of two.
    buckets: Vec<u32>,
    len: usize,
    /// All entries before this index are removed. It keeps repeated removal of the first key cheap.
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

    /// Returns an empty table with this one's memory, if it has some and never had to grow.
    #[inline]
    pub(super) fn emptied_if_small(self) -> Option<Self> {
        let Self { mut entries, mut buckets, .. } = self;
        if buckets.len() != LEAST_BUCKETS || entries.capacity() > LEAST_BUCKETS {
            return None;
        }
        entries.clear();
        buckets.fill(END);
        Some(Self { entries, buckets, ..Self::default() })
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        // With no buckets the mask is all ones, so the result is out of range, as its callers expect.
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    /// Returns the keys that have this hash, each with its index.
    #[inline(always)]
    pub(super) fn keys_with(&self, hash: u32) -> impl Iterator<Item = (usize, &Value)> {
        let mut next = self.buckets.get(self.bucket(hash)).copied().unwrap_or(END);
        std::iter::from_fn(
            #[inline(always)]
            move || loop {
                let index = next as usize;
                let entry = self.entries.get(index)?;
                next = entry.next;
                if entry.hash == hash {
                    return Some((index, &entry.key));
                }
            },
        )
    }

    #[inline]
    pub(crate) fn value(&self, index: usize) -> &Value {
        &self.entries[index].value
    }

    #[inline]
    pub(crate) fn set_value(&mut self, index: usize, value: Value) {
        self.entries[index].value = value;
    }

    /// Returns the length of a list that takes as much memory. An entry takes that of three items.
    #[inline]
    pub(crate) fn size_as_list(&self) -> usize {
        3 * self.len
    }

    /// Adds a key that is not there yet.
    #[inline(always)]
    pub(crate) fn push(&mut self, hash: u32, key: Value, value: Value) {
        if BUCKETS_PER_ENTRY * self.entries.len() >= self.buckets.len() {
            self.rebuild();
        }
        let bucket = self.bucket(hash);
        let next = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32);
        self.entries.push(Entry { key, value, hash, next });
        self.len += 1;
        self.was_refilled = self.has_removed;
    }

    /// Removes an entry, and returns its value.
    pub(crate) fn remove(&mut self, index: usize) -> Value {
        let Entry { value, hash, next, .. } = self.entries[index];
        let bucket = self.bucket(hash);
        // Find the link that points at the entry, and point it at the next one instead.
        let mut link = &mut self.buckets[bucket];
        while *link as usize != index {
            let earlier = *link as usize;
            link = &mut self.entries[earlier].next;
        }
        *link = next;
        self.entries[index] = Entry { key: Value::Unset, value: Value::None, hash, next: END };
        self.len -= 1;
        self.has_removed = true;
        while self.entries.get(self.first).is_some_and(Entry::is_removed) {
            self.first += 1;
        }
        let is_mostly_removed = self.entries.len() > 4 * self.len + 8;
        if is_mostly_removed {
            self.rebuild();
        }
        value
    }

    /// Drops the removed entries, and rehashes with room to grow.
    #[inline(never)]
    fn rebuild(&mut self) {
        self.entries.retain(|entry| !entry.is_removed());
        self.first = 0;
        let buckets = (2 * BUCKETS_PER_ENTRY * self.len).next_power_of_two().max(LEAST_BUCKETS);
        self.buckets = vec![END; buckets];
        for index in 0..self.entries.len() {
            let bucket = self.bucket(self.entries[index].hash);
            self.entries[index].next = std::mem::replace(&mut self.buckets[bucket], index as u32);
        }
    }

    /// Returns the first key at or after `index`, with its own index.
    #[inline]
    pub(crate) fn key_from(&self, index: usize) -> Option<(usize, Value)> {
        let mut index = index.max(self.first);
        while self.entries.get(index)?.is_removed() {
            index += 1;
        }
        Some((index, self.entries[index].key))
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (Value, Value)> {
        let entries = self.entries[self.first..].iter().filter(|entry| !entry.is_removed());
        entries.map(|entry| (entry.key, entry.value))
    }

    /// Returns every key and value, so that a copy can point them into another heap.
    pub(super) fn contents_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.entries.iter_mut().flat_map(|entry| [&mut entry.key, &mut entry.value])
    }
}
