//! Fitting a race's lanes, chart and results into a picture of any shape.

use super::layout::{GAP, LaneLayout, Scoreboard};
use crate::{
    game::{draw::Cut, farm::FarmSession},
    scene::FarmView,
};
use bevy::prelude::*;

/// Heights and widths in units.
const NAME: f32 = 1.7;
const COUNTERS: f32 = 1.2;
const NARROWEST_LANE: f32 = 11.0;
const SCOREBOARD_WIDTH: f32 = 19.0;
const LEAST_CODE: Vec2 = vec2(17.0, 6.5);

/// Tries the scoreboard beside and below, with each number of columns, for the largest cells.
pub(super) fn arrange(
    area: Rect,
    session: &FarmSession,
    unit: f32,
) -> (Vec<LaneLayout>, Scoreboard) {
    let count = session.setup.sorters.len();
    let candidates = [scoreboard_beside(area, count, unit), scoreboard_below(area, count, unit)]
        .into_iter()
        .flat_map(|(room, scoreboard)| {
            (1..=count).map(move |columns| (lanes(room, session, columns, unit), scoreboard))
        });
    let merit = |(lanes, _): &(Vec<LaneLayout>, Scoreboard)| {
        let lane = &lanes[0];
        let figure = lane.figure.map_or(1.0, |figure| figure.height().min(figure.width()));
        let code = if session.view() == FarmView::Code && lane.code.is_none() { 0.1 } else { 1.0 };
        lane.grid.cell
            * figure
            * code
            * (lane.title.width() / (NARROWEST_LANE * unit)).min(1.0).powi(3)
    };
    let fallback = || (Vec::new(), scoreboard_below(area, count, unit).1);
    candidates
        .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
        .unwrap_or_else(fallback)
}

/// A heading, a row for each lane, and the sentence.
fn results_height(count: usize, unit: f32) -> f32 {
    (1.3 * (count + 1) as f32 + 4.2) * unit
}

fn scoreboard_beside(mut room: Rect, count: usize, unit: f32) -> (Rect, Scoreboard) {
    let column = room.cut_right(SCOREBOARD_WIDTH * unit);
    room.cut_right(2.0 * GAP * unit);
    let mut chart = column.middle(vec2(column.width(), results_height(count, unit) + 19.0 * unit));
    let results = chart.cut_bottom(results_height(count, unit));
    chart.cut_bottom(GAP * unit);
    (room, Scoreboard { chart, results })
}

fn scoreboard_below(mut room: Rect, count: usize, unit: f32) -> (Rect, Scoreboard) {
    let strip = room.cut_bottom(results_height(count, unit).max(0.2 * room.height()));
    room.cut_bottom(GAP * unit);
    let mut chart = strip.middle(vec2(60.0 * unit, strip.height()));
    let results = chart.cut_right((0.5 * chart.width()).max(SCOREBOARD_WIDTH * unit));
    chart.cut_right(GAP * unit);
    (room, Scoreboard { chart, results })
}

fn lanes(room: Rect, session: &FarmSession, columns: usize, unit: f32) -> Vec<LaneLayout> {
    let count = session.setup.sorters.len();
    let rows = count.div_ceil(columns);
    // Slots close up around what they hold, so that the lanes stand together in the middle.
    let fill = |room: Rect| -> Vec<LaneLayout> {
        let slots = Cut::rows(room, rows, GAP * unit).enumerate().flat_map(|(row, area)| {
            let (in_row, gap) = (columns.min(count - row * columns), 1.5 * GAP * unit);
            let width = (area.width() + gap) * in_row as f32 / columns as f32 - gap;
            area.middle(area.size().with_x(width)).columns(in_row, gap)
        });
        slots.map(|slot| lane(slot, session, unit, unit)).collect()
    };
    let loose = fill(room)[0];
    let held = loose
        .code
        .into_iter()
        .chain(loose.figure)
        .chain(loose.queue)
        .fold(loose.title.union(loose.frame), |held, part| held.union(part));
    fill(room.middle(
        (held.size() + vec2(2.5, 2.0) * GAP * unit + 2.0) * vec2(columns as f32, rows as f32),
    ))
}

/// The field is measured in `field_unit`s, which cap the size of its cells.
pub(super) fn lane(slot: Rect, session: &FarmSession, field_unit: f32, unit: f32) -> LaneLayout {
    let (extent, view) = (session.field.extent(), session.view());
    let fit = |room| LaneLayout::field(room, extent, view.needs_one_row(), field_unit);
    let mut room = slot;
    room.cut_top((NAME + COUNTERS) * unit);
    let headroom = (0.42 * fit(room).grid.cell).max(0.3 * unit);
    room.cut_top(headroom);
    let spare = room.height() - fit(room).frame.height() - GAP * unit;
    let code_height = match view {
        FarmView::Code => spare.max(0.42 * room.height()),
        FarmView::Field if session.code_if_room => spare,
        _ => 0.0,
    };
    let has_code = vec2(slot.width(), code_height).cmpge(LEAST_CODE * unit).all();
    let code = has_code.then(|| room.with_gap(Rect::cut_bottom, code_height, GAP * unit));
    let mut layout = fit(room);
    let width = layout.frame.width().max(17.0 * unit).min(slot.width());
    let top = layout.frame.min.y - headroom;
    layout.title = Rect::new(
        slot.center().x - width / 2.0,
        top - (NAME + COUNTERS) * unit,
        slot.center().x + width / 2.0,
        top,
    );
    layout.counters = layout.title.cut_bottom(COUNTERS * unit);
    layout.code = code.map(|code| code.middle(vec2(width.max(26.0 * unit), code.height())));
    layout
}
