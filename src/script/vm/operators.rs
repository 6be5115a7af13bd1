//! The operators on values of any type.

use super::{BYTES_PER_STEP, SCANNED_BYTES_PER_STEP, Vm, check_length};
use crate::{
    message::{Message, message},
    script::{
        code::{Comparison, Operator, Slot, Unary},
        value::{Fallible, Fault, Heap, Text, Value, fault},
        warning::WarningKind,
    },
};

/// The steps for joining two strings, and for searching one for another, apart from their lengths.
const JOIN_STEPS: usize = 4;
const TEXT_SEARCH_STEPS: usize = 10;

/// A string that grows in place is charged for one byte in this many of those that it already has.
const IN_PLACE_DISCOUNT: usize = 32;

/// Returns the steps for joining two strings. Call it before they are joined.
#[inline]
pub(super) fn join_steps(heap: &Heap, left: Text, right: Text) -> usize {
    let grows_in_place = left.is_ascii() && right.is_ascii() && heap.is_newest(left);
    // Growing in place copies little, but the result will need its own copy in the end.
    let left_bytes = if grows_in_place { left.bytes() / IN_PLACE_DISCOUNT } else { left.bytes() };
    JOIN_STEPS + (left_bytes + right.bytes()) / BYTES_PER_STEP
}

impl Vm<'_> {
    /// Whether a value counts as true in a condition.
    #[inline]
    pub(super) fn truth(&mut self, value: Value) -> Fallible<bool> {
        Ok(match value {
            Value::Bool(truth) => truth,
            Value::None => false,
            Value::Number(number) => number != 0.0,
            Value::Measured(size) => size != 0,
            Value::Builtin(_) => {
                return Err(Fault::from_message(|| self.not_called_message(value)));
            }
            Value::Function(..) | Value::Bound(_) => {
                self.warn(WarningKind::FunctionCondition);
                true
            }
            Value::Text(text) => text.bytes() > 0,
            _ => self.length(value) != Some(0),
        })
    }

    pub(super) fn unary(&mut self, operator: Unary, value: Value) -> Fallible<Value> {
        match (operator, value.number()) {
            (Unary::Not, _) => Ok(Value::Bool(!self.truth(value)?)),
            (Unary::Plus, Some(number)) => Ok(Value::Number(number)),
            (Unary::Minus, Some(number)) => Ok(Value::Number(-number)),
            _ => Err(fault!("fault-no-sign", value = self.preview(value))),
        }
    }

    /// Applies an arithmetic operator to any two values. `to` is the slot that will get the result.
    #[inline]
    pub(super) fn combine(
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

    #[inline(never)]
    pub(super) fn join_texts(&mut self, left: Text, right: Text) -> Fallible<Text> {
        check_length(left.bytes() + right.bytes())?;
        let steps = join_steps(&self.heap, left, right);
        let joined = self.heap.join_texts(left, right);
        self.usage.add_ticks(self.heap.char_count(joined));
        self.usage.add_steps(steps)?;
        Ok(joined)
    }

    /// Applies `+` or `+=` to two collections. Returns `None` if they cannot be joined.
    fn join(&mut self, operator: Operator, left: Value, right: Value) -> Fallible<Option<Value>> {
        let Some((left_length, right_length)) = self.length(left).zip(self.length(right)) else {
            return Ok(None);
        };
        let length = left_length.saturating_add(right_length);
        check_length(length)?;
        self.usage.add_ticks(length);
        if let (Value::List(list), Operator::Extend) = (left, operator) {
            let more = self.items(right)?;
            self.heap.resize(list, |items| items.extend(more));
            return Ok(Some(left));
        }
        let Some((first, second)) = self.heap.matching_sequences(left, right) else {
            return Ok(None);
        };
        let joined = self.spare_lists.join(first, second);
        Ok(Some(self.new_like(left, joined)))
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
        Ok(repeated.map(|items| self.new_like(value, items.into())))
    }

    /// Applies a comparison to any two values.
    #[inline(never)]
    pub(super) fn compare(
        &mut self,
        test: Comparison,
        left: Value,
        right: Value,
    ) -> Fallible<bool> {
        match test {
            Comparison::Equal | Comparison::NotEqual => {
                if let (Value::Dict(a), Value::Dict(b)) = (left, right)
                    && self.heap[a].len() == self.heap[b].len()
                    && self.heap[a].len() > 0
                {
                    self.warn(WarningKind::DictCost);
                }
                let equal = self.heap.equal(left, right, &mut self.usage)?;
                Ok(if test == Comparison::Equal { equal } else { !equal })
            }
            Comparison::In => self.contains(right, left),
            Comparison::NotIn => Ok(!self.contains(right, left)?),
            _ => {
                self.check_text_order(left, right);
                let order = self.heap.order(left, right, &mut self.usage)?;
                // The order becomes -1, 0 or 1, which compares with 0 as `left` does with `right`.
                let sign = order.ok_or_else(|| self.unordered(left, right))? as i8;
                Ok(test.on_numbers(sign.into(), 0.0) == Some(true))
            }
        }
    }

    /// Returns advice if an operand is an uncalled function, or the script's `None`.
    fn advice_on_operands(&self, left: Value, right: Value) -> Option<Message> {
        let has_none = left == Value::None || right == Value::None;
        self.advice_to_call(&[left, right]).or_else(|| has_none.then(|| message!("advice-none")))
    }

    /// Makes the error for two values that cannot be ordered.
    pub(super) fn unordered(&self, left: Value, right: Value) -> Fault {
        let advice = self.advice_on_operands(left, right);
        let left = self.preview(left);
        let right = self.preview(right);
        Fault::from_message(|| message!("fault-unordered", left, right).with_advice(advice))
    }

    /// Implements `item in collection`.
    #[inline]
    fn contains(&mut self, collection: Value, item: Value) -> Fallible<bool> {
        match (collection, item) {
            (Value::Set(id) | Value::Dict(id), _) => Ok(self.find_key(id, item)?.is_some()),
            (Value::Text(text), Value::Text(part)) => {
                self.usage.add_ticks(self.heap.char_count(text));
                self.usage.add_steps(
                    TEXT_SEARCH_STEPS + (text.bytes() + part.bytes()) / SCANNED_BYTES_PER_STEP,
                )?;
                Ok(self.heap[text].contains(&self.heap[part]))
            }
            (Value::Text(_), _) => Err(fault!("fault-in-string", value = self.preview(item))),
            _ => Ok(self.position(collection, item)?.is_some()),
        }
    }
}
