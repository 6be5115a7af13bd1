//! The loop that runs one [op](super::ops) after another, and the ops that belong to no other topic.

use super::{Core, Pause, SLOW_PATH_STEPS, Vm, modules::MODULE_MEMBER_STEPS, ops};
use crate::script::{
    code::{Address, Op, Slot},
    value::{Fallible, Fault, Value, Word},
};

/// Where a VM goes after an op.
pub(super) enum Next {
    Onward,
    Jump(Address),
    Pause(Pause),
}

impl Next {
    #[inline(always)]
    pub(super) fn jump_if(is_taken: bool, target: Address) -> Self {
        if is_taken { Self::Jump(target) } else { Self::Onward }
    }
}

impl From<()> for Next {
    #[inline(always)]
    fn from((): ()) -> Self {
        Self::Onward
    }
}

impl Core<'_> {
    #[inline(always)]
    pub(super) fn tick(&mut self, ticks: u32) -> Option<()> {
        self.usage.add_ticks(ticks as usize);
        Some(())
    }

    #[inline(always)]
    pub(super) fn jump(&self, target: Address) -> Option<Next> {
        Some(Next::Jump(target))
    }

    #[inline(always)]
    pub(super) fn read_cell(&mut self, to: Slot, cell: Slot) -> Option<()> {
        self.slots.set(to, self.heap.through_cell(self.slots.peek(cell)));
        Some(())
    }

    #[inline(always)]
    pub(super) fn copy(&mut self, to: Slot, from: Slot) -> Option<()> {
        self.slots.if_set(from).map(|value| self.slots.set(to, value))
    }
}

impl Vm<'_> {
    /// Runs until the next pause. With `line_by_line`, it also pauses before each line.
    #[inline]
    pub(crate) fn resume(&mut self, line_by_line: bool) -> Pause {
        if !line_by_line && self.slots.are_near() {
            return self.run_chained();
        }
        self.run_in_a_loop(line_by_line).unwrap_or_else(Pause::Failed)
    }

    /// Runs ops until one pauses or fails.
    #[inline(never)]
    pub(super) fn run_in_a_loop(&mut self, line_by_line: bool) -> Fallible<Pause> {
        let instructions = self.instructions;
        let locations = self.code.locations.as_slice();
        let mut address = self.address;
        loop {
            self.address = address;
            if self.usage.fuel <= 0 {
                return Ok(Pause::OutOfFuel);
            }
            if line_by_line {
                // The op that paused is reached again on resuming, and must then run.
                self.line_announced = locations[address].starts_line && !self.line_announced;
                if self.line_announced {
                    return Ok(Pause::Line);
                }
            }
            self.usage.spend(1);
            let op = &instructions[address].op;
            match ops::run(self, op)? {
                Next::Onward => address = address.wrapping_add(1),
                Next::Jump(target) => {
                    address = target as usize;
                    let has_returned = line_by_line && matches!(op, Op::Return { .. });
                    if has_returned && !locations[address].starts_line {
                        self.address = address;
                        return Ok(Pause::Returned);
                    }
                }
                Next::Pause(pause) => return Ok(pause),
            }
        }
    }

    /// Writes the result of `work` to `to`.
    #[inline(always)]
    pub(super) fn assign(
        &mut self,
        to: Slot,
        work: impl FnOnce(&mut Self) -> Fallible<Word>,
    ) -> Fallible<()> {
        let result = work(self)?;
        self.slots.set(to, result);
        Ok(())
    }

    /// Runs one of the ops that are too rare to have a row of their own.
    pub(super) fn run_rare(&mut self, op: &Op) -> Fallible<()> {
        let (to, value) = match *op {
            Op::Share { local } => {
                (local, Value::Cell(self.heap.add_sequence([self.slots.peek(local)])).word())
            }
            Op::Define { to, routine, ref cells } => (to, self.define(routine, cells)),
            Op::Member { to, of, name } => (to, self.member(self.slots.get(of)?.value(), name)?),
            Op::Attribute { to, of, name, function } => match self.slots.get(of)?.value() {
                of @ (Value::Module(_) | Value::Group(_)) => (to, self.member(of, name)?),
                of => (to, self.bind(of.word(), name, function)?),
            },
            Op::Warning { kind } => {
                self.warn(kind);
                return Ok(());
            }
            Op::SetMember { of, name, from, ticks } => {
                self.usage.add_ticks(ticks.into());
                self.usage.add_steps(MODULE_MEMBER_STEPS)?;
                (self.member_slot(self.slots.get(of)?.value(), name)?, self.slots.get(from)?)
            }
            Op::WriteCell { cell, from } => {
                if let Some(id) = self.heap.cell_id(self.slots.peek(cell)) {
                    self.heap.set_item(id, 0, self.slots.get(from)?);
                }
                return Ok(());
            }
            Op::ImportAll { from, into } => return self.import_all(from, into),
            Op::Fail { reason } => {
                return Err(Fault::from_message(|| self.code.failures[reason as usize].clone()));
            }
            // All the others have their own rows.
            _ => return Ok(()),
        };
        self.slots.set(to, value);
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
        self.usage.spend(SLOW_PATH_STEPS);
        self.charge_bytes(self.heap.bytes().saturating_sub(before))?;
        Ok(result)
    }
}
