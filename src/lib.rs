//! Two grid puzzles: 2048 with an exact solver, and a cactus farm sorted by a drone.
//!
//! This is the small part of the game that programs can rely on from release to release. Depend on it
//! with `default-features = false`, which leaves out the window.
//!
//! ```
//! use tilefarm::{farm::Strategy, files, tiles::solver};
//!
//! let board = files::read_board(b"2 2 2\n4 4 4\n8 8 8")?.value;
//! let solution = solver::solve(&board, solver::Limits::new(5)?, &solver::Progress::default());
//! assert_eq!(solution.best.map(|tile| tile.value()), Some(16));
//!
//! let field = files::read_field(b"2 3 4 5 1")?.value;
//! assert_eq!(Strategy::Cocktail.sort(&field).tally().ticks, 16);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some of the rules' inner workings are there only for the window, and some for the commands.
#![cfg_attr(any(web, not(feature = "game")), allow(dead_code, unused_imports))]

#[cfg(not(web))]
mod check;
#[cfg(not(web))]
#[doc(hidden)]
pub mod cli;
mod clock;
mod estimate;
pub mod farm;
pub mod files;
#[cfg(feature = "game")]
mod game;
mod grade;
mod hand_in;
mod interrupt;
mod job;
mod language;
mod link;
mod message;
mod names;
mod pack;
#[cfg(web)]
mod page;
mod phrase;
mod progress;
pub(crate) mod puzzles;
mod scene;
mod script;
mod seed;
mod sending;
pub(crate) mod sound;
pub(crate) mod store;
#[cfg(test)]
mod testing;
mod threads;
pub mod tiles;
pub(crate) mod video;

/// For the benchmarks, and no part of the library's promise.
#[cfg(feature = "game")]
#[doc(hidden)]
pub use game::HeadlessGame;
pub use names::UnknownName;
pub use seed::Seed;
