//! The drone language of *The Farmer Was Replaced*. `docs/scripts.md` is its reference.
//!
//! ```text
//! text ─► syntax ─► compile ─► code ─► drone ─► run ─► world ─► steps ─► watch
//! ```
//!
//! A `drone` computes in its own memory and pauses whenever it needs the farm. The `run` serves
//! those pauses in the order of the drones' clocks, and tells a witness what happened: the
//! command line keeps the steps and the output, and a [`LiveRun`] keeps every line as well.

mod builtin;
mod code;
mod compile;
mod drone;
mod error;
mod limits;
mod live;
mod program;
mod run;
mod setting;
mod shipped;
mod sorter;
mod syntax;
#[cfg(test)]
mod tests;
mod value;
mod world;

pub(crate) use error::ScriptError;
pub(crate) use live::{Ending, LineHistory, LiveRun};
pub(crate) use program::{FileId, Program, Source};
pub(crate) use run::Report;
pub(crate) use setting::{Rules, Setting};
pub(crate) use sorter::Sorter;
pub(crate) use syntax::{Token, highlight};

/// What a move or a swap costs on the game's clock.
pub(crate) const GAME_TICKS_AN_ACTION: f64 = world::ACTION_TICKS as f64;
