//! Hashes keys and looks them up, with their costs in game ticks.
//!
//! `FxHasher` is used because the standard hasher triples the cost of a look-up. Its hashes differ
//! between a desktop and a browser, so no order and no charge may depend on them.

use super::{
    Fallible, Heap, Id, Table, Usage, Value, check_length,
    compare::{BYTES_PER_STEP, deeper},
    fault,
};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

/// The steps for hashing a value, apart from its contents.
const HASH_STEPS: usize = 2;
/// A look-up is likely to miss the processor's cache once a table is this large.
const LARGE_TABLE: usize = 1 << 14;
/// The steps for finding a hash in a table below that size, and in any other.
const SEARCH_STEPS: usize = 4;
const LARGE_SEARCH_STEPS: usize = 40;
/// The game charges a tick for this many letters of a key.
const LETTERS_PER_TICK: usize = 8;

/// The result of looking for a key.
pub(in crate::script) struct Lookup {
    /// The key's hash, which is needed to insert it.
    pub(crate) hash: u32,
    /// The index of the key's entry, if the table has one.
    pub(crate) index: Option<usize>,
}

/// Whether two tuples hold the same numbers and the very same other values.
#[inline(always)]
fn are_same(a: &[Value], b: &[Value]) -> bool {
    let is_same = |pair| match pair {
        (&Value::Number(a), &Value::Number(b)) => a == b,
        (a, b) => a == b,
    };
    a.len() == b.len() && a.iter().zip(b).all(is_same)
}

/// Returns the steps for finding a hash in `table`.
#[inline(always)]
fn search_steps(table: &Table) -> usize {
    if table.len() < LARGE_TABLE { SEARCH_STEPS } else { LARGE_SEARCH_STEPS }
}

impl Heap {
    /// Whether [`Self::hash`] feeds the same data for both keys, so that any hasher confuses them.
    #[cold]
    fn hash_alike(&self, a: Value, b: Value) -> bool {
        if let (Some(a), Some(b)) = (a.number(), b.number()) {
            return key_bits(a) == key_bits(b);
        }
        match (a, b) {
            (Value::Text(a), Value::Text(b)) => self.is_same_text(a, b),
            (Value::Tuple(a), Value::Tuple(b)) => {
                let a = &self[a];
                let b = &self[b];
                a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.hash_alike(a, b))
            }
            (Value::Function(a, _), Value::Function(b, _)) => a == b,
            (Value::Direction(_) | Value::Symbol(_) | Value::Drone(_), _) => a == b,
            _ => std::mem::discriminant(&a) == std::mem::discriminant(&b),
        }
    }

    /// Looks for `key` in `table`. The cost in ticks is the size of the key.
    #[inline(always)]
    pub(crate) fn look_up(
        &self,
        table: &Table,
        key: &Value,
        usage: &mut Usage,
    ) -> Fallible<Lookup> {
        // Numbers and strings are the usual keys, so their code is inlined.
        match *key {
            Value::Number(number) => self.look_up_by(
                table,
                key,
                usage,
                #[inline(always)]
                |other| matches!(*other, Value::Number(it) if it == number),
            ),
            Value::Text(text) => self.look_up_by(
                table,
                key,
                usage,
                #[inline(always)]
                |other| matches!(*other, Value::Text(it) if self.is_same_text(it, text)),
            ),
            _ => self.look_up_any(table, key, usage),
        }
    }

    /// Like [`Self::look_up`], for any other key.
    #[inline(never)]
    fn look_up_any(&self, table: &Table, key: &Value, usage: &mut Usage) -> Fallible<Lookup> {
        let Value::Tuple(tuple) = *key else {
            return self.look_up_by(table, key, usage, |other| other == key);
        };
        self.look_up_by(
            table,
            key,
            usage,
            #[inline(always)]
            |other| matches!(*other, Value::Tuple(it) if are_same(&self[it], &self[tuple])),
        )
    }

    /// Does the work of [`Self::look_up`]. `is_same` is a quick test that need only catch most of
    /// the keys that equal `key`, since one that it turns down is compared in full.
    #[inline(always)]
    fn look_up_by(
        &self,
        table: &Table,
        key: &Value,
        usage: &mut Usage,
        is_same: impl FnOnce(&Value) -> bool,
    ) -> Fallible<Lookup> {
        let hasher = &mut FxHasher::default();
        let size = match *key {
            Value::Tuple(tuple) => self.hash_items(0, &self[tuple], hasher, usage)?,
            _ => self.hash(0, key, hasher, usage)?,
        };
        usage.spend(search_steps(table));
        usage.add_ticks(size.max(1));
        let hash = hasher.finish() as u32;
        match table.keys_with(hash).next() {
            None => Ok(Lookup { hash, index: None }),
            Some((index, other)) if is_same(other) => Ok(Lookup { hash, index: Some(index) }),
            Some(_) => self.search(table, key, hash, usage),
        }
    }

    /// Sets a key's value in a dict, or adds a key to a set.
    #[inline(always)]
    pub(crate) fn insert(
        &mut self,
        id: Id<Table>,
        key: &Value,
        value: Value,
        usage: &mut Usage,
    ) -> Fallible<()> {
        let lookup = self.look_up(&self[id], key, usage)?;
        match lookup.index {
            Some(index) => self[id].set_value(index, value),
            None => self.add_key(id, lookup.hash, key, value)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn add_key(&mut self, id: Id<Table>, hash: u32, key: &Value, value: Value) -> Fallible<()> {
        check_length(self[id].size_as_list())?;
        self.resize(id, |table| table.push(hash, *key, value));
        Ok(())
    }

    /// Compares `key` in full with each key that has its hash.
    #[inline(never)]
    fn search(&self, table: &Table, key: &Value, hash: u32, usage: &mut Usage) -> Fallible<Lookup> {
        for (index, other) in table.keys_with(hash) {
            if self.is_same_key(key, other, usage)? {
                return Ok(Lookup { hash, index: Some(index) });
            }
        }
        Ok(Lookup { hash, index: None })
    }

    /// Compares two keys whose hashes agree, at no cost in ticks.
    #[inline(never)]
    fn is_same_key(&self, a: &Value, b: &Value, usage: &mut Usage) -> Fallible<bool> {
        // `equal` charges steps, so it must not see keys whose hashes agree only by chance.
        if !self.hash_alike(*a, *b) {
            return Ok(false);
        }
        let ticks = usage.ticks;
        let is_equal = self.equal(a, b, usage)?;
        usage.ticks = ticks;
        Ok(is_equal)
    }

    /// Feeds `key` to `hasher`, and returns the key's size as the game counts it.
    #[inline(always)]
    fn hash(
        &self,
        depth: usize,
        key: &Value,
        hasher: &mut FxHasher,
        usage: &mut Usage,
    ) -> Fallible<usize> {
        usage.spend(HASH_STEPS);
        match *key {
            Value::Number(number) => {
                hash_number(hasher, number);
                Ok(1)
            }
            Value::Text(text) => {
                if let Some(word) = self.as_word(text) {
                    hasher.write_u64(word);
                    return Ok(1);
                }
                usage.add_steps(text.bytes() / BYTES_PER_STEP)?;
                hash_bytes(hasher, self.utf8(text));
                Ok((self.char_count(text) / LETTERS_PER_TICK).max(1))
            }
            _ => {
                // Lending the hasher itself would keep it out of a register for all keys.
                let mut lent = hasher.clone();
                let size = self.hash_other(depth, key, &mut lent, usage)?;
                *hasher = lent;
                Ok(size)
            }
        }
    }

    /// Like [`Self::hash`], for the items of a tuple.
    #[inline(always)]
    fn hash_items(
        &self,
        depth: usize,
        items: &[Value],
        hasher: &mut FxHasher,
        usage: &mut Usage,
    ) -> Fallible<usize> {
        // Tuples that share their parts may take very long, so the limit is checked here.
        usage.add_steps(HASH_STEPS)?;
        hasher.write_usize(items.len());
        let depth = deeper(depth)?;
        let mut size = 0;
        for item in items {
            size = self.hash(depth, item, hasher, usage)?.wrapping_add(size);
        }
        Ok(size)
    }

    /// Does the work of [`Self::hash`] for anything but a number or a string.
    #[inline(never)]
    fn hash_other(
        &self,
        depth: usize,
        key: &Value,
        hasher: &mut FxHasher,
        usage: &mut Usage,
    ) -> Fallible<usize> {
        match *key {
            Value::Bool(truth) => hash_number(hasher, truth.into()),
            Value::Measured(size) => hash_number(hasher, size.into()),
            Value::Tuple(tuple) => return self.hash_items(depth, &self[tuple], hasher, usage),
            Value::List(_) | Value::Set(_) | Value::Dict(_) => {
                return Err(fault!("fault-bad-key"));
            }
            Value::Direction(direction) => direction.hash(hasher),
            Value::Symbol(symbol) => symbol.hash(hasher),
            Value::Function(routine, _) => routine.hash(hasher),
            Value::Drone(serial) => serial.hash(hasher),
            other => std::mem::discriminant(&other).hash(hasher),
        }
        Ok(1)
    }
}

/// Returns the bits that identify a number as a key. Adding zero makes -0 the same key as 0.
#[inline(always)]
fn key_bits(number: f64) -> u64 {
    (number + 0.0).to_bits()
}

/// Feeds a number to `hasher`. The floats of small whole numbers differ only in their top bits,
/// which would crowd them into few buckets, so those are folded into the low bits.
#[inline(always)]
fn hash_number(hasher: &mut FxHasher, number: f64) {
    let bits = key_bits(number);
    hasher.write_u64(bits ^ bits >> 32);
}

/// Feeds a string of a word or more to `hasher`. Most keys are short, and then a loop beats the call
/// of `write`.
#[inline(always)]
fn hash_bytes(hasher: &mut FxHasher, bytes: &[u8]) {
    for &word in bytes.as_chunks().0.iter().chain(bytes.last_chunk()) {
        hasher.write_u64(u64::from_le_bytes(word));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_key_whose_hash_agrees_by_chance_costs_nothing() {
        let heap = Heap::default();
        let look_up = |table: &Table| {
            let mut usage = Usage { fuel: 1000, ..Usage::default() };
            let lookup = heap.look_up(table, &Value::Number(1.0), &mut usage).unwrap();
            (lookup.hash, lookup.index, usage.fuel, usage.ticks)
        };
        let mut table = Table::default();
        let in_empty_table = look_up(&table);
        table.push(in_empty_table.0, Value::Number(2.0), Value::None);
        assert_eq!(look_up(&table), in_empty_table);
    }

    #[test]
    fn whole_numbers_and_places_spread_over_the_buckets() {
        let bucket = |numbers: &[u32]| {
            let mut hasher = FxHasher::default();
            for &number in numbers {
                hash_number(&mut hasher, number.into());
            }
            hasher.finish() % 1024
        };
        // Random hashes would fill about 647 of the 1,024 buckets.
        let numbers: HashSet<_> = (0..1024).map(|n| bucket(&[n])).collect();
        let places: HashSet<_> = (0..1024).map(|n| bucket(&[n / 32, n % 32])).collect();
        assert!(numbers.len() > 550 && places.len() > 550, "{} {}", numbers.len(), places.len());
    }
}
