//! Reads and sets the items of collections.

use super::{Core, SCANNED_BYTES_PER_STEP, Vm, arithmetic::whole_index};
use crate::{
    message::message,
    script::{
        code::Slot,
        value::{EntryPlace, Fallible, Fault, Id, Table, Text, Value, Word, fault},
    },
};

/// For each slot that has served as a key, the index of the entry where it was last found.
///
/// Dicts that serve as records have their keys in the same order. So that index is tried first, which
/// reads less memory than a search does. It is only a guess, and distant slots share one.
pub(super) struct LastFound([u32; 256]);

impl LastFound {
    pub(super) const NOWHERE_YET: Self = Self([0; _]);

    #[inline(always)]
    fn of(&mut self, key: Slot) -> &mut u32 {
        &mut self.0[key.index() % self.0.len()]
    }
}

impl Core<'_> {
    /// Does `to = of[key]`, for an index of a list or a tuple that counts from the start.
    #[inline(always)]
    pub(super) fn item(&mut self, to: Slot, of: Slot, key: Slot) -> Option<()> {
        let id = self.heap.sequence_id(self.slots.peek(of))?;
        let item = self.heap.get_item(id, whole_index(self.slots.peek(key).float())?)?;
        self.slots.set(to, item);
        self.usage.add_ticks(1);
        Some(())
    }

    /// Does `to = of[key]`, for a key that is where it was [last found](LastFound).
    #[inline(always)]
    pub(super) fn field(&mut self, to: Slot, of: Slot, key: Slot) -> Option<()> {
        let place = self.find_field(of, key)?;
        self.slots.set(to, self.heap.value_at(place));
        Some(())
    }

    /// Does `of[key] = from`, for a key that is where it was [last found](LastFound).
    #[inline(always)]
    pub(super) fn set_field(&mut self, of: Slot, key: Slot, from: Slot) -> Option<()> {
        let value = self.slots.if_set(from)?;
        let place = self.find_field(of, key)?;
        self.heap.set_value_at(place, value);
        Some(())
    }

    /// Looks for a literal key of a dict where it was last found, and charges for it if it is there.
    #[inline(always)]
    fn find_field(&mut self, of: Slot, key: Slot) -> Option<EntryPlace> {
        let id = self.heap.dict_id(self.slots.peek(of))?;
        let place = self.heap.find_at(id, *self.last_found.of(key), self.slots.peek(key))?;
        self.usage.charge_search();
        self.usage.add_ticks(1);
        Some(place)
    }

    /// Finds a plain key of a dict, and charges the steps for it if it is there.
    #[inline(always)]
    fn find_plain_key(&mut self, id: Id<Table>, key: Slot) -> Option<EntryPlace> {
        let word = self.slots.peek(key);
        let last_found = self.last_found.of(key);
        let place = match self.heap.find_at(id, *last_found, word) {
            Some(place) if word.is_plain_key() => place,
            _ => self.heap.find_plainly(id, word)??,
        };
        *last_found = self.heap.index_of(id, place);
        self.usage.charge_search();
        Some(place)
    }

    /// Does `to = of[key]`, for a plain key of a dict, a letter of ASCII, or an index from the end.
    #[inline(always)]
    pub(super) fn other_item(&mut self, to: Slot, of: Slot, key: Slot) -> Option<()> {
        let of = self.slots.peek(of);
        let item = if let Some(id) = self.heap.dict_id(of) {
            let place = self.find_plain_key(id, key)?;
            self.heap.value_at(place)
        } else if let Some(index) = whole_index(self.slots.peek(key).float()) {
            Value::Text(self.heap.nth_plain_letter(of, index)?).word()
        } else {
            let index = place_of(self.slots.peek(key), self.heap.plain_length(of)?)?;
            match self.heap.sequence_id(of) {
                Some(id) => self.heap.get_item(id, index)?,
                None => Value::Text(self.heap.nth_plain_letter(of, index)?).word(),
            }
        };
        self.slots.set(to, item);
        self.usage.add_ticks(1);
        Some(())
    }

    /// Does `to = of[key]`, for a small tuple that a dict has.
    #[inline(always)]
    pub(super) fn value_of_tuple(&mut self, to: Slot, of: Slot, key: Slot) -> Option<()> {
        let place = self.find_tuple(of, key)?;
        self.slots.set(to, self.heap.value_at(place));
        Some(())
    }

    /// Does `of[key] = from`, for a small tuple that a dict has.
    #[inline(always)]
    pub(super) fn set_value_of_tuple(&mut self, of: Slot, key: Slot, from: Slot) -> Option<()> {
        let value = self.slots.if_set(from)?;
        let place = self.find_tuple(of, key)?;
        self.heap.set_value_at(place, value);
        Some(())
    }

    /// Finds a small tuple among the keys of a dict, and charges for it if it is there.
    #[inline(always)]
    fn find_tuple(&mut self, of: Slot, key: Slot) -> Option<EntryPlace> {
        let id = self.heap.dict_id(self.slots.peek(of))?;
        let (place, items) = self.heap.find_tuple(id, self.slots.peek(key))?;
        let place = place?;
        self.usage.charge_tuple_search(items);
        Some(place)
    }

    /// Does `of[key] = from`, for an index of a list that counts from the start.
    #[inline(always)]
    pub(super) fn set_item(&mut self, of: Slot, key: Slot, from: Slot) -> Option<()> {
        let id = self.heap.list_id(self.slots.peek(of))?;
        let index = whole_index(self.slots.peek(key).float())?;
        self.heap.try_set_item(id, index, self.slots.if_set(from)?)?;
        self.usage.add_ticks(1);
        Some(())
    }

    /// Does `of[key] = from`, for a plain key that a dict has, or an index from the end.
    #[inline(always)]
    pub(super) fn set_other_item(&mut self, of: Slot, key: Slot, from: Slot) -> Option<()> {
        let of = self.slots.peek(of);
        let value = self.slots.if_set(from)?;
        if let Some(id) = self.heap.dict_id(of) {
            let place = self.find_plain_key(id, key)?;
            self.heap.set_value_at(place, value);
        } else {
            let id = self.heap.list_id(of)?;
            let index = place_of(self.slots.peek(key), self.heap.item_count(id))?;
            self.heap.try_set_item(id, index, value)?;
        }
        self.usage.add_ticks(1);
        Some(())
    }
}

impl Vm<'_> {
    /// Returns the length, or an error if the value is not a collection.
    #[inline(always)]
    pub(super) fn require_length(&self, collection: Word) -> Fallible<usize> {
        self.heap.length(collection).ok_or_else(|| self.not_a_collection(collection))
    }

    #[cold]
    fn not_a_collection(&self, value: Word) -> Fault {
        Fault::from_message(|| {
            let advice = match value.value() {
                Value::Number(_) | Value::Measured(_) => {
                    Some(message!("advice-range", count = self.preview(value)))
                }
                _ => self.advice_to_call(&[value]),
            };
            message!("fault-not-a-collection", value = self.preview(value)).with_advice(advice)
        })
    }

    /// Charges for going through the letters of a string that is not ASCII.
    #[inline]
    pub(super) fn charge_counting(&mut self, value: Word) -> Fallible<()> {
        match value.text() {
            Some(text) if !self.heap.is_ascii(text) => {
                self.check_wide_letters(text);
                self.usage.add_steps(self.heap.byte_count(text) / SCANNED_BYTES_PER_STEP)
            }
            _ => Ok(()),
        }
    }

    #[cold]
    pub(super) fn missing_key(&self, key: Word) -> Fault {
        fault!("fault-not-in-dict", key = self.preview(key))
    }

    /// Converts `key` to an index. A fraction is cut off, and a negative counts from the end.
    #[inline]
    pub(super) fn index(&self, key: Word, of: Word) -> Fallible<usize> {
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
    pub(super) fn whole(&self, index: Word) -> Fallible<isize> {
        match whole_index(index.float()).and_then(|index| isize::try_from(index).ok()) {
            Some(index) => Ok(index),
            None => self.whole_of_any(index),
        }
    }

    #[inline(never)]
    fn whole_of_any(&self, index: Word) -> Fallible<isize> {
        match index.number() {
            Some(number) if !number.is_nan() => Ok(number as isize),
            _ => Err(fault!("fault-index-not-a-number", value = self.preview(index))),
        }
    }

    /// Returns `of[key]`.
    #[inline(always)]
    pub(super) fn item_of_any(&mut self, of: Slot, key: Slot) -> Fallible<Word> {
        let of = self.slots.get(of)?;
        let key = self.slots.get(key)?;
        if let Some(id) = self.heap.dict_id(of) {
            let place = self.heap.find(id, key, &mut self.usage)?;
            return Ok(self.heap.value_at(place.ok_or_else(|| self.missing_key(key))?));
        }
        self.usage.add_ticks(1);
        self.slow_path(move |vm| vm.find_item(of, key))
    }

    /// Returns an item of anything but a dict, by any index.
    fn find_item(&mut self, of: Word, key: Word) -> Fallible<Word> {
        match of.value() {
            Value::List(id) | Value::Tuple(id) => Ok(self.heap.item(id, self.index(key, of)?)),
            Value::Range(id) => Ok(Value::Number(self.heap[id].at(self.index(key, of)?)).word()),
            Value::Text(text) => {
                self.charge_counting(of)?;
                let offset = self.offset_of_letter(text, self.index(key, of)?);
                Ok(self.heap.letter_at(text, offset).map_or(Value::None, Value::Text).word())
            }
            _ => Err(self.unindexable(of)),
        }
    }

    /// Returns the byte at which the character at `index` starts.
    fn offset_of_letter(&self, text: Text, index: usize) -> usize {
        if self.heap.is_ascii(text) {
            return index;
        }
        // In UTF-8, only the later bytes of a character begin with the bits 10.
        let bytes = self.heap.utf8(&text).iter().enumerate();
        bytes.filter(|&(_, byte)| byte >> 6 != 0b10).nth(index).map_or(0, |(offset, _)| offset)
    }

    /// Does `of[key] = from`.
    #[inline(always)]
    pub(super) fn set_item_of_any(&mut self, of: Slot, key: Slot, from: Slot) -> Fallible<()> {
        let value = self.slots.get(from)?;
        let of = self.slots.get(of)?;
        let key = self.slots.get(key)?;
        match self.heap.dict_id(of) {
            Some(id) => self.heap.insert(id, key, value, &mut self.usage),
            None => self.set_item_by_index(of, key, value),
        }
    }

    #[inline(never)]
    fn set_item_by_index(&mut self, of: Word, key: Word, value: Word) -> Fallible<()> {
        if let Some(id) = self.heap.list_id(of) {
            self.heap.set_item(id, self.index(key, of)?, value);
            self.usage.add_ticks(1);
            return Ok(());
        }
        Err(match of.value() {
            Value::Tuple(_) | Value::Text(_) | Value::Range(_) => {
                fault!("fault-unchangeable", value = self.preview(of))
            }
            _ => self.unindexable(of),
        })
    }

    #[cold]
    pub(super) fn unindexable(&self, value: Word) -> Fault {
        Fault::from_message(|| {
            let advice = self.advice_to_call(&[value]);
            message!("fault-unindexable", value = self.preview(value)).with_advice(advice)
        })
    }
}

/// Returns the place that a whole index means among so many items. `None` if it means none, or if
/// `index` is anything else.
#[inline(always)]
pub(super) fn place_of(index: Word, length: usize) -> Option<usize> {
    let from_end =
        || length.checked_sub(whole_index(-index.float())?).filter(|&place| place < length);
    whole_index(index.float()).filter(|&place| place < length).or_else(from_end)
}
