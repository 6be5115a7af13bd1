//! The fast ops for calls and returns.

use super::{FastPath, Frame};
use crate::script::{
    builtin::{Builtin, Library},
    code::{CallRoute, NameId, Slot, SlotRange},
    limits,
    value::Value,
};

impl FastPath<'_> {
    /// Enters a script's function, if its frame fits in the slots that the VM already has.
    #[inline(always)]
    pub(super) fn call(
        &mut self,
        to: Slot,
        callee: Slot,
        arguments: SlotRange,
        name: NameId,
        route: CallRoute,
    ) -> Option<()> {
        let Value::Function(id, cells) = self.slot(callee)?.get() else { return None };
        let routine = self.code.routine(id);
        let given = arguments.count as usize;
        if !routine.arity().contains(&given) || self.callers.len() >= limits::CALL_DEPTH {
            return None;
        }
        let first = arguments.first.as_local();
        let locals = self.locals.get(first..).filter(|room| room.len() >= routine.frame_size)?;
        let caller = Frame { address: self.address(), ..*self.frame };
        self.charge(1 + routine.call_steps(), routine.call_ticks(name, route))?;

        (given..routine.locals.len()).for_each(|local| locals[local].set(Value::Unset));
        // The captured cells follow the locals.
        for (nth, slot) in (routine.locals.len()..).take(routine.captures.len()).enumerate() {
            locals[slot].set(self.heap[cells][nth]);
        }
        self.callers.push((caller, to));
        self.frame.routine = id;
        self.frame.base += first;
        self.locals = locals;
        self.go_to(routine.entry as usize);
        Some(())
    }

    /// Returns `result` to the caller. The end of a whole drone is left to the main loop.
    #[inline(always)]
    pub(super) fn leave(&mut self, result: Value, steps: usize, ticks: usize) -> Option<()> {
        let &(caller, to) = self.callers.last()?;
        // `locals` may change before the last check: if the copy fails, the fast path is left, and
        // nothing reads it again.
        self.locals = self.slots.get(caller.base..)?;
        self.copy(to, result, steps, ticks)?;
        self.callers.pop();
        self.frame.routine = caller.routine;
        self.frame.base = caller.base;
        self.go_to(caller.address + 1);
        Some(())
    }

    /// Checks that no `def` or `import` has replaced a built-in.
    #[inline(always)]
    pub(super) fn require_builtin(&self, callee: Slot, wanted: Library) -> Option<()> {
        let Value::Builtin(Builtin::Library(function)) = self.slots.get(callee.as_static())?.get()
        else {
            return None;
        };
        (function == wanted).then_some(())
    }

    #[inline(always)]
    pub(super) fn read_cell(&mut self, to: Slot, cell: Slot) -> Option<()> {
        let Value::Cell(id) = self.slot(cell)?.get() else { return None };
        self.copy(to, *self.heap[id].first()?, 1, 0)
    }
}
