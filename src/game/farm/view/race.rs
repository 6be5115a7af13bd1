//! A race's headers, its chart of the disorder left, and its results.

use super::{
    FarmOnScreen, LaneView,
    race_header::{self, Standing},
    race_layout::Scoreboard,
    race_result::{is_decided, verdict},
};
use crate::{
    farm::{
        Reach,
        race::{self, Finish},
    },
    game::{core::*, draw::*},
};
use bevy::prelude::*;

/// The rows' worth of height that the results keep for their heading and the remark.
const ROWS_BESIDES_LANES: f32 = 4.0;

pub(super) fn draw(
    farm: FarmOnScreen,
    scoreboard: ActiveSession<&Scoreboard>,
    mut drawing: Drawing,
) {
    let (session, playback) = farm.parts();
    let painter = &mut drawing.painter(Layer::Captions);
    let time = playback.time();
    let lanes: Vec<_> = farm.lanes().collect();

    let finishes: Vec<_> = lanes.iter().map(|lane| lane.run.finish(time)).collect();
    let colours: Vec<_> =
        (0..lanes.len()).map(|lane| palette::lane(&session.setup.looks, lane)).collect();
    for ((lane, &colour), finish) in lanes.iter().zip(&colours).zip(&finishes) {
        let standing = Standing { colour, kind: finish.kind, place: finish.place(&finishes) };
        race_header::draw(painter, &farm, lane, standing);
    }
    if !scoreboard.chart.is_empty() {
        // At the start, the length of the chart's axis would give away the result.
        let is_veiled = farm.session.hides_what_comes_next && time == 0.0;
        chart(painter, &lanes, &colours, time, is_veiled, scoreboard.chart);
    }
    if scoreboard.results.is_empty() {
        return;
    }
    let remark = if is_decided(&finishes) {
        verdict(painter.language(), farm.session.winner_with_other_reach.0, &lanes, &finishes)
    } else if farm.session.is_editing {
        say!(painter, "field-editing-advice")
    } else if time == 0.0 && farm.session.gives_advice {
        say!(painter, "race-advice")
    } else {
        String::new()
    };
    results(painter, &lanes, &colours, &finishes, time, &remark, scoreboard.results);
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

/// Draws the standings as they are, with the two kinds of work that make up the ticks.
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
    let has_crane = lanes.iter().any(|lane| lane.run.reach == Reach::Anywhere);
    let besides_swaps = if has_crane { "compared" } else { "moves" };
    let headings = [clock.name_id(), besides_swaps, "swaps"].map(|id| say!(painter, id));
    let mut rows = vec![(None, say!(painter, "results"), headings, painter.faint(0.85))];
    for index in race::ranking(finishes) {
        let lane = &lanes[index];
        let is_first = finishes[index].place(finishes) == Some(1);
        let tally = lane.state.tally;
        let size = 0.68 * row_height / unit;
        let besides_swaps =
            if has_crane { lane.comparisons().unwrap_or_default() } else { tally.moves };
        let figures = [lane.run.ticks_by(time), besides_swaps, tally.swaps].map(grouped);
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
