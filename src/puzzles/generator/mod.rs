//! Makes puzzles from seeds. A recipe draws candidates until one is as it asks.
//!
//! Saves name a puzzle by its level or its day, so what a recipe gives must stay the same: add
//! levels at the end of a course, and leave the daily recipes alone.

mod flight;
mod slides;
#[cfg(test)]
mod tests;

use super::{Day, Kind, Puzzle};
use crate::{Seed, seed::Dice};

trait Recipe {
    /// One candidate, if it is good enough.
    fn draw(&self, dice: &mut Dice) -> Option<Puzzle>;

    fn make(&self, mut dice: Dice) -> Puzzle {
        loop {
            if let Some(puzzle) = self.draw(&mut dice) {
                return puzzle;
            }
        }
    }
}

/// Keep the dice of levels and days apart.
const LEVEL_SEED: Seed = Seed(2048);
const DAILY_SEED: Seed = Seed(365);

/// The levels, easiest first.
pub(super) fn course(kind: Kind) -> Vec<Puzzle> {
    fn make_each(recipes: impl Iterator<Item = impl Recipe>) -> Vec<Puzzle> {
        recipes.zip(0..).map(|(recipe, level)| recipe.make(LEVEL_SEED.dice_for(level))).collect()
    }
    match kind {
        Kind::Slides => make_each(slides::course()),
        Kind::Flight => make_each(flight::course()),
    }
}

/// The same for everyone on `day`.
pub(crate) fn daily(kind: Kind, day: Day) -> Puzzle {
    fn make_any(recipes: &[impl Recipe], mut dice: Dice) -> Puzzle {
        recipes[dice.below(recipes.len())].make(dice)
    }
    let dice = DAILY_SEED.dice_for(day.number());
    match kind {
        Kind::Slides => make_any(&slides::DAILY, dice),
        Kind::Flight => make_any(&flight::DAILY, dice),
    }
}
