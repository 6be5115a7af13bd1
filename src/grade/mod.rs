//! Marks a class's work, for `tilefarm grade` and for the class table.
//!
//! ```text
//! files ─► work ─► class ─► roster (owners, helpers) ─► marking ─► report
//! ```
//!
//! Nothing that a student sends is believed. Every mark comes from running their code, or judging
//! their guess, against the teacher's own [`Assignment`].

mod assignment;
mod class;
mod helpers;
mod mark;
mod marking;
mod naming;
mod owners;
mod report;
mod roster;
mod scripts_to_mark;
mod sent_columns;
mod sites;
#[cfg(test)]
pub(crate) mod tests;
mod work;

pub(crate) use assignment::{Assignment, Column, USUAL_TRIALS, Wanted};
pub(crate) use class::Class;
pub(crate) use helpers::Script;
pub(crate) use mark::Mark;
pub(crate) use marking::{Cell, Marking};
pub(crate) use report::Report;
use roster::{Content, Piece};
pub(crate) use roster::{Roster, Student};
pub(crate) use work::Work;
