//! The farm on stage. A *paddock* has a starting field and a *lane* for each strategy, and each lane
//! has its own farm, with an entity for every cactus and drone.
//!
//! The files here keep the entities true to the playhead; `view` draws them.

mod by_hand;
mod cacti;
mod cursor;
mod drone;
mod harvest;
mod lane;
mod measures;
mod paddock;
mod run;
mod view;

use super::Phase;
use bevy::prelude::*;
pub(super) use cursor::{CodeAction, Cursor};
pub(super) use paddock::{FarmAction, Paddock, Sowing};
pub(super) use run::Run;
#[cfg(test)]
pub(super) use {
    cacti::{CactusSize, Condition, Rooted},
    drone::{Flight, Orders},
};
pub(super) use {harvest::Reaping, lane::Plot};

/// The order within [`Phase::Rules`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Chore {
    /// The playhead becomes a place in each lane's trace and code.
    Point,
    Fly,
    Tend,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Chore::Point, Chore::Fly, Chore::Tend).chain().in_set(Phase::Rules),
    );
    app.add_plugins((paddock::plugin, lane::plugin, cursor::plugin, drone::plugin));
    app.add_plugins((cacti::plugin, harvest::plugin, measures::plugin, view::plugin));
}
