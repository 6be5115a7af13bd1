//! Truth, signs and arithmetic, on values of any type.

use super::{BYTES_PER_STEP, Vm, check_length};
use crate::{
    message::message,
    script::{
        code::{Operands, Operator, Slot, Unary},
        value::{Fallible, Fault, Heap, Text, Value, fault},
        warning::WarningKind,
    },
};

/// The steps for joining two strings, apart from their lengths.
const JOIN_STEPS: usize = 4;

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
}
