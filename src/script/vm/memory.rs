//! A drone's memory: how much it takes, collecting its garbage, and copying it to other drones.

use super::{Vm, slots::Slots};
use crate::script::{
    limits,
    value::{DetachedValue, Fallible, Heap, Value, Word},
};
use std::ops::Range;

/// Between two garbage collections, the memory may grow by so many times what the last one left.
const GARBAGE_FACTOR: usize = 4;
/// The least and the most that it may grow by.
const GARBAGE_BYTES: Range<usize> = 1 << 19..1 << 25;
/// A collection is due at the limit on memory, if that comes first, but not before this much growth.
const GARBAGE_BYTES_AT_THE_LIMIT: usize = 8 << 20;
/// How many bytes of filling or copying count as one step.
pub(super) const BYTES_PER_STEP: usize = 8;
/// How many bytes that a garbage collection keeps count as one step.
const COLLECTED_BYTES_PER_STEP: usize = 4 * BYTES_PER_STEP;
/// A copy out of a heap first makes an index of the whole heap. That is charged as filling one byte
/// for this many of the heap's.
pub(super) const HEAP_BYTES_PER_INDEX_BYTE: usize = 16;
/// Copying values to another drone is charged as filling their memory this many times.
const HEAP_COPY_FACTOR: usize = 2;

impl Vm<'_> {
    /// Makes a VM for `spawn_drone`: it gets a copy of the globals, and calls the first argument.
    pub(crate) fn fork(&mut self) -> Fallible<Self> {
        let mut child = Self::new(
            self.code,
            Heap::default(),
            Slots::new(self.slots.all()),
            self.imported.clone(),
        );
        for routine in &self.code.routines {
            child.slots.stretch(routine.frame, routine.frame_size).fill(Word::UNSET);
        }
        self.charge_bytes(
            self.heap.bytes() / HEAP_BYTES_PER_INDEX_BYTE + size_of_val(self.slots.all()),
        )?;
        let mut call = Vec::from_iter(self.arguments().iter().map(|value| value.word()));
        self.heap.copy_to(&mut child.heap, child.slots.all_mut().iter_mut().chain(&mut call));
        self.charge_bytes(HEAP_COPY_FACTOR * child.heap.bytes())?;
        if let Value::Bound(id) = call[0].value() {
            call.splice(..1, child.heap[id].iter().copied());
        }
        child.schedule_collection();
        child.usage = self.usage;
        child.start_task(call[0], &call[1..])?;
        Ok(child)
    }

    /// Ends the VM, and keeps only `value` and what it refers to.
    pub(crate) fn detach(self, value: Value) -> DetachedValue {
        DetachedValue::copy_of(value.word(), &self.heap)
    }

    /// Copies another drone's result into this heap.
    pub(crate) fn attach(&mut self, detached: &DetachedValue) -> Fallible<Value> {
        self.charge_bytes(HEAP_COPY_FACTOR * detached.bytes())?;
        Ok(detached.copy_to(&mut self.heap).value())
    }

    /// Returns the memory in use, garbage included.
    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.heap.bytes() + (self.code.slots.len() + self.stack.saved.len()) * size_of::<Word>()
    }

    #[inline]
    pub(crate) fn needs_collecting(&self) -> bool {
        self.bytes() > self.collect_at_bytes
    }

    /// Frees what no variable reaches, charges for the work, and schedules the next collection.
    pub(crate) fn collect_garbage(&mut self) {
        self.slots.clear_unused(self.code, self.code.routine(self.routine));
        let roots = self.slots.all_mut().iter_mut().chain(&mut self.stack.saved);
        self.heap.collect_garbage(&mut self.spare_heap, roots);
        self.usage.spend(self.bytes() / COLLECTED_BYTES_PER_STEP);
        self.schedule_collection();
    }

    pub(super) fn schedule_collection(&mut self) {
        let garbage = self.bytes().saturating_mul(GARBAGE_FACTOR);
        let garbage = garbage.clamp(GARBAGE_BYTES.start, GARBAGE_BYTES.end);
        let room = limits::MEMORY_BYTES.saturating_sub(self.bytes());
        self.collect_at_bytes = self.bytes() + garbage.min(room.max(GARBAGE_BYTES_AT_THE_LIMIT));
    }

    /// Charges the steps for filling or copying this much memory.
    #[inline]
    pub(super) fn charge_bytes(&mut self, bytes: usize) -> Fallible<()> {
        self.usage.add_steps(bytes / BYTES_PER_STEP)
    }
}
