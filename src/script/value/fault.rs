//! Run-time errors, and the counters of the ticks and steps that a drone has used.

use crate::{
    message::{Message, message},
    script::{ScriptError, ids::Slot, limits},
};

/// The result of work that may end the script with a run-time error.
pub(in crate::script) type Fallible<T> = Result<T, Fault>;

/// A run-time error that has no location yet. It is boxed to keep results small in the hot loop.
#[derive(Debug)]
pub(in crate::script) struct Fault(pub(in crate::script) Box<Cause>);

/// What went wrong in a [`Fault`].
#[derive(Debug)]
pub(in crate::script) enum Cause {
    Message(Message),
    /// The variable in this slot has no value.
    Unset(Slot),
    /// An imported file has a syntax error.
    Import(ScriptError),
}

/// Makes a [`Fault`] from the arguments of [`message!`](crate::message::message).
macro_rules! fault {
    ($($message:tt)*) => {
        $crate::script::value::Fault::from_message(|| $crate::message::message!($($message)*))
    };
}
pub(in crate::script) use fault;

impl Fault {
    #[cold]
    pub(crate) fn new(cause: Cause) -> Self {
        Self(Box::new(cause))
    }

    /// Takes a closure, so that the code that builds the message stays out of the hot loop.
    #[cold]
    #[inline(never)]
    pub(crate) fn from_message(message: impl FnOnce() -> Message) -> Self {
        Self::new(Cause::Message(message()))
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn unset(slot: Slot) -> Self {
        Self::new(Cause::Unset(slot))
    }

    /// Makes the error for reaching the limit on steps.
    #[cold]
    pub(crate) fn runaway() -> Self {
        fault!("fault-steps", limit = limits::STEPS)
    }

    pub(crate) fn too_long() -> Self {
        fault!("fault-too-long", limit = limits::LENGTH)
    }

    /// Makes the error for farming something else, which says how to run the cactus code alone.
    pub(crate) fn not_cactus(cause: Message) -> Self {
        Self::from_message(|| cause.with_advice(message!("advice-start-with")))
    }

    /// Makes the error for using the underground's function or constant called `name`.
    pub(crate) fn underground(name: &str) -> Self {
        Self::not_cactus(message!("fault-underground", name))
    }

    pub(crate) fn too_deep() -> Self {
        fault!("fault-too-deep", limit = limits::NESTING)
    }
}

/// Checks the length of a collection or string before it is allocated.
#[inline]
pub(in crate::script) fn check_length(length: usize) -> Fallible<()> {
    if length > limits::LENGTH { Err(Fault::too_long()) } else { Ok(()) }
}

/// What a drone has spent. Game ticks are the cost that a player sees. Steps measure the
/// interpreter's own work, to end runaway scripts.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::script) struct Usage {
    /// The drone's clock, in game ticks.
    pub(crate) ticks: u64,
    /// Steps left before the drone pauses.
    pub(crate) fuel: i64,
    /// How far one long instruction may overdraw the fuel before the run's own limit is reached.
    pub(crate) reserve: i64,
    /// How often two [measured sizes](super::Value::Measured) were compared in the drone's last turn.
    pub(crate) comparisons: u64,
}

impl Usage {
    #[inline]
    pub(crate) fn add_ticks(&mut self, ticks: usize) {
        // The limit on steps rules out an overflow, so the check is left out of the hot loop.
        self.ticks = self.ticks.wrapping_add(ticks as u64);
    }

    /// Spends fuel on work that is sure to end soon. The next op then finds if it has run out.
    #[inline(always)]
    pub(crate) fn spend(&mut self, steps: usize) {
        self.fuel = self.fuel.wrapping_sub(steps as i64);
    }

    /// Spends the step of an op. Returns false if there was none left.
    #[inline(always)]
    pub(crate) fn take_step(&mut self) -> bool {
        self.spend(1);
        self.fuel >= 0
    }

    /// Spends fuel. Fails only once the reserve is used up too.
    #[inline(always)]
    pub(crate) fn add_steps(&mut self, steps: usize) -> Fallible<()> {
        self.spend(steps);
        if self.fuel.wrapping_add(self.reserve) < 0 { Err(Fault::runaway()) } else { Ok(()) }
    }
}
