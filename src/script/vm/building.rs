//! Builds collections, from the items of a literal or as a slice of another.

use super::{ALLOCATION_STEPS, Core, Vm, loops::LISTED_ITEM_STEPS};
use crate::script::{
    code::{Collection, Slot},
    value::{Fallible, Id, NumberRange, Sequence, Table, Value, Word},
};
use std::ops::Range;

/// The extra steps charged for each item of a new tuple or list.
const ITEM_STEPS: usize = 2;

impl Core<'_> {
    /// Makes a sequence of the values of these slots.
    #[inline(always)]
    fn gather(&mut self, items: &[Slot]) -> Fallible<Id<Sequence>> {
        let start = self.heap.begin_sequence();
        for &item in items {
            self.heap.add_item(self.slots.get(item)?);
        }
        self.usage.spend(ITEM_STEPS.wrapping_mul(items.len()));
        Ok(self.heap.end_sequence(start))
    }
}

impl Vm<'_> {
    #[inline(always)]
    pub(super) fn build_tuple(&mut self, items: &[Slot]) -> Fallible<Word> {
        let tuple = self.core().gather(items)?;
        self.usage.add_ticks(1);
        Ok(Value::Tuple(tuple).word())
    }

    #[inline(always)]
    pub(super) fn build_list(&mut self, items: &[Slot]) -> Fallible<Word> {
        let list = if items.is_empty() {
            self.heap.add_empty_list()
        } else {
            self.core().gather(items)?
        };
        self.usage.add_ticks(items.len().max(1));
        Ok(self.new_list(list))
    }

    #[inline(always)]
    pub(super) fn new_list(&mut self, items: Id<Sequence>) -> Word {
        self.usage.spend(ALLOCATION_STEPS);
        Value::List(items).word()
    }

    /// Makes a tuple if `model` is one, and a list if it is a list.
    #[inline(always)]
    pub(super) fn new_like(&mut self, model: Word, items: Id<Sequence>) -> Word {
        if model.is_tuple() { Value::Tuple(items).word() } else { self.new_list(items) }
    }

    /// Makes the set or dict of a literal.
    #[inline(never)]
    pub(super) fn build_table(&mut self, kind: Collection, items: &[Slot]) -> Fallible<Word> {
        for &item in items {
            self.slots.get(item)?;
        }
        let (ticks, table) = if kind == Collection::Set {
            let key = |vm: &Self, nth: usize| (vm.slots.peek(items[nth]), Word::NONE);
            (items.len(), Value::Set(self.new_table(items.len(), key)?))
        } else {
            let pairs = items.as_chunks::<2>().0;
            let pair = |vm: &Self, nth: usize| pairs[nth].map(|slot| vm.slots.peek(slot)).into();
            (1 + pairs.len(), Value::Dict(self.new_table(pairs.len(), pair)?))
        };
        self.usage.add_ticks(ticks);
        Ok(table.word())
    }

    /// Builds a dict or set from so many keys with their values. The caller charges the ticks, so the
    /// insertions charge none.
    #[inline(always)]
    pub(super) fn new_table(
        &mut self,
        count: usize,
        pair: impl Fn(&Self, usize) -> (Word, Word),
    ) -> Fallible<Id<Table>> {
        /// Room is made for no more keys than this at first, since they may all be the same.
        const MOST_EXPECTED: usize = 1024;
        let table = self.heap.add_table(count.min(MOST_EXPECTED));
        self.usage.spend(ALLOCATION_STEPS + ITEM_STEPS * count);
        let ticks = self.usage.ticks;
        for nth in 0..count {
            let (key, value) = pair(self, nth);
            self.heap.insert(table, key, value, &mut self.usage)?;
        }
        self.usage.ticks = ticks;
        Ok(table)
    }

    /// Returns `of[start:end:step]`.
    #[inline(always)]
    pub(super) fn slice(&mut self, of: Slot, [start, end, step]: &[Slot; 3]) -> Fallible<Word> {
        let of = self.slots.get(of)?;
        let length = self.require_length(of)?;
        let start = self.bound(self.slots.get(*start)?)?;
        let end = self.bound(self.slots.get(*end)?)?;
        let step = self.bound(self.slots.get(*step)?)?.unwrap_or(1);
        let run = slice_range(length, start, end);
        let count = run.len();
        let part = if step == 1
            && let Some(id) = self.heap.sequence_id(of)
        {
            self.usage.add_steps(count)?;
            let start = self.heap.begin_sequence();
            self.heap.add_items_of(id, run);
            let part = self.heap.end_sequence(start);
            self.new_like(of, part)
        } else if step == 1
            && let Some(text) = of.text()
            && self.heap.is_ascii(text)
        {
            self.charge_bytes(count)?;
            Value::Text(self.heap.cut_text(text, run, count)).word()
        } else {
            return self
                .slow_path(move |vm| vm.pick_items(of, slice_indices(length, start, end, step)?));
        };
        self.usage.spend(super::SLOW_PATH_STEPS);
        self.usage.add_ticks(count.max(1));
        Ok(part)
    }

    /// Reads one of a slice's bounds. `None` means that it is left out.
    #[inline(always)]
    fn bound(&self, bound: Word) -> Fallible<Option<isize>> {
        if bound == Word::NONE { Ok(None) } else { self.whole(bound).map(Some) }
    }

    /// Returns a slice whose items or letters are not one stretch of memory.
    fn pick_items(&mut self, of: Word, indices: NumberRange) -> Fallible<Word> {
        self.usage.add_ticks(indices.len.max(1));
        let indices = (0..indices.len).map(|nth| indices.at(nth) as i64 as usize);
        if let Some(id) = self.heap.sequence_id(of) {
            let start = self.heap.begin_sequence();
            indices.for_each(|at| self.heap.add_item(self.heap.item(id, at)));
            let part = self.heap.end_sequence(start);
            return Ok(self.new_like(of, part));
        }
        let Some(text) = of.text() else { return Err(self.unindexable(of)) };
        self.usage.add_steps(LISTED_ITEM_STEPS * self.heap.char_count(text))?;
        if self.heap.is_ascii(text) {
            let letters = self.heap.utf8(&text);
            let part = Vec::from_iter(indices.map(|at| letters[at]));
            return Ok(Value::Text(self.heap.add_ascii(&part)).word());
        }
        self.check_wide_letters(text);
        let letters: Vec<char> = self.heap.string(&text).chars().collect();
        let part: String = indices.map(|at| letters[at]).collect();
        Ok(self.new_text(&part))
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
fn slice_range(length: usize, start: Option<isize>, end: Option<isize>) -> Range<usize> {
    let clamp = |bound: isize| {
        let distance = bound.unsigned_abs();
        if bound < 0 { length.saturating_sub(distance) } else { distance.min(length) }
    };
    let start = start.map_or(0, clamp);
    let end = end.map_or(length, clamp);
    start..end.max(start)
}
