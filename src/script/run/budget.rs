//! Enforces the limits on a run's steps, game ticks and output.

use crate::script::{
    limits,
    value::{Fallible, Fault, Usage, fault},
};

const STEPS_PER_TURN: i64 = 1 << 16;
/// The steps charged for each turn, and the extra when other drones are in the queue.
const SWITCH_STEPS: i64 = 8;
const QUEUE_STEPS: i64 = 12;
/// The memory that a line of output takes beyond its text.
const LINE_BYTES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) enum Limit {
    /// The steps of the whole run are capped.
    Steps,
    /// The game's clock is capped, and so are the steps between two actions.
    GameTicks(u64),
    /// Only the steps between two actions are capped, so a script may go on even past its goal.
    Idleness,
}

pub(super) struct Budget {
    pub(super) limit: Limit,
    steps_left: i64,
    printed_bytes: usize,
}

impl Budget {
    pub(super) fn new(limit: Limit) -> Self {
        Self { limit, steps_left: limits::STEPS, printed_bytes: 0 }
    }

    #[inline]
    pub(super) fn start_turn(&self, usage: &mut Usage) {
        (usage.fuel, usage.reserve) = (STEPS_PER_TURN, self.steps_left - STEPS_PER_TURN);
    }

    #[inline]
    pub(super) fn end_turn(&mut self, usage: &Usage, is_alone: bool) -> Fallible<()> {
        self.steps_left -=
            STEPS_PER_TURN - usage.fuel + SWITCH_STEPS + if is_alone { 0 } else { QUEUE_STEPS };
        if self.steps_left > 0 { Ok(()) } else { Err(Fault::runaway()) }
    }

    #[inline]
    pub(super) fn check_clock(&self, ticks: u64) -> Fallible<()> {
        match self.limit {
            Limit::GameTicks(most) if ticks > most => Err(fault!("fault-game-ticks", limit = most)),
            _ => Ok(()),
        }
    }

    pub(super) fn note_action(&mut self) {
        if self.limit != Limit::Steps {
            self.steps_left = limits::STEPS;
        }
        if self.limit == Limit::Idleness {
            self.printed_bytes = 0;
        }
    }

    pub(super) fn note_output(&mut self, line: &str) -> Fallible<()> {
        self.printed_bytes += LINE_BYTES + line.len();
        if self.printed_bytes > limits::OUTPUT_BYTES {
            return Err(fault!("fault-output", mib = limits::OUTPUT_BYTES >> 20));
        }
        Ok(())
    }
}
