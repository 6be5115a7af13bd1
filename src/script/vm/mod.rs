//! The virtual machine that runs one drone: its memory, its clock and its position in the code.
//!
//! A VM knows nothing of the farm or of other drones. It computes until it needs them, and then
//! pauses with a [`Request`].

mod arithmetic;
mod building;
mod calls;
mod collections;
mod comparisons;
mod execute;
mod inspect;
mod items;
mod library;
mod loops;
mod modules;
mod operators;
mod slide;
mod start;
mod uncalled;
mod warnings;

use super::{
    FileId, Warnings,
    builtin::Builtin,
    code::{Code, NameId, RoutineId, Slot},
    value::{DetachedValue, Fallible, Fault, Heap, Id, List, Spares, Usage, Value, check_length},
};
use std::ops::Range;

/// The least and the most that the memory may grow between two garbage collections. Within this
/// range, it may grow by twice the bytes that the last collection had to read.
const GARBAGE_BYTES: Range<usize> = 1 << 20..1 << 26;
/// How many bytes of filling or copying count as one step.
const BYTES_PER_STEP: usize = 8;
/// How many bytes of a string count as one step when it is searched, or its letters are counted.
const SCANNED_BYTES_PER_STEP: usize = 2;
/// How many bytes that a garbage collection reads count as one step.
const COLLECTED_BYTES_PER_STEP: usize = 4 * BYTES_PER_STEP;
/// A copy out of a heap first makes an index of the whole heap. That is charged as filling one byte
/// for this many of the heap's.
const HEAP_BYTES_PER_INDEX_BYTE: usize = 16;
/// Copying values to another drone is charged as filling their memory this many times.
const HEAP_COPY_FACTOR: usize = 2;
/// The steps charged for making a list, apart from its size.
const ALLOCATION_STEPS: usize = 8;
/// The extra steps charged for an op that is not inlined.
const SLOW_PATH_STEPS: usize = 3;

/// Why a VM has stopped.
#[derive(Debug)]
pub(super) enum Pause {
    /// The VM has used up the steps of its turn.
    OutOfFuel,
    /// A line is about to run. Only a VM that runs line by line stops for this.
    Line,
    /// A call has returned to its caller's line. Only a VM that runs line by line stops for this.
    Returned,
    /// The VM has called a built-in, and waits for [`Vm::answer`].
    Request(Request),
    /// The main file or the drone's function has ended, with this result.
    Done(Value),
    Failed(Fault),
}

/// A call of a built-in that the VM cannot serve by itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) builtin: Builtin,
    /// The index in `slots` of the first argument.
    first: usize,
    /// The number of arguments.
    count: usize,
    /// The slot that receives the result.
    to: Slot,
}

/// A call in progress.
#[derive(Clone, Copy, Debug)]
struct Frame {
    routine: RoutineId,
    /// The index of its first local in `slots`.
    base: usize,
    /// The current op. In a caller's frame, that is the call.
    address: usize,
}

/// The interpreter of one drone, with all of that drone's memory.
pub(super) struct Vm<'c> {
    code: &'c Code,
    pub(super) heap: Heap,
    pub(super) usage: Usage,
    pub(super) warnings: Warnings,
    warning_state: warnings::WarningState,
    spares: Spares,
    /// The statics, and then the locals of each call in progress.
    slots: Vec<Value>,
    frame: Frame,
    /// The call stack, each frame with the slot that receives the result.
    callers: Vec<(Frame, Slot)>,
    /// For each [`FileId`], whether an import has started the file.
    imported: Vec<bool>,
    /// Whether the VM has already paused for the line at the current op.
    line_announced: bool,
    /// The memory in use at which the next garbage collection is due.
    collect_at_bytes: usize,
}

impl<'c> Vm<'c> {
    /// Makes the first drone's VM, at the top of the main file.
    pub(super) fn first(code: &'c Code, main: RoutineId) -> Self {
        let imported = vec![false; code.modules.len()];
        let mut vm = Self::new(code, code.literals.clone(), code.statics.clone(), imported);
        vm.open_frame(main, code.statics.len(), 0);
        vm
    }

    fn new(code: &'c Code, heap: Heap, slots: Vec<Value>, imported: Vec<bool>) -> Self {
        let bytes = heap.bytes() + size_of_val(slots.as_slice());
        Self {
            code,
            collect_at_bytes: bytes + garbage_allowed(bytes),
            heap,
            usage: Usage::default(),
            warnings: Warnings::default(),
            warning_state: warnings::WarningState::default(),
            spares: Spares::default(),
            slots,
            frame: Frame { routine: RoutineId(0), base: 0, address: 0 },
            callers: Vec::new(),
            imported,
            line_announced: false,
        }
    }

    /// Makes a VM for `spawn_drone`: it gets a copy of the globals, and calls the first argument.
    pub(super) fn fork(&mut self, request: Request) -> Fallible<Self> {
        let statics = self.code.statics.len();
        let mut slots = [&self.slots[..statics], self.arguments(request)].concat();
        let mut heap = Heap::default();
        self.charge_bytes(
            self.heap.bytes() / HEAP_BYTES_PER_INDEX_BYTE + size_of_val(slots.as_slice()),
        )?;
        self.heap.copy_to(&mut heap, &mut slots);
        self.charge_bytes(HEAP_COPY_FACTOR * heap.bytes())?;
        let (task, first) = match slots[statics] {
            // The bound argument takes the function's place, just before the others.
            Value::Bound(id) => {
                slots[statics] = heap[id][Value::BOUND_ARGUMENT];
                (heap[id][Value::BOUND_FUNCTION], statics)
            }
            task => (task, statics + 1),
        };
        let mut child = Self::new(self.code, heap, slots, self.imported.clone());
        child.usage = self.usage;
        child.start_task(task, first, statics + request.count - first)?;
        Ok(child)
    }

    #[inline]
    pub(super) fn arguments(&self, request: Request) -> &[Value] {
        &self.slots[request.first..][..request.count]
    }

    /// Completes a paused call with its result and its cost, so that the VM can resume.
    pub(super) fn answer(&mut self, request: Request, result: Value, ticks: u64) {
        self.set(request.to, result);
        self.usage.ticks += ticks;
        self.frame.address += 1;
    }

    /// Ends the VM, and keeps only `value` and what it refers to.
    pub(super) fn detach(mut self, value: Value) -> DetachedValue {
        let mut heap = Heap::default();
        let mut roots = [value];
        self.heap.copy_to(&mut heap, &mut roots);
        DetachedValue { heap, value: roots[0] }
    }

    /// Copies another drone's result into this heap.
    pub(super) fn attach(&mut self, detached: &mut DetachedValue) -> Fallible<Value> {
        self.charge_bytes(HEAP_COPY_FACTOR * detached.bytes())?;
        let mut roots = [detached.value];
        detached.heap.copy_to(&mut self.heap, &mut roots);
        Ok(roots[0])
    }

    /// Returns the memory in use, garbage included.
    pub(super) fn bytes(&self) -> usize {
        self.heap.bytes() + size_of_val(self.slots.as_slice())
    }

    pub(super) fn needs_collecting(&self) -> bool {
        self.bytes() > self.collect_at_bytes
    }

    /// Frees what no variable reaches, charges for the work, and schedules the next collection.
    pub(super) fn collect_garbage(&mut self) {
        let end = |frame: &Frame| frame.base + self.code.routine(frame.routine).frame_size;
        let frames = self.callers.iter().map(|(frame, _)| frame).chain([&self.frame]);
        // The slots of calls that have returned must not keep their values alive.
        let slots_in_use = frames.map(end).max().unwrap_or_default();
        self.slots.truncate(slots_in_use);
        let collected = self.heap.collect_garbage(&mut self.slots);
        let read_bytes = self.bytes() - collected.skipped_bytes;
        self.usage.fuel -= (read_bytes / COLLECTED_BYTES_PER_STEP) as i64;
        self.collect_at_bytes = self.bytes() + garbage_allowed(read_bytes);
        self.spares.refill(
            collected.dead_lists,
            collected.dead_tables,
            garbage_allowed(read_bytes),
        );
    }

    /// Charges the steps for filling or copying this much memory.
    #[inline]
    fn charge_bytes(&mut self, bytes: usize) -> Fallible<()> {
        self.usage.add_steps(bytes / BYTES_PER_STEP)
    }

    #[inline(always)]
    fn slot(&self, slot: Slot) -> &Value {
        &self.slots[slot.index(self.frame.base)]
    }

    /// Returns a slot's value without checking for [`Value::Unset`].
    #[inline(always)]
    fn peek(&self, slot: Slot) -> Value {
        *self.slot(slot)
    }

    /// Returns a slot's value, or an error if its variable has none yet.
    #[inline(always)]
    fn get(&self, slot: Slot) -> Fallible<Value> {
        self.slot(slot).if_set().ok_or_else(|| Fault::unset(slot))
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: Value) {
        self.slots[slot.index(self.frame.base)] = value;
    }

    fn new_text(&mut self, text: &str) -> Value {
        Value::Text(self.heap.add_text(text))
    }

    #[inline(always)]
    fn new_list(&mut self, items: List) -> Value {
        self.usage.spend(ALLOCATION_STEPS);
        Value::List(self.heap.add(items))
    }

    /// Makes a list of these stretches of other lists.
    #[inline(always)]
    fn new_list_from<const N: usize>(&mut self, parts: [(Id<List>, Range<usize>); N]) -> Value {
        self.usage.spend(ALLOCATION_STEPS);
        let empty = self.spares.list(parts.iter().map(|(_, part)| part.len()).sum());
        Value::List(self.heap.add_list_from(empty, parts))
    }

    /// Makes a tuple if `model` is one, and otherwise a list.
    #[inline(always)]
    fn new_like(&mut self, model: Value, items: List) -> Value {
        match model {
            Value::Tuple(_) => Value::Tuple(self.heap.add_tuple(items)),
            _ => self.new_list(items),
        }
    }

    fn global(&self, file: FileId, name: NameId) -> Option<Slot> {
        self.code.module(file).globals.get(&name).copied()
    }
}

/// Returns how much garbage may pile up after a collection that read this much.
fn garbage_allowed(read_bytes: usize) -> usize {
    (2 * read_bytes).clamp(GARBAGE_BYTES.start, GARBAGE_BYTES.end)
}
