//! What the player thinks of each slide, in terms that a person can read.

use crate::tiles::Slide;

/// What a worth is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Points,
    /// Only good for comparing.
    Relative,
}

/// The slides that change one board. There are none once the game is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ratings {
    /// In the order of [`Slide::ALL`], and never negative.
    pub(super) worths: [Option<f32>; 4],
    pub(super) unit: Unit,
}

/// One slide, beside the best on its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    worth: f32,
    best_worth: f32,
    unit: Unit,
}

impl Ratings {
    /// Of equally good slides, the first in [`Slide::ALL`].
    pub(crate) fn best(&self) -> Option<Slide> {
        self.best_with_worth().map(|(slide, _)| slide)
    }

    /// `None` if the slide would not change the board.
    pub(crate) fn of(&self, slide: Slide) -> Option<Rating> {
        let (_, worth) = self.possible().find(|&(possible, _)| possible == slide)?;
        let (_, best_worth) = self.best_with_worth()?;
        Some(Rating { worth, best_worth, unit: self.unit })
    }

    fn best_with_worth(&self) -> Option<(Slide, f32)> {
        self.possible().reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    fn possible(&self) -> impl Iterator<Item = (Slide, f32)> {
        Slide::ALL.into_iter().zip(self.worths).filter_map(|(slide, worth)| Some((slide, worth?)))
    }
}

impl Rating {
    /// Its worth as a share of the best slide's: 1 for the best, and near 0 for a sure loss.
    pub(crate) fn share(self) -> f32 {
        if self.best_worth > 0.0 { self.worth / self.best_worth } else { 1.0 }
    }

    /// A low estimate of the points that good play can expect less after it than after the best slide.
    /// `None` unless the board is 4×4, has no tile of 1, and adds up to less than 24,576.
    pub(crate) fn points_lost(self) -> Option<u32> {
        (self.unit == Unit::Points).then(|| self.cost().round() as u32)
    }

    /// The worth given up by not playing the best slide. It orders the turns of one game.
    pub(crate) fn cost(self) -> f32 {
        self.best_worth - self.worth
    }
}
