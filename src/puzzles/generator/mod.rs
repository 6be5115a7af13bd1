//! Makes puzzles from seeds. A recipe draws random candidates until one meets its requirements.
//!
//! Saves name a puzzle by its level or its day, so a recipe must keep giving the same puzzle. Add
//! new levels at the end, and leave the daily recipes alone.

mod flight;
mod slides;
#[cfg(test)]
mod tests;

use super::{Day, Kind, Puzzle};
use crate::{Seed, seed::Rng};

/// A way to draw random puzzles of one size and difficulty.
trait Recipe {
    /// Draws one candidate, and returns it if it meets the requirements.
    fn draw(&self, rng: &mut Rng) -> Option<Puzzle>;

    /// Draws candidates until one meets the requirements.
    fn make(&self, mut rng: Rng) -> Puzzle {
        loop {
            if let Some(puzzle) = self.draw(&mut rng) {
                return puzzle;
            }
        }
    }
}

/// Levels and days have different seeds, so that they never share a random stream.
const LEVEL_SEED: Seed = Seed(2048);
const DAILY_SEED: Seed = Seed(365);

/// Generates the levels, easiest first.
pub(super) fn generate_levels(kind: Kind) -> Vec<Puzzle> {
    fn make_each(recipes: impl Iterator<Item = impl Recipe>) -> Vec<Puzzle> {
        recipes.zip(0..).map(|(recipe, level)| recipe.make(LEVEL_SEED.rng_for(level))).collect()
    }
    match kind {
        Kind::Slides => make_each(slides::level_recipes()),
        Kind::Flight => make_each(flight::level_recipes()),
    }
}

/// Generates the puzzle that everyone gets on `day`.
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
