//! The crane: a rail above the field, and two hooks that hang from it to the cells at work.

use super::{DronePartsItem, FarmOnScreen, LaneView, bars::BarPlaces};
use crate::{
    farm::{Cell, Command},
    game::draw::*,
};
use bevy::prelude::*;

/// The hooks leave for the next command's cells in this last share of a tick.
const TRAVEL_SHARE: f32 = 0.3;
/// The rail stands this many cells above the cacti of a single row.
const RAIL_ABOVE_A_ROW: f32 = 0.36;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    let painter = &mut drawing.painter(Layer::Drone);
    for lane in farm.lanes().filter(|lane| !lane.layout.hides_drone) {
        let Some(crane) = farm.drones(&lane).find(|drone| drone.is_crane) else { continue };
        let rail = rail(&lane, painter.unit);
        painter.card(rail, rail.height(), palette::STAR);
        for hook in hooks(&farm, &lane, &crane, rail, painter.unit) {
            draw_hook(painter, hook, rail, lane.layout.grid.cell);
        }
    }
}

fn rail(lane: &LaneView, unit: f32) -> Rect {
    let layout = lane.layout;
    let cell = layout.grid.cell;
    let (thickness, y) = if layout.has_only_bars {
        (0.18 * layout.sky, layout.window.min.y + 0.15 * layout.sky)
    } else if layout.extent.height() == 1 {
        let above = (layout.overhang + RAIL_ABOVE_A_ROW) * cell;
        ((0.09 * cell).min(0.4 * unit), layout.window.min.y - above)
    } else {
        (0.22 * unit, layout.frame.min.y - 0.11 * unit)
    };
    let size = vec2(layout.window.width(), thickness.max(1.0));
    Rect::around(layout.kept_on_stage(vec2(layout.window.center().x, y), size), size)
}

/// Returns the tips of the two hooks. With nothing left to do, they rest at the ends of the rail.
fn hooks(
    farm: &FarmOnScreen,
    lane: &LaneView,
    crane: &DronePartsItem,
    rail: Rect,
    unit: f32,
) -> [Vec2; 2] {
    let layout = lane.layout;
    let bars = if layout.has_only_bars { BarPlaces::of(lane, unit) } else { None };
    let at_rest = rail.max.y + rail.height();
    let tip = |cell: Cell| {
        let top = match (&bars, farm.size_at(lane, cell)) {
            (Some(bars), Some(size)) if farm.spare_slot(lane, cell).is_none() => {
                bars.in_row(cell, size).min.y
            }
            (Some(_), _) => at_rest,
            (None, _) => layout.centre(cell).y - (0.5 + layout.overhang) * layout.grid.cell,
        };
        // A close-up may leave the cell out of view.
        vec2(layout.centre(cell).x, top.max(at_rest))
            .clamp(rail.min, layout.frame.max.max(rail.min))
    };
    let tips = |cells: Option<[Cell; 2]>| match cells {
        Some([one, other]) if one.x <= other.x => [tip(one), tip(other)],
        Some([one, other]) => [tip(other), tip(one)],
        None => {
            let inset = (0.5 * layout.grid.cell).max(1.5 * rail.height());
            [vec2(rail.min.x + inset, at_rest), vec2(rail.max.x - inset, at_rest)]
        }
    };
    let next = tips(crane.queue.0.front().and_then(|queued| cells_of(queued.step.command)));
    let Some((step, _, progress)) = crane.last.under_way(lane.run, farm.session.playback.time())
    else {
        return next;
    };
    let now = tips(cells_of(step.command));
    let gone = eased((progress - (1.0 - TRAVEL_SHARE)) / TRAVEL_SHARE);
    [0, 1].map(|hook| now[hook].lerp(next[hook], gone))
}

/// Returns the cells that the hooks hang over for a command.
fn cells_of(command: Command) -> Option<[Cell; 2]> {
    match command {
        // A cactus comes straight down from the spare row.
        Command::PutBack { slot, .. } => Some([slot; 2]),
        _ => command.crane_cells(),
    }
}

/// Draws a trolley on the rail, its cable, and a claw at `tip` that is about half a `cell` wide.
fn draw_hook(painter: &mut Painter, tip: Vec2, rail: Rect, cell: f32) {
    let thickness = rail.height();
    let ink = painter.colours.ink;
    let cable = (0.25 * thickness).max(1.0).round();
    painter.line(&[tip.with_y(rail.center().y), tip], cable, ink);
    let trolley = Rect::around(rail.center().with_x(tip.x), vec2(2.6, 1.6) * thickness);
    painter.card(trolley, 0.4 * thickness, palette::side_of(palette::STAR));
    let reach = (0.22 * cell).min(2.5 * thickness);
    if reach >= thickness {
        let claw = [vec2(-1.0, 0.9), vec2(-0.8, 0.0), vec2(0.8, 0.0), vec2(1.0, 0.9)];
        painter.line(&claw.map(|point| tip + reach * point), 1.5 * cable, ink);
    }
}
