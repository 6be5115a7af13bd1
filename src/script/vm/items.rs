//! Builds, indexes, slices and iterates over collections.

use super::{LOOP_STEPS, SCANNED_BYTES_PER_STEP, SLOW_PATH_STEPS, Vm, check_length};
use crate::{
    message::message,
    script::{
        code::{Collection, Slot, SlotRange},
        value::{Fallible, Fault, Id, List, NumberRange, Table, Value, fault},
    },
};
use std::ops::Range;

/// The steps charged for each item or letter that is copied out into a vector.
const LISTED_ITEM_STEPS: usize = 2;

impl Vm<'_> {
    /// Returns the length, or `None` if the value is not a collection.
    #[inline]
    pub(super) fn length(&self, value: Value) -> Option<usize> {
        Some(match value {
            Value::List(_) | Value::Tuple(_) => self.heap.sequence(value)?.len(),
            Value::Set(id) | Value::Dict(id) => self.heap[id].len(),
            Value::Text(id) => self.heap.char_count(id),
            Value::Range(id) => self.heap[id].len,
            Value::Group(group) => group.members().len(),
            _ => return None,
        })
    }

    /// Returns the length, or an error if the value is not a collection.
    #[inline]
    pub(super) fn require_length(&self, value: Value) -> Fallible<usize> {
        self.length(value).ok_or_else(|| self.not_a_collection(value))
    }

    fn not_a_collection(&self, value: Value) -> Fault {
        Fault::from_message(|| {
            let advice = match value {
                Value::Number(_) | Value::Measured(_) => {
                    Some(message!("advice-range", count = self.preview(value)))
                }
                _ => self.advice_to_call(&[value]),
            };
            message!("fault-not-a-collection", value = self.preview(value)).with_advice(advice)
        })
    }

    /// Makes the list, set or dict of a literal whose items are in the slots of `row`.
    #[inline]
    pub(super) fn build(&mut self, kind: Collection, row: SlotRange) -> Fallible<Value> {
        let items = &self.slots[row.first.index(self.frame.base)..][..row.count as usize];
        let (ticks, value) = match kind {
            Collection::List => {
                let list = self.spare_lists.join(items, &[]);
                (items.len().max(1), self.new_list(list.into()))
            }
            Collection::Set => (items.len(), self.new_set(items.to_vec())?),
            Collection::Dict => {
                let pairs: Vec<_> =
                    items.as_chunks().0.iter().map(|&[key, value]| (key, value)).collect();
                (1 + pairs.len(), Value::Dict(self.new_table(pairs)?))
            }
        };
        self.usage.add_ticks(ticks);
        Ok(value)
    }

    /// Charges for finding the length of a string that is not ASCII, which takes a scan.
    #[inline]
    pub(super) fn charge_counting(&mut self, value: Value) -> Fallible<()> {
        match value {
            Value::Text(text) if !text.is_ascii() => {
                self.check_wide_letters(value);
                self.usage.add_steps(text.bytes() / SCANNED_BYTES_PER_STEP)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn new_set(&mut self, items: List) -> Fallible<Value> {
        self.new_table(items.into_iter().map(|key| (key, Value::None))).map(Value::Set)
    }

    /// Builds a dict or set. The caller charges the ticks, so the insertions charge none.
    pub(super) fn new_table(
        &mut self,
        pairs: impl IntoIterator<Item = (Value, Value)>,
    ) -> Fallible<Id<Table>> {
        let table = self.heap.add(Table::default());
        let ticks = self.usage.ticks;
        pairs.into_iter().try_for_each(|(key, value)| self.insert(table, key, value))?;
        self.usage.ticks = ticks;
        Ok(table)
    }

    /// Sets a key's value in a dict, or adds a key to a set.
    pub(super) fn insert(&mut self, id: Id<Table>, key: Value, value: Value) -> Fallible<()> {
        let lookup = self.heap.look_up(&self.heap[id], key, &mut self.usage)?;
        match lookup.index {
            Some(index) => self.heap[id].set_value(index, value),
            None => {
                check_length(self.heap[id].size_as_list())?;
                self.heap.resize(id, |table| table.push(lookup.hash, key, value));
            }
        }
        Ok(())
    }

    /// Returns the index of `key` in a dict or set, and charges for the look-up.
    #[inline]
    pub(super) fn find_key(&mut self, id: Id<Table>, key: Value) -> Fallible<Option<usize>> {
        Ok(self.heap.look_up(&self.heap[id], key, &mut self.usage)?.index)
    }

    /// Returns the index of `key`, or an error if the dict lacks it.
    #[inline]
    pub(super) fn require_key(&mut self, id: Id<Table>, key: Value) -> Fallible<usize> {
        self.find_key(id, key)?.ok_or_else(|| fault!("fault-not-in-dict", key = self.preview(key)))
    }

    /// Converts `key` to an index. A fraction is cut off, and a negative counts from the end.
    pub(super) fn index(&self, key: Value, of: Value) -> Fallible<usize> {
        let index = self.whole(key)?;
        let length = self.require_length(of)?;
        let from_start =
            if index < 0 { length.checked_add_signed(index) } else { Some(index as usize) };
        from_start.filter(|&index| index < length).ok_or_else(|| {
            fault!("fault-index-outside", index = self.preview(key), of = self.preview(of), length)
        })
    }

    /// Converts an index or a bound to an integer, with any fraction cut off.
    #[inline]
    pub(super) fn whole(&self, index: Value) -> Fallible<isize> {
        match index.number() {
            Some(number) if !number.is_nan() => Ok(number as isize),
            _ => Err(fault!("fault-index-not-a-number", value = self.preview(index))),
        }
    }

    /// Returns `of[key]`.
    #[inline(never)]
    pub(super) fn item(&mut self, of: Value, key: Value) -> Fallible<Value> {
        if let Value::Dict(id) = of {
            let index = self.require_key(id, key)?;
            return Ok(self.heap[id].value(index));
        }
        self.usage.add_ticks(1);
        if let Some(items) = self.heap.sequence(of) {
            return Ok(items[self.index(key, of)?]);
        }
        match of {
            Value::Range(id) => Ok(Value::Number(self.heap[id].at(self.index(key, of)?))),
            Value::Text(text) => {
                self.charge_counting(of)?;
                let index = self.index(key, of)?;
                if let Some(letter) = text.ascii_char(index) {
                    return Ok(Value::Text(letter));
                }
                let (offset, character) =
                    self.heap[text].char_indices().nth(index).unwrap_or_default();
                Ok(Value::Text(text.char_at(offset, character)))
            }
            _ => Err(self.unindexable(of)),
        }
    }

    /// Does `of[key] = value`.
    pub(super) fn set_item(&mut self, of: Value, key: Value, value: Value) -> Fallible<()> {
        match of {
            Value::Dict(id) => self.insert(id, key, value),
            Value::List(id) => {
                let index = self.index(key, of)?;
                self.usage.add_ticks(1);
                self.heap[id][index] = value;
                Ok(())
            }
            Value::Tuple(_) | Value::Text(_) | Value::Range(_) => {
                Err(fault!("fault-unchangeable", value = self.preview(of)))
            }
            _ => Err(self.unindexable(of)),
        }
    }

    fn unindexable(&self, value: Value) -> Fault {
        Fault::from_message(|| {
            let advice = self.advice_to_call(&[value]);
            message!("fault-unindexable", value = self.preview(value)).with_advice(advice)
        })
    }

    /// Returns `of[start:end:step]`, whose three bounds are in the slots from `bounds` on.
    pub(super) fn slice(&mut self, of: Value, bounds: Slot) -> Fallible<Value> {
        let bound = |index| match self.peek(bounds.after(index)) {
            Value::None => Ok(None),
            bound => self.whole(bound).map(Some),
        };
        let length = self.require_length(of)?;
        let start = bound(0)?;
        let end = bound(1)?;
        let step = bound(2)?.unwrap_or(1);
        let indices = slice_indices(length, start, end, step)?;
        self.usage.add_ticks(indices.len.max(1));
        let run = (step == 1).then(|| slice_range(length, start, end));
        let indices = (0..indices.len).map(|nth| indices.at(nth) as usize);
        if let Some(items) = self.heap.sequence(of) {
            let part = match run {
                Some(run) => self.spare_lists.join(&items[run], &[]),
                None => indices.map(|at| items[at]).collect(),
            };
            return Ok(self.new_like(of, part));
        }
        let Value::Text(text) = of else { return Err(self.unindexable(of)) };
        if let Some(run) = run
            && text.is_ascii()
        {
            return Ok(Value::Text(self.heap.cut_text(text, run)));
        }
        self.check_wide_letters(of);
        let letters: Vec<char> = self.heap[text].chars().collect();
        self.usage.add_steps(LISTED_ITEM_STEPS * letters.len())?;
        let part: String = indices.map(|at| letters[at]).collect();
        Ok(self.new_text(&part))
    }

    /// Returns the item at `cursor` and the next item's cursor. The first cursor is 0.
    #[inline(always)]
    fn advance(&mut self, collection: Value, cursor: usize) -> Option<(Value, usize)> {
        let item = match collection {
            Value::Range(id) => Value::Number(self.heap[id].get(cursor)?),
            Value::List(_) | Value::Tuple(_) => *self.heap.sequence(collection)?.get(cursor)?,
            Value::Text(text) if text.is_ascii() => Value::Text(text.ascii_char(cursor)?),
            _ => return self.advance_slowly(collection, cursor),
        };
        Some((item, cursor + 1))
    }

    /// Does the work of [`Self::advance`] for the rarer collections.
    #[inline(never)]
    fn advance_slowly(&mut self, collection: Value, cursor: usize) -> Option<(Value, usize)> {
        self.usage.fuel -= SLOW_PATH_STEPS as i64;
        match collection {
            Value::Set(id) | Value::Dict(id) => {
                self.heap[id].key_from(cursor).map(|(index, key)| (key, index + 1))
            }
            Value::Text(id) => {
                let character = self.heap[id].get(cursor..)?.chars().next()?;
                Some((Value::Text(id.char_at(cursor, character)), cursor + character.len_utf8()))
            }
            Value::Group(group) => Some((Value::Symbol(*group.members().get(cursor)?), cursor + 1)),
            _ => None,
        }
    }

    /// Copies any collection's items into a vector. A dict gives its keys.
    pub(super) fn items(&mut self, collection: Value) -> Fallible<List> {
        let length = self.require_length(collection)?;
        check_length(length)?;
        self.usage.add_steps(LISTED_ITEM_STEPS * length)?;
        let mut items = Vec::with_capacity(length);
        let mut cursor = 0;
        while let Some((item, next)) = self.advance(collection, cursor) {
            items.push(item);
            cursor = next;
        }
        Ok(items)
    }

    /// Finds the first `wanted` in a sequence, and charges for the comparisons.
    pub(super) fn position(&mut self, sequence: Value, wanted: Value) -> Fallible<Option<usize>> {
        self.require_length(sequence)?;
        let mut cursor = 0;
        while let Some((item, next)) = self.advance(sequence, cursor) {
            if self.heap.equal(item, wanted, &mut self.usage)? {
                return Ok(Some(cursor));
            }
            cursor = next;
        }
        Ok(None)
    }

    /// Writes a collection's items to the slots of `to`, which must be just as many.
    #[inline]
    pub(super) fn unpack(&mut self, collection: Value, to: SlotRange) -> Fallible<()> {
        if self.length(collection) != Some(to.count as usize) {
            return Err(fault!("fault-unpack", value = self.preview(collection), count = to.count));
        }
        self.usage.add_steps(to.count as usize)?;
        if let Some(items) = self.heap.sequence(collection) {
            let slots = &mut self.slots[to.first.index(self.frame.base)..];
            slots.iter_mut().zip(items).for_each(|(slot, &item)| *slot = item);
            return Ok(());
        }
        let mut slot = to.first;
        let mut cursor = 0;
        while let Some((item, next)) = self.advance(collection, cursor) {
            self.set(slot, item);
            slot = slot.after(1);
            cursor = next;
        }
        Ok(())
    }

    /// Sets up the cursor and the length after `state`, which holds the collection.
    pub(super) fn start_loop(&mut self, state: Slot) -> Fallible<()> {
        self.usage.add_ticks(1);
        self.usage.add_steps(LOOP_STEPS)?;
        self.charge_counting(self.peek(state))?;
        self.check_table_order(self.peek(state));
        self.set(state.after(1), Value::Count(0));
        let length = self.require_length(self.peek(state))?;
        self.set(state.after(2), Value::Count(length));
        Ok(())
    }

    /// Writes a `for` loop's next item to `to`. Returns false at the end of the loop.
    #[inline(always)]
    pub(super) fn next_item(&mut self, to: Slot, state: Slot) -> Fallible<bool> {
        let collection = self.peek(state);
        let Value::Count(cursor) = self.peek(state.after(1)) else { return Ok(false) };
        if let Value::Set(id) | Value::Dict(id) = collection
            && self.peek(state.after(2)) != Value::Count(self.heap[id].len())
        {
            return Err(fault!("fault-resized-in-loop"));
        }
        let Some((item, next)) = self.advance(collection, cursor) else { return Ok(false) };
        self.set(state.after(1), Value::Count(next));
        self.set(to, item);
        Ok(true)
    }
}

/// Resolves a slice as Python does: a negative bound counts from the end, and both are clamped.
fn slice_indices(
    length: usize,
    start: Option<isize>,
    end: Option<isize>,
    step: isize,
) -> Fallible<NumberRange> {
    let length = length as f64;
    let (least, most) = if step > 0 { (0.0, length) } else { (-1.0, length - 1.0) };
    let clamp = |bound: isize| {
        let origin = if bound < 0 { length } else { 0.0 };
        (bound as f64 + origin).clamp(least, most)
    };
    let (first, last) = if step > 0 { (least, most) } else { (most, least) };
    NumberRange::new(start.map_or(first, clamp), end.map_or(last, clamp), step as f64)
}

/// Like [`slice_indices`] for a step of 1, where the result is one stretch of items.
#[inline(always)]
pub(super) fn slice_range(length: usize, start: Option<isize>, end: Option<isize>) -> Range<usize> {
    let clamp = |bound: isize| {
        let origin = if bound < 0 { length } else { 0 };
        origin.saturating_add_signed(bound).min(length)
    };
    let start = start.map_or(0, clamp);
    let end = end.map_or(length, clamp);
    start..end.max(start)
}
