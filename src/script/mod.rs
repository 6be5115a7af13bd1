//! The drone language of *The Farmer Was Replaced*. `docs/language.md` is its reference.
//!
//! ```text
//! text ─► syntax ─► compile ─► code ─► vm ─► run ─► world ─► steps ─► live
//! ```
//!
//! Each drone has a `vm`, which computes in its own memory and pauses whenever it needs the farm.
//! `run` serves those pauses in the order of the drones' clocks, and tells an observer what
//! happened. The command line keeps the steps and the output, and a [`LiveRun`] also every line.

mod bot;
mod builtin;
mod classify;
mod code;
mod compile;
mod data;
mod dry_run;
pub(crate) mod editing;
mod error;
mod folder;
mod games;
mod ids;
mod import_folder;
mod limits;
mod live;
mod mean_time;
mod outline;
mod predefined;
mod printer;
mod profile;
mod program;
mod ranking;
mod run;
mod scenario;
mod sent_program;
mod shipped;
mod size;
mod sorter;
mod source;
mod start;
mod syntax;
#[cfg(test)]
mod tests;
mod unknown_name;
mod unlocks;
mod value;
mod vm;
mod warning;
mod world;
mod written_start;

pub(crate) use bot::{BotFault, CHOOSE, EXAMPLE_BOT};
pub(crate) use data::{Data, MOST_DATA_ITEMS};
pub(crate) use dry_run::Role;
pub(crate) use error::ScriptError;
pub(crate) use folder::{Listing, Startable, startable_files};
pub(crate) use games::{GameRecord, GameSetup, GamesProgress, Points, TilePlayer};
pub(crate) use live::{Ending, LineEvent, LineHistory, LiveRun, StackFrame};
pub(crate) use mean_time::MeanTime;
pub(crate) use profile::{LineCost, Profile, ProfiledLine};
pub(crate) use program::Program;
pub(crate) use ranking::{Standing, Times, join_rankings, rank};
pub(crate) use run::{Call, FarmWork, Report, Returned, RunResult, Trial, Verdict};
pub(crate) use scenario::{Rules, Scenario};
pub(crate) use shipped::Example;
pub(crate) use size::code_size;
pub(crate) use sorter::Sorter;
pub(crate) use source::{FileId, Source};
pub(crate) use start::Setting;
pub(crate) use syntax::{Token, highlight};
pub(crate) use warning::{EarliestWarnings, Warning, Warnings};
pub(crate) use written_start::WrittenStart;

/// The most steps of computing that any run may take.
pub(crate) const MOST_STEPS: i64 = limits::STEPS;
/// The game ticks that a move or a swap costs.
pub(crate) const GAME_TICKS_PER_ACTION: f64 = world::ACTION_TICKS as f64;
/// The game ticks in a second at full speed, as on the leaderboards.
pub(crate) const GAME_TICKS_PER_SECOND: u64 = 6_075;
