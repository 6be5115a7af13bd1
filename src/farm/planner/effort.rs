//! How hard the planner searches, and how it divides that work.

use super::{beam::SEGMENT_TICKS, route::Route};
use crate::farm::Extent;
use serde::{Deserialize, Serialize};

/// At level 1, the beams' widths total at most this divided by √(the greedy plan's ticks).
const TOTAL_WIDTH_AT_LEVEL_1: u64 = 4000;
/// A plan with more ticks than this for each swap is nearly all flight.
const MOSTLY_FLIGHT_TICKS_PER_SWAP: u64 = 4;
const LEAST_BEAM_WIDTH: u64 = 3;

/// How hard the planner searches, as a level from 1 to 9. Each level about doubles the work, which
/// is counted in steps, not seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Effort(u8);

impl Effort {
    pub(crate) const MIN: Self = Self(1);
    pub(crate) const MAX: Self = Self(9);

    /// Returns `None` outside [`Self::MIN`] to [`Self::MAX`].
    pub(crate) fn new(level: u8) -> Option<Self> {
        Some(Self(level)).filter(|effort| (Self::MIN..=Self::MAX).contains(effort))
    }

    pub(crate) const fn get(self) -> u8 {
        self.0
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self(5)
    }
}

/// How much work each part of the planner may do on one field.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// How many plans to make, each from goals of its own.
    pub(super) attempts: u64,
    /// The width of the beam.
    pub(super) width: usize,
    /// Annealing sweeps for each first guess at the goals.
    pub(super) first_sweeps: u64,
    /// Annealing sweeps after each segment of the route.
    pub(super) segment_sweeps: u64,
    /// Rounds of shortening the flights, for each swap of the best route.
    pub(super) tour_rounds: u64,
}

impl Budget {
    /// Divides the work. The `greedy` route measures the job's size.
    pub(super) fn new(effort: Effort, extent: Extent, greedy: &Route) -> Self {
        let ticks = greedy.ticks.max(1);
        let area = extent.area() as u64;
        let scale = 1 << (effort.get() - 1);
        // This is the sum of all the attempts' beam widths. A short plan needs little, and a long
        // one can afford little.
        let total_width = (scale * ticks).min(scale * TOTAL_WIDTH_AT_LEVEL_1 / ticks.isqrt());
        // A plan that is nearly all flight gains more from the tour's rounds, so halve its beams.
        let is_mostly_flight = ticks > MOSTLY_FLIGHT_TICKS_PER_SWAP * greedy.swaps.len() as u64;
        let total_width = if is_mostly_flight { total_width / 2 } else { total_width };
        // Luck evens out over a long plan, so there one wide beam beats many narrow ones.
        let attempts = (8 * total_width / ticks).isqrt().max(1);
        let width = (total_width / attempts).max(LEAST_BEAM_WIDTH);
        Self {
            // A field that is already sorted gets no attempt.
            attempts: attempts.min(greedy.ticks),
            width: width as usize,
            // Annealing gets a small share of the beam's work.
            first_sweeps: (width * ticks / area / 8).clamp(30, 1000),
            segment_sweeps: (4 * width * SEGMENT_TICKS / area).clamp(1, 300),
            tour_rounds: 16 * scale,
        }
    }
}
