//! The cactus farm in Bevy: entities for cacti, soil and drones, the drone system, and how they look.
//!
//! A [`FarmSession`] has a starting field, and a lane for each strategy. A lane's [`Run`] holds the
//! trace, and the entities under the lane hold the farm as it stands.

mod by_hand;
mod chart_data;
mod cursor;
mod drone;
mod entities;
mod harvest;
mod lane;
mod run;
mod session;
mod trials;
mod view;

use super::core::Phase;
use bevy::prelude::*;
pub use {
    chart_data::*, cursor::*, drone::*, entities::*, harvest::*, run::*, session::*, trials::*,
};

/// The order within [`Phase::Rules`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FarmSet {
    /// The playhead becomes a place in each lane's trace and code.
    Cursor,
    /// After a jump the entities are set from the trace. The drones' queues are filled.
    Queue,
    /// The drone system alone.
    Drones,
    /// Harvests and charts follow what the drones have done.
    Results,
}

pub fn plugin(app: &mut App) {
    use FarmSet::*;
    app.configure_sets(Update, (Cursor, Queue, Drones, Results).chain().in_set(Phase::Rules));
    app.add_plugins((session::plugin, lane::plugin, cursor::plugin, drone::plugin));
    app.add_plugins((harvest::plugin, chart_data::plugin, trials::plugin, view::plugin));
}
