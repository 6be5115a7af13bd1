//! Equality, order and keys, with their costs in game ticks.

use super::{Fallible, Fault, Heap, ProgressToken, Table, Value, fault};
use crate::script::limits;
use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
};

/// Bytes of a string that take one step to compare or to hash.
const BYTES_A_STEP: usize = 8;
/// A look-up is likely to miss the processor's cache once a table is this large.
const LARGE_TABLE: usize = 1 << 14;
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The result of looking for a key.
pub(in crate::script) struct Lookup {
    pub(in crate::script) hash: u32,
    pub(in crate::script) place: Option<usize>,
}

#[inline]
fn deeper(depth: usize) -> Fallible<usize> {
    if depth < limits::NESTING { Ok(depth + 1) } else { Err(Fault::too_deep()) }
}

/// `a == b`, without a call in the commonest case.
#[inline(always)]
fn is_same(a: Value, b: Value) -> bool {
    if let (Value::Number(a), Value::Number(b)) = (a, b) { a == b } else { a == b }
}

impl Heap {
    pub(in crate::script) fn equal(
        &self,
        a: Value,
        b: Value,
        token: &mut ProgressToken,
    ) -> Fallible<bool> {
        self.equal_at(0, a, b, token)
    }

    #[inline(always)]
    fn equal_at(
        &self,
        depth: usize,
        a: Value,
        b: Value,
        token: &mut ProgressToken,
    ) -> Fallible<bool> {
        token.tick(1);
        token.work(2)?;
        match (a, b) {
            (Value::Number(a), Value::Number(b)) => Ok(a == b),
            _ => self.equal_others(depth, a, b, token),
        }
    }

    fn equal_others(
        &self,
        depth: usize,
        a: Value,
        b: Value,
        token: &mut ProgressToken,
    ) -> Fallible<bool> {
        Ok(match (a, b) {
            (Value::Text(a), Value::Text(b)) => {
                let (a, b) = (self.utf8(a), self.utf8(b));
                token.work(a.len().min(b.len()) / BYTES_A_STEP)?;
                a == b
            }
            _ if let Some((a, b)) = self.like_sequences(a, b) => {
                if a.len() != b.len() {
                    return Ok(false);
                }
                for (&a, &b) in a.iter().zip(b) {
                    if !self.equal_at(deeper(depth)?, a, b, token)? {
                        return Ok(false);
                    }
                }
                true
            }
            (Value::Set(a), Value::Set(b)) | (Value::Dict(a), Value::Dict(b)) => {
                let ticks = token.ticks;
                let equal = self.equal_tables(deeper(depth)?, &self[a], &self[b], token)?;
                token.ticks = ticks;
                equal
            }
            (Value::Range(a), Value::Range(b)) => self[a] == self[b],
            _ => a == b || a.number().is_some_and(|a| Some(a) == b.number()),
        })
    }

    fn equal_tables(
        &self,
        depth: usize,
        a: &Table,
        b: &Table,
        token: &mut ProgressToken,
    ) -> Fallible<bool> {
        if a.len() != b.len() {
            return Ok(false);
        }
        for (key, value) in a.pairs() {
            match self.look_up(b, key, token)?.place {
                Some(place) if self.equal_at(depth, value, b.value(place), token)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// `None` if the two have no order, as a number and a string have none.
    pub(in crate::script) fn order(
        &self,
        a: Value,
        b: Value,
        token: &mut ProgressToken,
    ) -> Fallible<Option<Ordering>> {
        self.order_at(0, a, b, token)
    }

    fn order_at(
        &self,
        depth: usize,
        a: Value,
        b: Value,
        token: &mut ProgressToken,
    ) -> Fallible<Option<Ordering>> {
        token.tick(1);
        token.work(3)?;
        Ok(match (a, b) {
            (Value::Text(a), Value::Text(b)) => {
                let (a, b) = (self.utf8(a), self.utf8(b));
                token.work(a.len().min(b.len()) / BYTES_A_STEP)?;
                Some(a.cmp(b))
            }
            _ if let Some((a, b)) = self.like_sequences(a, b) => {
                for (&a, &b) in a.iter().zip(b) {
                    match self.order_at(deeper(depth)?, a, b, token)? {
                        Some(Ordering::Equal) => {}
                        None if a == b => {}
                        decided => return Ok(decided),
                    }
                }
                Some(a.len().cmp(&b.len()))
            }
            _ => a.number().zip(b.number()).and_then(|(a, b)| a.partial_cmp(&b)),
        })
    }

    /// The items of two lists, or of two tuples.
    #[inline]
    pub(in crate::script) fn like_sequences(
        &self,
        a: Value,
        b: Value,
    ) -> Option<(&[Value], &[Value])> {
        let alike = std::mem::discriminant(&a) == std::mem::discriminant(&b);
        self.sequence(a).zip(self.sequence(b)).filter(|_| alike)
    }

    /// A quick yes for most keys that are equal. Its no proves nothing.
    #[inline(always)]
    fn plainly_equal(&self, a: Value, b: Value) -> bool {
        match (a, b) {
            (Value::Tuple(a), Value::Tuple(b)) => {
                let (a, b) = (&self[a], &self[b]);
                a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| is_same(a, b))
            }
            (Value::Text(a), Value::Text(b)) => self.utf8(a) == self.utf8(b),
            _ => is_same(a, b),
        }
    }

    /// Costs the size of the key.
    pub(in crate::script) fn look_up(
        &self,
        table: &Table,
        key: Value,
        token: &mut ProgressToken,
    ) -> Fallible<Lookup> {
        let mut hasher = KeyHasher::default();
        let ticks = token.ticks + self.hash(0, key, &mut hasher, token)?.max(1);
        token.work(if table.len() < LARGE_TABLE { 4 } else { 40 })?;
        let hash = (hasher.finish() >> 32) as u32;
        let place = table.find(hash, |other| {
            Ok(self.plainly_equal(key, other) || self.equal(key, other, token)?)
        })?;
        token.ticks = ticks;
        Ok(Lookup { hash, place })
    }

    /// Returns the size of the key.
    #[inline(always)]
    fn hash(
        &self,
        depth: usize,
        key: Value,
        hasher: &mut KeyHasher,
        token: &mut ProgressToken,
    ) -> Fallible<u64> {
        token.work(2)?;
        let Value::Number(number) = key else { return self.hash_other(depth, key, hasher, token) };
        hasher.write_number(number);
        Ok(1)
    }

    fn hash_other(
        &self,
        depth: usize,
        key: Value,
        hasher: &mut KeyHasher,
        token: &mut ProgressToken,
    ) -> Fallible<u64> {
        match key {
            Value::Bool(truth) => hasher.write_number(truth.into()),
            Value::Text(id) => {
                token.work(id.bytes() / BYTES_A_STEP)?;
                hasher.write(self.utf8(id));
                return Ok((self.letters(id) as u64 / 8).max(1));
            }
            Value::Tuple(id) => {
                hasher.0 ^= self[id].len() as u64;
                let (depth, mut size) = (deeper(depth)?, 0);
                for &item in &self[id] {
                    size += self.hash(depth, item, hasher, token)?;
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

/// A multiply and a fold for each word. The standard hasher would triple the cost of a look-up.
#[derive(Default)]
struct KeyHasher(u64);

impl KeyHasher {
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
