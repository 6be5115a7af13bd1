//! Defines a script's own functions, enters them and returns from them.

use super::{Core, Pause, Vm, calls::wrong_arity, execute::Next, stack::Caller};
use crate::{
    message::message,
    script::{
        code::{Address, Call, CallForm, CallRoute, CallSite, NameId, Routine, RoutineId, Slot},
        limits,
        value::{Fallible, Fault, Id, Sequence, Value, Word, fault},
    },
};
use std::ops::RangeInclusive;

/// The extra steps charged for a call and its return.
pub(super) const CALL_STEPS: usize = 4;
/// How many slots of a frame count as one step when they are saved and restored.
const SAVED_SLOTS_PER_STEP: usize = 4;

impl Routine {
    /// Returns how many arguments a call may have.
    #[inline(always)]
    fn arity(&self) -> RangeInclusive<usize> {
        self.required..=self.parameters
    }

    /// Returns the steps for a call and its return, which grow with the size of the frame.
    #[inline(always)]
    fn call_steps(&self) -> usize {
        CALL_STEPS.wrapping_add(self.locals.len().wrapping_add(self.captures) / 2)
    }

    /// Returns the cost of calling it as `name`.
    #[inline(always)]
    fn call_ticks(&self, name: NameId, route: CallRoute) -> usize {
        let is_direct = match route {
            CallRoute::Builtin | CallRoute::Name => self.name == name,
            CallRoute::Result => self.is_returned,
            CallRoute::Indirect => false,
        };
        (!is_direct).into()
    }
}

impl Core<'_> {
    /// Makes the call `f(…)` of a script's own function, if nothing is wrong with it. Without
    /// `MAY_ALLOCATE`, the function must not be in progress, and the stack must have room.
    #[inline(always)]
    pub(super) fn call_function<const MAY_ALLOCATE: bool>(&mut self, call: &Call) -> Option<Next> {
        let (id, cells) =
            self.slots.peek(call.callee).function().filter(|_| call.form == CallForm::Function)?;
        let routine = self.code.routines.get(id.0 as usize)?;
        let frame = routine.frame;
        if !self.can_call(routine, call.arguments.len()) {
            return None;
        }
        self.slots.mark_waiting(call.caller);
        let saved = if MAY_ALLOCATE {
            self.stack.save(&mut self.slots, frame)
        } else if self.slots.is_waiting(routine) || self.stack.is_full() {
            return None;
        } else {
            &[]
        };
        let saved_count = saved.len();
        let mut to = routine.local(0);
        for &from in &call.arguments {
            // When a function calls itself, an earlier argument may have taken this one's slot.
            let displaced = saved.get(from.index().wrapping_sub(frame.index()));
            let argument = displaced.copied().unwrap_or_else(|| self.slots.peek(from));
            if argument == Word::UNSET {
                self.stack.restore(&mut self.slots, frame, saved_count);
                return None;
            }
            self.slots.set(to, argument);
            to = to.after(1);
        }
        self.push_caller(call.caller, call.to, saved_count);
        self.usage.add_ticks(routine.call_ticks(call.name, call.route));
        Some(Next::Jump(self.enter(id, routine, cells, call.arguments.len())))
    }

    #[inline(always)]
    fn can_call(&self, routine: &Routine, arguments: usize) -> bool {
        routine.arity().contains(&arguments) && self.stack.callers.len() < limits::CALL_DEPTH
    }

    /// Makes the current routine wait for a call of `callee`, whose frame is then free.
    pub(super) fn begin_waiting(&mut self, site: CallSite, to: Slot, callee: &Routine) {
        self.slots.mark_waiting(site);
        let saved = self.stack.save(&mut self.slots, callee.frame).len();
        self.push_caller(site, to, saved);
    }

    /// Notes that the current routine waits for a call, for which so many slots were saved.
    #[inline(always)]
    fn push_caller(&mut self, site: CallSite, to: Slot, saved: usize) {
        self.usage.spend(saved / SAVED_SLOTS_PER_STEP);
        self.stack.callers.push(Caller {
            routine: *self.routine,
            return_to: site.resume_at,
            to,
            saved: saved as u32,
        });
    }

    /// Makes a routine current, whose first `given` locals hold its arguments. Returns the address of
    /// its first op.
    #[inline(always)]
    fn enter(
        &mut self,
        id: RoutineId,
        routine: &Routine,
        cells: Id<Sequence>,
        given: usize,
    ) -> Address {
        let &Routine { captures, entry, .. } = routine;
        let mut slot = routine.local(given);
        let first_cell = routine.local(routine.locals.len());
        self.usage.spend(routine.call_steps().wrapping_add(given));
        *self.routine = id;
        while slot != first_cell {
            self.slots.set(slot, Word::UNSET);
            slot = slot.after(1);
        }
        if captures > 0 {
            for &cell in &self.heap[cells] {
                self.slots.set(slot, cell);
                slot = slot.after(1);
            }
        }
        entry
    }

    /// Returns from a call that displaced no other.
    #[inline(always)]
    pub(super) fn return_plainly(&mut self, from: Slot, frame: Slot) -> Option<Next> {
        let result = self.slots.if_set(from)?;
        let caller = self.stack.callers.pop_if(|caller| caller.saved == 0)?;
        Some(self.return_to(caller, frame, result))
    }

    /// Returns from any call but a drone's first.
    #[inline(always)]
    pub(super) fn return_to_caller(&mut self, from: Slot, frame: Slot) -> Option<Next> {
        let result = self.slots.if_set(from)?;
        let caller = self.stack.callers.pop()?;
        Some(self.return_to(caller, frame, result))
    }

    #[inline(always)]
    fn return_to(&mut self, caller: Caller, frame: Slot, result: Word) -> Next {
        self.stack.restore(&mut self.slots, frame, caller.saved as usize);
        *self.routine = caller.routine;
        self.slots.set(caller.to, result);
        Next::Jump(caller.return_to)
    }
}

impl Vm<'_> {
    /// Like [`Core::call_function`], for any form of call, whose arguments have been gathered.
    pub(super) fn call_routine(
        &mut self,
        id: RoutineId,
        cells: Id<Sequence>,
        arguments: &[Word],
        route: CallRoute,
        call: &Call,
    ) -> Fallible<Next> {
        let routine = self.code.routine(id);
        self.usage.add_ticks(routine.call_ticks(call.name, route));
        self.check_call(routine, arguments.len())?;
        self.core().begin_waiting(call.caller, call.to, routine);
        Ok(Next::Jump(self.enter_with(id, cells, arguments)))
    }

    /// Makes a function value, with the cells that it captures from the current frame.
    pub(super) fn define(&mut self, routine: RoutineId, cells: &[Slot]) -> Word {
        self.usage.add_ticks(1);
        let cells = self.heap.add_sequence(cells.iter().map(|&cell| self.slots.peek(cell)));
        Value::Function(routine, cells).word()
    }

    /// Ends the drone's first routine, whose frame starts at `frame`, with the result in `from`.
    #[inline(always)]
    pub(super) fn finish(&mut self, from: Slot, frame: Slot) -> Fallible<Next> {
        let result = self.slots.get(from)?;
        self.stack.restore(&mut self.slots.lend(), frame, 0);
        Ok(Next::Pause(Pause::Done(result.value())))
    }

    /// Enters the function that a drone starts with. It has no caller, so its return ends the
    /// drone.
    pub(super) fn start_task(&mut self, task: Word, arguments: &[Word]) -> Fallible<()> {
        let Some((id, cells)) = task.function() else {
            let wanted = message!("wanted-function");
            let given = self.preview(task);
            let cause = message!("fault-argument", function = "spawn_drone", wanted, given);
            let advice = (!task.value().is_callable()).then(|| message!("advice-task"));
            return Err(Fault::from_message(|| cause.with_advice(advice)));
        };
        self.check_call(self.code.routine(id), arguments.len())?;
        self.address = self.enter_with(id, cells, arguments) as usize;
        Ok(())
    }

    /// Checks that a routine can be called now with so many arguments.
    fn check_call(&mut self, routine: &Routine, count: usize) -> Fallible<()> {
        if self.core().can_call(routine, count) {
            Ok(())
        } else if routine.arity().contains(&count) {
            Err(fault!("fault-call-depth", limit = limits::CALL_DEPTH))
        } else {
            Err(wrong_arity(self.code.name(routine.name), routine.arity(), count, None))
        }
    }

    /// Like [`Core::enter`], but it also writes the arguments.
    fn enter_with(&mut self, id: RoutineId, cells: Id<Sequence>, arguments: &[Word]) -> Address {
        let routine = self.code.routine(id);
        self.slots.stretch(routine.local(0), arguments.len()).copy_from_slice(arguments);
        self.core().enter(id, routine, cells, arguments.len())
    }
}
