//! The hash table behind dicts and sets.
//!
//! It keeps the order of insertion even after removals, as Python's dicts do. The entries of all
//! tables lie in one buffer of their [`Heap`], and so do the buckets. [`keys`](super::keys) has the
//! hashing and comparing.

use super::{Heap, Id, Word};
use crate::script::limits;
use std::ops::{Index, Range};

/// The link that ends a bucket's chain of entries. It is beyond the capacity of the largest table.
const END: u32 = (1 << Bucket::LINK_BITS) - 1;
const _: () = assert!(2 * limits::LENGTH < END as usize);

const LEAST_CAPACITY: usize = 4;
/// A full table with fewer keys than this grows fourfold, and any other twofold.
const SMALL_TABLE: usize = 16;
/// A table has so many buckets for each entry that it has room for, so that few entries share one.
pub(super) const BUCKETS_PER_ENTRY: usize = 2;

/// The index of the first entry in a chain, below eight bits that sum up the chain's hashes. They
/// settle most searches for a missing key without a look at any entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bucket(u32);

impl Bucket {
    const LINK_BITS: u32 = 24;
    const EMPTY: Self = Self(END);

    #[inline(always)]
    fn bit_of(hash: u32) -> u32 {
        1 << Self::LINK_BITS << (hash % 8)
    }

    #[inline(always)]
    fn first(self) -> u32 {
        self.0 & END
    }

    #[inline(always)]
    fn may_have(self, hash: u32) -> bool {
        self.0 & Self::bit_of(hash) != 0
    }

    #[inline(always)]
    fn set_first(&mut self, index: u32) {
        self.0 = self.0 & !END | index;
    }

    /// Puts the entry at `index` first in the chain. Returns the index of the one that follows it.
    #[inline(always)]
    fn push(&mut self, index: u32, hash: u32) -> u32 {
        let next = self.first();
        self.set_first(index);
        self.0 |= Self::bit_of(hash);
        next
    }
}

/// A key and its value, linked to the next entry of the same bucket.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) key: Word,
    pub(super) value: Word,
    pub(super) hash: u32,
    /// The index of the next entry in the same bucket.
    next: u32,
}

impl Entry {
    /// An entry that is removed, or not used yet.
    const VACANT: Self = Self { key: Word::UNSET, value: Word::NONE, hash: 0, next: END };

    #[inline(always)]
    fn is_vacant(&self) -> bool {
        self.key == Word::UNSET
    }
}

/// A dict, or a set, whose values are all `None`.
///
/// An entry's *index* is its rank in the order of insertion, removed entries included.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::script) struct Table {
    /// Where its entries start among the heap's.
    start: u32,
    capacity: u32,
    /// How many entries are filled or removed.
    used: u32,
    len: u32,
    /// All entries before this index are removed. It keeps repeated removal of the first key cheap.
    first: u32,
    has_removed: bool,
    was_refilled: bool,
}

impl Table {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether a key was added after one was removed.
    #[inline(always)]
    pub(crate) fn was_refilled(&self) -> bool {
        self.was_refilled
    }

    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.used == self.capacity
    }

    /// Returns where the entry at `index` lies in the heap's `entries`.
    #[inline(always)]
    fn place(&self, index: u32) -> usize {
        (self.start as usize).saturating_add(index as usize)
    }

    fn places(&self) -> Range<usize> {
        self.place(0)..self.place(self.capacity)
    }

    fn bucket_places(&self) -> Range<usize> {
        BUCKETS_PER_ENTRY * self.places().start..BUCKETS_PER_ENTRY * self.places().end
    }

    /// Returns where the bucket of `hash` lies in the heap's `buckets`.
    #[inline(always)]
    fn bucket(&self, hash: u32) -> usize {
        // The hash is taken as a fraction of 1, and multiplied by the number of buckets.
        let scaled =
            (u64::from(hash) * u64::from(self.capacity)) / ((1 << 32) / BUCKETS_PER_ENTRY as u64);
        self.place(0).wrapping_mul(BUCKETS_PER_ENTRY).wrapping_add(scaled as usize)
    }
}

/// Where an entry lies in the heap. It holds until the entry's table is changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::script) struct EntryPlace(usize);

impl Heap {
    /// Returns the id of a dict or a set.
    #[inline(always)]
    pub(crate) fn table_id(&self, word: Word) -> Option<Id<Table>> {
        Id::among(&self.tables, word.table_index())
    }

    #[inline(always)]
    pub(crate) fn dict_id(&self, word: Word) -> Option<Id<Table>> {
        Id::among(&self.tables, word.dict_index())
    }

    #[inline(always)]
    pub(crate) fn set_id(&self, word: Word) -> Option<Id<Table>> {
        Id::among(&self.tables, word.set_index())
    }

    /// Adds an empty table with room for so many keys.
    #[inline]
    pub(crate) fn add_table(&mut self, capacity: usize) -> Id<Table> {
        let table = self.make_room(capacity);
        Id::push(&mut self.tables, table)
    }

    /// Returns an empty table in new entries and buckets.
    #[inline]
    fn make_room(&mut self, capacity: usize) -> Table {
        let capacity = capacity.max(LEAST_CAPACITY);
        let start = self.entries.len();
        self.entries.resize(start + capacity, Entry::VACANT);
        self.buckets.resize(BUCKETS_PER_ENTRY * self.entries.len(), Bucket::EMPTY);
        Table { start: start as u32, capacity: capacity as u32, ..Table::default() }
    }

    pub(crate) fn copy_table(&mut self, id: Id<Table>) -> Id<Table> {
        let original = self[id];
        let copy = Table { start: self.entries.len() as u32, ..original };
        self.entries.extend_from_within(original.places());
        self.buckets.extend_from_within(original.bucket_places());
        Id::push(&mut self.tables, copy)
    }

    /// Adds a copy of a table of another heap. Its keys and values still refer to that heap.
    pub(super) fn add_table_of(&mut self, other: &Self, id: Id<Table>) -> Id<Table> {
        let original = other[id];
        let copy = Table { start: self.entries.len() as u32, ..original };
        self.entries.extend_from_slice(&other.entries[original.places()]);
        self.buckets.extend_from_slice(&other.buckets[original.bucket_places()]);
        Id::push(&mut self.tables, copy)
    }

    /// Returns the entries in the bucket of `hash`, unless none of them can have that hash.
    #[inline(always)]
    pub(super) fn chain(
        &self,
        id: Id<Table>,
        hash: u32,
    ) -> impl Iterator<Item = (EntryPlace, &Entry)> {
        let table = &self[id];
        let mut next = match self.buckets.get(table.bucket(hash)) {
            Some(bucket) if bucket.may_have(hash) => bucket.first(),
            _ => END,
        };
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if next == END {
                    return None;
                }
                let place = table.place(next);
                let entry = self.entries.get(place)?;
                next = entry.next;
                Some((EntryPlace(place), entry))
            },
        )
    }

    /// Returns the entry at `index`, if its key is the very word `key`, which must be set.
    #[inline(always)]
    pub(crate) fn find_at(&self, id: Id<Table>, index: u32, key: Word) -> Option<EntryPlace> {
        let table = &self[id];
        if index >= table.used {
            return None;
        }
        let place = table.place(index);
        (self.entries.get(place)?.key == key).then_some(EntryPlace(place))
    }

    /// Returns the index of one of a table's entries.
    #[inline(always)]
    pub(crate) fn index_of(&self, id: Id<Table>, EntryPlace(place): EntryPlace) -> u32 {
        (place as u32).wrapping_sub(self[id].start)
    }

    #[inline(always)]
    pub(crate) fn value_at(&self, EntryPlace(place): EntryPlace) -> Word {
        self.entries[place].value
    }

    #[inline(always)]
    pub(crate) fn set_value_at(&mut self, EntryPlace(place): EntryPlace, value: Word) {
        self.entries[place].value = value;
        self.note_change();
    }

    /// Adds a key that is not there yet, to a table that is not full.
    #[inline(always)]
    pub(super) fn push_entry(&mut self, id: Id<Table>, hash: u32, key: Word, value: Word) {
        let table = &mut self.tables[id.index()];
        let next = self.buckets[table.bucket(hash)].push(table.used, hash);
        self.entries[table.place(table.used)] = Entry { key, value, hash, next };
        table.used = table.used.wrapping_add(1);
        table.len = table.len.wrapping_add(1);
        table.was_refilled = table.has_removed;
        self.note_change();
    }

    /// Removes an entry, and returns its value.
    pub(crate) fn remove_entry(&mut self, id: Id<Table>, EntryPlace(place): EntryPlace) -> Word {
        let table = &mut self.tables[id.index()];
        let Entry { value, hash, next, .. } = self.entries[place];
        // Find the link that points at the entry, and point it at the next one instead.
        let bucket = &mut self.buckets[table.bucket(hash)];
        let mut earlier = table.place(bucket.first());
        if earlier == place {
            bucket.set_first(next);
        } else {
            while table.place(self.entries[earlier].next) != place {
                earlier = table.place(self.entries[earlier].next);
            }
            self.entries[earlier].next = next;
        }
        self.entries[place] = Entry::VACANT;
        table.len -= 1;
        table.has_removed = true;
        while table.first < table.used && self.entries[table.place(table.first)].is_vacant() {
            table.first += 1;
        }
        let is_mostly_removed = table.used > 4 * table.len + 8;
        if is_mostly_removed {
            self.rebuild(id);
        }
        self.note_change();
        value
    }

    /// Moves a table's keys to new entries with room to grow, and so drops the removed ones. Returns
    /// the new capacity.
    #[inline(never)]
    pub(super) fn rebuild(&mut self, id: Id<Table>) -> usize {
        let old = self[id];
        let growth = if old.len() < SMALL_TABLE { 4 } else { 2 };
        let new = self.make_room(growth * old.len());
        let mut used = 0;
        for place in old.place(old.first)..old.place(old.used) {
            let entry = self.entries[place];
            if !entry.is_vacant() {
                let next = self.buckets[new.bucket(entry.hash)].push(used, entry.hash);
                self.entries[new.place(used)] = Entry { next, ..entry };
                used += 1;
            }
        }
        self.tables[id.index()] =
            Table { start: new.start, capacity: new.capacity, used, first: 0, ..old };
        new.capacity as usize
    }

    /// Returns the first key at or after `index`, and the index after its own.
    #[inline(always)]
    pub(crate) fn next_key(&self, id: Id<Table>, index: usize) -> Option<(Word, usize)> {
        let table = &self[id];
        for index in table.first.max(index as u32)..table.used {
            let entry = self.entries.get(table.place(index))?;
            if !entry.is_vacant() {
                return Some((entry.key, index as usize + 1));
            }
        }
        None
    }

    pub(crate) fn pairs(&self, id: Id<Table>) -> impl Iterator<Item = (Word, Word)> {
        let table = &self[id];
        let entries = &self.entries[table.place(table.first)..table.place(table.used)];
        entries.iter().filter(|entry| !entry.is_vacant()).map(|entry| (entry.key, entry.value))
    }
}

impl Index<Id<Table>> for Heap {
    type Output = Table;

    #[inline(always)]
    fn index(&self, id: Id<Table>) -> &Table {
        &self.tables[id.index()]
    }
}
