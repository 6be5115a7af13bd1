//! Two grid puzzles: 2048 with an exact solver, and a cactus farm sorted by a drone.

#[doc(hidden)]
pub mod cli;
pub mod farm;
pub mod files;
mod names;
mod seed;
#[cfg(test)]
mod testing;
pub mod tiles;

pub use names::UnknownName;
pub use seed::Seed;
