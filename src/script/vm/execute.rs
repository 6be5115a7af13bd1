//! The interpreter's loop.
//!
//! The helper of a frequent op is inlined here, and serves the usual values itself: numbers for
//! arithmetic, lists for an index. It leaves all other values to a function that is not inlined,
//! which keeps the loop small. Helpers take an op's slots by reference, so that each is loaded only
//! where it is needed. An op's time follows its count of machine instructions.

use super::{Frame, Pause, SLOW_PATH_STEPS, Vm, modules::MODULE_MEMBER_STEPS};
use crate::script::{
    code::{
        Address,
        Comparison::{AtLeast, AtMost, Equal, Greater, In, Less},
        Op, Operator, Slot,
    },
    value::{Fallible, Fault, Value},
};

impl Vm<'_> {
    /// Runs until the next pause. With `line_by_line`, it also pauses before each line.
    pub(crate) fn resume(&mut self, line_by_line: bool) -> Pause {
        let pause = if line_by_line { self.execute::<true>() } else { self.execute::<false>() };
        pause.unwrap_or_else(Pause::Failed)
    }

    /// Runs ops until one pauses or fails.
    #[inline(never)]
    fn execute<const LINE_BY_LINE: bool>(&mut self) -> Fallible<Pause> {
        let ops = self.code.ops.as_slice();
        let locations = self.code.locations.as_slice();
        let mut next = self.frame.address;
        loop {
            self.frame.address = next;
            let op = &ops[next];
            self.usage.spend(1);
            if self.usage.fuel < 0 {
                return Ok(Pause::OutOfFuel);
            }
            if LINE_BY_LINE {
                // The op that paused is reached again on resuming, and must then run.
                self.line_announced = locations[next].starts_line && !self.line_announced;
                if self.line_announced {
                    return Ok(Pause::Line);
                }
            }
            next = next.wrapping_add(1);
            let mut jump_if = |taken: bool, target: Address| {
                if taken {
                    keep_as_branch();
                    next = target as usize;
                }
            };
            match *op {
                Op::Tick { ticks } => self.usage.add_ticks(ticks as usize),
                Op::Copy { to, from } => self.set(to, self.get(from)?),
                Op::Unary { operator, ref to, ref from } => self.unary(operator, to, from)?,
                Op::Add(ref operands) => self.arithmetic(Operator::Add, operands)?,
                Op::Extend(ref operands) => self.arithmetic(Operator::Extend, operands)?,
                Op::Subtract(ref operands) => self.arithmetic(Operator::Subtract, operands)?,
                Op::Multiply(ref operands) => self.arithmetic(Operator::Multiply, operands)?,
                Op::Divide(ref operands) => self.arithmetic(Operator::Divide, operands)?,
                Op::FloorDivide(ref operands) => {
                    self.arithmetic(Operator::FloorDivide, operands)?
                }
                Op::Remainder(ref operands) => self.arithmetic(Operator::Remainder, operands)?,
                Op::Power(ref operands) => self.arithmetic(Operator::Power, operands)?,
                Op::Compare { test, to, ref left, ref right } => {
                    let holds = self.test(test, left, right)?;
                    self.set(to, Value::Bool(holds));
                }

                Op::Jump { target } => next = target as usize,
                Op::JumpIf { ref value, is, ticks, target } => {
                    self.usage.add_ticks(ticks.into());
                    jump_if(self.truth(value)? == is, target);
                }
                Op::JumpIfEqual(ref branch) => jump_if(self.takes(Equal, branch)?, branch.target),
                Op::JumpIfLess(ref branch) => jump_if(self.takes(Less, branch)?, branch.target),
                Op::JumpIfAtMost(ref branch) => jump_if(self.takes(AtMost, branch)?, branch.target),
                Op::JumpIfGreater(ref branch) => {
                    jump_if(self.takes(Greater, branch)?, branch.target)
                }
                Op::JumpIfAtLeast(ref branch) => {
                    jump_if(self.takes(AtLeast, branch)?, branch.target)
                }
                Op::JumpIfIn(ref branch) => jump_if(self.takes(In, branch)?, branch.target),
                Op::JumpIfSet { parameter, target } => {
                    jump_if(!matches!(self.slot(parameter), Value::Unset), target);
                }
                Op::StartLoop { state } => self.start_loop(state)?,
                Op::NextItem { ref to, ref state, ref target } => {
                    jump_if(self.next_item(to, state)?, *target)
                }

                Op::Tuple { to, ref items } => self.build_tuple(to, items)?,
                Op::Build { kind, to, ref items } => self.build(kind, to, items)?,
                Op::Unpack { ref to, from } => self.unpack(to, from)?,
                Op::Item { ref to, ref of, ref key } => self.item(to, of, key)?,
                Op::SetItem { ref of, ref key, ref from } => self.set_item(of, key, from)?,
                Op::Slice { to, of, ref bounds } => self.slice(to, of, bounds)?,

                Op::ReadCell { to, cell } => self.set(to, self.heap.through_cell(self.peek(cell))),
                Op::CallLibrary(function, ref call) if self.still_means(function, call) => {
                    self.call_library(function, &call.arguments, call.to)?;
                }
                Op::Call(ref call) | Op::CallLibrary(_, ref call) => {
                    if let Some(request) = self.call(call)? {
                        return Ok(Pause::Request(request));
                    }
                    next = self.frame.address;
                }
                Op::Return { from } => {
                    let result = self.get(from)?;
                    let Some((Frame { routine, base, address }, to)) = self.callers.pop() else {
                        return Ok(Pause::Done(result));
                    };
                    self.frame.routine = routine;
                    self.frame.base = base;
                    self.set(to, result);
                    next = address.wrapping_add(1);
                    if LINE_BY_LINE && !locations[next].starts_line {
                        self.frame.address = next;
                        return Ok(Pause::Returned);
                    }
                }
                Op::Import { file, frame } => {
                    self.import(file, frame)?;
                    next = self.frame.address;
                }
                Op::Share { .. }
                | Op::WriteCell { .. }
                | Op::Define { .. }
                | Op::ImportAll { .. }
                | Op::Fail { .. }
                | Op::Warning { .. }
                | Op::Member { .. }
                | Op::Attribute { .. }
                | Op::SetMember { .. } => self.slow_path(|vm| vm.execute_rare(op))?,
            }
        }
    }

    /// Runs one of the ops that are kept out of the main loop, to keep that small.
    fn execute_rare(&mut self, op: &Op) -> Fallible<()> {
        let (to, value) = match *op {
            Op::Share { local } => {
                let mut cell = self.spares.list(1);
                cell.push(self.peek(local));
                (local, Value::Cell(self.heap.add(cell)))
            }
            Op::Define { to, routine } => (to, self.define(routine)),
            Op::Member { to, of, name } => (to, self.member(self.get(of)?, name)?),
            Op::Attribute { to, of, name, function } => match self.get(of)? {
                of @ (Value::Module(_) | Value::Group(_)) => (to, self.member(of, name)?),
                of => (to, self.bind(of, name, function)?),
            },
            Op::Warning { kind } => {
                self.warn(kind);
                return Ok(());
            }
            Op::SetMember { of, name, from, ticks } => {
                self.usage.add_ticks(ticks.into());
                self.usage.add_steps(MODULE_MEMBER_STEPS)?;
                (self.member_slot(self.get(of)?, name)?, self.get(from)?)
            }
            Op::WriteCell { cell, from } => {
                if let Value::Cell(id) = self.peek(cell) {
                    self.heap[id][0] = self.get(from)?;
                }
                return Ok(());
            }
            Op::ImportAll { from, into } => return self.import_all(from, into),
            Op::Fail { reason } => {
                return Err(Fault::from_message(|| self.code.failures[reason as usize].clone()));
            }
            // `execute` runs all the others itself.
            _ => return Ok(()),
        };
        self.set(to, value);
        Ok(())
    }

    /// Does slower work out of line, and charges for the memory that it takes.
    #[inline(never)]
    pub(super) fn slow_path<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Fallible<T>,
    ) -> Fallible<T> {
        let before = self.heap.bytes();
        let result = work(self)?;
        self.usage.add_steps(SLOW_PATH_STEPS)?;
        self.charge_bytes(self.heap.bytes().saturating_sub(before))?;
        Ok(result)
    }

    /// Does `work` through [`Self::slow_path`], and writes its result to `to`.
    #[inline(always)]
    pub(super) fn assign(
        &mut self,
        to: Slot,
        work: impl FnOnce(&mut Self) -> Fallible<Value>,
    ) -> Fallible<()> {
        self.slow_path(
            #[inline(always)]
            |vm| work(vm).map(|value| vm.set(to, value)),
        )
    }
}

/// Keeps a conditional jump a branch, which a processor predicts. As a conditional move, it would
/// make the next op wait for the condition.
#[cold]
#[inline(always)]
fn keep_as_branch() {
    std::hint::cold_path();
}
