//! How long a run may go on.

use crate::script::{
    limits,
    value::{Fallible, Fault, ProgressToken, fault},
};

/// The most steps that a drone takes in one turn.
const SLICE: i64 = 1 << 16;
/// What it costs to pause and to resume, and how much more it does among other drones.
const TURN_STEPS: i64 = 8;
const QUEUE_STEPS: i64 = 12;
/// What a line of output takes beyond its text.
const LINE_BYTES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) enum Limit {
    /// The steps of the whole run are capped.
    Steps,
    /// The game's clock is capped, and the steps from one action to the next.
    GameTicks(u64),
    /// A script that keeps acting may go on for ever, even past its goal.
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
    pub(super) fn lend(&self, token: &mut ProgressToken) {
        (token.fuel, token.reserve) = (SLICE, self.steps_left - SLICE);
    }

    #[inline]
    pub(super) fn settle(&mut self, token: &ProgressToken, is_alone: bool) -> Fallible<()> {
        self.steps_left -= SLICE - token.fuel + TURN_STEPS + if is_alone { 0 } else { QUEUE_STEPS };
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
