//! The cactus farm in Bevy: entities for cacti, soil and drones, the drone system, and how they look.
//!
//! A [`FarmSession`] has a starting field, and a lane for each strategy. A lane's [`Run`] holds the
//! trace, and the entities under the lane hold the farm as it stands.
//!
//! A mode adds what else it wants as components: a [`FarmLayout`], [`HandFlown`], a [`Debugger`], a
//! [`FieldEditor`], [`HarvestAtEnd`] and so on. Nothing here knows which mode that is.

mod chart_data;
mod comparison_notes;
mod cursor;
mod debugger;
mod drone;
mod entities;
mod farm_patch;
mod field_editor;
mod field_picture;
mod fitted_pace;
mod hand_flown;
mod harvest;
mod harvest_causes;
mod lane;
mod lane_choice;
mod other_reach;
mod planning;
mod run;
mod script_list;
mod session;
mod sweep;
mod trials;
mod view;
mod view_choice;

use super::core::Phase;
use bevy::prelude::*;

pub use {
    chart_data::*,
    cursor::*,
    debugger::*,
    drone::*,
    entities::*,
    field_editor::*,
    field_picture::*,
    fitted_pace::*,
    hand_flown::*,
    harvest::*,
    harvest_causes::*,
    lane_choice::*,
    other_reach::*,
    planning::*,
    run::*,
    script_list::*,
    session::*,
    sweep::*,
    trials::*,
    view::{
        AnnouncesWinner, CalmCacti, ClickToFollow, Flag, HiddenCacti, HiddenField, InteractiveCode,
        LaneLayout, RingedAtEnd,
    },
    view_choice::*,
};

/// The order within [`Phase::Rules`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FarmSet {
    /// A playhead that has passed a breakpoint is taken back to it.
    Breakpoints,
    /// The playhead becomes a place in each lane's trace and code.
    Cursor,
    /// After a jump the entities are set from the trace. The drones' queues are filled.
    Queue,
    /// The drone system runs. Nothing else is in this set.
    Drones,
    /// Harvests and charts follow what the drones have done.
    Results,
}

pub fn plugin(app: &mut App) {
    use FarmSet::*;
    app.configure_sets(
        Update,
        (Breakpoints, Cursor, Queue, Drones, Results).chain().in_set(Phase::Rules),
    );
    app.init_resource::<ScriptList>();
    app.add_plugins((session::plugin, lane::plugin, cursor::plugin, drone::plugin));
    app.add_plugins((lane_choice::plugin, view_choice::plugin, planning::plugin));
    app.add_plugins((debugger::plugin, field_editor::plugin, hand_flown::plugin));
    app.add_plugins((harvest::plugin, harvest_causes::plugin, chart_data::plugin));
    app.add_plugins((comparison_notes::plugin, sweep::plugin));
    app.add_plugins((field_picture::plugin, other_reach::plugin));
    app.add_plugins((fitted_pace::plugin, trials::plugin, view::plugin));
}
