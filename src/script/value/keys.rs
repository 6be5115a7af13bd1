//! Hashes keys and looks them up, with their costs in game ticks.

use super::{
    Fallible, Heap, Id, Table, Text, Usage, Value, Word, check_length,
    compare::{BYTES_PER_STEP, deeper},
    fault,
    table::EntryPlace,
};
use std::num::NonZeroU32;

/// The steps for hashing a value, apart from its contents.
const HASH_STEPS: usize = 2;
/// A look-up is likely to miss the processor's cache once a table is this large.
const LARGE_TABLE: usize = 1 << 14;
/// The steps for finding a hash in a table below that size, and in any other.
const SEARCH_STEPS: usize = 6;
const LARGE_SEARCH_STEPS: usize = 40;
/// An entry takes the memory of so many items of a list. It counts as that against the limit on
/// length, and a new one costs that many steps.
const ITEMS_PER_ENTRY: usize = 3;
/// A tuple with more items than this is looked up the general way, which counts the steps for each.
const MOST_PLAIN_ITEMS: usize = 4;
/// The game charges a tick for this many letters of a key.
const LETTERS_PER_TICK: usize = 8;

/// The hash of the words that it has been fed. A library's hasher would give other hashes in a
/// browser, or take longer than all the rest of a look-up.
#[derive(Clone, Copy, Default)]
struct Hasher(u64);

impl Hasher {
    #[inline(always)]
    fn with(self, bits: u64) -> Self {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        // Small whole numbers differ only in their top bits, which a product would lose.
        let folded = bits ^ bits >> 32;
        Self((self.0.rotate_left(26) ^ folded).wrapping_mul(GOLDEN_RATIO))
    }

    #[inline(always)]
    fn with_bytes(self, bytes: &[u8]) -> Self {
        let hasher = self.with(bytes.len() as u64);
        let Some(&last) = bytes.last_chunk() else {
            return hasher.with(bytes.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte)));
        };
        let mut hasher = hasher.with(u64::from_le_bytes(last));
        for &chunk in bytes[..bytes.len() - 1].as_chunks().0 {
            hasher = hasher.with(u64::from_le_bytes(chunk));
        }
        hasher
    }

    #[inline(always)]
    fn finish(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// Whether a string is short enough to cost only one tick as a key.
pub(in crate::script) fn is_one_tick_key(utf8: &[u8]) -> bool {
    utf8.len() < 2 * LETTERS_PER_TICK
}

/// Returns the hash of a long string, if it [costs one tick](is_one_tick_key) as a key.
pub(super) fn hash_if_one_tick_key(utf8: &[u8]) -> Option<NonZeroU32> {
    if !is_one_tick_key(utf8) {
        return None;
    }
    NonZeroU32::new(Hasher::default().with_bytes(utf8).finish())
}

/// The result of looking for a key.
struct Lookup {
    /// The key's hash, which is needed to insert it.
    hash: u32,
    /// The key's entry, if the table has one.
    found: Option<EntryPlace>,
}

impl Usage {
    /// Charges the steps for [`Heap::find_plainly`].
    #[inline(always)]
    pub(crate) fn charge_search(&mut self) {
        self.spend(SEARCH_STEPS);
    }

    /// Charges the steps and the ticks for [`Heap::find_tuple`].
    #[inline(always)]
    pub(crate) fn charge_tuple_search(&mut self, items: usize) {
        self.spend(SEARCH_STEPS.wrapping_add(HASH_STEPS.wrapping_mul(items)));
        self.add_ticks(items);
    }
}

impl Heap {
    /// Looks for `key` in a table. The cost in ticks is the size of the key.
    #[inline(always)]
    pub(crate) fn find(
        &self,
        id: Id<Table>,
        key: Word,
        usage: &mut Usage,
    ) -> Fallible<Option<EntryPlace>> {
        Ok(self.look_up(id, key, usage)?.found)
    }

    /// Sets a key's value in a dict, or adds a key to a set.
    #[inline(always)]
    pub(crate) fn insert(
        &mut self,
        id: Id<Table>,
        key: Word,
        value: Word,
        usage: &mut Usage,
    ) -> Fallible<()> {
        let Lookup { hash, found } = self.look_up(id, key, usage)?;
        if let Some(place) = found {
            self.set_value_at(place, value);
            return Ok(());
        }
        check_length(self[id].len().wrapping_mul(ITEMS_PER_ENTRY))?;
        if self[id].is_full() {
            usage.spend(ITEMS_PER_ENTRY * self.rebuild(id));
        }
        self.push_entry(id, hash, key, value);
        self.remember_hash(key, hash);
        Ok(())
    }

    /// Like [`Self::find`], where a key's word and a hash that is at hand are enough, and the table is
    /// not large. Otherwise it returns `None`. The caller must [charge](Usage::charge_search) for it,
    /// and a tick.
    #[inline(always)]
    pub(crate) fn find_plainly(&self, id: Id<Table>, key: Word) -> Option<Option<EntryPlace>> {
        if self[id].len() >= LARGE_TABLE {
            return None;
        }
        let hash = if key.is_plain_key() {
            Hasher::default().with(key.bits()).finish()
        } else {
            self.long_text(key)?.hash?.get()
        };
        match self.first_with_hash(id, hash) {
            Some((place, found)) => (found == key).then_some(Some(place)),
            None => Some(None),
        }
    }

    /// Like [`Self::find_plainly`], for a tuple of plain keys, such as a place on a grid. It costs a tick
    /// for each item, and also returns their number.
    #[inline(always)]
    pub(crate) fn find_tuple(
        &self,
        id: Id<Table>,
        key: Word,
    ) -> Option<(Option<EntryPlace>, usize)> {
        let items =
            self.sequence(key).filter(|items| (1..=MOST_PLAIN_ITEMS).contains(&items.len()))?;
        if !key.is_tuple() || self[id].len() >= LARGE_TABLE {
            return None;
        }
        let mut hasher = Hasher::default().with(items.len() as u64);
        for item in items {
            if !item.is_plain_key() {
                return None;
            }
            hasher = hasher.with(item.bits());
        }
        let Some((place, found)) = self.first_with_hash(id, hasher.finish()) else {
            return Some((None, items.len()));
        };
        self.is_identical(key, found).then_some((Some(place), items.len()))
    }

    /// Returns the first entry with this hash, and its key.
    #[inline(always)]
    fn first_with_hash(&self, id: Id<Table>, hash: u32) -> Option<(EntryPlace, Word)> {
        for (place, entry) in self.chain(id, hash) {
            if entry.hash == hash {
                return Some((place, entry.key));
            }
        }
        None
    }

    #[inline(always)]
    fn look_up(&self, id: Id<Table>, key: Word, usage: &mut Usage) -> Fallible<Lookup> {
        let is_large = self[id].len() >= LARGE_TABLE;
        usage.spend(if is_large { LARGE_SEARCH_STEPS } else { SEARCH_STEPS });
        let mut hasher = Hasher::default();
        let size = if key.is_plain_key() {
            hasher = hasher.with(key.bits());
            1
        } else {
            self.feed(0, key, &mut hasher, usage)?.max(1)
        };
        usage.add_ticks(size);
        let hash = hasher.finish();
        for (place, entry) in self.chain(id, hash) {
            if entry.hash == hash
                && (self.is_identical(key, entry.key)
                    || self.is_equal_key(key, entry.key, usage)?)
            {
                return Ok(Lookup { hash, found: Some(place) });
            }
        }
        Ok(Lookup { hash, found: None })
    }

    /// Whether two keys are the same word, or tuples of the same words. Most equal keys are.
    #[inline(always)]
    fn is_identical(&self, a: Word, b: Word) -> bool {
        if a == b {
            return true;
        }
        let (Some(a), Some(b)) = (self.sequence(a), self.sequence(b)) else { return false };
        // Comparing the slices, or using `all`, would make a call.
        for (a, b) in a.iter().zip(b) {
            if a != b {
                return false;
            }
        }
        a.len() == b.len()
    }

    /// Compares two keys whose hashes agree, at no cost in ticks.
    #[inline(never)]
    fn is_equal_key(&self, a: Word, b: Word, usage: &mut Usage) -> Fallible<bool> {
        // A tuple of tuples, such as a board, is settled without the general comparison's charges.
        if let Some((ours, theirs)) = self.sequence(a).zip(self.sequence(b))
            && ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(&ours, &theirs)| self.is_identical(ours, theirs))
        {
            return Ok(true);
        }
        let ticks = usage.ticks;
        let is_equal = self.equal(a, b, usage)?;
        usage.ticks = ticks;
        Ok(is_equal)
    }

    /// Feeds `key` to `hasher`, and returns the key's size as the game counts it.
    #[inline(always)]
    fn feed(
        &self,
        depth: usize,
        key: Word,
        hasher: &mut Hasher,
        usage: &mut Usage,
    ) -> Fallible<usize> {
        if let Some(items) = self.sequence(key)
            && key.is_tuple()
        {
            // Tuples that share their parts may take very long, so the limit is checked here.
            usage.add_steps(HASH_STEPS.wrapping_mul(items.len()))?;
            let depth = deeper(depth)?;
            let mut size = 0_usize;
            *hasher = hasher.with(items.len() as u64);
            for &item in items {
                let (fed, item_size) = if item.is_plain_key() {
                    (hasher.with(item.bits()), 1)
                } else {
                    self.fed_with_item(depth, item, *hasher, usage)?
                };
                *hasher = fed;
                size = size.wrapping_add(item_size);
            }
            return Ok(size);
        }
        let (fed, size) = self.fed_with_single(key, *hasher, usage)?;
        *hasher = fed;
        Ok(size)
    }

    /// Like [`Self::fed_with_item`], for anything but a tuple.
    #[inline(never)]
    fn fed_with_single(
        &self,
        key: Word,
        hasher: Hasher,
        usage: &mut Usage,
    ) -> Fallible<(Hasher, usize)> {
        if let Some(range) = self.range(key) {
            // Adding zero makes a start of -0 the same as one of 0.
            let start = (range.start + 0.0).to_bits();
            return Ok((hasher.with(start).with(range.step.to_bits()).with(range.len as u64), 1));
        }
        let Some(text @ Text::Long(_)) = key.text() else {
            return Ok((hasher.with(identity(key)?), 1));
        };
        usage.add_steps(self.byte_count(text) / BYTES_PER_STEP)?;
        Ok((hasher.with_bytes(self.utf8(&text)), (self.char_count(text) / LETTERS_PER_TICK).max(1)))
    }

    /// Does [`Self::feed`] out of line. The hasher goes by value, so that it can stay in a register.
    #[inline(never)]
    fn fed_with_item(
        &self,
        depth: usize,
        item: Word,
        mut hasher: Hasher,
        usage: &mut Usage,
    ) -> Fallible<(Hasher, usize)> {
        let size = self.feed(depth, item, &mut hasher, usage)?;
        Ok((hasher, size))
    }
}

/// Returns bits that are the same for all keys that equal `key`, which is no tuple, range or long string.
/// They leave out its place in the heap, which a garbage collection changes.
fn identity(key: Word) -> Fallible<u64> {
    // Adding zero makes -0 the same key as 0.
    if let Some(number) = key.number() {
        return Ok(Value::Number(number + 0.0).word().bits());
    }
    Ok(match key.value() {
        Value::List(_) | Value::Set(_) | Value::Dict(_) => return Err(fault!("fault-bad-key")),
        Value::Function(routine, _) => routine.0.into(),
        _ if key.is_handle() => 0,
        _ => key.bits(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn whole_numbers_and_places_spread_over_the_buckets() {
        let bucket = |numbers: &[u32]| {
            let feed = |hasher: Hasher, &number| hasher.with(f64::from(number).to_bits());
            numbers.iter().fold(Hasher::default(), feed).finish() >> 22
        };
        // Random hashes would fill about 647 of the 1,024 buckets.
        let numbers: HashSet<_> = (0..1024).map(|n| bucket(&[n])).collect();
        let places: HashSet<_> = (0..1024).map(|n| bucket(&[n / 32, n % 32])).collect();
        assert!(numbers.len() > 550 && places.len() > 550, "{} {}", numbers.len(), places.len());
    }
}
