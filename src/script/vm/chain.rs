//! Runs ops as a chain: each has a small function, which ends by calling that of the next op.
//!
//! An optimising compiler turns such a last call into a jump. That is far quicker than a loop around
//! one large `match`, whose variables no longer fit in the processor's registers. It runs the same
//! ops for the same steps as that loop does, which serves where the build has no such jumps.
//!
//! Any two frequent ops in a row share one function, which halves the work of going from op to op.

use super::{Core, Pause, Vm, execute::Next, ops::rows};
use crate::script::{code::Op, value::Fallible};
use std::hint::cold_path;

/// A chain ends after so many steps, and a new one is started. Rust does not promise the jumps, and
/// this keeps the stack small without them.
const STEPS_PER_CHAIN: i64 = 2048;

/// The ops from the current one to the end of the program.
pub(super) type Rest<'a> = &'a [Instruction];
/// Runs the first op of a [`Rest`], and those that follow.
pub(super) type Handler = fn(&mut Vm, Rest);

/// An op, with the function that runs it.
#[derive(Debug)]
pub(in crate::script) struct Instruction {
    handler: Handler,
    pub(in crate::script) op: Op,
}

impl Instruction {
    /// Gives each of a program's ops its function.
    pub(in crate::script) fn chain(ops: Vec<Op>) -> Vec<Self> {
        let mut instructions = Vec::with_capacity(ops.len() + 1);
        let mut ops = ops.into_iter().peekable();
        while let Some(op) = ops.next() {
            // A build that never chains is spared the code of all the functions.
            let handler: Handler =
                if cfg!(tail_calls) { rows::handler(&op, ops.peek()) } else { |_, _| {} };
            instructions.push(Self { handler, op });
        }
        // This one is never run. It lets a function check for its own op and the next at once.
        instructions.push(Self { handler: |_, _| {}, op: Op::Tick { ticks: 0 } });
        instructions
    }
}

/// The parts of a frequent op. Each is given only ops of its own kind.
pub(super) trait Row {
    /// How many parts lie between the usual and the unusual one. It is at most 2.
    const LESS_USUAL_PARTS: usize;

    /// Serves the usual values. For any others it changes nothing, and returns `None`.
    fn usual(core: &mut Core, op: &Op) -> Option<Next>;
    /// Does the same for the next most usual values. `nth` counts those parts from 0.
    fn less_usual(nth: usize, core: &mut Core, op: &Op) -> Option<Next>;
    fn unusual(vm: &mut Vm, op: &Op) -> Fallible<Next>;
}

impl Vm<'_> {
    /// Runs ops until one pauses or fails.
    #[inline]
    pub(super) fn run_chained(&mut self) -> Pause {
        while self.usage.fuel > 0 {
            let held_back = (self.usage.fuel - STEPS_PER_CHAIN).max(0);
            self.usage.fuel -= held_back;
            self.usage.reserve += held_back;
            start(self, self.instructions, self.address);
            self.usage.fuel += held_back;
            self.usage.reserve -= held_back;
            if let Some(pause) = self.pause.take() {
                return pause;
            }
        }
        Pause::OutOfFuel
    }

    #[inline(always)]
    fn note_address(&mut self, rest: Rest) {
        self.address = self.instructions.len().wrapping_sub(rest.len());
    }
}

/// Runs a frequent op.
pub(super) fn run_one<Only: Row>(vm: &mut Vm, rest: Rest) {
    let ([first, _, ..], true) = (rest, vm.slots.are_near()) else { return };
    let Some(next) = Only::usual(&mut vm.core(), &first.op) else {
        cold_path();
        return run_other_parts::<Only>(vm, rest);
    };
    go_on(vm, rest, next);
}

/// Runs two frequent ops, unless the first jumps.
pub(super) fn run_two<First: Row, Second: Row>(vm: &mut Vm, rest: Rest) {
    let ([first, second, _, ..], true) = (rest, vm.slots.are_near()) else { return };
    let mut core = vm.core();
    match First::usual(&mut core, &first.op) {
        Some(Next::Onward) => {}
        Some(next) => return go_on(vm, rest, next),
        None => {
            cold_path();
            return run_other_parts::<First>(vm, rest);
        }
    }
    if !core.usage.take_step() {
        return run_dry(vm, &rest[1..]);
    }
    let Some(next) = Second::usual(&mut core, &second.op) else {
        cold_path();
        return run_other_parts::<Second>(vm, &rest[1..]);
    };
    go_on(vm, &rest[1..], next);
}

/// Runs an op whose usual part has not served.
#[inline(always)]
fn run_other_parts<Only: Row>(vm: &mut Vm, rest: Rest) {
    if Only::LESS_USUAL_PARTS > 0 {
        run_less_usual::<Only, 0>(vm, rest)
    } else {
        run_unusual::<Only>(vm, rest)
    }
}

/// Tries the `NTH` less usual part of an op, and then the parts after it.
#[inline(never)]
fn run_less_usual<Only: Row, const NTH: usize>(vm: &mut Vm, rest: Rest) {
    let ([first, _, ..], true) = (rest, vm.slots.are_near()) else { return };
    match Only::less_usual(NTH, &mut vm.core(), &first.op) {
        Some(next) => go_on(vm, rest, next),
        None if NTH + 1 < Only::LESS_USUAL_PARTS => run_less_usual::<Only, 1>(vm, rest),
        None => run_unusual::<Only>(vm, rest),
    }
}

#[inline(never)]
fn run_unusual<Only: Row>(vm: &mut Vm, rest: Rest) {
    run_fallible(
        vm,
        rest,
        #[inline(always)]
        |vm, op| Only::unusual(vm, op),
    );
}

/// Runs an op that may warn or fail.
#[inline(always)]
pub(super) fn run_fallible(
    vm: &mut Vm,
    rest: Rest,
    run: impl FnOnce(&mut Vm, &Op) -> Fallible<Next>,
) {
    if let Some(address) = address_after(vm, rest, run) {
        start(vm, vm.instructions, address);
    }
}

/// Does the work of [`run_fallible`], and returns the next op's address unless the VM pauses. It is a
/// function of its own, since the last call of one that has lent out its locals cannot be a jump.
#[inline(never)]
fn address_after(
    vm: &mut Vm,
    rest: Rest,
    run: impl FnOnce(&mut Vm, &Op) -> Fallible<Next>,
) -> Option<usize> {
    let ([first, ..], true) = (rest, vm.slots.are_near()) else { return None };
    vm.note_address(rest);
    match run(vm, &first.op).unwrap_or_else(|fault| Next::Pause(Pause::Failed(fault))) {
        Next::Onward => Some(vm.address.wrapping_add(1)),
        Next::Jump(target) => Some(target as usize),
        Next::Pause(pause) => {
            vm.pause = Some(pause);
            None
        }
    }
}

/// Goes to what follows the first op of `rest`.
#[inline(always)]
fn go_on(vm: &mut Vm, rest: Rest, next: Next) {
    match next {
        Next::Onward => start(vm, rest, 1),
        Next::Jump(target) => start(vm, vm.instructions, target as usize),
        Next::Pause(pause) => vm.pause = Some(pause),
    }
}

/// Runs the op at `index`, unless the fuel has run out. Every routine ends with a return, so there
/// is always such an op.
#[inline(always)]
fn start(vm: &mut Vm, instructions: Rest, index: usize) {
    let Some(next) = instructions.get(index) else { return };
    if vm.usage.take_step() {
        (next.handler)(vm, &instructions[index..])
    } else {
        run_dry(vm, &instructions[index..])
    }
}

/// Ends a chain before the first op of `rest`, and gives that op's step back.
#[cold]
#[inline(never)]
fn run_dry(vm: &mut Vm, rest: Rest) {
    vm.usage.fuel += 1;
    vm.note_address(rest);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::{FileId, Program};

    /// A browser runs the loop and a desktop the chain, and a limit must stop both at the same op.
    #[test]
    fn a_chain_pauses_where_the_loop_does() {
        let text = "
def f(n, seen):
 for step in (1, 2):
  if n > step and (n, step) not in seen: seen[(n, step)] = f(n - step, seen) + str(n)[-1]
 return 'a' + 'b'
while True: f(300, {})";
        let program = Program::from_text("test.py", text, None).unwrap();
        let code = program.code();
        let main = code.module(FileId::MAIN).body.clone().unwrap();
        let mut vms = [Vm::first(code, main), Vm::first(code, main)];
        for fuel in
            (1..200).chain([STEPS_PER_CHAIN - 1, STEPS_PER_CHAIN, STEPS_PER_CHAIN + 1, 50_000])
        {
            for vm in &mut vms {
                vm.usage.fuel = fuel;
                vm.usage.reserve = 1000;
            }
            let [chained, looped] = &mut vms;
            assert!(matches!(chained.resume(false), Pause::OutOfFuel));
            assert!(matches!(looped.run_in_a_loop(false), Ok(Pause::OutOfFuel)));
            let state = |vm: &Vm| (vm.address, vm.usage.fuel, vm.usage.reserve, vm.usage.ticks);
            assert_eq!(state(chained), state(looped));
        }
    }
}
