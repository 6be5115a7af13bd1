//! One drone's program: its memory, its clock and its place in the code.
//!
//! A drone knows nothing of the farm or of other drones. It computes until it needs them, and
//! then pauses with a [`Request`].

mod calls;
mod execute;
mod inspect;
mod items;
mod library;
mod modules;
mod operators;

use super::{
    FileId,
    builtin::Builtin,
    code::{Code, NameId, RoutineId, Slot},
    limits,
    value::{Cause, Fallible, Fault, Heap, List, ProgressToken, Value},
};
use std::ops::Range;

/// Garbage may grow as large as the live memory, within these bounds.
const GARBAGE_BYTES: Range<usize> = 1 << 20..1 << 26;
/// Memory that takes a step to fill or to copy.
const BYTES_A_STEP: usize = 8;
const ALLOCATION_STEPS: i64 = 8;

/// Why a drone has stopped for now.
#[derive(Debug)]
pub(super) enum Pause {
    OutOfFuel,
    /// A line is about to run. Only a drone that runs line by line stops for this.
    Line,
    /// It waits for [`Drone::answer`].
    Request(Request),
    Done(Value),
    Failed(Fault),
}

/// A call of a built-in that reaches outside the drone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) builtin: Builtin,
    first: usize,
    count: usize,
    to: Slot,
}

/// A value with a copy of all that it leads to, on its way between drones.
#[derive(Debug)]
pub(super) struct Parcel {
    heap: Heap,
    value: Value,
}

impl Parcel {
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.heap.bytes()
    }
}

/// A call under way.
#[derive(Clone, Copy, Debug)]
struct Frame {
    routine: RoutineId,
    /// Where its locals start.
    base: usize,
    /// The op being carried out; in a caller, the call.
    address: usize,
}

pub(super) struct Drone<'c> {
    code: &'c Code,
    pub(super) heap: Heap,
    pub(super) token: ProgressToken,
    slots: Vec<Value>,
    frame: Frame,
    /// Each with the slot that gets the result.
    callers: Vec<(Frame, Slot)>,
    /// By [`FileId`]: whether an import has started the file.
    imported: Vec<bool>,
    /// It has paused for the line at the current op already.
    line_announced: bool,
    collect_at_bytes: usize,
}

impl<'c> Drone<'c> {
    /// The drone that starts at the top of the main file.
    pub(super) fn first(code: &'c Code, main: RoutineId) -> Self {
        let imported = vec![false; code.modules.len()];
        let mut drone = Self::new(code, code.literals.clone(), code.statics.clone(), imported);
        drone.open_frame(main, code.statics.len(), 0);
        drone
    }

    fn new(code: &'c Code, heap: Heap, slots: Vec<Value>, imported: Vec<bool>) -> Self {
        Self {
            code,
            collect_at_bytes: next_collection(heap.bytes() + size_of_val(slots.as_slice())),
            heap,
            token: ProgressToken::default(),
            slots,
            frame: Frame { routine: RoutineId(0), base: 0, address: 0 },
            callers: Vec::new(),
            imported,
            line_announced: false,
        }
    }

    /// A drone with a copy of this one's globals, which calls the request's first argument with
    /// the rest.
    pub(super) fn fork(&mut self, request: Request) -> Fallible<Self> {
        let statics = self.code.statics.len();
        let mut slots = [&self.slots[..statics], self.arguments(request)].concat();
        let mut heap = Heap::default();
        self.charge_bytes(self.heap.bytes() / 16 + size_of_val(slots.as_slice()))?;
        self.heap.copy_to(&mut heap, &mut slots);
        self.charge_bytes(2 * heap.bytes())?;
        let task = slots[statics];
        let mut child = Self::new(self.code, heap, slots, self.imported.clone());
        child.token = self.token;
        child.start_task(task, statics + 1, request.count - 1)?;
        Ok(child)
    }

    #[inline]
    pub(super) fn arguments(&self, request: Request) -> &[Value] {
        &self.slots[request.first..][..request.count]
    }

    pub(super) fn answer(&mut self, request: Request, result: Value, ticks: u64) {
        self.set(request.to, result);
        self.token.ticks += ticks;
        self.frame.address += 1;
    }

    pub(super) fn pack(mut self, value: Value) -> Parcel {
        let (mut heap, mut roots) = (Heap::default(), [value]);
        self.heap.copy_to(&mut heap, &mut roots);
        Parcel { heap, value: roots[0] }
    }

    pub(super) fn unpack(&mut self, parcel: &mut Parcel) -> Fallible<Value> {
        self.charge_bytes(2 * parcel.bytes())?;
        let mut roots = [parcel.value];
        parcel.heap.copy_to(&mut self.heap, &mut roots);
        Ok(roots[0])
    }

    /// Garbage included.
    pub(super) fn bytes(&self) -> usize {
        self.heap.bytes() + size_of_val(self.slots.as_slice())
    }

    pub(super) fn needs_collecting(&self) -> bool {
        self.bytes() > self.collect_at_bytes
    }

    pub(super) fn collect_garbage(&mut self) {
        let end = |frame: &Frame| frame.base + self.code.routine(frame.routine).frame_size;
        let frames = self.callers.iter().map(|(frame, _)| frame).chain([&self.frame]);
        self.slots.truncate(frames.map(end).max().unwrap_or_default());
        self.heap.collect_garbage(&mut self.slots);
        let live = self.bytes();
        self.token.fuel -= (live / (4 * BYTES_A_STEP)) as i64;
        self.collect_at_bytes = next_collection(live);
    }

    #[inline]
    fn charge_bytes(&mut self, bytes: usize) -> Fallible<()> {
        self.token.work(bytes / BYTES_A_STEP)
    }

    /// What a slot holds, even if that is nothing yet.
    #[inline(always)]
    fn peek(&self, slot: Slot) -> Value {
        self.slots[slot.index(self.frame.base)]
    }

    #[inline(always)]
    fn get(&self, slot: Slot) -> Fallible<Value> {
        match self.peek(slot) {
            Value::Unset => Err(Fault::new(Cause::Unset(slot))),
            value => Ok(value),
        }
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: Value) {
        self.slots[slot.index(self.frame.base)] = value;
    }

    fn new_text(&mut self, text: &str) -> Value {
        Value::Text(self.heap.add_text(text))
    }

    fn new_list(&mut self, items: List) -> Value {
        self.token.fuel -= ALLOCATION_STEPS;
        Value::List(self.heap.add(items))
    }

    /// A tuple if `model` is one, and else a list.
    fn new_like(&mut self, model: Value, items: List) -> Value {
        match model {
            Value::Tuple(_) => Value::Tuple(self.heap.add_tuple(&items)),
            _ => self.new_list(items),
        }
    }

    fn global(&self, file: FileId, name: NameId) -> Option<Slot> {
        self.code.module(file).globals.get(&name).copied()
    }
}

fn next_collection(live_bytes: usize) -> usize {
    live_bytes + live_bytes.clamp(GARBAGE_BYTES.start, GARBAGE_BYTES.end)
}

/// Refuses a collection or string before it is made.
#[inline]
fn check_length(length: usize) -> Fallible<()> {
    if length > limits::LENGTH { Err(Fault::too_long()) } else { Ok(()) }
}
