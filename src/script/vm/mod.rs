//! The virtual machine that runs one drone: its memory, its clock and its position in the code.
//!
//! A VM knows nothing of the farm or of other drones. It computes until it needs them, and then
//! pauses with a [`Request`].
//!
//! [`ops`] says what each op does, and [`chain`] or the loop in [`execute`] runs them. Variables lie in
//! [`slots`], and [`stack`] explains how calls share those.

mod arithmetic;
mod building;
mod calls;
mod chain;
mod collections;
mod comparisons;
mod execute;
mod functions;
mod inspect;
mod items;
mod library;
mod loops;
mod memory;
mod modules;
mod operators;
mod ops;
mod slide;
mod slots;
mod stack;
mod start;
mod uncalled;
mod warnings;

use super::{
    FileId, Warnings,
    builtin::Builtin,
    code::{Code, NameId, RoutineId, Slot},
    value::{Fault, Heap, Usage, Value, Word},
};
pub(super) use chain::Instruction;
use items::LastFound;
use slots::Slots;
use stack::Stack;

/// How many bytes of a string count as one step when it is searched, or its letters are counted.
const SCANNED_BYTES_PER_STEP: usize = 2;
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
    /// The slot that receives the result.
    to: Slot,
}

/// The interpreter of one drone, with all of that drone's memory.
pub(super) struct Vm<'c> {
    code: &'c Code,
    /// The instructions of `code`, one load nearer.
    instructions: &'c [Instruction],
    pub(super) heap: Heap,
    pub(super) usage: Usage,
    pub(super) warnings: Warnings,
    warning_state: warnings::WarningState,
    /// The empty heap that the next garbage collection fills.
    spare_heap: Heap,
    slots: Slots,
    /// The routine that is running.
    routine: RoutineId,
    /// The index of the current op.
    address: usize,
    stack: Stack,
    last_found: LastFound,
    /// Why a [`chain`] of ops has ended, unless it was for lack of fuel.
    pause: Option<Pause>,
    /// The arguments of a call that takes the slow way, while it is being made.
    gathered: Vec<Word>,
    /// The arguments of the latest [`Request`].
    requested: Vec<Value>,
    /// For each [`FileId`], whether an import has started the file.
    imported: Vec<bool>,
    /// Whether the VM has already paused for the line at the current op.
    line_announced: bool,
    /// The memory in use at which the next garbage collection is due.
    collect_at_bytes: usize,
}

/// The parts of a VM that the frequent ops work on.
///
/// After each write to a slot, the compiler would read the VM's fields again, in case it was one of
/// them. It keeps these in the processor's registers.
struct Core<'a> {
    code: &'a Code,
    slots: Slots<&'a mut [Word]>,
    heap: &'a mut Heap,
    usage: &'a mut Usage,
    stack: &'a mut Stack,
    last_found: &'a mut LastFound,
    routine: &'a mut RoutineId,
}

impl<'c> Vm<'c> {
    /// Makes the first drone's VM, at the top of the main file.
    pub(super) fn first(code: &'c Code, main: RoutineId) -> Self {
        let imported = vec![false; code.modules.len()];
        let slots = Slots::new(&code.slots);
        let mut vm = Self::new(code, code.literals.clone(), slots, imported);
        vm.routine = main;
        vm.address = code.routine(main).entry as usize;
        vm.schedule_collection();
        vm
    }

    fn new(code: &'c Code, heap: Heap, slots: Slots, imported: Vec<bool>) -> Self {
        Self {
            code,
            instructions: &code.instructions,
            heap,
            usage: Usage::default(),
            warnings: Warnings::default(),
            warning_state: warnings::WarningState::default(),
            spare_heap: Heap::default(),
            slots,
            routine: RoutineId::default(),
            address: 0,
            stack: Stack::default(),
            last_found: LastFound::NOWHERE_YET,
            pause: None,
            gathered: Vec::new(),
            requested: Vec::new(),
            imported,
            line_announced: false,
            collect_at_bytes: 0,
        }
    }

    /// Returns the arguments of the latest [`Request`].
    #[inline]
    pub(super) fn arguments(&self) -> &[Value] {
        &self.requested
    }

    /// Completes a paused call with its result and its cost, so that the VM can resume.
    #[inline]
    pub(super) fn answer(&mut self, request: Request, result: Value, ticks: u64) {
        self.slots.set(request.to, result.word());
        self.usage.ticks += ticks;
        self.address += 1;
    }

    #[inline(always)]
    fn core(&mut self) -> Core<'_> {
        let Self { code, slots, heap, usage, stack, last_found, routine, .. } = self;
        Core { code, slots: slots.lend(), heap, usage, stack, last_found, routine }
    }

    fn new_text(&mut self, text: &str) -> Word {
        Value::Text(self.heap.add_text(text)).word()
    }

    fn global(&self, file: FileId, name: NameId) -> Option<Slot> {
        self.code.module(file).globals.get(&name).copied()
    }
}
