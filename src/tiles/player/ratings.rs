//! The player's rating of each slide.

use crate::tiles::Slide;
use serde::{Deserialize, Serialize};

/// The unit of a slide's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Unit {
    Points,
    /// Arbitrary units, which are only good for comparing slides.
    Relative,
}

/// The values of the slides that change one board. There are none once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ratings {
    /// Each slide's value, in the order of [`Slide::ALL`]. It is `None` if the slide moves
    /// nothing, and is never negative.
    pub(super) values: [Option<f32>; 4],
    pub(super) unit: Unit,
}

/// One slide's value, compared with that of the best slide on the same board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    value: f32,
    best_value: f32,
    unit: Unit,
}

impl Ratings {
    /// Returns the best slide. A tie goes to the first in [`Slide::ALL`].
    pub(crate) fn best(&self) -> Option<Slide> {
        let is_best = |&slide: &Slide| self.of(slide).is_some_and(|rating| rating.cost() == 0.0);
        Slide::ALL.into_iter().find(is_best)
    }

    /// Returns the rating of `slide`, or `None` if it would not change the board.
    pub(crate) fn of(&self, slide: Slide) -> Option<Rating> {
        let best_value = self.values.into_iter().flatten().reduce(f32::max)?;
        Some(Rating { value: self.values[slide as usize]?, best_value, unit: self.unit })
    }
}

impl Rating {
    /// Returns the value as a share of the best slide's: 1 for the best, near 0 for a sure loss.
    pub(crate) fn share(self) -> f32 {
        if self.best_value > 0.0 { self.value / self.best_value } else { 1.0 }
    }

    /// Returns a rough estimate of the points given up by not playing the best slide, or `None` on
    /// a board that the network cannot rate.
    pub(crate) fn points_lost(self) -> Option<u32> {
        (self.unit == Unit::Points).then(|| self.cost().round() as u32)
    }

    /// Returns the value given up by not playing the best slide. It ranks one game's mistakes.
    pub(crate) fn cost(self) -> f32 {
        self.best_value - self.value
    }
}
