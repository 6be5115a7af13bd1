//! Equality and ordering of values, with their costs in game ticks.
//!
//! Values are passed by reference, since copying them for each call costs more than comparing them.

use super::{Fallible, Fault, Heap, Table, Usage, Value};
use crate::script::limits;
use std::{borrow::Borrow, cmp::Ordering};

/// Bytes of a string that take one step to compare or to hash.
pub(super) const BYTES_PER_STEP: usize = 8;

/// The steps for testing one pair of values for equality, and for ordering one pair.
const EQUAL_STEPS: usize = 2;
const ORDER_STEPS: usize = 3;

/// How two values compare, or `None` if they cannot be ordered, such as a number and a string.
type Order = Option<Ordering>;

/// Returns the depth of a collection's items, or an error if they are nested too deep.
#[inline]
pub(super) fn deeper(depth: usize) -> Fallible<usize> {
    if depth < limits::NESTING { Ok(depth + 1) } else { Err(Fault::too_deep()) }
}

impl Heap {
    /// Implements the language's `==`, and charges for each pair of values compared.
    #[inline(always)]
    pub(crate) fn equal(&self, a: &Value, b: &Value, usage: &mut Usage) -> Fallible<bool> {
        self.equal_at(0, a, b, usage)
    }

    /// Finds the first of `items` that equals `wanted`, and charges for the comparisons.
    #[inline(always)]
    pub(crate) fn position(
        &self,
        items: impl IntoIterator<Item: Borrow<Value>>,
        wanted: &Value,
        usage: &mut Usage,
    ) -> Fallible<Option<usize>> {
        for (index, item) in items.into_iter().enumerate() {
            if self.equal(item.borrow(), wanted, usage)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn equal_at(&self, depth: usize, a: &Value, b: &Value, usage: &mut Usage) -> Fallible<bool> {
        usage.add_ticks(1);
        usage.spend(EQUAL_STEPS);
        match (a, b) {
            (Value::Number(a), Value::Number(b)) => Ok(a == b),
            (&Value::Text(a), &Value::Text(b)) => {
                usage.add_steps(a.bytes().min(b.bytes()) / BYTES_PER_STEP)?;
                Ok(self.is_same_text(a, b))
            }
            (_, Value::None) => Ok(matches!(a, Value::None)),
            _ => self.equal_others(depth, a, b, usage),
        }
    }

    /// Compares the pairs that [`Self::equal_at`], which is inlined, leaves over.
    fn equal_others(
        &self,
        depth: usize,
        a: &Value,
        b: &Value,
        usage: &mut Usage,
    ) -> Fallible<bool> {
        // Collections that share their parts may take very long, so the limit is checked here.
        usage.add_steps(0)?;
        Ok(match (a, b) {
            _ if let Some((a, b)) = self.matching_sequences(a, b) => {
                if a.len() != b.len() {
                    return Ok(false);
                }
                for (a, b) in a.iter().zip(b) {
                    if !self.equal_at(deeper(depth)?, a, b, usage)? {
                        return Ok(false);
                    }
                }
                true
            }
            (&Value::Set(a), &Value::Set(b)) | (&Value::Dict(a), &Value::Dict(b)) => {
                // Comparing sets or dicts costs one tick in all, so the entries' ticks are undone.
                let ticks = usage.ticks;
                let equal = self.equal_tables(deeper(depth)?, &self[a], &self[b], usage)?;
                usage.ticks = ticks;
                equal
            }
            (&Value::Range(a), &Value::Range(b)) => self[a] == self[b],
            // The second test lets `True` equal 1.
            _ => a == b || a.number().is_some_and(|a| Some(a) == b.number()),
        })
    }

    fn equal_tables(
        &self,
        depth: usize,
        a: &Table,
        b: &Table,
        usage: &mut Usage,
    ) -> Fallible<bool> {
        if a.len() != b.len() {
            return Ok(false);
        }
        for (key, value) in a.pairs() {
            let Some(index) = self.look_up(b, &key, usage)?.index else { return Ok(false) };
            if !self.equal_at(depth, &value, b.value(index), usage)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Implements the language's `<`, `<=`, `>` and `>=`.
    #[inline(always)]
    pub(crate) fn order(&self, a: &Value, b: &Value, usage: &mut Usage) -> Fallible<Order> {
        self.order_at(0, a, b, usage)
    }

    #[inline(always)]
    fn order_at(&self, depth: usize, a: &Value, b: &Value, usage: &mut Usage) -> Fallible<Order> {
        usage.add_ticks(1);
        if let (Value::Number(a), Value::Number(b)) = (a, b) {
            usage.spend(ORDER_STEPS);
            return Ok(a.partial_cmp(b));
        }
        self.order_others(depth, a, b, usage)
    }

    /// Orders any pair but two numbers.
    fn order_others(
        &self,
        depth: usize,
        a: &Value,
        b: &Value,
        usage: &mut Usage,
    ) -> Fallible<Order> {
        usage.add_steps(ORDER_STEPS)?;
        Ok(match (a, b) {
            (&Value::Text(a), &Value::Text(b)) => {
                let a = self.utf8(a);
                let b = self.utf8(b);
                usage.add_steps(a.len().min(b.len()) / BYTES_PER_STEP)?;
                Some(a.cmp(b))
            }
            _ if let Some((a, b)) = self.sequence(*a).zip(self.sequence(*b)) => {
                let ticks = usage.ticks;
                let mut order = Some(a.len().cmp(&b.len()));
                for (a, b) in a.iter().zip(b) {
                    match self.order_at(deeper(depth)?, a, b, usage)? {
                        Some(Ordering::Equal) => {}
                        // Identical items with no order, such as two `None`s, are passed over.
                        None if a == b => {}
                        decided => {
                            order = decided;
                            break;
                        }
                    }
                }
                // By the costs in `docs/language.md`, only sequences of equal length charge for their items. So
                // the ticks of the items that were just compared are undone.
                if a.len() != b.len() {
                    usage.ticks = ticks;
                }
                order
            }
            (Value::Measured(a), Value::Measured(b)) => {
                usage.comparisons += 1;
                Some(a.cmp(b))
            }
            _ => a.number().zip(b.number()).and_then(|(a, b)| a.partial_cmp(&b)),
        })
    }

    /// Like [`Self::order`], at the cost that players have measured for `min` and `max`: items are
    /// tested for equality, and the first that differs is compared once more.
    pub(crate) fn order_for_min_max(
        &self,
        a: &Value,
        b: &Value,
        usage: &mut Usage,
    ) -> Fallible<Order> {
        self.order_for_min_max_at(0, a, b, usage)
    }

    fn order_for_min_max_at(
        &self,
        depth: usize,
        a: &Value,
        b: &Value,
        usage: &mut Usage,
    ) -> Fallible<Order> {
        let Some((a, b)) = self.sequence(*a).zip(self.sequence(*b)) else {
            return self.order_at(depth, a, b, usage);
        };
        usage.add_ticks(1);
        usage.add_steps(ORDER_STEPS)?;
        let depth = deeper(depth)?;
        for (a, b) in a.iter().zip(b) {
            if !self.equal_at(depth, a, b, usage)? {
                // A list and a tuple are never equal, but may rank the same.
                match self.order_for_min_max_at(depth, a, b, usage)? {
                    Some(Ordering::Equal) => {}
                    decided => return Ok(decided),
                }
            }
        }
        Ok(Some(a.len().cmp(&b.len())))
    }

    /// Returns the items of both, if they are two lists or two tuples.
    #[inline]
    fn matching_sequences(&self, a: &Value, b: &Value) -> Option<(&[Value], &[Value])> {
        if std::mem::discriminant(a) != std::mem::discriminant(b) {
            return None;
        }
        self.sequence(*a).zip(self.sequence(*b))
    }
}
