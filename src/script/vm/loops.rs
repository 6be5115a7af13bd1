//! Goes through the items of any collection: for a loop, a copy or an unpacking.

use super::{Core, SLOW_PATH_STEPS, Vm, execute::Next};
use crate::script::{
    code::{LoopStep, Slot},
    value::{Fallible, Id, Sequence, Value, Word, check_length, fault},
};

/// The steps charged for each item or letter that is copied out of a collection.
pub(super) const LISTED_ITEM_STEPS: usize = 2;
/// The extra steps charged for starting a `for` loop.
const LOOP_STEPS: usize = 2;

impl Core<'_> {
    /// Writes the items of the list or tuple in `from` to the slots of `to`, if they are just as many.
    #[inline(always)]
    pub(super) fn unpack(&mut self, to: &[Slot], from: Slot) -> Option<()> {
        let id = self.heap.sequence_id(self.slots.peek(from))?;
        if self.heap.item_count(id) != to.len() {
            return None;
        }
        self.spread(id, to);
        Some(())
    }

    #[inline(always)]
    fn spread(&mut self, items: Id<Sequence>, to: &[Slot]) {
        for (&slot, &item) in to.iter().zip(&self.heap[items]) {
            self.slots.set(slot, item);
        }
        self.usage.spend(to.len());
    }

    /// Sets up a loop over the range, list or tuple in `state`.
    #[inline(always)]
    pub(super) fn start_loop(&mut self, state: Slot) -> Option<()> {
        let collection = self.slots.peek(state);
        let is_plain =
            self.heap.range(collection).is_some() || self.heap.sequence_id(collection).is_some();
        is_plain.then(|| self.reset_cursor(state))
    }

    #[inline(always)]
    fn reset_cursor(&mut self, state: Slot) {
        self.slots.set(state.after(LoopStep::CURSOR), Value::Count(0).word());
        self.usage.add_ticks(1);
        self.usage.spend(LOOP_STEPS);
    }

    /// Takes a step of a loop over a range, a list or a tuple.
    #[inline(always)]
    pub(super) fn next_item(&mut self, step: &LoopStep) -> Option<Next> {
        let cursor = self.slots.peek(step.cursor).count();
        let item = self.heap.nth_item(self.slots.peek(step.collection), cursor)?;
        Some(self.advance(step, item.map(|item| (item, cursor.wrapping_add(1)))))
    }

    /// Takes a step of a loop over a dict or set that has kept its size, or to a letter of ASCII.
    #[inline(always)]
    pub(super) fn next_key_or_letter(&mut self, step: &LoopStep) -> Option<Next> {
        let collection = self.slots.peek(step.collection);
        let cursor = self.slots.peek(step.cursor).count();
        let found = match self.heap.table_id(collection) {
            Some(_) if self.is_resized(step) => return None,
            Some(id) => self.heap.next_key(id, cursor),
            None => {
                let letter = self.heap.plain_letter_at(collection.text()?, cursor)?;
                Some((Value::Text(letter).word(), cursor.wrapping_add(1)))
            }
        };
        Some(self.advance(step, found))
    }

    /// Whether a loop is over a dict or set whose size has changed.
    #[inline(always)]
    fn is_resized(&self, step: &LoopStep) -> bool {
        let table = self.heap.table_id(self.slots.peek(step.collection));
        let length_at_start = step.collection.after(LoopStep::LENGTH_AT_START);
        table.is_some_and(|id| self.slots.peek(length_at_start).count() != self.heap[id].len())
    }

    /// Stores the item that a loop has found and its next cursor, and jumps. Or else it ends the loop.
    #[inline(always)]
    fn advance(&mut self, step: &LoopStep, found: Option<(Word, usize)>) -> Next {
        let Some((item, cursor)) = found else { return Next::Onward };
        self.slots.set(step.cursor, Value::Count(cursor).word());
        self.slots.set(step.to, item);
        Next::Jump(step.target)
    }
}

impl Vm<'_> {
    /// Copies any collection's items into a new sequence. A dict gives its keys.
    pub(super) fn copy_items(&mut self, collection: Word) -> Fallible<Id<Sequence>> {
        let length = self.require_length(collection)?;
        check_length(length)?;
        self.usage.add_steps(LISTED_ITEM_STEPS * length)?;
        let start = self.heap.begin_sequence();
        if let Some(id) = self.heap.sequence_id(collection) {
            self.heap.add_items_of(id, 0..length);
        } else if self.heap.add_plain_letters_of(collection).is_none() {
            let mut cursor = 0;
            while let Some((item, next)) = self.heap.next_item(collection, cursor) {
                self.heap.add_item(item);
                cursor = next;
            }
        }
        Ok(self.heap.end_sequence(start))
    }

    /// Like [`Self::copy_items`], for a caller that only reads them.
    #[inline]
    pub(super) fn items(&mut self, collection: Word) -> Fallible<Id<Sequence>> {
        self.heap.sequence_id(collection).map_or_else(|| self.copy_items(collection), Ok)
    }

    /// Like [`Core::unpack`], for any collection.
    #[inline(never)]
    pub(super) fn unpack_any(&mut self, to: &[Slot], from: Slot) -> Fallible<()> {
        let collection = self.slots.get(from)?;
        if self.heap.length(collection) != Some(to.len()) {
            return Err(fault!("fault-unpack", value = self.preview(collection), count = to.len()));
        }
        let items = self.items(collection)?;
        self.core().spread(items, to);
        Ok(())
    }

    /// Checks any collection in `state`, and sets up a loop over it.
    #[inline(always)]
    pub(super) fn start_any_loop(&mut self, state: Slot) -> Fallible<()> {
        self.core().reset_cursor(state);
        let collection = self.slots.peek(state);
        self.charge_counting(collection)?;
        self.check_table_order(collection);
        let length = self.require_length(collection)?;
        self.slots.set(state.after(LoopStep::LENGTH_AT_START), Value::Count(length).word());
        Ok(())
    }

    /// Takes a step of a loop over any collection.
    #[inline(always)]
    pub(super) fn next_item_of_any(&mut self, step: &LoopStep) -> Fallible<Next> {
        if self.core().is_resized(step) {
            return Err(fault!("fault-resized-in-loop"));
        }
        let cursor = self.slots.peek(step.cursor).count();
        let found = self.heap.next_item(self.slots.peek(step.collection), cursor);
        self.usage.spend(SLOW_PATH_STEPS);
        Ok(self.core().advance(step, found))
    }
}
