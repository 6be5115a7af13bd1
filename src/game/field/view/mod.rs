//! Drawing a paddock. Nothing here changes a farm or a playhead.

mod by_hand;
mod captions;
mod code;
mod drone_sprites;
mod layout;
mod orders_strip;
mod plan;
mod race;
mod race_layout;
mod row_figures;
mod sprites;

use super::{
    Cursor, Run, cacti::Garden, drone::Fleet, harvest::Reaping, lane::Plot, measures::Measures,
};
use crate::game::Phase;
use bevy::{ecs::query::QueryData, prelude::*};
use layout::LaneLayout;

/// All that there is to draw of a lane.
#[derive(QueryData)]
struct LaneParts {
    run: &'static Run,
    plot: &'static Plot,
    cursor: &'static Cursor,
    garden: &'static Garden,
    fleet: &'static Fleet,
    measures: &'static Measures,
    layout: &'static LaneLayout,
    reaping: Option<&'static Reaping>,
}

type LaneView<'w, 's> = LanePartsItem<'w, 's>;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<super::lane::Lane, LaneLayout>();
    app.add_systems(Update, layout::lay_out.in_set(Phase::Layout));
    // In one order, because what is drawn later in a layer lies in front.
    let drawing = (
        sprites::place,
        captions::draw,
        row_figures::draw,
        code::draw,
        plan::draw,
        race::draw,
        by_hand::draw,
        drone_sprites::place,
    );
    app.add_systems(Update, drawing.chain().in_set(Phase::Draw));
}
