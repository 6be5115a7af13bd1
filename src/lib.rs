//! Two grid puzzles: 2048 with an exact solver, and a cactus farm sorted by a drone.

// Much of the rules' inner workings is there for the window.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

#[doc(hidden)]
pub mod cli;
pub mod farm;
pub mod files;
#[cfg(feature = "game")]
mod game;
mod language;
mod names;
pub(crate) mod puzzles;
mod scene;
mod script;
mod seed;
pub(crate) mod sound;
pub(crate) mod store;
#[cfg(test)]
mod testing;
pub mod tiles;
pub(crate) mod video;

/// For the benchmarks, and no part of the library's promise.
#[cfg(feature = "game")]
#[doc(hidden)]
pub use game::Rehearsal;
pub use names::UnknownName;
pub use seed::Seed;
