//! Goes through the items of any collection: for a loop, a search, a copy or an unpacking.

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
    /// Returns the item at `cursor` and the next item's cursor. The first cursor is 0.
    #[inline(always)]
    pub(super) fn advance(&mut self, collection: Value, cursor: usize) -> Option<(Value, usize)> {
        let (item, width) = match collection {
            Value::Range(id) => (Value::Number(self.heap[id].get(cursor)?), 1),
            Value::List(id) => (*self.heap[id].get(cursor)?, 1),
            Value::Tuple(tuple) => (*self.heap[tuple].get(cursor)?, 1),
            Value::Text(text) if text.is_ascii() => (Value::Text(text.ascii_char(cursor)?), 1),
            Value::Text(text) => {
                self.usage.spend(SLOW_PATH_STEPS);
                let letter = text.char_at(cursor, self.heap[text].get(cursor..)?.chars().next()?);
                (Value::Text(letter), letter.bytes())
            }
            Value::Set(id) | Value::Dict(id) => {
                self.usage.spend(SLOW_PATH_STEPS);
                let (index, key) = self.heap[id].key_from(cursor)?;
                (key, index + 1 - cursor)
            }
            Value::Group(group) => (Value::Symbol(*group.members().get(cursor)?), 1),
            _ => return None,
        };
        Some((item, cursor + width))
    }

    /// Copies any collection's items into a vector. A dict gives its keys.
    pub(super) fn items(&mut self, collection: Value) -> Fallible<List> {
        let length = self.require_length(collection)?;
        check_length(length)?;
        self.usage.add_steps(LISTED_ITEM_STEPS * length)?;
        let mut items = self.spare_lists.take(length);
        if let Some(sequence) = self.heap.sequence(collection) {
            items.extend_from_slice(sequence);
            return Ok(items);
        }
        let mut cursor = 0;
        while let Some((item, next)) = self.advance(collection, cursor) {
            items.push(item);
            cursor = next;
        }
        Ok(items)
    }

    /// Finds the first `wanted` in a sequence, and charges for the comparisons.
    pub(super) fn position(&mut self, sequence: Value, wanted: Value) -> Fallible<Option<usize>> {
        if let Some(items) = self.heap.sequence(sequence) {
            return self.heap.position(items, &wanted, &mut self.usage);
        }
        self.require_length(sequence)?;
        let mut cursor = 0;
        while let Some((item, next)) = self.advance(sequence, cursor) {
            if self.heap.equal(&item, &wanted, &mut self.usage)? {
                return Ok(Some(cursor));
            }
            cursor = next;
        }
        Ok(None)
    }

    /// Writes the items of the collection in `from` to the slots of `to`, which must be just as many.
    #[inline(never)]
    pub(super) fn unpack(&mut self, to: &[Slot], from: Slot) -> Fallible<()> {
        let collection = self.get(from)?;
        self.usage.spend(to.len());
        if let Some(items) = self.heap.sequence(collection)
            && items.len() == to.len()
        {
            for (slot, &item) in to.iter().zip(items) {
                self.slots[slot.index(self.frame.base)] = item;
            }
            return Ok(());
        }
        if self.length(collection) != Some(to.len()) {
            return Err(fault!("fault-unpack", value = self.preview(collection), count = to.len()));
        }
        for (&slot, item) in to.iter().zip(self.items(collection)?) {
            self.set(slot, item);
        }
        Ok(())
    }

    /// Sets up the cursor and the length after `state`, which holds the collection.
    #[inline(never)]
    pub(super) fn start_loop(&mut self, state: Slot) -> Fallible<()> {
        let collection = self.peek(state);
        self.usage.add_ticks(1);
        self.usage.spend(LOOP_STEPS);
        self.charge_counting(collection)?;
        self.check_table_order(collection);
        let length = self.require_length(collection)?;
        self.set(state.after(1), Value::Count(0));
        self.set(state.after(2), Value::Count(length));
        Ok(())
    }

    /// Writes a `for` loop's next item to `to`. Returns false at the end of the loop.
    #[inline(always)]
    pub(super) fn next_item(&mut self, to: Slot, state: Slot) -> Fallible<bool> {
        let state_slots = &mut self.slots[state.index(self.frame.base)..];
        let [collection, Value::Count(cursor), ..] = state_slots else { return Ok(false) };
        let at = *cursor;
        if let Value::Range(id) = *collection {
            let Some(number) = self.heap[id].get(at) else { return Ok(false) };
            *cursor = at + 1;
            self.set(to, Value::Number(number));
        } else if let Some(items) = self.heap.sequence(*collection) {
            let Some(item) = items.get(at).and_then(Value::if_set) else { return Ok(false) };
            *cursor = at + 1;
            self.set(to, item);
        } else {
            return self.next_item_of_any(to, state, at);
        }
        Ok(true)
    }

    #[inline(never)]
    fn next_item_of_any(&mut self, to: Slot, state: Slot, cursor: usize) -> Fallible<bool> {
        let collection = self.peek(state);
        if let Value::Set(id) | Value::Dict(id) = collection
            && let Value::Count(length) = self.peek(state.after(2))
            && length != self.heap[id].len()
        {
            return Err(fault!("fault-resized-in-loop"));
        }
        let Some((item, next)) = self.advance(collection, cursor) else { return Ok(false) };
        self.set(state.after(1), Value::Count(next));
        self.set(to, item);
        Ok(true)
    }
}
