//! The functions of the [library](super::library) that make or change a list, a set or a dict.

use super::{Vm, items::place_of};
use crate::script::{
    builtin::Library,
    value::{Fallible, Id, Sequence, Value, Word, fault},
};

impl Vm<'_> {
    /// Implements `list`. A `source` that is left out is the script's `None`, here and below.
    pub(super) fn list(&mut self, source: Word) -> Fallible<Word> {
        let items = if source == Word::NONE {
            self.heap.add_empty_list()
        } else {
            self.copy_items(source)?
        };
        self.check_table_order(source);
        self.usage.add_ticks(1 + self.heap.item_count(items));
        Ok(self.new_list(items))
    }

    /// Implements `set`.
    pub(super) fn set_of(&mut self, source: Word) -> Fallible<Word> {
        if source == Word::NONE {
            self.usage.add_ticks(1);
            return Ok(Value::Set(self.heap.add_table(0)).word());
        }
        let items = self.items(source)?;
        let count = self.heap.item_count(items);
        let set = self.new_table(count, |vm, nth| (vm.heap.item(items, nth), Word::NONE))?;
        self.usage.add_ticks(1 + count);
        Ok(Value::Set(set).word())
    }

    pub(super) fn dict(&mut self, source: Word) -> Fallible<Word> {
        let (entries, dict) = match source.value() {
            Value::None => (0, self.heap.add_table(0)),
            Value::Dict(id) => (self.heap[id].len(), self.heap.copy_table(id)),
            _ => {
                let pairs = self.pairs(source)?;
                let pairs =
                    pairs.ok_or_else(|| self.refusal(Library::Dict, "wanted-dict", source))?;
                (pairs.len(), self.new_table(pairs.len(), |_, nth| pairs[nth])?)
            }
        };
        self.usage.add_ticks(1 + 2 * entries);
        Ok(Value::Dict(dict).word())
    }

    /// Returns the items of a collection of pairs, or `None` if it is anything else.
    fn pairs(&mut self, collection: Word) -> Fallible<Option<Vec<(Word, Word)>>> {
        if self.heap.length(collection).is_none() {
            return Ok(None);
        }
        let items = self.items(collection)?;
        let pair = |&item| match *self.heap.sequence(item)? {
            [key, value] => Some((key, value)),
            _ => None,
        };
        Ok(self.heap[items].iter().map(pair).collect())
    }

    /// Returns the first argument of `function`, which must be a list.
    #[inline(always)]
    fn require_list(&self, function: Library, list: Word) -> Fallible<Id<Sequence>> {
        self.heap.list_id(list).ok_or_else(|| self.refusal(function, "wanted-list", list))
    }

    #[inline(always)]
    pub(super) fn append(&mut self, list: Word, item: Word) -> Fallible<Word> {
        let list = self.require_list(Library::Append, list)?;
        self.usage.spend(self.heap.reserve(list, 1)?);
        self.heap.try_push(list, item);
        self.usage.add_ticks(1);
        Ok(Word::NONE)
    }

    /// Implements `insert`.
    pub(super) fn insert_item(&mut self, list: Word, index: Word, item: Word) -> Fallible<Word> {
        let id = self.require_list(Library::Insert, list)?;
        let index = self.whole(index)?;
        let length = self.heap.item_count(id);
        let origin = if index < 0 { length } else { 0 };
        let index = origin.saturating_add_signed(index).min(length);
        let shifts = length - index;
        self.usage.add_steps(steps_to_shift(shifts))?;
        self.heap.insert_item(id, index, item)?;
        self.usage.add_ticks(2 + shifts);
        Ok(Word::NONE)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, set: Word, item: Word) -> Fallible<Word> {
        let id =
            self.heap.set_id(set).ok_or_else(|| self.refusal(Library::Add, "wanted-set", set))?;
        self.heap.insert(id, item, Word::NONE, &mut self.usage)?;
        Ok(Word::NONE)
    }

    /// Implements `pop`, for an index of a list or a key of a dict.
    #[inline(always)]
    pub(super) fn pop(&mut self, target: Word, key: Option<Word>) -> Fallible<Word> {
        let Some(id) = self.heap.list_id(target) else {
            return self.slow_path(move |vm| vm.pop_key(target, key.unwrap_or(Word::NONE)));
        };
        let length = self.heap.item_count(id);
        let index = match key {
            None => length.checked_sub(1).ok_or_else(|| fault!("fault-empty-pop"))?,
            Some(key) => place_of(key, length).map_or_else(|| self.index(key, target), Ok)?,
        };
        let item = self.remove_item(id, index)?;
        self.usage.add_ticks(1);
        Ok(item)
    }

    fn pop_key(&mut self, dict: Word, key: Word) -> Fallible<Word> {
        let id = self
            .heap
            .dict_id(dict)
            .ok_or_else(|| self.refusal(Library::Pop, "wanted-list-or-dict", dict))?;
        let place =
            self.heap.find(id, key, &mut self.usage)?.ok_or_else(|| self.missing_key(key))?;
        Ok(self.heap.remove_entry(id, place))
    }

    pub(super) fn remove(&mut self, collection: Word, item: Word) -> Fallible<Word> {
        if let Some(id) = self.heap.list_id(collection) {
            let index = self.heap.position(&self.heap[id], item, &mut self.usage)?;
            let missing = || fault!("fault-not-in-list", value = self.preview(item));
            self.remove_item(id, index.ok_or_else(missing)?)?;
        } else if let Some(id) = self.heap.set_id(collection) {
            let place = self.heap.find(id, item, &mut self.usage)?;
            let missing = || fault!("fault-not-in-set", value = self.preview(item));
            self.heap.remove_entry(id, place.ok_or_else(missing)?);
        } else {
            return Err(self.refusal(Library::Remove, "wanted-list-or-set", collection));
        }
        Ok(Word::NONE)
    }

    /// Removes an item. The game charges a tick for each item after it.
    #[inline(always)]
    fn remove_item(&mut self, list: Id<Sequence>, index: usize) -> Fallible<Word> {
        let after = self.heap.item_count(list) - index - 1;
        self.usage.add_ticks(after);
        self.usage.add_steps(steps_to_shift(after.min(index)))?;
        Ok(self.heap.remove_item(list, index))
    }
}

/// Returns the steps for shifting items in a list, which is cheap while they fit the CPU cache.
#[inline(always)]
fn steps_to_shift(items: usize) -> usize {
    let fits_cache = items < 1 << 16;
    if fits_cache { items / 12 } else { items / 2 }
}
