//! Hashes keys and looks them up, with their costs in game ticks.
//!
//! `FxHasher` is used because the standard hasher triples the cost of a look-up. Its hashes differ
//! between a desktop and a browser, so no order and no charge may depend on them.

use super::{
    Fallible, Heap, Id, Table, Usage, Value,
    compare::{BYTES_PER_STEP, deeper},
    fault,
};
use rustc_hash::FxHasher;
use std::{
    cell::Cell,
    hash::{Hash, Hasher},
};

/// The steps for hashing a value, apart from its contents.
const HASH_STEPS: usize = 2;
/// The longest string, in bytes, and the longest tuple that count as plain keys.
const PLAIN_LENGTH: usize = 32;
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

/// Returns `a == b`, without a function call if both are numbers.
#[inline(always)]
fn is_same(a: Value, b: Value) -> bool {
    if let (Value::Number(a), Value::Number(b)) = (a, b) { a == b } else { a == b }
}

/// Returns the steps for finding a hash in `table`.
#[inline(always)]
fn search_steps(table: &Table) -> usize {
    if table.len() < LARGE_TABLE { SEARCH_STEPS } else { LARGE_SEARCH_STEPS }
}

/// Looks for the key that `hasher` was fed. Gives up if another key has the same hash, because that
/// one may still be equal, as `True` is to 1.
#[inline(always)]
fn find_plain(table: &Table, hasher: FxHasher, is_key: impl Fn(Value) -> bool) -> Option<Lookup> {
    let hash = hasher.finish() as u32;
    let index = table.find(hash, |other| if is_key(other) { Ok(true) } else { Err(()) }).ok()?;
    Some(Lookup { hash, index })
}

impl Heap {
    /// A fast check that catches most equal keys. If it fails, they may still be equal.
    #[inline(always)]
    fn trivially_equal(&self, a: Value, b: Value) -> bool {
        match (a, b) {
            (Value::Tuple(a), Value::Tuple(b)) => {
                let a = &self[a];
                let b = &self[b];
                a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| is_same(a, b))
            }
            (Value::Text(a), Value::Text(b)) => self.utf8(a) == self.utf8(b),
            _ => is_same(a, b),
        }
    }

    /// Whether [`Self::hash`] feeds the same data for both keys, so that any hasher confuses them.
    #[cold]
    fn hash_alike(&self, a: Value, b: Value) -> bool {
        if let (Some(a), Some(b)) = (a.number(), b.number()) {
            return key_bits(a) == key_bits(b);
        }
        match (a, b) {
            (Value::Text(a), Value::Text(b)) => self.utf8(a) == self.utf8(b),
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
    pub(crate) fn look_up(&self, table: &Table, key: Value, usage: &mut Usage) -> Fallible<Lookup> {
        let mut hasher = FxHasher::default();
        let size = self.hash(0, key, &mut hasher, usage)?;
        let ticks = usage.ticks + size.max(1);
        usage.add_steps(search_steps(table))?;
        let hash = hasher.finish() as u32;
        let index = table.find(hash, |other| {
            if self.trivially_equal(key, other) {
                return Ok(true);
            }
            // `equal` charges steps, so it must not see keys whose hashes agree only by chance.
            if !self.hash_alike(key, other) {
                return Ok(false);
            }
            self.equal(key, other, usage)
        })?;
        // This also undoes the ticks that `equal` has charged.
        usage.ticks = ticks;
        Ok(Lookup { hash, index })
    }

    /// Like [`Self::look_up`], for a number, a short ASCII string or a short tuple of numbers.
    /// Also returns the steps and the ticks to charge.
    #[inline(never)]
    pub(crate) fn look_up_plain(
        &self,
        id: Id<Table>,
        key: &Cell<Value>,
    ) -> Option<(Lookup, usize, usize)> {
        let table = &self[id];
        let mut hasher = FxHasher::default();
        let found = |lookup, steps, ticks: usize| {
            Some((lookup, HASH_STEPS + steps + search_steps(table), ticks.max(1)))
        };
        match key.get() {
            Value::Number(number) => {
                hash_number(&mut hasher, number);
                let is_key = |other| is_same(other, Value::Number(number));
                let lookup = find_plain(table, hasher, is_key)?;
                found(lookup, 0, 1)
            }
            Value::Text(text) if text.is_ascii() && text.bytes() <= PLAIN_LENGTH => {
                let bytes = self.utf8(text);
                hasher.write(bytes);
                let is_key = |other| {
                    let Value::Text(other) = other else { return false };
                    self.utf8(other).iter().eq(bytes)
                };
                let lookup = find_plain(table, hasher, is_key)?;
                found(lookup, bytes.len() / BYTES_PER_STEP, bytes.len() / LETTERS_PER_TICK)
            }
            Value::Tuple(tuple) if self[tuple].len() <= PLAIN_LENGTH => {
                let items = &self[tuple];
                hasher.write_usize(items.len());
                for item in items {
                    let &Value::Number(number) = item else { return None };
                    hash_number(&mut hasher, number);
                }
                let is_key = |other| {
                    let Value::Tuple(other) = other else { return false };
                    let same = |(a, b): (&Value, &Value)| a.plain_number() == b.plain_number();
                    self[other].len() == items.len() && self[other].iter().zip(items).all(same)
                };
                let lookup = find_plain(table, hasher, is_key)?;
                found(lookup, HASH_STEPS * items.len(), items.len())
            }
            _ => None,
        }
    }

    /// Feeds `key` to `hasher`, and returns the key's size as the game counts it.
    #[inline(always)]
    fn hash(
        &self,
        depth: usize,
        key: Value,
        hasher: &mut FxHasher,
        usage: &mut Usage,
    ) -> Fallible<u64> {
        usage.add_steps(HASH_STEPS)?;
        let Value::Number(number) = key else { return self.hash_other(depth, key, hasher, usage) };
        hash_number(hasher, number);
        Ok(1)
    }

    /// Does the work of [`Self::hash`] for anything but a number.
    fn hash_other(
        &self,
        depth: usize,
        key: Value,
        hasher: &mut FxHasher,
        usage: &mut Usage,
    ) -> Fallible<u64> {
        match key {
            Value::Bool(truth) => hash_number(hasher, truth.into()),
            Value::Measured(size) => hash_number(hasher, size.into()),
            Value::Text(id) => {
                usage.add_steps(id.bytes() / BYTES_PER_STEP)?;
                hasher.write(self.utf8(id));
                let size = self.char_count(id) / LETTERS_PER_TICK;
                return Ok(size.max(1) as u64);
            }
            Value::Tuple(id) => {
                hasher.write_usize(self[id].len());
                let depth = deeper(depth)?;
                let mut size = 0;
                for &item in &self[id] {
                    size += self.hash(depth, item, hasher, usage)?;
                }
                return Ok(size);
            }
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

/// Feeds a number to `hasher` as bytes. The floats of small whole numbers differ only in their top
/// bits, which `write` mixes into all the others. `write_u64` would crowd them into few buckets.
#[inline(always)]
fn hash_number(hasher: &mut FxHasher, number: f64) {
    hasher.write(&key_bits(number).to_le_bytes());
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
            let lookup = heap.look_up(table, Value::Number(1.0), &mut usage).unwrap();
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
