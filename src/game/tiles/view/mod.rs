//! Drawing a board from its entities. Nothing here changes a tile or a playhead.

mod captions;
mod celebration;
mod effects;
mod layout;
mod parts;
mod sequence_map;
mod sprites;

use super::TileSession;
use crate::game::core::*;
use bevy::prelude::*;

pub use {
    captions::{angle_of, counters},
    celebration::{FanfareFrom, scoring},
    effects::Effects,
    layout::{BoardLayout, BoardStyle, ShowsPath},
    parts::{BoardParts, BoardPartsItem},
    sequence_map::SequenceMap,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<TileSession, BoardLayout>();
    app.register_required_components::<TileSession, BoardStyle>();
    app.register_required_components::<TileSession, Effects>();
    app.register_required_components::<TileSession, SequenceMap>();
    let layout = (layout::lay_out, effects::start_nudge, effects::follow_drag, effects::advance);
    // The order is fixed, because what is drawn later in a layer lies in front.
    let drawing = (sprites::place, captions::draw, sequence_map::draw, effects::draw);
    app.add_plugins(celebration::plugin)
        .add_systems(Update, sequence_map::compute.pipe(show_problem).in_set(Phase::Rules))
        .add_systems(Update, layout.chain().in_set(Phase::Layout))
        .add_systems(Update, drawing.chain().in_set(Phase::Draw));
}
