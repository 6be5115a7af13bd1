//! The comparisons of values of any type: equality, order and `in`.

use super::{SCANNED_BYTES_PER_STEP, SLOW_PATH_STEPS, Vm};
use crate::{
    message::{Message, message},
    script::{
        code::{Branch, Comparison, Slot},
        value::{Fallible, Fault, Value, fault},
        warning::WarningKind,
    },
};
use std::cmp::Ordering;

/// The steps for searching one string for another, apart from their lengths.
const TEXT_SEARCH_STEPS: usize = 10;

impl Vm<'_> {
    /// Whether a conditional jump is taken.
    #[inline(always)]
    pub(super) fn takes(&mut self, test: Comparison, branch: &Branch) -> Fallible<bool> {
        self.usage.add_ticks(branch.ticks.into());
        Ok(self.test(test, &branch.left, &branch.right)? == branch.is)
    }

    /// Compares the values of two slots.
    #[inline(always)]
    pub(super) fn test(&mut self, test: Comparison, left: &Slot, right: &Slot) -> Fallible<bool> {
        if test == Comparison::In {
            return self.contains(right, left);
        }
        let [a, b] = [left, right].map(|slot| &self.slots[slot.index(self.frame.base)]);
        if let (&Value::Number(a), &Value::Number(b)) = (a, b)
            && let Some(holds) = test.on_numbers(a, b)
        {
            self.usage.add_ticks(1);
            return Ok(holds);
        }
        std::hint::cold_path();
        if test == Comparison::Equal && is_plain(a) && is_plain(b) {
            return self.heap.equal(a, b, &mut self.usage);
        }
        self.test_any(test, left, right)
    }

    #[inline(never)]
    fn test_any(&mut self, test: Comparison, &left: &Slot, &right: &Slot) -> Fallible<bool> {
        self.get(left)?;
        self.get(right)?;
        if let Value::Measured(a) = *self.slot(left)
            && let Value::Measured(b) = *self.slot(right)
            && let Some(holds) = test.on_numbers(a.into(), b.into())
        {
            self.usage.add_ticks(1);
            self.usage.comparisons += 1;
            return Ok(holds);
        }
        self.usage.spend(SLOW_PATH_STEPS);
        Ok(match test {
            Comparison::Equal | Comparison::NotEqual => {
                self.equal(left, right)? == (test == Comparison::Equal)
            }
            Comparison::In | Comparison::NotIn => {
                self.contains(&right, &left)? == (test == Comparison::In)
            }
            _ => {
                // The order becomes -1, 0 or 1, which compares with 0 as `left` does with `right`.
                let sign = self.order(left, right)? as i8;
                test.on_numbers(sign.into(), 0.0) == Some(true)
            }
        })
    }

    /// Implements `left == right`.
    #[inline(always)]
    fn equal(&mut self, left: Slot, right: Slot) -> Fallible<bool> {
        if self.peek(left).is_callable() || self.peek(right).is_callable() {
            self.check_called(left, right)?;
            self.check_called(right, left)?;
        }
        if let Value::Dict(a) = *self.slot(left)
            && let Value::Dict(b) = *self.slot(right)
            && self.heap[a].len() == self.heap[b].len()
            && self.heap[a].len() > 0
        {
            self.warn(WarningKind::DictCost);
        }
        let [left, right] = [left, right].map(|slot| &self.slots[slot.index(self.frame.base)]);
        self.heap.equal(left, right, &mut self.usage)
    }

    /// Orders the values of two slots, or fails if they have no order.
    #[inline(always)]
    fn order(&mut self, left: Slot, right: Slot) -> Fallible<Ordering> {
        if let Value::Text(_) = self.slot(left) {
            self.check_text_order(self.peek(left), self.peek(right));
        }
        let [a, b] = [left, right].map(|slot| &self.slots[slot.index(self.frame.base)]);
        let order = self.heap.order(a, b, &mut self.usage)?;
        order.ok_or_else(|| self.unordered(self.peek(left), self.peek(right)))
    }

    /// Returns advice if an operand is an uncalled function, or the script's `None`.
    pub(super) fn advice_on_operands(&self, left: Value, right: Value) -> Option<Message> {
        let has_none = left == Value::None || right == Value::None;
        self.advice_to_call(&[left, right]).or_else(|| has_none.then(|| message!("advice-none")))
    }

    /// Makes the error for two values that cannot be ordered.
    #[cold]
    pub(super) fn unordered(&self, left: Value, right: Value) -> Fault {
        let advice = self.advice_on_operands(left, right);
        let left = self.preview(left);
        let right = self.preview(right);
        Fault::from_message(|| message!("fault-unordered", left, right).with_advice(advice))
    }

    /// Implements `item in collection`.
    #[inline(never)]
    fn contains(&mut self, collection: &Slot, item: &Slot) -> Fallible<bool> {
        let (Value::Set(id) | Value::Dict(id)) = *self.slot(*collection) else {
            return self.sequence_contains(collection, item);
        };
        Ok(self.look_up(id, *item)?.is_some())
    }

    /// Implements `item in collection` for anything but a set or a dict.
    #[inline(never)]
    fn sequence_contains(&mut self, collection: &Slot, item: &Slot) -> Fallible<bool> {
        let item = self.get(*item)?;
        let collection = self.get(*collection)?;
        self.usage.spend(SLOW_PATH_STEPS);
        match (collection, item) {
            (Value::Text(text), Value::Text(part)) => {
                self.usage.add_ticks(self.heap.char_count(text));
                self.usage.add_steps(
                    TEXT_SEARCH_STEPS + (text.bytes() + part.bytes()) / SCANNED_BYTES_PER_STEP,
                )?;
                Ok(self.heap.has_text(text, part))
            }
            (Value::Text(_), _) => Err(fault!("fault-in-string", value = self.preview(item))),
            _ if let Some(items) = self.heap.sequence(collection) => {
                Ok(self.heap.position(items, &item, &mut self.usage)?.is_some())
            }
            _ => {
                self.require_length(collection)?;
                let items = self.heap.items(collection);
                Ok(self.heap.position(items, &item, &mut self.usage)?.is_some())
            }
        }
    }
}

/// Whether testing the value for equality leads to no warning and no advice, and counts as no
/// comparison of sizes.
#[inline(always)]
fn is_plain(value: &Value) -> bool {
    use Value::{Bool, Direction, List, Number, Symbol, Text, Tuple};
    matches!(value, Value::None | Bool(_) | Number(_) | Direction(_) | Symbol(_))
        || matches!(value, Text(_) | Tuple(_) | List(_))
}
