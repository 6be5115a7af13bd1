//! Enforces the limits on a run's steps, game ticks and output.

use crate::{
    message::{Message, message},
    script::{
        limits,
        value::{Fallible, Fault, Usage, fault},
    },
};

/// The fuel that a drone gets for each turn.
const STEPS_PER_TURN: i64 = 1 << 16;
/// The steps charged for each turn.
const SWITCH_STEPS: i64 = 8;
/// The extra steps charged for a turn when other drones are in the queue.
const QUEUE_STEPS: i64 = 12;
/// The steps of a dry run, which take about a hundredth of a second.
const DRY_RUN_STEPS: i64 = 2_000_000;
/// The runs that a launcher starts may together take as many steps as this many full runs. Players
/// start a hundred to get a mean, but an endless launcher must still be stopped.
const LAUNCHED_RUNS: i64 = 8;
/// The memory that a line of output takes beyond its text.
const LINE_BYTES: usize = 64;

/// What stops a script that does not end by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) enum Limit {
    /// The steps of the whole run are capped.
    Steps,
    /// The steps of the whole run are capped at this number, which is lower than usual.
    FewerSteps(i64),
    /// The game's clock is capped, and so are the steps between two actions.
    GameTicks(u64),
    /// Only the steps between two actions are capped, so a script may go on even past its goal.
    Idleness,
    /// There are only enough steps to see what kind of file this is, and the run stops at a launch.
    DryRun,
    /// Nothing is capped, because the run is known to end.
    Replay,
}

/// A run's limit, and how much of it has been used.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) limit: Limit,
    steps_left: i64,
    /// The game ticks of the launched runs that have ended.
    earlier_ticks: u64,
    printed_bytes: usize,
    pub(super) printed_lines: usize,
}

impl Budget {
    pub(super) fn new(limit: Limit) -> Self {
        let steps_left = match limit {
            Limit::FewerSteps(steps) => steps.min(limits::STEPS),
            Limit::DryRun => DRY_RUN_STEPS,
            // This is as good as endless.
            Limit::Replay => i64::MAX / 2,
            _ => limits::STEPS,
        };
        Self { limit, steps_left, earlier_ticks: 0, printed_bytes: 0, printed_lines: 0 }
    }

    /// Returns the budget for a launched run, which has as many steps as it would by itself.
    pub(super) fn for_launch(self) -> Self {
        Self { steps_left: self.steps_for_launch(), ..self }
    }

    fn steps_for_launch(self) -> i64 {
        match self.limit {
            Limit::FewerSteps(steps) => steps.min(limits::STEPS),
            _ => limits::STEPS,
        }
    }

    /// Returns the steps that a run with a cap on all of its steps has taken.
    pub(super) fn steps_used(&self) -> i64 {
        self.steps_for_launch() - self.steps_left
    }

    /// Takes over what a launched run of this many game ticks has used.
    pub(super) fn end_launch(&mut self, launched: Self, game_ticks: u64) {
        let used = self.steps_for_launch() - launched.steps_left;
        let steps_left = self.steps_left - used / LAUNCHED_RUNS;
        *self = Self { steps_left, earlier_ticks: self.earlier_ticks + game_ticks, ..launched };
    }

    /// Whether this error means that a run was cut off, and not that it went wrong.
    pub(super) fn is_limit(&self, cause: &Message) -> bool {
        let is_clock = |most| *cause == message!("fault-game-ticks", limit = most);
        *cause == message!("fault-steps", limit = limits::STEPS)
            || *cause == message!("fault-output", mib = limits::OUTPUT_BYTES >> 20)
            || matches!(self.limit, Limit::GameTicks(most) if is_clock(most))
    }

    /// Gives a drone its fuel, and the rest of the run's steps as its reserve.
    #[inline]
    pub(super) fn start_turn(&self, usage: &mut Usage) {
        usage.fuel = STEPS_PER_TURN;
        usage.reserve = self.steps_left - STEPS_PER_TURN;
    }

    /// Deducts the steps of a turn, and fails if none are left.
    #[inline]
    pub(super) fn end_turn(&mut self, usage: &Usage, is_alone: bool) -> Fallible<()> {
        let used = STEPS_PER_TURN - usage.fuel;
        let queueing = if is_alone { 0 } else { QUEUE_STEPS };
        self.steps_left -= used + SWITCH_STEPS + queueing;
        if self.steps_left > 0 { Ok(()) } else { Err(Fault::runaway()) }
    }

    /// Fails if the game's clock has passed its cap.
    #[inline]
    pub(super) fn check_clock(&self, ticks: u64) -> Fallible<()> {
        match self.limit {
            Limit::GameTicks(most) if self.earlier_ticks + ticks > most => {
                Err(fault!("fault-game-ticks", limit = most))
            }
            _ => Ok(()),
        }
    }

    /// Renews the caps that apply only between two actions.
    pub(super) fn record_action(&mut self) {
        if matches!(self.limit, Limit::GameTicks(_) | Limit::Idleness) {
            self.steps_left = limits::STEPS;
        }
        if self.limit == Limit::Idleness {
            self.printed_bytes = 0;
        }
    }

    /// Counts a printed line, and fails if the output has grown past its cap.
    pub(super) fn record_output(&mut self, line: &str) -> Fallible<()> {
        self.printed_lines += 1;
        self.printed_bytes += LINE_BYTES + line.len();
        if self.printed_bytes > limits::OUTPUT_BYTES {
            return Err(fault!("fault-output", mib = limits::OUTPUT_BYTES >> 20));
        }
        Ok(())
    }
}
