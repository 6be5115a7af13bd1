//! The fast ops that make or grow lists, tuples and strings.
//!
//! Each calls `charge(steps, ticks)`: steps count towards the run's limit, and ticks are game ticks.
//! Returning `None` leaves the op to the main loop. `mark_cold` keeps these ops out of the hot loop.

use super::{FastPath, mark_cold};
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
        mark_cold();
        let to = self.slot(to)?;
        let items = self.row(items)?;
        self.charge(1 + TUPLE_ITEM_STEPS * items.len(), 1)?;
        // Most tuples are places on the farm. A pair of numbers has a known size, so copying it needs no loop.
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
        mark_cold();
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
        mark_cold();
        let to = self.slot(to)?;
        self.charge(1 + list_steps(0), 1)?;
        to.set(Value::List(self.heap.add_list(Box::default())));
        Some(())
    }

    #[inline(always)]
    pub(super) fn join_lists(&mut self, to: Slot, left: Id<List>, right: Id<List>) -> Option<()> {
        mark_cold();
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
        mark_cold();
        // This stands for four ops: three that copy the start, the end and the omitted step, and the slice.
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
        // `charge` has already moved past one of the ops.
        self.skip(OPS - 1);
        Some(())
    }

    #[inline(always)]
    pub(super) fn append(&mut self, to: Slot, callee: Slot, list: Slot) -> Option<()> {
        self.require_builtin(callee, Library::Append)?;
        // The item is the call's second argument, in the slot after the list.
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
        // `append` gives `None`. This is the last thing that can fail, so the list changes only after it.
        self.assign(to, Value::None, 1 + growth_steps, 1)?;
        if is_full {
            mark_cold();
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
