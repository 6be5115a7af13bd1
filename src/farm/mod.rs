//! The cactus farm: fields, the drone's commands, the harvest and the sorting strategies.
//!
//! Nothing here knows about Bevy. A [`Strategy`] turns a [`Field`] into a [`Trace`], and the
//! window and the command line both play that trace.

mod command;
mod field;
mod geometry;
mod harvest;
mod marks;
mod measures;
mod obstacles;
pub(crate) mod planner;
mod preset;
pub(crate) mod race;
mod reach;
mod state;
mod strategy;
mod trace;
pub(crate) mod trials;

pub(crate) use command::{Command, DroneId, Step};
pub use field::{Field, Size};
pub(crate) use geometry::{Cell, Direction, Line};
pub use geometry::{Extent, ExtentError};
pub(crate) use harvest::Harvest;
pub(crate) use marks::Marks;
pub(crate) use measures::{Visits, Weave};
pub(crate) use obstacles::Obstacle;
pub use preset::Preset;
pub use reach::Reach;
pub use state::Tally;
pub(crate) use state::{Cactus, CactusId, Farm, Footprint, Ground};
pub use strategy::Strategy;
pub use trace::Trace;
#[cfg(feature = "game")]
pub(crate) use {harvest::Taken, trace::Pass};
