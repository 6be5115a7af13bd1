//! The player's rating of each slide.

use super::prospect::Prospect;
use crate::tiles::Slide;
use serde::{Deserialize, Serialize};

/// The values of the slides that change one board. There are none once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ratings {
    /// Each slide's value, in the order of [`Slide::ALL`]. It is `None` if the slide moves
    /// nothing.
    pub(super) values: [Option<f32>; 4],
    /// There is a prospect if the network rated the board. Each value is then the slide's risk,
    /// negated. Otherwise the values are only good for comparing slides.
    pub(super) prospect: Option<Prospect>,
}

/// One slide's value, compared with that of the best slide on the same board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    value: f32,
    best_value: f32,
    prospect: Option<Prospect>,
}

/// What a slide does to the chance of making the next big tile, if the coach plays on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chances {
    /// The value of that tile.
    pub(crate) tile: u64,
    /// The chance after the best slide.
    pub(crate) best: f32,
    /// The chance after this slide.
    pub(crate) own: f32,
}

impl Ratings {
    /// Returns the best slide. A tie goes to the first in [`Slide::ALL`].
    pub(crate) fn best(&self) -> Option<Slide> {
        let is_best = |&slide: &Slide| self.of(slide).is_some_and(|rating| rating.is_best());
        Slide::ALL.into_iter().find(is_best)
    }

    /// Returns the rating of `slide`, or `None` if it would not change the board.
    pub(crate) fn of(&self, slide: Slide) -> Option<Rating> {
        let best_value = self.values.into_iter().flatten().reduce(f32::max)?;
        Some(Rating { value: self.values[slide as usize]?, best_value, prospect: self.prospect })
    }
}

impl Rating {
    pub(crate) fn is_best(self) -> bool {
        self.value == self.best_value
    }

    /// Returns the value as a share of the best slide's: 1 for the best, near 0 for a sure loss.
    pub(crate) fn share(self) -> f32 {
        // A negated risk keeps its small digits, which the chance of surviving would lose.
        let to_survival = f32::from(self.prospect.is_some());
        let best = self.best_value + to_survival;
        if best > 0.0 { (self.value + to_survival) / best } else { 1.0 }
    }

    /// Returns `None` on a board that the network cannot rate.
    pub(crate) fn chances(self) -> Option<Chances> {
        let prospect = self.prospect?;
        let best = prospect.chance(-self.best_value);
        Some(Chances { tile: prospect.tile, best, own: prospect.chance(-self.value) })
    }

    /// Returns what is given up by not playing the best slide, from 0 to 1. It ranks a game's
    /// mistakes.
    pub(crate) fn cost(self) -> f32 {
        self.chances().map_or(1.0 - self.share(), |chances| chances.best - chances.own)
    }
}
