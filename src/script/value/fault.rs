//! Why a drone cannot go on, and the token that counts what it has used.

use crate::{
    message::Message,
    script::{ScriptError, code::Slot, limits},
};

pub(in crate::script) type Fallible<T> = Result<T, Fault>;

/// An error that does not know its line yet. Boxed, to keep results small in the hot loop.
#[derive(Debug)]
pub(in crate::script) struct Fault(pub(in crate::script) Box<Cause>);

#[derive(Debug)]
pub(in crate::script) enum Cause {
    Message(Message),
    /// The variable in this slot has no value.
    Unset(Slot),
    /// An imported file has a syntax error.
    Import(ScriptError),
}

/// A [`Fault`] with this [`message!`](crate::message::message).
macro_rules! fault {
    ($($message:tt)*) => {
        $crate::script::value::Fault::saying(|| $crate::message::message!($($message)*))
    };
}
pub(in crate::script) use fault;

impl Fault {
    #[cold]
    pub(in crate::script) fn new(cause: Cause) -> Self {
        Self(Box::new(cause))
    }

    /// Takes a closure, so that the code that builds the message stays out of the hot loop.
    #[cold]
    #[inline(never)]
    pub(in crate::script) fn saying(message: impl FnOnce() -> Message) -> Self {
        Self::new(Cause::Message(message()))
    }

    pub(in crate::script) fn runaway() -> Self {
        fault!("fault-steps", limit = limits::STEPS)
    }

    pub(in crate::script) fn too_long() -> Self {
        fault!("fault-too-long", limit = limits::LENGTH)
    }

    pub(super) fn too_deep() -> Self {
        fault!("fault-too-deep", limit = limits::NESTING)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::script) struct ProgressToken {
    /// The drone's clock, in game ticks.
    pub(in crate::script) ticks: u64,
    /// Steps left before the drone pauses.
    pub(in crate::script) fuel: i64,
    /// How far one long instruction may overdraw the fuel before the run's own limit is reached.
    pub(in crate::script) reserve: i64,
}

impl ProgressToken {
    #[inline]
    pub(in crate::script) fn tick(&mut self, ticks: usize) {
        // Cannot overflow within the limit on steps, so the check is left out of the hot loop.
        self.ticks = self.ticks.wrapping_add(ticks as u64);
    }

    #[inline]
    pub(in crate::script) fn work(&mut self, steps: usize) -> Fallible<()> {
        self.fuel = self.fuel.wrapping_sub(steps as i64);
        if self.fuel.wrapping_add(self.reserve) < 0 { Err(Fault::runaway()) } else { Ok(()) }
    }
}
