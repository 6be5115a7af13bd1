//! The operators on values of any type.

use super::{BYTES_PER_STEP, SCANNED_BYTES_PER_STEP, SLOW_PATH_STEPS, Vm, check_length};
use crate::{
    message::{Message, message},
    script::{
        code::{Branch, Comparison, Operands, Operator, Slot, Unary},
        value::{Fallible, Fault, Heap, Text, Value, fault},
        warning::WarningKind,
    },
};
use std::cmp::Ordering;

/// The steps for joining two strings, and for searching one for another, apart from their lengths.
const JOIN_STEPS: usize = 4;
const TEXT_SEARCH_STEPS: usize = 10;

/// A string that grows in place is charged for one byte in this many of those that it already has.
const IN_PLACE_DISCOUNT: usize = 32;

/// Returns the steps for joining two strings. Call it before they are joined.
#[inline]
fn join_steps(heap: &Heap, left: Text, right: Text) -> usize {
    let grows_in_place = left.is_ascii() && right.is_ascii() && heap.is_newest(left);
    // Growing in place copies little, but the result will need its own copy in the end.
    let left_bytes = if grows_in_place { left.bytes() / IN_PLACE_DISCOUNT } else { left.bytes() };
    JOIN_STEPS + (left_bytes + right.bytes()) / BYTES_PER_STEP
}

/// Whether testing the value for equality leads to no warning and no advice, and counts as no
/// comparison of sizes.
#[inline(always)]
fn is_plain(value: &Value) -> bool {
    use Value::{Bool, Direction, List, Number, Symbol, Text, Tuple};
    matches!(value, Value::None | Bool(_) | Number(_) | Direction(_) | Symbol(_))
        || matches!(value, Text(_) | Tuple(_) | List(_))
}

impl Vm<'_> {
    /// Whether the value in a slot counts as true in a condition.
    #[inline(always)]
    pub(super) fn truth(&mut self, slot: &Slot) -> Fallible<bool> {
        if let Value::Bool(truth) = *self.slot(*slot) { Ok(truth) } else { self.truth_of_any(slot) }
    }

    #[inline(never)]
    fn truth_of_any(&mut self, &slot: &Slot) -> Fallible<bool> {
        Ok(match self.get(slot)? {
            Value::Bool(truth) => truth,
            Value::None => false,
            Value::Number(number) => number != 0.0,
            Value::Measured(size) => size != 0,
            Value::Builtin(_) => {
                return Err(Fault::from_message(|| self.not_called_message(self.peek(slot))));
            }
            Value::Function(..) | Value::Bound(_) => {
                self.warn(WarningKind::FunctionCondition);
                true
            }
            Value::Text(text) => text.bytes() > 0,
            other => self.heap.length(other) != Some(0),
        })
    }

    #[inline(always)]
    pub(super) fn unary(&mut self, operator: Unary, to: &Slot, from: &Slot) -> Fallible<()> {
        if operator == Unary::Not {
            let truth = self.truth(from)?;
            self.set(*to, Value::Bool(!truth));
            return Ok(());
        }
        let Some(number) = self.get(*from)?.number() else {
            return Err(fault!("fault-no-sign", value = self.preview(self.peek(*from))));
        };
        self.set(*to, Value::Number(if operator == Unary::Minus { -number } else { number }));
        Ok(())
    }

    /// Applies an arithmetic operator to the values of two slots.
    #[inline(always)]
    pub(super) fn arithmetic(&mut self, operator: Operator, operands: &Operands) -> Fallible<()> {
        if let Value::Number(left) = *self.slot(operands.left)
            && let Value::Number(right) = *self.slot(operands.right)
        {
            let number = operator.apply(left, right, &mut self.usage)?;
            self.set(operands.to, Value::Number(number));
            return Ok(());
        }
        std::hint::cold_path();
        self.arithmetic_on_any(operator, operands)
    }

    #[inline(never)]
    fn arithmetic_on_any(&mut self, operator: Operator, operands: &Operands) -> Fallible<()> {
        let &Operands { to, left, right } = operands;
        if let Value::Text(left) = *self.slot(left)
            && let Value::Text(right) = *self.slot(right)
            && matches!(operator, Operator::Add | Operator::Extend)
        {
            let joined = self.join_texts(left, right)?;
            self.set(to, Value::Text(joined));
            return Ok(());
        }
        self.assign(
            to,
            #[inline(always)]
            |vm| vm.combine(operator, vm.get(left)?, vm.get(right)?, to),
        )
    }

    /// Applies an arithmetic operator to any values but two strings. `to` will get the result.
    #[inline(always)]
    fn combine(
        &mut self,
        operator: Operator,
        left: Value,
        right: Value,
        to: Slot,
    ) -> Fallible<Value> {
        if operator == Operator::Extend {
            self.check_sharing(left, to);
        }
        // The difference of two sizes says which is larger, so it is a way to compare them.
        if let (Operator::Subtract, Value::Measured(_), Value::Measured(_)) =
            (operator, left, right)
        {
            self.usage.comparisons += 1;
        }
        if let Some((left, right)) = left.number().zip(right.number()) {
            return operator.apply(left, right, &mut self.usage).map(Value::Number);
        }
        let combined = match (operator, left.number(), right.number()) {
            (Operator::Add | Operator::Extend, ..) => self.join(operator, left, right)?,
            (Operator::Multiply, Some(times), _) => self.repeat(right, times)?,
            (Operator::Multiply, _, Some(times)) => self.repeat(left, times)?,
            _ => None,
        };
        combined.ok_or_else(|| self.uncombinable(operator, left, right))
    }

    #[cold]
    fn uncombinable(&self, operator: Operator, left: Value, right: Value) -> Fault {
        use Value::{Measured, Number, Text};
        let advice = match (left, right) {
            (Text(_), Number(_) | Measured(_)) | (Number(_) | Measured(_), Text(_)) => {
                Some(message!("advice-str"))
            }
            _ => self.advice_on_operands(left, right),
        };
        let sign = operator.sign();
        let left = self.preview(left);
        let right = self.preview(right);
        Fault::from_message(|| {
            message!("fault-cannot-combine", sign, left, right).with_advice(advice)
        })
    }

    #[inline(always)]
    fn join_texts(&mut self, left: Text, right: Text) -> Fallible<Text> {
        check_length(left.bytes() + right.bytes())?;
        let steps = join_steps(&self.heap, left, right);
        let joined = self.heap.join_texts(left, right);
        self.usage.add_ticks(self.heap.char_count(joined));
        self.usage.add_steps(steps)?;
        Ok(joined)
    }

    /// Applies `+` or `+=` to two collections. Returns `None` if they cannot be joined.
    #[inline(always)]
    fn join(&mut self, operator: Operator, left: Value, right: Value) -> Fallible<Option<Value>> {
        let lengths = self.heap.length(left).zip(self.heap.length(right));
        let Some((left_length, right_length)) = lengths else { return Ok(None) };
        let length = left_length.saturating_add(right_length);
        check_length(length)?;
        self.usage.add_ticks(length);
        if let (Value::List(list), Operator::Extend) = (left, operator) {
            let more = self.items(right)?;
            self.heap.resize(list, |items| items.extend(more));
            return Ok(Some(left));
        }
        Ok(match (left, right) {
            (Value::List(first), Value::List(second)) => {
                Some(self.new_list_from([(first, 0..left_length), (second, 0..right_length)]))
            }
            (Value::Tuple(first), Value::Tuple(second)) => {
                Some(Value::Tuple(self.heap.join_tuples(first, second)))
            }
            _ => None,
        })
    }

    /// Applies `*` to a string, a list or a tuple. Returns `None` for any other value.
    fn repeat(&mut self, value: Value, times: f64) -> Fallible<Option<Value>> {
        let once = match (value, self.heap.sequence(value)) {
            (Value::Text(text), _) => text.bytes(),
            (_, Some(items)) => items.len(),
            _ => return Ok(None),
        };
        let times = times as usize;
        self.warn(WarningKind::Repetition);
        check_length(once.saturating_mul(times))?;
        self.usage.add_ticks((once * times).max(1));
        if let Value::Text(text) = value {
            return Ok(Some(self.new_text(&self.heap[text].repeat(times))));
        }
        let repeated = self.heap.sequence(value).map(|items| items.repeat(times));
        Ok(repeated.map(|items| self.new_like(value, items)))
    }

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
    fn advice_on_operands(&self, left: Value, right: Value) -> Option<Message> {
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
