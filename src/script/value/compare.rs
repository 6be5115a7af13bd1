//! Equality and ordering of values, with their costs in game ticks.

use super::{Fallible, Fault, Heap, Id, Table, Text, Usage, Value, Word};
use crate::script::limits;
use std::cmp::Ordering;

/// Bytes of a string that take one step to compare or to hash.
pub(super) const BYTES_PER_STEP: usize = 8;

/// The steps for testing one pair of values for equality, and for ordering one pair.
const EQUAL_STEPS: usize = 2;
const ORDER_STEPS: usize = 3;

/// How two values compare, or `None` if they cannot be ordered, such as a number and a string.
type Order = Option<Ordering>;

/// Returns the depth of a collection's items, or an error if they are nested too deep.
#[inline(always)]
pub(super) fn deeper(depth: usize) -> Fallible<usize> {
    if depth < limits::NESTING { Ok(depth + 1) } else { Err(Fault::too_deep()) }
}

impl Word {
    /// Compares two plain numbers, two atoms, or data with a word such as `None`. Returns `None` for
    /// any other pair.
    #[inline(always)]
    pub(crate) fn equals_at_once(self, other: Self) -> Option<bool> {
        if !(self.float().is_nan() | other.float().is_nan()) {
            Some(self.float() == other.float())
        } else if self.is_atom() && other.is_atom() {
            Some(self == other)
        } else if other.equals_only_itself() && self.is_data_or_table() {
            Some(false)
        } else {
            None
        }
    }
}

impl Usage {
    /// Charges for ordering one pair of values, apart from their contents.
    #[inline(always)]
    pub(crate) fn charge_order(&mut self) {
        self.add_ticks(1);
        self.spend(ORDER_STEPS);
    }
}

impl Heap {
    /// Implements the language's `==`, and charges for each pair of values compared.
    #[inline(always)]
    pub(crate) fn equal(&self, a: Word, b: Word, usage: &mut Usage) -> Fallible<bool> {
        self.equal_at(0, a, b, usage)
    }

    /// Finds the first of `items` that equals `wanted`, and charges for the comparisons.
    #[inline(always)]
    pub(crate) fn position(
        &self,
        items: &[Word],
        wanted: Word,
        usage: &mut Usage,
    ) -> Fallible<Option<usize>> {
        let mut found = None;
        for (index, &item) in items.iter().enumerate() {
            if item
                .equals_at_once(wanted)
                .map_or_else(|| self.equal_others(0, item, wanted, usage), Ok)?
            {
                found = Some(index);
                break;
            }
        }
        let compared = found.map_or(items.len(), |index| index + 1);
        usage.add_ticks(compared);
        usage.spend(EQUAL_STEPS * compared);
        Ok(found)
    }

    #[inline(always)]
    fn equal_at(&self, depth: usize, a: Word, b: Word, usage: &mut Usage) -> Fallible<bool> {
        usage.add_ticks(1);
        usage.spend(EQUAL_STEPS);
        a.equals_at_once(b).map_or_else(|| self.equal_others(depth, a, b, usage), Ok)
    }

    /// Compares the pairs that [`Self::equal_at`], which is inlined, leaves over.
    #[inline(never)]
    fn equal_others(&self, depth: usize, a: Word, b: Word, usage: &mut Usage) -> Fallible<bool> {
        // Collections that share their parts may take very long, so the limit is checked here.
        usage.add_steps(0)?;
        if let Some((ours, theirs)) = self.sequence(a).zip(self.sequence(b)) {
            if a.is_tuple() != b.is_tuple() || ours.len() != theirs.len() {
                return Ok(false);
            }
            for (&a, &b) in ours.iter().zip(theirs) {
                if !self.equal_at(deeper(depth)?, a, b, usage)? {
                    return Ok(false);
                }
            }
            return Ok(true);
        }
        if let Some((a, b)) = a.text().zip(b.text()) {
            usage.add_steps(self.byte_count(a).min(self.byte_count(b)) / BYTES_PER_STEP)?;
            return Ok(self.is_same_text(a, b));
        }
        self.equal_rare(depth, a, b, usage)
    }

    /// Compares any pair but two sequences or two strings.
    #[inline(never)]
    fn equal_rare(&self, depth: usize, a: Word, b: Word, usage: &mut Usage) -> Fallible<bool> {
        Ok(match (a.value(), b.value()) {
            (Value::Set(a), Value::Set(b)) | (Value::Dict(a), Value::Dict(b)) => {
                // Comparing sets or dicts costs one tick in all, so the entries' ticks are undone.
                let ticks = usage.ticks;
                let equal = self.equal_tables(deeper(depth)?, a, b, usage)?;
                usage.ticks = ticks;
                equal
            }
            (Value::Range(a), Value::Range(b)) => self[a] == self[b],
            // The second test lets `True` equal 1.
            (a, b) => a == b || a.number().is_some_and(|a| Some(a) == b.number()),
        })
    }

    fn equal_tables(
        &self,
        depth: usize,
        a: Id<Table>,
        b: Id<Table>,
        usage: &mut Usage,
    ) -> Fallible<bool> {
        if self[a].len() != self[b].len() {
            return Ok(false);
        }
        for (key, value) in self.pairs(a) {
            let Some(place) = self.find(b, key, usage)? else { return Ok(false) };
            if !self.equal_at(depth, value, self.value_at(place), usage)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Implements the language's `<`, `<=`, `>` and `>=`.
    #[inline(always)]
    pub(crate) fn order(&self, a: Word, b: Word, usage: &mut Usage) -> Fallible<Order> {
        self.order_at(0, a, b, usage)
    }

    #[inline(always)]
    fn order_at(&self, depth: usize, a: Word, b: Word, usage: &mut Usage) -> Fallible<Order> {
        usage.charge_order();
        if let Some(order) = a.float().partial_cmp(&b.float()) {
            return Ok(Some(order));
        }
        self.order_others(depth, a, b, usage)
    }

    /// Orders any pair but two plain numbers.
    #[inline(never)]
    fn order_others(&self, depth: usize, a: Word, b: Word, usage: &mut Usage) -> Fallible<Order> {
        usage.add_steps(0)?;
        let Some((a, b)) = self.sequence(a).zip(self.sequence(b)) else {
            return self.order_single(a, b, usage);
        };
        let ticks = usage.ticks;
        let mut order = Some(a.len().cmp(&b.len()));
        for (&a, &b) in a.iter().zip(b) {
            match self.order_at(deeper(depth)?, a, b, usage)? {
                Some(Ordering::Equal) => {}
                // Identical items with no order, such as two `None`s, are passed over.
                None if a.value() == b.value() => {}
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
        Ok(order)
    }

    /// Orders any pair but two plain numbers or two sequences.
    #[inline(never)]
    fn order_single(&self, a: Word, b: Word, usage: &mut Usage) -> Fallible<Order> {
        if let Some((a, b)) = a.text().zip(b.text()) {
            return Ok(Some(self.order_texts(a, b, usage)?.0));
        }
        Ok(match (a.value(), b.value()) {
            (Value::Measured(a), Value::Measured(b)) => {
                usage.comparisons += 1;
                Some(a.cmp(&b))
            }
            (a, b) => a.number().zip(b.number()).and_then(|(a, b)| a.partial_cmp(&b)),
        })
    }

    /// Orders two strings, and also returns their [first difference](Self::first_difference). The
    /// caller must [charge](Usage::charge_order) for the pair.
    #[inline(always)]
    pub(crate) fn order_texts(
        &self,
        a: Text,
        b: Text,
        usage: &mut Usage,
    ) -> Fallible<(Ordering, Option<(u8, u8)>)> {
        let our_length = self.byte_count(a);
        let their_length = self.byte_count(b);
        usage.add_steps(our_length.min(their_length) / BYTES_PER_STEP)?;
        let difference = self.first_difference(a, b);
        let order = match difference {
            Some((ours, theirs)) => ours.cmp(&theirs),
            None => our_length.cmp(&their_length),
        };
        Ok((order, difference))
    }

    /// Like [`Self::order`], at the cost that players have measured for `min` and `max`: items are
    /// tested for equality, and the first that differs is compared once more.
    pub(crate) fn order_for_min_max(&self, a: Word, b: Word, usage: &mut Usage) -> Fallible<Order> {
        self.order_for_min_max_at(0, a, b, usage)
    }

    fn order_for_min_max_at(
        &self,
        depth: usize,
        a: Word,
        b: Word,
        usage: &mut Usage,
    ) -> Fallible<Order> {
        let Some((a, b)) = self.sequence(a).zip(self.sequence(b)) else {
            return self.order_at(depth, a, b, usage);
        };
        usage.add_ticks(1);
        usage.add_steps(ORDER_STEPS)?;
        let depth = deeper(depth)?;
        for (&a, &b) in a.iter().zip(b) {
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
}
