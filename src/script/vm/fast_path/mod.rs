//! Runs [`Shortcut`]s, for as long as they apply. Most of a script's time is spent here.
//!
//! A shortcut first checks everything, the fuel included. Then it either does all that its op would
//! do, or returns `None` with nothing changed. So errors, notes and pauses all come from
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
    code::{Address, Code, Shortcut, Slot, SlotRange},
    value::{Heap, Spares, Value},
};
use std::{cell::Cell, slice};

struct FastPath<'v> {
    code: &'v Code,
    heap: &'v mut Heap,
    spares: &'v mut Spares,
    /// Its address is out of date until the fast path is left.
    frame: &'v mut Frame,
    callers: &'v mut Vec<(Frame, Slot)>,
    slots: &'v [Cell<Value>],
    /// The slots from the current frame's base on.
    locals: &'v [Cell<Value>],
    /// The shortcuts from the current one on.
    ahead: slice::Iter<'v, Shortcut>,
    ticks: u64,
    /// The steps that can be taken before a pause or the limit.
    fuel: i64,
}

impl Vm<'_> {
    /// Runs up to the first op whose shortcut does not apply.
    #[inline(never)]
    pub(super) fn take_fast_path(&mut self) {
        let slots = Cell::from_mut(self.slots.as_mut_slice()).as_slice_of_cells();
        let past_the_limit = -self.usage.reserve.min(0);
        let mut path = FastPath {
            code: self.code,
            heap: &mut self.heap,
            spares: &mut self.spares,
            slots,
            locals: &slots[self.frame.base..],
            ahead: self.code.shortcuts[self.frame.address..].iter(),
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
    #[inline(always)]
    fn take_next(&mut self) -> Option<()> {
        match self.ahead.as_slice()[0] {
            Shortcut::None => None,
            Shortcut::Tick => self.charge(1, 1),
            Shortcut::Copy { to, from } => self.copy(to, self.slot(from)?.get(), 1, 0),
            Shortcut::ReadCell { to, cell } => self.read_cell(to, cell),

            Shortcut::Add { to, left, right, extends } => {
                match (self.slot(left)?.get(), self.slot(right)?.get()) {
                    (Value::Number(left), Value::Number(right)) => self.result(to, left + right),
                    (Value::Text(left), Value::Text(right)) => self.join_texts(to, left, right),
                    (Value::List(left), Value::List(right)) if !extends => {
                        self.join_lists(to, left, right)
                    }
                    _ => None,
                }
            }
            Shortcut::Subtract { to, left, right } => {
                self.result(to, self.number(left)? - self.number(right)?)
            }
            Shortcut::Multiply { to, left, right } => {
                self.result(to, self.number(left)? * self.number(right)?)
            }
            Shortcut::Divide { to, left, right } => {
                self.result(to, divide(self.number(left)?, self.number(right)?)?)
            }
            Shortcut::FloorDivide { to, left, right } => {
                self.result(to, floor(divide(self.number(left)?, self.number(right)?)?))
            }
            Shortcut::Remainder { to, left, right } => {
                self.result(to, quick_remainder(self.number(left)?, self.number(right)?)?)
            }
            Shortcut::Compare { test, to, left, right } => {
                let holds = test.hold(self.number(left)?, self.number(right)?);
                self.assign(to, Value::Bool(holds), 1, 1)
            }
            Shortcut::AddLiteral { to, left, right } => self.result(to, self.number(left)? + right),
            Shortcut::MultiplyLiteral { to, left, right } => {
                self.result(to, self.number(left)? * right)
            }
            Shortcut::FloorDivideLiteral { to, left, right } => {
                self.result(to, floor(divide(self.number(left)?, right)?))
            }
            Shortcut::RemainderLiteral { to, left, right } => {
                self.result(to, quick_remainder(self.number(left)?, right)?)
            }

            Shortcut::Jump { target } => self.branch(true, target, 1, 0),
            Shortcut::JumpIf { value, is, ticks, target } => {
                let Value::Bool(truth) = self.slot(value)?.get() else { return None };
                self.branch(truth == is, target, 1, ticks.into())
            }
            Shortcut::JumpIfCompare { test, left, right, ticks, target } => {
                let holds = test.hold(self.number(left)?, self.number(right)?);
                self.branch(holds, target, 1, 1 + usize::from(ticks))
            }
            Shortcut::JumpIfLiteral { test, left, right, ticks, target } => {
                self.branch(test.hold(self.number(left)?, right), target, 1, 1 + usize::from(ticks))
            }
            Shortcut::JumpIfLength { test, left, to, callee, of, ticks, target } => {
                let left = self.number(left)?;
                let length = self.length(callee, of)?;
                self.assign(to, Value::Number(length), 3, 2 + usize::from(ticks))?;
                self.skip(2);
                self.jump_if(test.hold(left, length), target)
            }
            Shortcut::JumpIfIn { key, of, is, ticks, target } => {
                self.jump_if_in(key, of, is, ticks, target)
            }
            Shortcut::StartLoop { state } => self.start_loop(state),
            Shortcut::NextItem { to, state, target } => self.next_item(to, state, target),

            Shortcut::Tuple { to, items } => self.tuple(to, items),
            Shortcut::EmptyList { to } => self.empty_list(to),
            Shortcut::Slice { to, of, start, end } => self.slice(to, of, start, end),
            Shortcut::Unpack { to, from } => self.unpack(to, from),
            Shortcut::UnpackPair { to, from } => self.unpack_pair(to, from),
            Shortcut::Item { to, of, key } => self.item(to, of, key),
            Shortcut::Offset { to, left, right } => self.offset(to, self.number(left)? + right),
            Shortcut::SetItem { of, key, from } => self.set_item(of, key, from),
            Shortcut::Length { to, callee, of } => {
                self.assign(to, Value::Number(self.length(callee, of)?), 2, 1)?;
                self.skip(1);
                Some(())
            }
            Shortcut::Append { to, callee, list } => self.append(to, callee, list),

            Shortcut::Call { to, callee, arguments, name, route } => {
                self.call(to, callee, arguments, name, route)
            }
            Shortcut::Return { from } => self.leave(self.slot(from)?.get(), 1, 0),
            Shortcut::ReturnCompare { test, left, right } => {
                self.leave(Value::Bool(test.hold(self.number(left)?, self.number(right)?)), 2, 1)
            }
        }
    }

    #[inline(always)]
    fn address(&self) -> usize {
        self.code.shortcuts.len() - self.ahead.len()
    }

    #[inline(always)]
    fn go_to(&mut self, address: usize) {
        self.ahead = self.code.shortcuts[address..].iter();
    }

    #[inline(always)]
    fn skip(&mut self, ops: usize) {
        self.ahead = self.ahead.as_slice()[ops..].iter();
    }

    /// For a local, the one check of bounds also tells that it is not a static.
    #[inline(always)]
    fn slot(&self, slot: Slot) -> Option<&'v Cell<Value>> {
        if slot.as_local() < self.locals.len() {
            Some(&self.locals[slot.as_local()])
        } else {
            rarely();
            self.slots.get(slot.as_static())
        }
    }

    #[inline(always)]
    fn row(&self, row: SlotRange) -> Option<&'v [Cell<Value>]> {
        self.locals.get(row.first.as_local()..)?.get(..row.count as usize)
    }

    #[inline(always)]
    fn number(&self, slot: Slot) -> Option<f64> {
        let Value::Number(number) = self.slot(slot)?.get() else {
            rarely();
            return None;
        };
        Some(number)
    }

    /// Charges for the current shortcut, and moves on to the next.
    /// This is its last check, so nothing may change before it.
    #[inline(always)]
    fn charge(&mut self, steps: usize, ticks: usize) -> Option<()> {
        if self.fuel < steps as i64 {
            rarely();
            return None;
        }
        self.fuel = self.fuel.wrapping_sub(steps as i64);
        self.ticks = self.ticks.wrapping_add(ticks as u64);
        self.ahead.next();
        Some(())
    }

    #[inline(always)]
    fn assign(&mut self, to: Slot, value: Value, steps: usize, ticks: usize) -> Option<()> {
        let to = self.slot(to)?;
        self.charge(steps, ticks)?;
        to.set(value);
        Some(())
    }

    /// Like [`Self::assign`], for a value of any type.
    #[inline(always)]
    fn copy(&mut self, to: Slot, value: Value, steps: usize, ticks: usize) -> Option<()> {
        match value {
            Value::Number(number) => self.assign(to, Value::Number(number), steps, ticks),
            Value::Unset => None,
            other => self.assign(to, other, steps, ticks),
        }
    }

    /// Ends a piece of arithmetic.
    #[inline(always)]
    fn result(&mut self, to: Slot, number: f64) -> Option<()> {
        self.assign(to, Value::Number(number), 1, 1)
    }

    #[inline(always)]
    fn branch(&mut self, taken: bool, target: Address, steps: usize, ticks: usize) -> Option<()> {
        self.charge(steps, ticks)?;
        self.jump_if(taken, target)
    }

    #[inline(always)]
    fn jump_if(&mut self, taken: bool, target: Address) -> Option<()> {
        if taken {
            // Not rare, but this keeps it a branch, which the processor can predict.
            rarely();
            self.go_to(target as usize);
        }
        Some(())
    }
}

#[inline(always)]
fn divide(left: f64, right: f64) -> Option<f64> {
    (right != 0.0).then_some(left / right)
}

/// Moves a branch out of the way. Incremental builds ignore `cold_path` by itself.
#[cold]
#[inline(always)]
fn rarely() {
    std::hint::cold_path();
}
