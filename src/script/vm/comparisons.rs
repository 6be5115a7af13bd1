//! The comparisons of values of any type: equality, order and `in`.

use super::{Core, SCANNED_BYTES_PER_STEP, SLOW_PATH_STEPS, Vm, execute::Next};
use crate::{
    message::{Message, message},
    script::{
        code::{Branch, Comparison, Operands, Slot},
        value::{Fallible, Fault, Value, Word, fault},
        warning::WarningKind,
    },
};
use std::cmp::Ordering;

/// The steps for searching one string for another, apart from their lengths.
const TEXT_SEARCH_STEPS: usize = 10;

impl Core<'_> {
    /// Makes a conditional jump, if [`Self::test`] can decide it.
    #[inline(always)]
    pub(super) fn branch(&mut self, test: Comparison, branch: &Branch) -> Option<Next> {
        let holds = self.test(test, branch.left, branch.right, branch.ticks)?;
        Some(Next::jump_if(holds == branch.is, branch.target))
    }

    /// Makes a conditional jump on whether a dict or a set has a small tuple.
    #[inline(always)]
    pub(super) fn branch_on_tuple(&mut self, branch: &Branch) -> Option<Next> {
        let id = self.heap.table_id(self.slots.peek(branch.right))?;
        let (place, items) = self.heap.find_tuple(id, self.slots.peek(branch.left))?;
        self.usage.charge_tuple_search(items);
        self.usage.add_ticks(branch.ticks.into());
        Some(Next::jump_if(place.is_some() == branch.is, branch.target))
    }

    /// Compares two plain numbers, tests two atoms for equality, or looks for a plain key. If it can,
    /// it charges `ticks` too.
    #[inline(always)]
    fn test(&mut self, test: Comparison, left: Slot, right: Slot, ticks: u16) -> Option<bool> {
        let a = self.slots.peek(left);
        let b = self.slots.peek(right);
        let holds = match test {
            Comparison::In | Comparison::NotIn => {
                let place = self.heap.find_plainly(self.heap.table_id(b)?, a)?;
                self.usage.charge_search();
                place.is_some() == (test == Comparison::In)
            }
            Comparison::Equal => a.equals_at_once(b)?,
            _ if a.float().is_nan() | b.float().is_nan() => return None,
            _ => test.on_numbers(a.float(), b.float())?,
        };
        self.usage.add_ticks(usize::from(ticks) + 1);
        Some(holds)
    }
}

impl Vm<'_> {
    #[inline(always)]
    pub(super) fn branch_any(&mut self, test: Comparison, branch: &Branch) -> Fallible<Next> {
        self.usage.add_ticks(branch.ticks.into());
        let holds = self.test_any(test, branch.left, branch.right)?;
        Ok(Next::jump_if(holds == branch.is, branch.target))
    }

    /// Stores the result of a comparison.
    #[inline(always)]
    pub(super) fn compare(
        &mut self,
        test: Comparison,
        &Operands { to, left, right }: &Operands,
    ) -> Fallible<()> {
        let holds = self
            .core()
            .test(test, left, right, 0)
            .map_or_else(|| self.test_any(test, left, right), Ok)?;
        self.slots.set(to, Value::Bool(holds).word());
        Ok(())
    }

    /// Compares two values that [`Core::test`] cannot.
    #[inline(always)]
    fn test_any(&mut self, test: Comparison, left: Slot, right: Slot) -> Fallible<bool> {
        let a = self.slots.get(left)?;
        let b = self.slots.get(right)?;
        if let Comparison::In | Comparison::NotIn = test {
            let is_in = match self.heap.table_id(b) {
                Some(id) => self.heap.find(id, a, &mut self.usage)?.is_some(),
                None => self.contains(b, a)?,
            };
            return Ok(is_in == (test == Comparison::In));
        }
        if let Some((a, b)) = a.measured().zip(b.measured()) {
            self.usage.add_ticks(1);
            self.usage.comparisons += 1;
            return Ok(test.holds_for(a.cmp(&b)));
        }
        if let Comparison::Equal | Comparison::NotEqual = test {
            if !a.is_data() || !b.is_data() {
                self.check_equality(left, right)?;
            }
            return Ok(self.heap.equal(a, b, &mut self.usage)? == (test == Comparison::Equal));
        }
        if let Some((a, b)) = a.text().zip(b.text()) {
            self.usage.charge_order();
            let (order, difference) = self.heap.order_texts(a, b, &mut self.usage)?;
            self.check_text_order(difference);
            return Ok(test.holds_for(order));
        }
        if a.is_number() && b.is_number() {
            // One of them is NaN, which is neither less nor more than any number.
            self.usage.add_ticks(1);
            return Ok(false);
        }
        Ok(test.holds_for(self.order(a, b)?))
    }

    /// Refuses or warns about `left == right`, where that is likely to be a mistake.
    #[inline(never)]
    fn check_equality(&mut self, left: Slot, right: Slot) -> Fallible<()> {
        self.usage.spend(SLOW_PATH_STEPS);
        self.check_called(left, right)?;
        self.check_called(right, left)?;
        if let Some(a) = self.heap.dict_id(self.slots.peek(left))
            && let Some(b) = self.heap.dict_id(self.slots.peek(right))
            && self.heap[a].len() == self.heap[b].len()
            && self.heap[a].len() > 0
        {
            self.warn(WarningKind::DictCost);
        }
        Ok(())
    }

    /// Orders two values, or fails if they have no order.
    #[inline(always)]
    fn order(&mut self, left: Word, right: Word) -> Fallible<Ordering> {
        self.heap.order(left, right, &mut self.usage)?.ok_or_else(|| self.unordered(left, right))
    }

    /// Returns advice if an operand is an uncalled function, or the script's `None`.
    pub(super) fn advice_on_operands(&self, left: Word, right: Word) -> Option<Message> {
        let has_none = left == Word::NONE || right == Word::NONE;
        self.advice_to_call(&[left, right]).or_else(|| has_none.then(|| message!("advice-none")))
    }

    /// Makes the error for two values that cannot be ordered.
    #[cold]
    pub(super) fn unordered(&self, left: Word, right: Word) -> Fault {
        let advice = self.advice_on_operands(left, right);
        let left = self.preview(left);
        let right = self.preview(right);
        Fault::from_message(|| message!("fault-unordered", left, right).with_advice(advice))
    }

    /// Implements `item in collection` for anything but a set or a dict.
    #[inline(never)]
    fn contains(&mut self, collection: Word, item: Word) -> Fallible<bool> {
        self.usage.spend(SLOW_PATH_STEPS);
        if let Some(items) = self.heap.sequence(collection) {
            return Ok(self.heap.position(items, item, &mut self.usage)?.is_some());
        }
        if let Some(text) = collection.text() {
            let part =
                item.text().ok_or_else(|| fault!("fault-in-string", value = self.preview(item)))?;
            self.usage.add_ticks(self.heap.char_count(text));
            let bytes = self.heap.byte_count(text) + self.heap.byte_count(part);
            self.usage.add_steps(TEXT_SEARCH_STEPS + bytes / SCANNED_BYTES_PER_STEP)?;
            return Ok(self.heap.has_text(text, part));
        }
        self.contains_rare(collection, item)
    }

    /// Implements `item in collection` for a range or a group, or else fails.
    #[inline(never)]
    fn contains_rare(&mut self, collection: Word, item: Word) -> Fallible<bool> {
        self.require_length(collection)?;
        let mut cursor = 0;
        while let Some((candidate, next)) = self.heap.next_item(collection, cursor) {
            // A range may be next to endless, so the limit is checked here.
            self.usage.add_steps(0)?;
            if self.heap.equal(candidate, item, &mut self.usage)? {
                return Ok(true);
            }
            cursor = next;
        }
        Ok(false)
    }
}
