//! The functions of the [library](super::library) that make or change a list, a set or a dict.

use super::{BYTES_PER_STEP, SLOW_PATH_STEPS, Vm, check_length};
use crate::script::{
    builtin::Library,
    code::Slot,
    value::{Fallible, Id, List, Value, fault},
};

impl Vm<'_> {
    pub(super) fn list(&mut self, given: &[Slot]) -> Fallible<Value> {
        let source = self.optional(given, 0)?;
        let items = self.first_items(source)?;
        self.check_table_order(source);
        self.usage.add_ticks(1 + items.len());
        Ok(self.new_list(items))
    }

    /// Implements `set`.
    pub(super) fn set_of(&mut self, given: &[Slot]) -> Fallible<Value> {
        let items = self.first_items(self.optional(given, 0)?)?;
        let set = self.new_set(&items)?;
        self.usage.add_ticks(1 + items.len());
        Ok(set)
    }

    /// Returns what a new list or set starts with.
    fn first_items(&mut self, source: Value) -> Fallible<List> {
        if source == Value::None { Ok(List::new()) } else { self.items(source) }
    }

    pub(super) fn dict(&mut self, given: &[Slot]) -> Fallible<Value> {
        let (entries, dict) = match self.optional(given, 0)? {
            Value::None => (0, self.new_table([])?),
            Value::Dict(id) => (self.heap[id].len(), self.heap.add(self.heap[id].clone())),
            source => {
                let pairs = self.pairs(source)?;
                let pairs =
                    pairs.ok_or_else(|| self.refusal(Library::Dict, "wanted-dict", source))?;
                (pairs.len(), self.new_table(pairs)?)
            }
        };
        self.usage.add_ticks(1 + 2 * entries);
        Ok(Value::Dict(dict))
    }

    /// Returns the items of a collection of pairs, or `None` if it is anything else.
    fn pairs(&mut self, collection: Value) -> Fallible<Option<Vec<(Value, Value)>>> {
        if self.heap.length(collection).is_none() {
            return Ok(None);
        }
        let items = self.items(collection)?;
        let pair = |item| match *self.heap.sequence(item)? {
            [key, value] => Some((key, value)),
            _ => None,
        };
        Ok(items.into_iter().map(pair).collect())
    }

    #[inline(always)]
    pub(super) fn append(&mut self, list: Slot, item: Slot) -> Fallible<Value> {
        let target = self.get(list)?;
        let item = self.get(item)?;
        let Value::List(id) = target else {
            return Err(self.refusal(Library::Append, "wanted-list", self.peek(list)));
        };
        let length = self.heap[id].len();
        check_length(length + 1)?;
        if length == self.heap[id].capacity() {
            self.grow(id);
        }
        self.heap[id].push(item);
        self.usage.add_ticks(1);
        Ok(Value::None)
    }

    /// Makes room in a list that is full, and charges for the new memory.
    #[inline(never)]
    fn grow(&mut self, list: Id<List>) {
        let before = self.heap.bytes();
        self.heap.resize(list, |items| self.spares.grow(items));
        self.usage.spend(SLOW_PATH_STEPS + (self.heap.bytes() - before) / BYTES_PER_STEP);
    }

    /// Implements `insert`.
    pub(super) fn insert_item(&mut self, list: Slot, index: Slot, item: Slot) -> Fallible<Value> {
        let target = self.get(list)?;
        let index = self.get(index)?;
        let item = self.get(item)?;
        let Value::List(id) = target else {
            return Err(self.refusal(Library::Insert, "wanted-list", target));
        };
        let index = self.whole(index)?;
        let length = self.heap[id].len();
        let origin = if index < 0 { length } else { 0 };
        let index = origin.saturating_add_signed(index).min(length);
        let shifts = length - index;
        check_length(length + 1)?;
        self.usage.add_steps(steps_to_shift(shifts))?;
        self.heap.resize(id, |items| items.insert(index, item));
        self.usage.add_ticks(2 + shifts);
        Ok(Value::None)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, set: Slot, item: Slot) -> Fallible<Value> {
        let Value::Set(id) = self.get(set)? else {
            self.get(item)?;
            return Err(self.refusal(Library::Add, "wanted-set", self.peek(set)));
        };
        self.insert(id, &item, None)?;
        Ok(Value::None)
    }

    #[inline(always)]
    pub(super) fn pop(&mut self, given: &[Slot]) -> Fallible<Value> {
        let (Value::List(id), 1) = (self.peek(given[0]), given.len()) else {
            return self.slow_path(|vm| vm.pop_by_key(given));
        };
        let last = self.heap[id].pop().ok_or_else(|| fault!("fault-empty-pop"))?;
        self.usage.add_ticks(1);
        Ok(last)
    }

    /// Implements `pop` for an index of a list, or a key of a dict.
    fn pop_by_key(&mut self, given: &[Slot]) -> Fallible<Value> {
        let target = self.get(given[0])?;
        let key = self.optional(given, 1)?;
        match target {
            Value::List(id) => {
                let item = self.remove_item(id, self.index(key, target)?)?;
                self.usage.add_ticks(1);
                Ok(item)
            }
            Value::Dict(id) => {
                let index = self.require_key(id, key)?;
                Ok(self.heap.resize(id, |table| table.remove(index)))
            }
            _ => Err(self.refusal(Library::Pop, "wanted-list-or-dict", target)),
        }
    }

    pub(super) fn remove(&mut self, collection: Slot, item: Slot) -> Fallible<Value> {
        let target = self.get(collection)?;
        let item = self.get(item)?;
        match target {
            Value::List(id) => {
                let index = self.heap.position(&self.heap[id], &item, &mut self.usage)?;
                let missing = || fault!("fault-not-in-list", value = self.preview(item));
                self.remove_item(id, index.ok_or_else(missing)?)?;
            }
            Value::Set(id) => {
                let index = self.find_key(id, item)?;
                let missing = || fault!("fault-not-in-set", value = self.preview(item));
                let index = index.ok_or_else(missing)?;
                self.heap.resize(id, |table| table.remove(index));
            }
            _ => return Err(self.refusal(Library::Remove, "wanted-list-or-set", target)),
        }
        Ok(Value::None)
    }

    /// Removes an item, and charges a tick for each item that is shifted.
    fn remove_item(&mut self, list: Id<List>, index: usize) -> Fallible<Value> {
        let shifts = self.heap[list].len() - index - 1;
        self.usage.add_ticks(shifts);
        self.usage.add_steps(steps_to_shift(shifts))?;
        Ok(self.heap[list].remove(index))
    }
}

/// Returns the steps for shifting items in a list, which is cheap while they fit the CPU cache.
fn steps_to_shift(items: usize) -> usize {
    let fits_cache = items < 1 << 16;
    let items_per_step = if fits_cache { 12 } else { 2 };
    items / items_per_step
}
