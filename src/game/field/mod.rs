//! The farm on stage. A *paddock* has a starting field and a *lane* for each strategy, and each lane
//! has its own farm, with an entity for every cactus and drone.

mod cacti;
mod captions;
mod drone;
mod drone_sprites;
mod harvest;
mod lane;
mod layout;
mod orders_strip;
mod paddock;
mod run;
mod sprites;

use bevy::prelude::*;
pub(super) use paddock::{FarmAction, Paddock, Sowing};
pub(super) use run::Run;
#[cfg(test)]
pub(super) use {
    cacti::{CactusSize, Condition, Rooted},
    drone::{Flight, Orders},
    harvest::Reaping,
    lane::Plot,
};

use super::Phase;

/// The order within [`Phase::Rules`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Chore {
    Fly,
    Tend,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Chore::Fly, Chore::Tend).chain().in_set(Phase::Rules));
    app.add_plugins((paddock::plugin, lane::plugin, drone::plugin, cacti::plugin, harvest::plugin));
    app.add_plugins((layout::plugin, sprites::plugin, drone_sprites::plugin, captions::plugin));
}
