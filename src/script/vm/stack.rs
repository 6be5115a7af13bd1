//! The calls in progress.
//!
//! Each routine has one frame at a fixed place among the slots, so an op reaches a local as directly
//! as a global. Only a call of a routine that is already in progress has more to do: it saves the
//! frame, and its return restores it.
//!
//! A frame's first slot tells how much there is to save. A routine writes that at each call that it
//! makes, and unsets it when it returns.

use super::slots::Slots;
use crate::script::{
    code::{Address, CallSite, Code, Routine, RoutineId, Slot},
    value::{Value, Word},
};
use std::ops::DerefMut;

/// A call that waits for another to return.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub(super) routine: RoutineId,
    /// The op after the call.
    pub(super) return_to: Address,
    /// The slot that receives the result.
    pub(super) to: Slot,
    /// How many slots of the callee's frame were saved.
    pub(super) saved: u32,
}

/// The calls under the current one, with what recursion has displaced of their frames.
#[derive(Default)]
pub(super) struct Stack {
    pub(super) callers: Vec<Caller>,
    pub(super) saved: Vec<Word>,
}

impl Stack {
    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.callers.len() == self.callers.capacity()
    }

    /// Frees the frame at `callee` for another call. Returns the slots that it had to save.
    #[inline(always)]
    pub(super) fn save(&mut self, slots: &mut Slots<&mut [Word]>, callee: Slot) -> &[Word] {
        let Some(in_use) = slots.if_set(callee) else { return &[] };
        let start = self.saved.len();
        // Frames are small, so copying slot by slot is quicker than the library call for a slice.
        for nth in 0..in_use.count() {
            self.saved.push(slots.peek(callee.after(nth)));
        }
        &self.saved[start..]
    }

    /// Undoes [`Self::save`], which saved so many slots.
    #[inline(always)]
    pub(super) fn restore(&mut self, slots: &mut Slots<&mut [Word]>, callee: Slot, saved: usize) {
        if saved == 0 {
            return slots.set(callee, Word::UNSET);
        }
        let start = self.saved.len() - saved;
        for (nth, &word) in self.saved[start..].iter().enumerate() {
            slots.set(callee.after(nth), word);
        }
        self.saved.truncate(start);
    }
}

impl<B: DerefMut<Target = [Word]>> Slots<B> {
    /// Unsets the slots that no call in progress uses, so that they keep no garbage alive.
    pub(super) fn clear_unused(&mut self, code: &Code, current: &Routine) {
        for routine in code.routines.iter().filter(|routine| routine.frame != current.frame) {
            let in_use = self.if_set(routine.frame).map_or(0, Word::count);
            self.stretch(routine.frame, routine.frame_size)[in_use..].fill(Word::UNSET);
        }
    }

    /// Notes how much of a routine's frame must outlast the call that it is making.
    #[inline(always)]
    pub(super) fn mark_waiting(&mut self, site: CallSite) {
        self.set(site.frame, Value::Count(site.slots as usize).word());
    }

    /// Whether the routine is in progress, and has made a call.
    #[inline(always)]
    pub(super) fn is_waiting(&self, routine: &Routine) -> bool {
        self.if_set(routine.frame).is_some()
    }
}
