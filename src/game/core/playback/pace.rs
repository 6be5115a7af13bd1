//! The speeds that the player can choose from.

use Pace::{PerFrame, PerSecond};

/// A frame is taken to come at least this many times a second.
const LEAST_FRAME_RATE: u16 = 10;

/// How many slides or commands are played, in a second or in a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    PerSecond(u16),
    PerFrame(u16),
}

/// The paces of a game of 2048, from the slowest to the fastest.
#[rustfmt::skip]
pub(super) const OF_SLIDES: &[Pace] = &[
    PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15), PerSecond(30),
    PerFrame(1), PerFrame(3), PerFrame(10), PerFrame(30), PerFrame(100),
];

/// The paces of a drone, from the slowest to the fastest.
#[rustfmt::skip]
pub(super) const OF_COMMANDS: &[Pace] = &[
    PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15),
    PerFrame(1), PerFrame(2), PerFrame(5), PerFrame(10), PerFrame(25), PerFrame(50),
    PerFrame(100), PerFrame(250), PerFrame(1000), PerFrame(2500), PerFrame(10_000),
];

impl Pace {
    /// The most units that a frame plays, at [`LEAST_FRAME_RATE`] or faster.
    pub(super) fn most_in_a_frame(self) -> usize {
        match self {
            PerSecond(units) => units.div_ceil(LEAST_FRAME_RATE).into(),
            PerFrame(units) => units.into(),
        }
    }

    /// Where a playhead at `time` is after one frame of so many seconds.
    pub(super) fn time_after(self, time: f64, seconds: f64) -> f64 {
        match self {
            PerSecond(units) => time + seconds * f64::from(units),
            PerFrame(units) => time.ceil() + f64::from(units),
        }
    }
}
