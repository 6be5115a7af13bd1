//! A race's names and places, its chart of the disorder left, and its results.

use super::{
    FarmOnScreen, LaneView, harvest,
    race_layout::Scoreboard,
    race_result::{is_decided, verdict},
};
use crate::{
    farm::race::{self, Finish, FinishKind},
    game::{core::*, draw::*},
    message::message,
    scene::FarmView,
};
use bevy::prelude::*;

/// A lane's counts need more than this width, in units, to show a harvest's sum.
const ROOM_FOR_HARVEST: f32 = 16.0;
/// The counts may be this many times too wide, and shrink to fit. Past that, only ticks are shown.
const MOST_OVERFLOW: f32 = 1.25;
/// The rows' worth of height that the results keep for their heading and the remark.
const ROWS_BESIDES_LANES: f32 = 4.0;

pub(super) fn draw(
    farm: FarmOnScreen,
    scoreboard: ActiveSession<&Scoreboard>,
    mut drawing: Drawing,
) {
    let (session, playback) = farm.parts();

    let fills_frame = drawing.area.fills_frame;
    let painter = &mut drawing.painter(Layer::Captions);
    let time = playback.time();
    let lanes: Vec<_> = farm.lanes().collect();

    let finishes: Vec<_> = lanes.iter().map(|lane| lane.run.finish(time)).collect();
    let colours: Vec<_> =
        (0..lanes.len()).map(|lane| palette::lane(&session.setup.looks, lane)).collect();
    for ((lane, &colour), finish) in lanes.iter().zip(&colours).zip(&finishes) {
        let place = finish.place(&finishes);
        header(painter, lane, colour, finish.kind, place, session.view(), time);
    }
    if !scoreboard.chart.is_empty() {
        // At the start, the length of the chart's axis would give away the result.
        let is_veiled = farm.session.hides_what_comes_next && time == 0.0;
        chart(painter, &lanes, &colours, time, is_veiled, scoreboard.chart);
    }
    if fills_frame {
        return;
    }
    let remark = if is_decided(&finishes) {
        verdict(painter.language(), &lanes, &finishes)
    } else if farm.session.is_editing {
        say!(painter, "field-editing-advice")
    } else if time == 0.0 && farm.session.gives_advice {
        say!(painter, "race-advice")
    } else {
        String::new()
    };
    results(painter, &lanes, &colours, &finishes, time, &remark, scoreboard.results);
}

/// Draws a lane's name, its place once it has finished, and its counts.
fn header(
    painter: &mut Painter,
    lane: &LaneView,
    colour: Srgba,
    kind: FinishKind,
    place: Option<usize>,
    view: FarmView,
    time: f64,
) {
    let mut title = lane.layout.title;
    let unit = painter.unit;
    let badge = match (kind, place) {
        (_, Some(place)) => Some(say!(painter, "place", place)),
        (FinishKind::Unsorted, _) => Some(say!(painter, "place-unsorted")),
        (FinishKind::Failed, _) => Some(say!(painter, "place-failed")),
        _ => None,
    };
    if let Some(name) = badge {
        let first = place == Some(1);
        let fill = if first { palette::GOLD } else { painter.colours.line };
        let style = painter.bold(0.95).on(fill);
        let padding = if first { 1.9 } else { 0.9 };
        let width = style.width_of(&name) + padding * unit;
        let mut badge = title.cut_right(width).padded(0.0, 0.12 * unit);
        painter.card(badge, unit, fill);
        if first {
            let star = badge.cut_left(1.1 * unit);
            let centre = vec2(star.max.x - 0.3 * unit, star.center().y);
            painter.glyph(Glyph::Star, Placement::new(centre, 0.9 * unit).tinted(style.colour));
        }
        painter.write(name, badge, style);
        title.cut_right(0.2 * unit);
    }
    painter.dot(title.cut_left(0.8 * unit).center(), 0.8 * unit, colour);
    title.cut_left(0.3 * unit);
    painter.write(lane.run.name(painter.language()), title, painter.bold(1.25));

    let run = lane.run;
    let passes = lane.passes_begun(time).len();
    let ticks = say!(painter, format!("count-{}", run.clock.name_id()), count = run.ticks_by(time));
    let detail = if view == FarmView::Weave && passes > 0 && time > 0.0 {
        // A pass that is under way must not give away whether it will swap.
        let ended = passes - usize::from(!run.is_over_by(time));
        let swapping = lane.passes_begun(time)[..ended].iter().filter(|pass| pass.swapped).count();
        let passes = say!(painter, "count-passes", count = passes);
        message!("race-passes", passes, swapping).say(painter.language())
    } else if time > 0.0
        && let Some(bounds) = run.bounds()
    {
        let bound = bounds.lower_bound * run.clock.ticks_per_unit() as u64;
        say!(painter, if bounds.cut_short { "bound-cut-short" } else { "bound-is" }, bound)
    } else if let Some(harvesting) = lane.harvesting
        && lane.layout.counters.width() > ROOM_FOR_HARVEST * unit
    {
        harvest::sum(painter.language(), harvesting)
    } else {
        say!(painter, "count-swaps", count = lane.state.tally.swaps)
    };
    let both = format!("{ticks} · {detail}");
    let style = painter.plain(0.95);
    let fits = style.width_of(&both) < MOST_OVERFLOW * lane.layout.counters.width();
    painter.write(if fits { both } else { ticks }, lane.layout.counters, style);
}

/// Draws how each lane's disorder has fallen, as far as `time`. A veiled chart is a question mark.
fn chart(
    painter: &mut Painter,
    lanes: &[LaneView],
    colours: &[Srgba],
    time: f64,
    is_veiled: bool,
    area: Rect,
) {
    let Some(clock) = lanes.first().map(|lane| lane.run.clock) else { return };
    let inside =
        painter.headed_card(say!(painter, format!("disorder-by-{}", clock.name_id())), area);
    if is_veiled {
        painter.write("?", inside, painter.bold(4.0).coloured(painter.colours.line).centred());
        return;
    }
    let scale = vec2(clock.ticks_per_unit() as f32, 1.0);
    let samples = lanes.iter().flat_map(|lane| &lane.chart_data.disorder);
    let most = samples.copied().fold(Vec2::ZERO, Vec2::max);
    let chart = Chart::draw_axes(painter, inside, most * scale);
    let now = time as f32;
    for (lane, &colour) in lanes.iter().zip(colours) {
        let samples = &lane.chart_data.disorder;
        let past = samples.partition_point(|sample| sample.x <= now);
        // The line ends at the playhead, between the last sample before it and the next.
        let between = match (samples[..past].last(), samples.get(past)) {
            (Some(&last), Some(&next)) => Some(last.lerp(next, (now - last.x) / (next.x - last.x))),
            _ => None,
        };
        let so_far = samples[..past].iter().copied().chain(between);
        let points: Vec<_> = so_far.map(|sample| chart.at(sample * scale)).collect();
        painter.line(&points, painter.curve_width(), colour);
        if let Some(&head) = points.last() {
            painter.dot(head, 0.5 * painter.unit, colour);
        }
    }
}

/// Draws the standings as they are, with moves and swaps apart.
fn results(
    painter: &mut Painter,
    lanes: &[LaneView],
    colours: &[Srgba],
    finishes: &[Finish],
    time: f64,
    remark: &str,
    area: Rect,
) {
    let unit = painter.unit;
    painter.card(area, 0.5 * unit, painter.colours.card(is_decided(finishes)));
    let mut inside = area.padded(0.6 * unit, 0.3 * unit);
    let row_height = (inside.height() / (lanes.len() as f32 + ROWS_BESIDES_LANES)).min(1.7 * unit);
    let in_millions = lanes.iter().any(|lane| lane.run.ticks_by(f64::INFINITY) >= 1_000_000);
    let share_for_figures = if in_millions { 0.68 } else { 0.58 };
    let clock = lanes.first().map(|lane| lane.run.clock).unwrap_or_default();
    let headings = [clock.name_id(), "moves", "swaps"].map(|id| say!(painter, id));
    let mut rows = vec![(None, say!(painter, "results"), headings, painter.faint(0.85))];
    for index in race::ranking(finishes) {
        let lane = &lanes[index];
        let is_first = finishes[index].place(finishes) == Some(1);
        let tally = lane.state.tally;
        let size = 0.68 * row_height / unit;
        let figures = [lane.run.ticks_by(time), tally.moves, tally.swaps].map(grouped);
        let style = if is_first { painter.bold(size) } else { painter.plain(size) };
        rows.push((colours.get(index), lane.run.name(painter.language()), figures, style));
    }
    for (colour, name, figures, style) in rows {
        let mut row = inside.cut_top(row_height);
        let cells = row.cut_right(share_for_figures * row.width()).columns(3, 0.3 * unit);
        for (cell, figure) in cells.zip(figures) {
            painter.write(figure, cell, style.right());
        }
        if let Some(&colour) = colour {
            painter.dot(row.cut_left(0.6 * unit).center(), 0.6 * unit, colour);
            row.cut_left(0.3 * unit);
        }
        painter.write(name, row, style);
    }
    painter.paragraph(remark, inside.padded(0.0, 0.15 * unit), painter.bold(1.0));
}
