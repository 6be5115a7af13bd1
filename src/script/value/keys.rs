//! Hashes keys and looks them up, with their costs in game ticks.

use super::{
    Fallible, Heap, Id, Table, Usage, Value,
    compare::{BYTES_PER_STEP, deeper},
    fault,
};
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
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The result of looking for a key.
pub(in crate::script) struct Lookup {
    pub(crate) hash: u32,
    pub(crate) index: Option<usize>,
}

/// `a == b`, without a call in the commonest case.
#[inline(always)]
fn is_same(a: Value, b: Value) -> bool {
    if let (Value::Number(a), Value::Number(b)) = (a, b) { a == b } else { a == b }
}

#[inline(always)]
fn search_steps(table: &Table) -> usize {
    if table.len() < LARGE_TABLE { 4 } else { 40 }
}

/// Gives up if another key has the same hash: it may still be equal, as `True` is to 1.
#[inline(always)]
fn find_plain(table: &Table, hasher: KeyHasher, is_key: impl Fn(Value) -> bool) -> Option<Lookup> {
    let hash = hasher.short();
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

    /// Looks for `key` in `table`. The cost in ticks is the size of the key.
    pub(crate) fn look_up(&self, table: &Table, key: Value, usage: &mut Usage) -> Fallible<Lookup> {
        let mut hasher = KeyHasher::default();
        let ticks = usage.ticks + self.hash(0, key, &mut hasher, usage)?.max(1);
        usage.add_steps(search_steps(table))?;
        let hash = hasher.short();
        let index = table.find(hash, |other| {
            Fallible::Ok(self.trivially_equal(key, other) || self.equal(key, other, usage)?)
        })?;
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
        let mut hasher = KeyHasher::default();
        let found = |lookup, steps, ticks: usize| {
            Some((lookup, HASH_STEPS + steps + search_steps(table), ticks.max(1)))
        };
        match key.get() {
            Value::Number(number) => {
                hasher.write_number(number);
                found(
                    find_plain(table, hasher, |other| is_same(other, Value::Number(number)))?,
                    0,
                    1,
                )
            }
            Value::Text(text) if text.is_ascii() && text.bytes() <= PLAIN_LENGTH => {
                let bytes = self.utf8(text);
                hasher.write(bytes);
                let is_key = |other| matches!(other, Value::Text(other) if self.utf8(other).iter().eq(bytes));
                found(
                    find_plain(table, hasher, is_key)?,
                    bytes.len() / BYTES_PER_STEP,
                    bytes.len() / 8,
                )
            }
            Value::Tuple(tuple) if self[tuple].len() <= PLAIN_LENGTH => {
                let items = &self[tuple];
                hasher.0 ^= items.len() as u64;
                for item in items {
                    let &Value::Number(number) = item else { return None };
                    hasher.write_number(number);
                }
                let is_key = |other| {
                    let Value::Tuple(other) = other else { return false };
                    let same = |(a, b): (&Value, &Value)| a.exact_number() == b.exact_number();
                    self[other].len() == items.len() && self[other].iter().zip(items).all(same)
                };
                found(find_plain(table, hasher, is_key)?, HASH_STEPS * items.len(), items.len())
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
        hasher: &mut KeyHasher,
        usage: &mut Usage,
    ) -> Fallible<u64> {
        usage.add_steps(HASH_STEPS)?;
        let Value::Number(number) = key else { return self.hash_other(depth, key, hasher, usage) };
        hasher.write_number(number);
        Ok(1)
    }

    fn hash_other(
        &self,
        depth: usize,
        key: Value,
        hasher: &mut KeyHasher,
        usage: &mut Usage,
    ) -> Fallible<u64> {
        match key {
            Value::Bool(truth) => hasher.write_number(truth.into()),
            Value::Text(id) => {
                usage.add_steps(id.bytes() / BYTES_PER_STEP)?;
                hasher.write(self.utf8(id));
                return Ok((self.char_count(id) as u64 / 8).max(1));
            }
            Value::Tuple(id) => {
                hasher.0 ^= self[id].len() as u64;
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

/// A fast hasher: one multiplication per word. The standard one triples the cost of a look-up.
#[derive(Default)]
struct KeyHasher(u64);

impl KeyHasher {
    #[inline]
    fn short(&self) -> u32 {
        (self.finish() >> 32) as u32
    }

    #[inline]
    fn write_number(&mut self, number: f64) {
        // Adding zero makes -0 the same key as 0.
        self.write_u64((number + 0.0).to_bits());
    }
}

impl Hasher for KeyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ GOLDEN_RATIO) * u128::from(GOLDEN_RATIO);
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(GOLDEN_RATIO)
    }
}
