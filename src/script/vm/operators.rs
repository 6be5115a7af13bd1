//! Truth, signs and arithmetic, on values of any type.

use super::{Core, SLOW_PATH_STEPS, Vm, execute::Next, memory::BYTES_PER_STEP};
use crate::{
    message::message,
    script::{
        code::{Condition, Operands, Operator, Slot, Unary},
        value::{Fallible, Fault, Heap, Id, Sequence, Text, Value, Word, check_length, fault},
        warning::WarningKind,
    },
};

/// The steps for joining two strings, apart from their lengths.
const JOIN_STEPS: usize = 3;

/// A string that grows in place is charged for one byte in this many of those that it already has.
const IN_PLACE_DISCOUNT: usize = 32;

impl Core<'_> {
    /// Makes a conditional jump on `True` or `False`.
    #[inline(always)]
    pub(super) fn branch_on_bool(&mut self, condition: &Condition) -> Option<Next> {
        let truth = self.slots.peek(condition.value).bool()?;
        self.usage.add_ticks(condition.ticks.into());
        Some(Next::jump_if(truth == condition.is, condition.target))
    }

    /// Applies an arithmetic operator to the usual numbers.
    #[inline(always)]
    pub(super) fn calculate(&mut self, operator: Operator, operands: &Operands) -> Option<()> {
        let left = self.slots.peek(operands.left).float();
        let number = operator.apply_quickly(left, self.slots.peek(operands.right).float());
        if number.is_nan() {
            return None;
        }
        self.slots.set(operands.to, Value::Number(number).word());
        self.usage.add_ticks(1);
        Some(())
    }

    /// Applies `+` or `+=` to two strings, if the result is short.
    #[inline(always)]
    pub(super) fn join_short_texts(&mut self, operands: &Operands) -> Option<()> {
        let joined = Heap::join_short_texts(
            self.slots.peek(operands.left).text()?,
            self.slots.peek(operands.right).text()?,
        )?;
        self.slots.set(operands.to, Value::Text(joined).word());
        self.usage.add_ticks(self.heap.char_count(joined));
        Some(())
    }

    /// Applies `+` or `+=` to a string of moderate length that has room, and a short one.
    #[inline(always)]
    pub(super) fn add_short_text(&mut self, operands: &Operands) -> Option<()> {
        /// A longer string is charged steps for its length, which the general way does.
        const MOST_BYTES: usize = IN_PLACE_DISCOUNT * BYTES_PER_STEP;
        let left = self.slots.peek(operands.left);
        if self.heap.byte_count(left.text()?) >= MOST_BYTES {
            return None;
        }
        let joined = self.heap.add_short_in_place(left, self.slots.peek(operands.right).text()?)?;
        self.slots.set(operands.to, Value::Text(joined).word());
        self.usage.add_ticks(self.heap.char_count(joined));
        self.usage.spend(JOIN_STEPS);
        Some(())
    }
}

impl Vm<'_> {
    #[inline(always)]
    pub(super) fn branch_on_any(&mut self, condition: &Condition) -> Fallible<Next> {
        self.usage.add_ticks(condition.ticks.into());
        let truth = self.truth(self.slots.get(condition.value)?)?;
        Ok(Next::jump_if(truth == condition.is, condition.target))
    }

    /// Whether a value counts as true in a condition.
    #[inline(always)]
    fn truth(&mut self, word: Word) -> Fallible<bool> {
        if let Some(id) = self.heap.sequence_id(word) {
            return Ok(self.heap.item_count(id) > 0);
        }
        Ok(match word.value() {
            Value::Bool(truth) => truth,
            Value::None => false,
            Value::Number(number) => number != 0.0,
            Value::Measured(size) => size != 0,
            Value::Builtin(_) => return Err(Fault::from_message(|| self.not_called_message(word))),
            Value::Function(..) | Value::Bound(_) => {
                self.warn(WarningKind::FunctionCondition);
                true
            }
            _ => self.heap.length(word) != Some(0),
        })
    }

    #[inline(always)]
    pub(super) fn not(&mut self, from: Slot) -> Fallible<Word> {
        Ok(Value::Bool(!self.truth(self.slots.get(from)?)?).word())
    }

    /// Applies `+` or `-` to one number.
    #[inline(always)]
    pub(super) fn signed(&self, sign: Unary, from: Slot) -> Fallible<Word> {
        let operand = self.slots.get(from)?;
        let number = operand
            .number()
            .ok_or_else(|| fault!("fault-no-sign", value = self.preview(operand)))?;
        Ok(Value::Number(if sign == Unary::Minus { -number } else { number }).word())
    }

    /// Applies an operator other than `+` and `+=` to any values.
    #[inline(never)]
    pub(super) fn calculate_any(
        &mut self,
        operator: Operator,
        &Operands { to, left, right }: &Operands,
    ) -> Fallible<()> {
        self.assign(to, |vm| {
            vm.slow_path(|vm| vm.combine(operator, vm.slots.get(left)?, vm.slots.get(right)?))
        })
    }

    /// Applies `+` or `+=` to any values.
    #[inline(always)]
    pub(super) fn add_any(
        &mut self,
        operator: Operator,
        &Operands { to, left, right }: &Operands,
    ) -> Fallible<()> {
        let sum = self.sum(operator, self.slots.get(left)?, self.slots.get(right)?, to)?;
        self.slots.set(to, sum);
        Ok(())
    }

    /// Returns the result of `+` or `+=`, which `to` will get.
    #[inline(always)]
    fn sum(&mut self, operator: Operator, left: Word, right: Word, to: Slot) -> Fallible<Word> {
        if let Some((first, second)) = left.text().zip(right.text()) {
            return self.join_long_texts(first, second);
        }
        self.join_collections(operator, left, right, to)
    }

    #[inline(never)]
    fn join_long_texts(&mut self, left: Text, right: Text) -> Fallible<Word> {
        let mut left_bytes = self.heap.byte_count(left);
        let right_bytes = self.heap.byte_count(right);
        check_length(left_bytes + right_bytes)?;
        let (joined, is_in_place) = self.heap.join_long_texts(left, right);
        // Growing in place copies little, but the result will need its own copy in the end.
        if is_in_place {
            left_bytes /= IN_PLACE_DISCOUNT;
        }
        self.usage.add_ticks(self.heap.char_count(joined));
        self.usage.add_steps(JOIN_STEPS + (left_bytes + right_bytes) / BYTES_PER_STEP)?;
        Ok(Value::Text(joined).word())
    }

    /// Like [`Self::sum`], for anything but two strings.
    #[inline(never)]
    fn join_collections(
        &mut self,
        operator: Operator,
        left: Word,
        right: Word,
        to: Slot,
    ) -> Fallible<Word> {
        let extended = self.heap.list_id(left).filter(|_| operator == Operator::Extend);
        if extended.is_some() {
            self.check_sharing(left, to);
        }
        let Some((left_length, right_length)) = self.heap.length(left).zip(self.heap.length(right))
        else {
            return self.slow_path(|vm| vm.combine(operator, left, right));
        };
        let length = left_length.saturating_add(right_length);
        check_length(length)?;
        self.usage.add_ticks(length);
        if let Some(list) = extended {
            self.slow_path(|vm| vm.extend(list, right))?;
            return Ok(left);
        }
        match self.heap.sequence_id(left).zip(self.heap.sequence_id(right)) {
            Some((first, second)) if left.is_tuple() == right.is_tuple() => {
                self.usage.add_steps(SLOW_PATH_STEPS + length)?;
                let start = self.heap.begin_sequence();
                self.heap.add_items_of(first, 0..left_length);
                self.heap.add_items_of(second, 0..right_length);
                let joined = self.heap.end_sequence(start);
                Ok(self.new_like(left, joined))
            }
            _ => Err(self.uncombinable(operator, left, right)),
        }
    }

    fn extend(&mut self, list: Id<Sequence>, collection: Word) -> Fallible<()> {
        let more = self.items(collection)?;
        self.usage.add_steps(self.heap.item_count(more))?;
        self.heap.extend(list, more)
    }

    /// Applies an arithmetic operator to any values but two collections that are to be joined.
    fn combine(&mut self, operator: Operator, left: Word, right: Word) -> Fallible<Word> {
        // The difference of two sizes says which is larger, so it is a way to compare them.
        if operator == Operator::Subtract && left.measured().and(right.measured()).is_some() {
            self.usage.comparisons += 1;
        }
        let combined = match (operator, left.number(), right.number()) {
            (_, Some(left), Some(right)) => {
                Some(Value::Number(operator.apply(left, right, &mut self.usage)?).word())
            }
            (Operator::Multiply, Some(times), _) => self.repeat(right, times)?,
            (Operator::Multiply, _, Some(times)) => self.repeat(left, times)?,
            _ => None,
        };
        combined.ok_or_else(|| self.uncombinable(operator, left, right))
    }

    #[cold]
    fn uncombinable(&self, operator: Operator, left: Word, right: Word) -> Fault {
        use Value::{Measured, Number, Text};
        let advice = match (left.value(), right.value()) {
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

    /// Applies `*` to a string, a list or a tuple. Returns `None` for any other value.
    fn repeat(&mut self, repeated: Word, times: f64) -> Fallible<Option<Word>> {
        let times = times as usize;
        Ok(match repeated.value() {
            Value::Text(text) => {
                self.charge_repeating(self.heap.byte_count(text), times)?;
                Some(self.new_text(&self.heap.string(&text).repeat(times)))
            }
            Value::List(id) | Value::Tuple(id) => {
                self.charge_repeating(self.heap.item_count(id), times)?;
                let items = self.heap.add_sequence(self.heap[id].repeat(times));
                Some(self.new_like(repeated, items))
            }
            _ => None,
        })
    }

    fn charge_repeating(&mut self, length: usize, times: usize) -> Fallible<()> {
        self.warn(WarningKind::Repetition);
        check_length(length.saturating_mul(times))?;
        self.usage.add_ticks((length * times).max(1));
        Ok(())
    }
}
