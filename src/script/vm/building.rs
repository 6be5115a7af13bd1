//! Builds collections, from the items of a literal or as a slice of another.

use super::{ALLOCATION_STEPS, Vm, loops::LISTED_ITEM_STEPS};
use crate::script::{
    code::{Collection, Slot},
    value::{Fallible, Fault, Id, NumberRange, Table, Value},
};
use std::ops::Range;

/// The extra steps charged for each item of a new tuple or list.
const ITEM_STEPS: usize = 2;

impl Vm<'_> {
    #[inline(never)]
    pub(super) fn build_tuple(&mut self, to: Slot, items: &[Slot]) -> Fallible<()> {
        let start = self.heap.begin_tuple();
        for &item in items {
            let item = self.get(item)?;
            self.heap.push_to_tuple(item);
        }
        self.usage.spend(ITEM_STEPS * items.len());
        self.usage.add_ticks(1);
        let tuple = self.heap.end_tuple(start);
        self.set(to, Value::Tuple(tuple));
        Ok(())
    }

    /// Makes the list, set or dict of a literal whose items are in `slots`.
    #[inline(never)]
    pub(super) fn build(&mut self, kind: Collection, to: Slot, slots: &[Slot]) -> Fallible<()> {
        if kind != Collection::List {
            return self.assign(to, |vm| vm.build_table(kind, slots));
        }
        // The list is filled in its place, since moving it just afterwards would stall the processor.
        let id = self.heap.add(self.spares.list(slots.len()));
        let items = &mut self.heap[id];
        for &slot in slots {
            let item = self.slots[slot.index(self.frame.base)].if_set();
            items.push(item.ok_or_else(|| Fault::unset(slot))?);
        }
        self.usage.spend(ALLOCATION_STEPS + ITEM_STEPS * slots.len());
        self.usage.add_ticks(slots.len().max(1));
        self.set(to, Value::List(id));
        Ok(())
    }

    fn build_table(&mut self, kind: Collection, slots: &[Slot]) -> Fallible<Value> {
        let mut items = self.spares.list(slots.len());
        for &slot in slots {
            items.push(self.get(slot)?);
        }
        let (ticks, table) = if kind == Collection::Set {
            (items.len(), self.new_set(&items)?)
        } else {
            let pairs = items.as_chunks().0.iter().map(|&[key, value]| (key, value));
            (1 + pairs.len(), Value::Dict(self.new_table(pairs)?))
        };
        self.spares.keep_list(items);
        self.usage.add_ticks(ticks);
        Ok(table)
    }

    pub(super) fn new_set(&mut self, items: &[Value]) -> Fallible<Value> {
        self.new_table(items.iter().map(|&key| (key, Value::None))).map(Value::Set)
    }

    /// Builds a dict or set. The caller charges the ticks, so the insertions charge none.
    pub(super) fn new_table(
        &mut self,
        pairs: impl IntoIterator<Item = (Value, Value)>,
    ) -> Fallible<Id<Table>> {
        let table = self.heap.add(self.spares.table());
        let ticks = self.usage.ticks;
        for (key, value) in pairs {
            self.heap.insert(table, &key, value, &mut self.usage)?;
        }
        self.usage.ticks = ticks;
        Ok(table)
    }

    /// Does `to = of[start:end:step]`.
    #[inline(always)]
    pub(super) fn slice(&mut self, to: Slot, of: Slot, bounds: &[Slot; 3]) -> Fallible<()> {
        self.assign(
            to,
            #[inline(always)]
            |vm| vm.part_of(of, bounds),
        )
    }

    #[inline(always)]
    fn part_of(&mut self, of: Slot, [start, end, step]: &[Slot; 3]) -> Fallible<Value> {
        let of = self.get(of)?;
        let length = self.require_length(of)?;
        let start = self.bound(*start)?;
        let end = self.bound(*end)?;
        let step = self.bound(*step)?.unwrap_or(1);
        let run = slice_range(length, start, end);
        let ticks = run.len().max(1);
        let part = match (of, step) {
            (Value::List(id), 1) => self.new_list_from([(id, run)]),
            (Value::Tuple(tuple), 1) => Value::Tuple(self.heap.cut_tuple(tuple, run)),
            (Value::Text(text), 1) if text.is_ascii() => Value::Text(self.heap.cut_text(text, run)),
            _ => return self.pick_items(of, slice_indices(length, start, end, step)?),
        };
        self.usage.add_ticks(ticks);
        Ok(part)
    }

    /// Reads one of a slice's bounds. `None` means that it is left out.
    #[inline(always)]
    fn bound(&self, slot: Slot) -> Fallible<Option<isize>> {
        match *self.slot(slot) {
            Value::None => Ok(None),
            Value::Number(bound) if !bound.is_nan() => Ok(Some(bound as isize)),
            _ => {
                std::hint::cold_path();
                self.whole(self.get(slot)?).map(Some)
            }
        }
    }

    /// Returns a slice whose items or letters are not one stretch of memory.
    #[inline(never)]
    fn pick_items(&mut self, of: Value, indices: NumberRange) -> Fallible<Value> {
        self.usage.add_ticks(indices.len.max(1));
        let indices = (0..indices.len).map(|nth| indices.at(nth) as i64 as usize);
        if let Some(items) = self.heap.sequence(of) {
            let mut part = self.spares.list(indices.len());
            part.extend(indices.map(|at| items[at]));
            return Ok(self.new_like(of, part));
        }
        let Value::Text(text) = of else { return Err(self.unindexable(of)) };
        self.check_wide_letters(of);
        let letters: Vec<char> = self.heap[text].chars().collect();
        self.usage.add_steps(LISTED_ITEM_STEPS * letters.len())?;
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
