//! Goes through the items of any collection: for a loop, a copy or an unpacking.

use super::{SLOW_PATH_STEPS, Vm, check_length};
use crate::script::{
    code::Slot,
    value::{Fallible, List, Value, fault},
};

/// The steps charged for each item or letter that is copied out into a vector.
pub(super) const LISTED_ITEM_STEPS: usize = 2;
/// The extra steps charged for starting a `for` loop.
const LOOP_STEPS: usize = 2;

impl Vm<'_> {
    /// Copies any collection's items into a vector. A dict gives its keys.
    pub(super) fn items(&mut self, collection: Value) -> Fallible<List> {
        let length = self.require_length(collection)?;
        check_length(length)?;
        self.usage.add_steps(LISTED_ITEM_STEPS * length)?;
        let mut items = self.spares.list(length);
        match self.heap.sequence(collection) {
            Some(sequence) => items.extend_from_slice(sequence),
            None => items.extend(self.heap.items(collection)),
        }
        Ok(items)
    }

    /// Writes the items of the collection in `from` to the slots of `to`, which must be just as many.
    #[inline(always)]
    pub(super) fn unpack(&mut self, to: &[Slot], from: Slot) -> Fallible<()> {
        self.usage.spend(to.len());
        if let Some(items) = self.heap.sequence(self.peek(from))
            && items.len() == to.len()
        {
            let base = self.frame.base;
            let slots = self.slots.as_mut_slice();
            for (slot, &item) in to.iter().zip(items) {
                slots[slot.index(base)] = item;
            }
            return Ok(());
        }
        self.unpack_any(to, from)
    }

    #[inline(never)]
    fn unpack_any(&mut self, to: &[Slot], from: Slot) -> Fallible<()> {
        let collection = self.get(from)?;
        if self.heap.length(collection) != Some(to.len()) {
            return Err(fault!("fault-unpack", value = self.preview(collection), count = to.len()));
        }
        for (&slot, item) in to.iter().zip(self.items(collection)?) {
            self.set(slot, item);
        }
        Ok(())
    }

    /// Sets up the cursor after `state`, which holds the collection.
    #[inline(always)]
    pub(super) fn start_loop(&mut self, state: Slot) -> Fallible<()> {
        self.usage.add_ticks(1);
        self.usage.spend(LOOP_STEPS);
        self.set(state.after(1), Value::Count(0));
        match self.slot(state) {
            Value::Range(_) | Value::List(_) | Value::Tuple(_) => Ok(()),
            _ => self.start_loop_over_any(state),
        }
    }

    /// Checks the collection in `state`, and notes its length after the cursor.
    #[inline(never)]
    fn start_loop_over_any(&mut self, state: Slot) -> Fallible<()> {
        let collection = self.peek(state);
        self.charge_counting(collection)?;
        self.check_table_order(collection);
        let length = self.require_length(collection)?;
        self.set(state.after(2), Value::Count(length));
        Ok(())
    }

    /// Writes a `for` loop's next item to `to`. Returns false at the end of the loop.
    #[inline(always)]
    pub(super) fn next_item(&mut self, to: &Slot, state: &Slot) -> Fallible<bool> {
        let state_slots = &mut self.slots[state.index(self.frame.base)..];
        let [collection, Value::Count(cursor), ..] = state_slots else { return Ok(false) };
        let at = *cursor;
        if let Value::Range(id) = *collection {
            let Some(number) = self.heap[id].get(at) else { return Ok(false) };
            *cursor = at + 1;
            self.set(*to, Value::Number(number));
        } else if let Some(items) = self.heap.sequence(*collection) {
            let Some(item) = items.get(at).and_then(Value::if_set) else { return Ok(false) };
            *cursor = at + 1;
            self.set(*to, item);
        } else {
            return self.next_item_of_any(to, state);
        }
        Ok(true)
    }

    #[inline(never)]
    fn next_item_of_any(&mut self, to: &Slot, state: &Slot) -> Fallible<bool> {
        let state_slots = &mut self.slots[state.index(self.frame.base)..];
        let [collection, Value::Count(cursor), Value::Count(length), ..] = state_slots else {
            return Ok(false);
        };
        if let Value::Set(id) | Value::Dict(id) = *collection
            && *length != self.heap[id].len()
        {
            return Err(fault!("fault-resized-in-loop"));
        }
        let Some(item) = self.heap.next_item(collection, cursor) else { return Ok(false) };
        self.usage.spend(SLOW_PATH_STEPS);
        self.set(*to, item);
        Ok(true)
    }
}
