//! Drawing a farm from its entities. Nothing here changes a cactus, a drone or a playhead.

mod bars;
mod captions;
mod code;
mod colours;
mod crane;
mod drone_sprites;
mod field_marks;
mod film_layout;
mod ghosts;
mod grid;
mod harvest;
mod hidden_field;
mod lane_layout;
mod layout;
#[cfg(test)]
mod layout_tests;
mod listing;
mod obstacles;
mod on_screen;
mod plan;
mod queue;
mod race;
mod race_header;
mod race_layout;
mod race_result;
mod spread;
mod sprites;
mod trials;
mod weave;

use super::{FarmSession, FarmSet, Lane};
use crate::game::core::{Announcement, Phase};
use bevy::prelude::*;
use on_screen::{DronePartsItem, FarmOnScreen, LaneView};

pub use {
    code::InteractiveCode,
    drone_sprites::ClickToFollow,
    field_marks::{CalmCacti, Flag, HiddenCacti, RingedAtEnd},
    hidden_field::HiddenField,
    lane_layout::LaneLayout,
    race_result::AnnouncesWinner,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Lane, LaneLayout>();
    app.register_required_components::<FarmSession, Announcement>();
    app.add_systems(Update, race_result::announce.after(FarmSet::Results).in_set(Phase::Rules));
    app.add_systems(
        Update,
        (layout::lay_out, hidden_field::show_or_hide_lanes).in_set(Phase::Layout),
    );
    // The order is fixed, because what is drawn later in a layer lies in front.
    let fields = (sprites::place, colours::paint, captions::draw, bars::draw, weave::draw);
    let beside = (code::draw, plan::draw);
    let machines = (drone_sprites::place, crane::draw);
    let marks = (obstacles::draw, field_marks::ring_at_end, field_marks::plant_flag);
    let lanes = (
        race::draw,
        grid::draw,
        ghosts::draw,
        machines.chain(),
        field_marks::offer_edits,
        trials::draw,
    );
    app.add_systems(
        Update,
        (fields.chain(), beside.chain(), marks.chain(), lanes.chain()).chain().in_set(Phase::Draw),
    );
}
