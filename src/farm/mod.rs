//! The cactus farm: fields, the drone's commands, the harvest and the sorting strategies.
//!
//! Nothing here knows about Bevy. A [`Strategy`] turns a [`Field`] into a [`Trace`], and the
//! window and the command line both play that trace.

mod command;
mod field;
mod geometry;
mod harvest;
mod measures;
mod obstacles;
pub(crate) mod planner;
mod preset;
pub(crate) mod race;
mod state;
mod strategy;
mod trace;
pub(crate) mod trials;

pub(crate) use command::{Command, DroneId, Step};
pub use field::{Field, Size};
pub(crate) use geometry::{Cell, Direction, Line};
pub use geometry::{Extent, ExtentError};
pub(crate) use harvest::Harvest;
pub(crate) use measures::{Visits, Weave};
pub(crate) use obstacles::Obstacle;
pub use preset::Preset;
pub use state::Tally;
pub(crate) use state::{Cactus, CactusId, Farm, Ground, Reach};
pub use strategy::Strategy;
#[cfg(feature = "game")]
pub(crate) use trace::Pass;
pub use trace::Trace;
