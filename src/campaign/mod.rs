//! The campaign: levels in which the player programs the drone. Nothing here knows about Bevy.
//!
//! `assets/campaign` has a file of levels for each chapter, and `campaign.ftl` has their words.
//! A level's `family` makes the fields, `judge` runs a script on them, and `goal` says what is
//! wrong with a run.

mod cases;
mod chapter;
pub(crate) mod clicks;
mod family;
mod goal;
mod judge;
mod level;
#[cfg(test)]
mod tests;

use crate::{
    Seed,
    farm::{Cell, Field},
};
pub(crate) use chapter::{Chapter, chapters, level, levels};
pub(crate) use goal::Goal;
pub(crate) use judge::Verdict;
pub(crate) use level::Level;

/// One start that a level tries a script on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) field: Field,
    /// Where the drone must end, if the level's goal is a flag.
    pub(crate) flag: Option<Cell>,
    /// The seed for a script that calls `random()`, or plants.
    pub(crate) seed: Seed,
}
