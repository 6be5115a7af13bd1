//! How hard the planner tries, and how it shares that work out.

use super::beam::LEG_TICKS;
use crate::farm::Extent;

/// Sets the pace: at level 1, a job of n greedy ticks may have this breadth over √n.
const BREADTH_AT_LEVEL_1: u64 = 4000;

/// A level from 1 to 9. Each about doubles the work, which is counted in steps and never in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Effort(u8);

impl Effort {
    pub(crate) const MIN: Self = Self(1);
    pub(crate) const MAX: Self = Self(9);

    /// `None` outside [`Self::MIN`] to [`Self::MAX`].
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

#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// Plans to make, each with goals of its own.
    pub(super) attempts: u64,
    /// Of the beam.
    pub(super) width: usize,
    /// Of annealing, for each draft of the goals.
    pub(super) drafting_sweeps: u64,
    /// Of annealing, after each leg.
    pub(super) leg_sweeps: u64,
}

impl Budget {
    /// `greedy_ticks`, the length of a plan made without search, tells how large the job is.
    pub(super) fn new(effort: Effort, extent: Extent, greedy_ticks: u64) -> Self {
        let (ticks, area) = (greedy_ticks.max(1), extent.area() as u64);
        let scale = 1 << (effort.get() - 1);
        // The widths of all the beams together. A short plan needs few, and a long one can afford few.
        let breadth = (scale * ticks).min(scale * BREADTH_AT_LEVEL_1 / ticks.isqrt());
        // Luck evens out over a long plan, so there one wide beam beats many narrow ones.
        let attempts = (8 * breadth / ticks).isqrt().max(1);
        let width = (breadth / attempts).max(3);
        Self {
            attempts: attempts.min(greedy_ticks),
            width: width as usize,
            // Annealing gets a small share of the beam's work.
            drafting_sweeps: (width * ticks / area / 8).clamp(30, 1000),
            leg_sweeps: (4 * width * LEG_TICKS / area).clamp(1, 300),
        }
    }
}
