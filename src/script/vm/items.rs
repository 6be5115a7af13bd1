//! Reads and sets the items of collections.

use super::{SCANNED_BYTES_PER_STEP, Vm, arithmetic::whole_index};
use crate::{
    message::message,
    script::{
        code::Slot,
        value::{Fallible, Fault, Id, Table, Value, fault},
    },
};

impl Vm<'_> {
    /// Returns the length, or an error if the value is not a collection.
    #[inline(always)]
    pub(super) fn require_length(&self, value: Value) -> Fallible<usize> {
        self.heap.length(value).ok_or_else(|| self.not_a_collection(value))
    }

    #[cold]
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

    /// Sets a key's value in a dict, or without a value adds the key to a set.
    #[inline(never)]
    pub(super) fn insert(
        &mut self,
        id: Id<Table>,
        key: &Slot,
        value: Option<&Slot>,
    ) -> Fallible<()> {
        let value = value.map_or(Ok(Value::None), |&value| self.get(value))?;
        self.get(*key)?;
        let key = &self.slots[key.index(self.frame.base)];
        let before = self.heap.bytes();
        self.heap.insert(id, key, value, &mut self.usage)?;
        self.charge_bytes(self.heap.bytes().saturating_sub(before))
    }

    /// Like [`Self::find_key`], for the value of the slot `key`.
    #[inline(always)]
    pub(super) fn look_up(&mut self, id: Id<Table>, key: Slot) -> Fallible<Option<usize>> {
        self.get(key)?;
        let key = &self.slots[key.index(self.frame.base)];
        Ok(self.heap.look_up(&self.heap[id], key, &mut self.usage)?.index)
    }

    /// Returns the index of `key` in a dict or set, and charges for the look-up.
    pub(super) fn find_key(&mut self, id: Id<Table>, key: Value) -> Fallible<Option<usize>> {
        Ok(self.heap.look_up(&self.heap[id], &key, &mut self.usage)?.index)
    }

    /// Returns the index of `key`, or an error if the dict lacks it.
    pub(super) fn require_key(&mut self, id: Id<Table>, key: Value) -> Fallible<usize> {
        self.find_key(id, key)?.ok_or_else(|| self.missing_key(key))
    }

    #[cold]
    fn missing_key(&self, key: Value) -> Fault {
        fault!("fault-not-in-dict", key = self.preview(key))
    }

    /// Converts `key` to an index. A fraction is cut off, and a negative counts from the end.
    #[inline(always)]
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
    #[inline(always)]
    pub(super) fn whole(&self, index: Value) -> Fallible<isize> {
        match index.number() {
            Some(number) if !number.is_nan() => Ok(number as isize),
            _ => Err(fault!("fault-index-not-a-number", value = self.preview(index))),
        }
    }

    /// Does `to = of[key]`.
    #[inline(always)]
    pub(super) fn item(&mut self, to: &Slot, of: &Slot, key: &Slot) -> Fallible<()> {
        if let Some(items) = self.heap.sequence(self.peek(*of))
            && let Value::Number(index) = *self.slot(*key)
            && let Some(index) = place_of(index, items.len())
            && let Some(item) = items.get(index).and_then(Value::if_set)
        {
            self.set(*to, item);
            self.usage.add_ticks(1);
            return Ok(());
        }
        std::hint::cold_path();
        self.item_of_any(to, of, key)
    }

    #[inline(never)]
    fn item_of_any(&mut self, to: &Slot, of: &Slot, key: &Slot) -> Fallible<()> {
        if let Value::Dict(id) = *self.slot(*of) {
            let index = self.look_up(id, *key)?;
            let value = index.and_then(|index| self.heap[id].value(index).if_set());
            self.set(*to, value.ok_or_else(|| self.missing_key(self.peek(*key)))?);
        } else if let Value::Text(text) = *self.slot(*of)
            && let Value::Number(index) = *self.slot(*key)
            && let Some(letter) = place_of(index, text.bytes()).and_then(|at| text.ascii_char(at))
        {
            self.set(*to, Value::Text(letter));
            self.usage.add_ticks(1);
        } else {
            self.assign(*to, |vm| vm.find_item(vm.get(*of)?, vm.get(*key)?))?;
        }
        Ok(())
    }

    /// Returns an item of anything but a dict, by any index.
    fn find_item(&mut self, of: Value, key: Value) -> Fallible<Value> {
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

    /// Does `of[key] = from`.
    #[inline(always)]
    pub(super) fn set_item(&mut self, of: &Slot, key: &Slot, from: &Slot) -> Fallible<()> {
        let value = self.get(*from)?;
        if let Value::List(id) = *self.slot(*of)
            && let Value::Number(index) = *self.slot(*key)
            && let Some(index) = place_of(index, self.heap[id].len())
        {
            self.heap[id][index] = value;
            self.usage.add_ticks(1);
            return Ok(());
        }
        std::hint::cold_path();
        if let Value::Dict(id) = *self.slot(*of) {
            return self.insert(id, key, Some(from));
        }
        self.slow_path(|vm| vm.set_item_of_any(*of, *key, *from))
    }

    /// Does `of[key] = from` for anything but a dict, by any index.
    fn set_item_of_any(&mut self, of: Slot, key: Slot, from: Slot) -> Fallible<()> {
        let of = self.get(of)?;
        let key = self.get(key)?;
        let value = self.get(from)?;
        match of {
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

    #[cold]
    pub(super) fn unindexable(&self, value: Value) -> Fault {
        Fault::from_message(|| {
            let advice = self.advice_to_call(&[value]);
            message!("fault-unindexable", value = self.preview(value)).with_advice(advice)
        })
    }
}

/// Returns the place that a whole index means among so many items, or `None` if it means none.
#[inline(always)]
fn place_of(index: f64, length: usize) -> Option<usize> {
    let is_inside = |&place: &usize| place < length;
    let from_start = whole_index(index).filter(is_inside);
    from_start.or_else(|| length.checked_sub(whole_index(-index)?).filter(is_inside))
}
