//! The player's lane large, and the ghosts small and pale beside it.

use super::{
    FarmOnScreen, LaneLayout, LaneView, harvest,
    lane_layout::GAP,
    race_layout::{self, LaneContents},
};
use crate::game::{core::*, draw::*, farm::FarmLayout};
use bevy::prelude::*;

/// The most width that the lanes take together, in units.
const MOST_WIDTH: f32 = 54.0;

/// Returns the layout of the player's lane, and then that of each ghost.
pub(super) fn arrange(
    area: Rect,
    contents: LaneContents,
    ghosts: usize,
    unit: f32,
) -> Vec<LaneLayout> {
    let mut room = area.middle(vec2(MOST_WIDTH * unit, area.height()));

    let extent = contents.extent;
    let cell = room.size() / vec2(extent.width().into(), extent.height().into());
    let has_room_beside = cell.x > 0.8 * cell.y && room.width() > room.height();
    let slots: Vec<_> = if has_room_beside {
        let column = room.with_gap(Rect::cut_right, 0.26 * room.width(), 2.0 * GAP * unit);
        Cut::rows(column, ghosts, GAP * unit).collect()
    } else {
        let row = room.with_gap(Rect::cut_bottom, 0.32 * room.height(), GAP * unit);
        row.columns(ghosts, 3.0 * GAP * unit).collect()
    };
    let ghost_lanes =
        slots.into_iter().map(|slot| race_layout::lane(slot, contents, 0.6 * unit, unit));
    let player = race_layout::lane(room, contents, 1.4 * unit, unit);
    std::iter::once(player).chain(ghost_lanes).collect()
}

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    if *farm.session.layout != FarmLayout::WithGhosts {
        return;
    }
    let painter = &mut drawing.painter(Layer::Captions);
    for lane in farm.lanes() {
        header(painter, &lane);
    }
    for ghost in farm.lanes().filter(|lane| lane.is_ghost) {
        painter.fill(ghost.layout.frame, painter.colours.background.with_alpha(0.3));
    }
}

/// Writes a lane's name and ticks. A ghost also shows its total, which is the count to beat.
fn header(painter: &mut Painter, lane: &LaneView) {
    let ticks = lane.state.tally.ticks;
    let count = if lane.is_ghost {
        say!(painter, "ghost-ticks", ticks, all = lane.run.trace().tally().ticks)
    } else if let Some(harvesting) = lane.harvesting {
        harvest::sum(painter.language(), harvesting)
    } else {
        say!(painter, "count-ticks", count = ticks)
    };
    let name = lane.run.name(painter.language());
    painter.write(name, lane.layout.title, painter.bold(1.2).centred());
    painter.write(count, lane.layout.counters, painter.plain(0.95).centred());
}
