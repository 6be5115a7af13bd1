//! Runs [`FastOp`]s, for as long as they apply. Most of a script's time is spent here.
//!
//! A fast op first checks everything, the fuel included. Then it either does all that its op would
//! do, or returns `None` with nothing changed. So errors, warnings and pauses all come from
//! `execute`, which is also the reference for what each op costs.
//!
//! It is all inlined into one loop, so that the position and the counters stay in registers.

mod allocating;
mod calls;
mod collections;
#[cfg(test)]
mod tests;

use super::{
    Frame, Vm,
    arithmetic::{floor, quick_remainder},
};
use crate::script::{
    code::{Address, Code, FastOp, Slot, SlotRange},
    value::{Heap, SpareLists, Value},
};
use std::{cell::Cell, slice};

/// The parts of a [`Vm`] that fast ops use, borrowed or copied for as long as the loop runs.
struct FastPath<'v> {
    code: &'v Code,
    heap: &'v mut Heap,
    spare_lists: &'v mut SpareLists,
    /// The current frame. Its address is out of date until the fast path is left.
    frame: &'v mut Frame,
    callers: &'v mut Vec<(Frame, Slot)>,
    /// All slots. They are cells so that `locals` can be a second view of them.
    slots: &'v [Cell<Value>],
    /// The slots from the current frame's base on.
    locals: &'v [Cell<Value>],
    /// The fast ops from the current one on.
    ahead: slice::Iter<'v, FastOp>,
    ticks: u64,
    /// The steps that can be taken before a pause or the limit.
    fuel: i64,
}

impl Vm<'_> {
    /// Runs up to the first op whose fast op does not apply.
    #[inline(never)]
    pub(super) fn take_fast_path(&mut self) {
        let slots = Cell::from_mut(self.slots.as_mut_slice()).as_slice_of_cells();
        // A negative reserve means that the run's limit comes before the fuel runs out.
        let past_the_limit = -self.usage.reserve.min(0);
        let mut path = FastPath {
            code: self.code,
            heap: &mut self.heap,
            spare_lists: &mut self.spare_lists,
            slots,
            locals: &slots[self.frame.base..],
            ahead: self.code.fast_ops[self.frame.address..].iter(),
            frame: &mut self.frame,
            callers: &mut self.callers,
            ticks: self.usage.ticks,
            fuel: self.usage.fuel - past_the_limit,
        };
        while path.take_next().is_some() {}
        self.usage.ticks = path.ticks;
        self.usage.fuel = path.fuel + past_the_limit;
        self.frame.address = path.address();
    }
}

impl<'v> FastPath<'v> {
    /// Runs one fast op. Returns `None` if it does not apply, which ends the loop.
    #[inline(always)]
    fn take_next(&mut self) -> Option<()> {
        match self.ahead.as_slice()[0] {
            FastOp::None => None,
            FastOp::Tick => self.charge(1, 1),
            FastOp::Copy { to, from } => self.copy(to, self.slot(from)?.get(), 1, 0),
            FastOp::ReadCell { to, cell } => self.read_cell(to, cell),

            FastOp::Add { to, left, right, extends } => {
                match (self.slot(left)?.get(), self.slot(right)?.get()) {
                    (Value::Number(left), Value::Number(right)) => {
                        self.assign_arithmetic(to, left + right)
                    }
                    (Value::Text(left), Value::Text(right)) => self.join_texts(to, left, right),
                    (Value::List(left), Value::List(right)) if !extends => {
                        self.join_lists(to, left, right)
                    }
                    _ => None,
                }
            }
            FastOp::Subtract { to, left, right } => {
                self.assign_arithmetic(to, self.number(left)? - self.number(right)?)
            }
            FastOp::Multiply { to, left, right } => {
                self.assign_arithmetic(to, self.number(left)? * self.number(right)?)
            }
            FastOp::Divide { to, left, right } => {
                self.assign_arithmetic(to, divide(self.number(left)?, self.number(right)?)?)
            }
            FastOp::FloorDivide { to, left, right } => {
                let quotient = divide(self.number(left)?, self.number(right)?)?;
                self.assign_arithmetic(to, floor(quotient))
            }
            FastOp::Remainder { to, left, right } => {
                let rest = quick_remainder(self.number(left)?, self.number(right)?)?;
                self.assign_arithmetic(to, rest)
            }
            FastOp::Compare { test, to, left, right } => {
                let holds = test.holds(self.number(left)?, self.number(right)?);
                self.assign(to, Value::Bool(holds), 1, 1)
            }
            FastOp::AddLiteral { to, left, right } => {
                self.assign_arithmetic(to, self.number(left)? + right)
            }
            FastOp::MultiplyLiteral { to, left, right } => {
                self.assign_arithmetic(to, self.number(left)? * right)
            }
            FastOp::FloorDivideLiteral { to, left, right } => {
                self.assign_arithmetic(to, floor(divide(self.number(left)?, right)?))
            }
            FastOp::RemainderLiteral { to, left, right } => {
                self.assign_arithmetic(to, quick_remainder(self.number(left)?, right)?)
            }

            FastOp::Jump { target } => self.branch(true, target, 1, 0),
            FastOp::JumpIf { value, is, ticks, target } => {
                let Value::Bool(truth) = self.slot(value)?.get() else { return None };
                self.branch(truth == is, target, 1, ticks.into())
            }
            FastOp::JumpIfCompare { test, left, right, ticks, target } => {
                let holds = test.holds(self.number(left)?, self.number(right)?);
                self.branch(holds, target, 1, 1 + usize::from(ticks))
            }
            FastOp::JumpIfLiteral { test, left, right, ticks, target } => {
                let holds = test.holds(self.number(left)?, right);
                self.branch(holds, target, 1, 1 + usize::from(ticks))
            }
            FastOp::JumpIfLength { test, left, to, callee, of, ticks, target } => {
                let left = self.number(left)?;
                let length = self.length(callee, of)?;
                // This covers three ops: the copy, and `len` and the jump, which cost a tick each.
                self.assign(to, Value::Number(length), 3, 2 + usize::from(ticks))?;
                self.skip(2);
                self.jump_if(test.holds(left, length), target)
            }
            FastOp::JumpIfIn { key, of, is, ticks, target } => {
                self.jump_if_in(key, of, is, ticks, target)
            }
            FastOp::StartLoop { state } => self.start_loop(state),
            FastOp::NextItem { to, state, target } => self.next_item(to, state, target),

            FastOp::Tuple { to, items } => self.tuple(to, items),
            FastOp::EmptyList { to } => self.empty_list(to),
            FastOp::Slice { to, of, start, end } => self.slice(to, of, start, end),
            FastOp::Unpack { to, from } => self.unpack(to, from),
            FastOp::UnpackPair { to, from } => self.unpack_pair(to, from),
            FastOp::Item { to, of, key } => self.item(to, of, key),
            FastOp::Offset { to, left, right } => self.offset(to, self.number(left)? + right),
            FastOp::SetItem { of, key, from } => self.set_item(of, key, from),
            FastOp::Length { to, callee, of } => {
                // This covers two ops: the copy, and `len`, which costs a tick.
                self.assign(to, Value::Number(self.length(callee, of)?), 2, 1)?;
                self.skip(1);
                Some(())
            }
            FastOp::Append { to, callee, list } => self.append(to, callee, list),

            FastOp::Call { to, callee, arguments, name, route } => {
                self.call(to, callee, arguments, name, route)
            }
            FastOp::Return { from } => self.leave(self.slot(from)?.get(), 1, 0),
            FastOp::ReturnCompare { test, left, right } => {
                let holds = test.holds(self.number(left)?, self.number(right)?);
                // This covers two ops: the comparison, which costs a tick, and the return.
                self.leave(Value::Bool(holds), 2, 1)
            }
        }
    }

    #[inline(always)]
    fn address(&self) -> usize {
        self.code.fast_ops.len() - self.ahead.len()
    }

    #[inline(always)]
    fn go_to(&mut self, address: usize) {
        self.ahead = self.code.fast_ops[address..].iter();
    }

    #[inline(always)]
    fn skip(&mut self, ops: usize) {
        self.ahead = self.ahead.as_slice()[ops..].iter();
    }

    /// Returns a local or a static. A static's index is beyond any frame, so one check of the
    /// bounds also tells the two apart.
    #[inline(always)]
    fn slot(&self, slot: Slot) -> Option<&'v Cell<Value>> {
        if slot.as_local() < self.locals.len() {
            Some(&self.locals[slot.as_local()])
        } else {
            mark_cold();
            self.slots.get(slot.as_static())
        }
    }

    /// Returns a range of locals.
    #[inline(always)]
    fn row(&self, row: SlotRange) -> Option<&'v [Cell<Value>]> {
        self.locals.get(row.first.as_local()..)?.get(..row.count as usize)
    }

    #[inline(always)]
    fn number(&self, slot: Slot) -> Option<f64> {
        let Value::Number(number) = self.slot(slot)?.get() else {
            mark_cold();
            return None;
        };
        Some(number)
    }

    /// Charges for the current fast op, and moves on by one op. This is the op's last check, so
    /// nothing may change before it.
    #[inline(always)]
    fn charge(&mut self, steps: usize, ticks: usize) -> Option<()> {
        if self.fuel < steps as i64 {
            mark_cold();
            return None;
        }
        self.fuel = self.fuel.wrapping_sub(steps as i64);
        self.ticks = self.ticks.wrapping_add(ticks as u64);
        self.ahead.next();
        Some(())
    }

    /// Charges for the current fast op, and writes its result to `to`.
    #[inline(always)]
    fn assign(&mut self, to: Slot, value: Value, steps: usize, ticks: usize) -> Option<()> {
        let to = self.slot(to)?;
        self.charge(steps, ticks)?;
        to.set(value);
        Some(())
    }

    /// Like [`Self::assign`], for a value of any type, which may be unset.
    #[inline(always)]
    fn copy(&mut self, to: Slot, value: Value, steps: usize, ticks: usize) -> Option<()> {
        match value {
            Value::Number(number) => self.assign(to, Value::Number(number), steps, ticks),
            Value::Unset => None,
            other => self.assign(to, other, steps, ticks),
        }
    }

    /// Writes the result of one arithmetic op, at its usual cost.
    #[inline(always)]
    fn assign_arithmetic(&mut self, to: Slot, number: f64) -> Option<()> {
        self.assign(to, Value::Number(number), 1, 1)
    }

    /// Charges for a conditional jump, and takes it if `taken` is set.
    #[inline(always)]
    fn branch(&mut self, taken: bool, target: Address, steps: usize, ticks: usize) -> Option<()> {
        self.charge(steps, ticks)?;
        self.jump_if(taken, target)
    }

    #[inline(always)]
    fn jump_if(&mut self, taken: bool, target: Address) -> Option<()> {
        if taken {
            // A jump is not rare, but the hint keeps this a branch, which processors can predict.
            mark_cold();
            self.go_to(target as usize);
        }
        Some(())
    }
}

/// Returns `None` for a division by zero, whose error is left to the main loop.
#[inline(always)]
fn divide(left: f64, right: f64) -> Option<f64> {
    (right != 0.0).then_some(left / right)
}

/// Marks a branch as unlikely, so that the compiler moves it out of the hot loop. The function is
/// `#[cold]` too, because incremental builds ignore `cold_path` by itself.
#[cold]
#[inline(always)]
fn mark_cold() {
    std::hint::cold_path();
}
