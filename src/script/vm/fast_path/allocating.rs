//! The fast ops that make or grow lists, tuples and strings.

use super::{FastPath, rarely};
use crate::script::{
    builtin::Library,
    code::{Slot, SlotRange},
    limits,
    value::{Heap, Id, List, SpareLists, Text, Value},
    vm::{
        ALLOCATION_STEPS, BYTES_PER_STEP, SLOW_PATH_STEPS, TUPLE_ITEM_STEPS, items::slice_range,
        operators::join_steps,
    },
};
use std::cell::Cell;

impl FastPath<'_> {
    #[inline(always)]
    pub(super) fn tuple(&mut self, to: Slot, items: SlotRange) -> Option<()> {
        rarely();
        let to = self.slot(to)?;
        let items = self.row(items)?;
        self.charge(1 + TUPLE_ITEM_STEPS * items.len(), 1)?;
        // Most tuples are places on the farm.
        let tuple = if let [x, y] = items
            && let (Value::Number(x), Value::Number(y)) = (x.get(), y.get())
        {
            self.heap.add_tuple([Value::Number(x), Value::Number(y)])
        } else {
            self.heap.add_tuple(items.iter().map(Cell::get))
        };
        to.set(Value::Tuple(tuple));
        Some(())
    }

    #[inline(always)]
    pub(super) fn join_texts(&mut self, to: Slot, left: Text, right: Text) -> Option<()> {
        rarely();
        let to = self.slot(to)?;
        let bytes = left.bytes() + right.bytes();
        if !left.is_ascii() || !right.is_ascii() || bytes > limits::LENGTH {
            return None;
        }
        self.charge(1 + join_steps(self.heap, left, right), bytes)?;
        to.set(Value::Text(self.heap.join_texts(left, right)));
        Some(())
    }

    #[inline(always)]
    pub(super) fn empty_list(&mut self, to: Slot) -> Option<()> {
        rarely();
        let to = self.slot(to)?;
        self.charge(1 + list_steps(0), 1)?;
        to.set(Value::List(self.heap.add_list(Box::default())));
        Some(())
    }

    #[inline(always)]
    pub(super) fn join_lists(&mut self, to: Slot, left: Id<List>, right: Id<List>) -> Option<()> {
        rarely();
        let to = self.slot(to)?;
        let length = self.heap[left].len() + self.heap[right].len();
        if length > limits::LENGTH {
            return None;
        }
        self.charge(1 + list_steps(length), length)?;
        let items = self.spare_lists.join(&self.heap[left], &self.heap[right]);
        to.set(Value::List(self.heap.add_list(items)));
        Some(())
    }

    #[inline(always)]
    pub(super) fn slice(&mut self, to: Slot, of: Slot, start: Slot, end: Slot) -> Option<()> {
        rarely();
        // This covers the copies of three bounds, and the slice itself.
        const OPS: usize = 4;
        let to = self.slot(to)?;
        let start = bound(self.slot(start)?)?;
        let end = bound(self.slot(end)?)?;
        match self.slot(of)?.get() {
            Value::List(id) => {
                let run = slice_range(self.heap[id].len(), start, end);
                self.charge(OPS + list_steps(run.len()), run.len().max(1))?;
                let items = self.spare_lists.join(&self.heap[id][run], &[]);
                to.set(Value::List(self.heap.add_list(items)));
            }
            Value::Text(text) if text.is_ascii() => {
                let run = slice_range(text.bytes(), start, end);
                self.charge(OPS + slow_steps(run.len()), run.len().max(1))?;
                to.set(Value::Text(self.heap.cut_text(text, run)));
            }
            _ => return None,
        }
        self.skip(OPS - 1);
        Some(())
    }

    #[inline(always)]
    pub(super) fn append(&mut self, to: Slot, callee: Slot, list: Slot) -> Option<()> {
        self.require(callee, Library::Append)?;
        let item = self.slot(list.after(1))?.get();
        let Value::List(id) = self.slot(list)?.get() else { return None };
        let length = self.heap[id].len();
        if length >= limits::LENGTH {
            return None;
        }
        let is_full = length == self.heap[id].capacity();
        let growth_steps = if is_full {
            let added_items = SpareLists::grown(length) - length;
            slow_steps(added_items * size_of::<Value>())
        } else {
            0
        };
        self.assign(to, Value::None, 1 + growth_steps, 1)?;
        if is_full {
            rarely();
            self.heap.resize(id, |items| self.spare_lists.grow(items));
        }
        self.heap[id].push(item);
        Some(())
    }
}

/// Reads a slice's bound. The inner `None` means that it is left out, and the outer one that the
/// fast path cannot use it.
#[inline(always)]
fn bound(slot: &Cell<Value>) -> Option<Option<isize>> {
    match slot.get() {
        Value::None => Some(None),
        Value::Number(number) if !number.is_nan() => Some(Some(number as isize)),
        _ => None,
    }
}

/// Returns what `Vm::slow_path` charges for work that takes this much memory.
#[inline(always)]
fn slow_steps(bytes: usize) -> usize {
    SLOW_PATH_STEPS + bytes / BYTES_PER_STEP
}

/// Returns what the main loop charges for making a list of this length.
#[inline(always)]
fn list_steps(length: usize) -> usize {
    ALLOCATION_STEPS + slow_steps(Heap::list_bytes(length))
}
