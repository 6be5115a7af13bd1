//! The name, the place and the counts of one lane of a race.

use super::{FarmOnScreen, LaneView, harvest, lane_layout::HeaderShape};
use crate::{
    farm::race::FinishKind,
    game::{core::*, draw::*},
    message::message,
    scene::{FarmPart, FarmView},
};
use bevy::prelude::*;

/// A lane's counts need more than this width, in units, to show a harvest's sum.
const ROOM_FOR_HARVEST: f32 = 16.0;
/// A line of counts may be this many times too wide, and shrink to fit. Past that, the last
/// counts are left out.
const MOST_OVERFLOW: f32 = 1.25;
/// The height of a place's badge in a column, in units.
const BADGE_HEIGHT: f32 = 1.7;
/// Each count of a column needs this height, in units.
const LEAST_COUNT_HEIGHT: f32 = 2.6;
/// The room of a lane's dot, and of the gap after it, in units.
const DOT_WIDTH: f32 = 1.1;

/// How a lane stands in its race.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub(super) colour: Srgba,
    pub(super) kind: FinishKind,
    pub(super) place: Option<usize>,
}

pub(super) fn draw(
    painter: &mut Painter,
    farm: &FarmOnScreen,
    lane: &LaneView,
    standing: Standing,
) {
    let unit = painter.unit;
    let name = lane.run.name(painter.language());
    let style = painter.bold(1.25);
    let is_column = lane.layout.header == HeaderShape::Column;
    let mut title = lane.layout.title;
    if is_column {
        badge(painter, standing, &mut title.cut_top(BADGE_HEIGHT * unit), 0.0);
    } else {
        badge(painter, standing, &mut title, style.width_of(&name) + (DOT_WIDTH + 0.5) * unit);
    }
    painter.dot(title.cut_left(0.8 * unit).center(), 0.8 * unit, standing.colour);
    title.cut_left((DOT_WIDTH - 0.8) * unit);
    if is_column {
        painter.paragraph(&name, title, style);
    } else {
        painter.write(name, title, style);
    }
    match (farm.shows(FarmPart::Counters), is_column) {
        (true, true) => column_of_counts(painter, lane, farm.session.playback.time()),
        (true, false) => line_of_counts(painter, farm, lane),
        (false, _) => {}
    }
}

/// Draws a finished lane's place, `indent` from the left of `room` if it fits there. What is left of
/// `room` is the part before the badge.
fn badge(painter: &mut Painter, standing: Standing, room: &mut Rect, indent: f32) {
    let text = match (standing.kind, standing.place) {
        (_, Some(place)) => say!(painter, "place", place),
        (FinishKind::Unsorted, _) => say!(painter, "place-unsorted"),
        (FinishKind::Failed, _) => say!(painter, "place-failed"),
        _ => return,
    };
    let unit = painter.unit;
    let is_first = standing.place == Some(1);
    let fill = if is_first { palette::GOLD } else { painter.colours.line };
    let style = painter.bold(0.95).on(fill);
    let padding = if is_first { 1.9 } else { 0.9 };
    let width = style.width_of(&text) + padding * unit;
    *room = room.cut_left(indent + width);
    let mut badge = room.with_gap(Rect::cut_right, width, 0.2 * unit).padded(0.0, 0.12 * unit);
    painter.card(badge, unit, fill);
    if is_first {
        let star = badge.cut_left(1.1 * unit);
        let centre = vec2(star.max.x - 0.3 * unit, star.center().y);
        painter.glyph(Glyph::Star, Placement::new(centre, 0.9 * unit).tinted(style.colour));
    }
    painter.write(text, badge, style.centred());
}

/// Draws as many large counts as fit, one under another.
fn column_of_counts(painter: &mut Painter, lane: &LaneView, time: f64) {
    let run = lane.run;
    let mut counts = vec![(run.clock.name_id(), run.ticks_by(time))];
    counts.extend(lane.comparisons().map(|count| ("comparisons", count)));
    counts.push(("swaps", lane.state.tally.swaps));
    let area = lane.layout.counters;
    counts.truncate((area.height() / (LEAST_COUNT_HEIGHT * painter.unit)).max(1.0) as usize);
    let rows = Cut::rows(area, counts.len(), 0.2 * painter.unit);
    for (index, (row, (name, count))) in rows.zip(counts).enumerate() {
        let size = if index == 0 { 2.0 } else { 1.4 };
        let mut row = row.middle(row.size().with_y((1.1 + 1.2 * size) * painter.unit));
        painter.write(say!(painter, name), row.cut_top(0.33 * row.height()), painter.faint(0.9));
        painter.write(grouped(count), row, painter.bold(size));
    }
}

/// Writes the ticks, and as many other counts as fit beside them.
fn line_of_counts(painter: &mut Painter, farm: &FarmOnScreen, lane: &LaneView) {
    let (session, playback) = farm.parts();
    let time = playback.time();
    let run = lane.run;
    let area = lane.layout.counters;
    let passes = lane.passes_begun(time).len();
    let ticks = say!(painter, format!("count-{}", run.clock.name_id()), count = run.ticks_by(time));
    let mut counts = vec![ticks];
    if session.view() == FarmView::Weave && passes > 0 && time > 0.0 {
        // A pass that is under way must not give away whether it will swap.
        let ended = passes - usize::from(!run.is_over_by(time));
        let swapping = lane.passes_begun(time)[..ended].iter().filter(|pass| pass.swapped).count();
        let passes = say!(painter, "count-passes", count = passes);
        counts.push(message!("race-passes", passes, swapping).say(painter.language()));
    } else if time > 0.0
        && let Some(bounds) = run.bounds()
    {
        let bound = bounds.lower_bound * run.clock.ticks_per_unit() as u64;
        counts.push(say!(
            painter,
            if bounds.cut_short { "bound-cut-short" } else { "bound-is" },
            bound
        ));
    } else if let Some(harvesting) = lane.harvesting
        && area.width() > ROOM_FOR_HARVEST * painter.unit
    {
        counts.push(harvest::sum(painter.language(), harvesting));
    } else {
        counts.extend(lane.comparisons().map(|count| say!(painter, "count-comparisons", count)));
        counts.push(say!(painter, "count-swaps", count = lane.state.tally.swaps));
    }
    let style = painter.plain(0.95);
    while counts.len() > 1 && style.width_of(&counts.join(" · ")) > MOST_OVERFLOW * area.width() {
        counts.pop();
    }
    let style = if lane.layout.header == HeaderShape::OneLine { style.right() } else { style };
    painter.write(counts.join(" · "), area, style);
}
