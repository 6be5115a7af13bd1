//! Makes puzzles from seeds. A recipe draws candidates until one is as it asks.
//!
//! Saves name a puzzle by its level or its day, so what a recipe gives must stay the same: add
//! levels at the end of a course, and leave the daily recipes alone.

mod flight;
mod slides;
#[cfg(test)]
mod tests;

use super::{Day, Kind, Puzzle};
use crate::{Seed, seed::Rng};

trait Recipe {
    /// One candidate, if it is good enough.
    fn draw(&self, rng: &mut Rng) -> Option<Puzzle>;

    fn make(&self, mut rng: Rng) -> Puzzle {
        loop {
            if let Some(puzzle) = self.draw(&mut rng) {
                return puzzle;
            }
        }
    }
}

/// Keep the rng of levels and days apart.
const LEVEL_SEED: Seed = Seed(2048);
const DAILY_SEED: Seed = Seed(365);

/// The levels, easiest first.
pub(super) fn course(kind: Kind) -> Vec<Puzzle> {
    fn make_each(recipes: impl Iterator<Item = impl Recipe>) -> Vec<Puzzle> {
        recipes.zip(0..).map(|(recipe, level)| recipe.make(LEVEL_SEED.rng_for(level))).collect()
    }
    match kind {
        Kind::Slides => make_each(slides::course()),
        Kind::Flight => make_each(flight::course()),
    }
}

/// The same for everyone on `day`.
pub(crate) fn daily(kind: Kind, day: Day) -> Puzzle {
    fn make_any(recipes: &[impl Recipe], mut rng: Rng) -> Puzzle {
        recipes[rng.below(recipes.len())].make(rng)
    }
    let rng = DAILY_SEED.rng_for(day.number());
    match kind {
        Kind::Slides => make_any(&slides::DAILY, rng),
        Kind::Flight => make_any(&flight::DAILY, rng),
    }
}
