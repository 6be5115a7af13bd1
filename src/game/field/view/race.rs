//! A race's names and places, its chart of the disorder left, and its results.

use super::{LaneParts, LaneView, captions, layout::Scoreboard};
use crate::{
    game::{
        field::{Paddock, Run},
        palette,
        stage::{Chart, Cut, Easel, Glyph, Guided, Layer, OnStage, Pen, Placing, Playback, Style},
        words::{Words, grouped, say},
    },
    scene::FarmView,
};
use bevy::prelude::*;

pub(super) fn draw(
    paddock: Single<
        (&Paddock, &Playback, Option<&Scoreboard>, &Children, Has<Guided>),
        With<OnStage>,
    >,
    lanes: Query<LaneParts>,
    mut easel: Easel,
) {
    let (paddock, playback, scoreboard, children, guided) = *paddock;
    if !paddock.is_race() {
        return;
    }
    let (pen, time) = (&mut easel.pen(Layer::Captions), playback.time());
    let lanes: Vec<_> = lanes.iter_many(children).collect();
    let Some(scoreboard) = scoreboard else {
        return lanes.iter().for_each(|lane| header_beside_the_player(pen, lane));
    };
    let runs: Vec<_> = lanes.iter().map(|lane| lane.run).collect();
    for (lane, colour) in lanes.iter().zip(palette::LANES) {
        header(pen, lane, colour, Standing::of(lane.run, &runs, time), paddock.view(), time);
    }
    chart(pen, &lanes, playback, scoreboard.chart);
    let remark = if runs.iter().all(|run| run.is_over_by(time)) {
        verdict(pen.words, &runs)
    } else if paddock.editing {
        say!(pen.words, "field-editing-advice")
    } else if time == 0.0 && !guided {
        say!(pen.words, "race-advice")
    } else {
        String::new()
    };
    results(pen, &lanes, &runs, time, &remark, scoreboard.results);
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// From 1. Lanes that tie share a place.
    Placed(usize),
    Running,
    Unsorted,
    Failed,
}

impl Standing {
    fn of(run: &Run, all: &[&Run], time: f64) -> Self {
        match run.is_over_by(time) {
            false => Self::Running,
            true if run.error().is_some() => Self::Failed,
            true if !run.sorts() => Self::Unsorted,
            true => Self::Placed(
                1 + all
                    .iter()
                    .filter(|other| other.sorts() && other.duration() < run.duration())
                    .count(),
            ),
        }
    }

    fn name(self, words: &Words) -> String {
        match self {
            Self::Placed(place) => say!(words, "place", place = place),
            Self::Running => String::new(),
            Self::Unsorted => say!(words, "place-unsorted"),
            Self::Failed => say!(words, "place-failed"),
        }
    }
}

fn header(
    pen: &mut Pen,
    lane: &LaneView,
    colour: Srgba,
    standing: Standing,
    view: FarmView,
    time: f64,
) {
    let (mut title, unit) = (lane.layout.title, pen.unit);
    if standing != Standing::Running {
        let (first, name) = (standing == Standing::Placed(1), standing.name(pen.words));
        let fill = if first { palette::GOLD } else { pen.colours.line };
        let style = pen.bold(0.95).coloured(palette::ink_on(fill)).centred();
        let mut badge = title
            .cut_right(style.width_of(&name) + if first { 1.9 } else { 0.9 } * unit)
            .padded(0.0, 0.12 * unit);
        pen.card(badge, unit, fill);
        if first {
            let star = badge.cut_left(1.1 * unit);
            pen.glyph(
                Glyph::Star,
                Placing::new(vec2(star.max.x - 0.3 * unit, star.center().y), 0.9 * unit)
                    .tinted(style.colour),
            );
        }
        pen.write(name, badge, style);
        title.cut_right(0.2 * unit);
    }
    pen.dot(title.cut_left(0.8 * unit).center(), 0.8 * unit, colour);
    title.cut_left(0.3 * unit);
    pen.write(lane.run.name(pen.words), title, pen.bold(1.25));

    let (tally, passes) =
        (lane.plot.farm.tally(), lane.run.trace().passes_at(lane.plot.position).len());
    let ticks = say!(
        pen.words,
        format!("count-{}", lane.run.clock.message()),
        count = lane.run.ticks_by(time)
    );
    let second = match lane.reaping {
        _ if view == FarmView::Weave && passes > 0 && time > 0.0 => {
            say!(pen.words, "count-passes", count = passes)
        }
        _ if let Some(yardsticks) = lane.run.yardsticks.filter(|_| time > 0.0) => {
            say!(
                pen.words,
                if yardsticks.cut_short { "bound-cut-short" } else { "bound-is" },
                bound = yardsticks.lower_bound * lane.run.clock.ticks_a_unit() as u64
            )
        }
        Some(reaping) if lane.layout.counters.width() > 16.0 * unit => {
            captions::harvest_sum(pen.words, reaping)
        }
        _ => say!(pen.words, "count-swaps", count = tally.swaps),
    };
    let (both, style) = (format!("{ticks} · {second}"), pen.faint(0.95));
    let fits = style.width_of(&both) < 1.25 * lane.layout.counters.width();
    pen.write(if fits { both } else { ticks }, lane.layout.counters, style);
}

/// A ghost says what it needs in all, which is the count to beat.
fn header_beside_the_player(pen: &mut Pen, lane: &LaneView) {
    let ticks = lane.plot.farm.tally().ticks;
    let count = match (&lane.run.sorter, lane.reaping) {
        (Some(_), _) => {
            say!(pen.words, "ghost-ticks", ticks = ticks, all = lane.run.trace().tally().ticks)
        }
        (None, Some(reaping)) => captions::harvest_sum(pen.words, reaping),
        (None, None) => say!(pen.words, "count-ticks", count = ticks),
    };
    pen.write(lane.run.name(pen.words), lane.layout.title, pen.bold(1.2).centred());
    pen.write(count, lane.layout.counters, pen.faint(0.95).centred());
}

fn chart(pen: &mut Pen, lanes: &[LaneView], playback: &Playback, area: Rect) {
    let Some(clock) = lanes.first().map(|lane| lane.run.clock) else { return };
    let inside = pen.headed_card(say!(pen.words, format!("disorder-by-{}", clock.message())), area);
    // The length of the axis would give away the result.
    if playback.is_held() && playback.time() == 0.0 {
        pen.write("?", inside, pen.bold(4.0).coloured(pen.colours.line).centred());
        return;
    }
    let scale = vec2(clock.ticks_a_unit() as f32, 1.0);
    let most = lanes
        .iter()
        .flat_map(|lane| &lane.measures.disorder)
        .fold(Vec2::ZERO, |most, &sample| most.max(sample));
    let (chart, now) = (Chart::new(pen, inside, most * scale), playback.time() as f32);
    for (lane, colour) in lanes.iter().zip(palette::LANES) {
        let samples = &lane.measures.disorder;
        let past = samples.partition_point(|sample| sample.x <= now);
        let between = past.checked_sub(1).zip(samples.get(past)).map(|(last, next)| {
            samples[last].lerp(*next, (now - samples[last].x) / (next.x - samples[last].x))
        });
        let points: Vec<_> = samples[..past]
            .iter()
            .copied()
            .chain(between)
            .map(|sample| chart.at(sample * scale))
            .collect();
        pen.line(&points, (0.11 * pen.unit).max(2.0), colour);
        points.last().into_iter().for_each(|&head| pen.dot(head, 0.5 * pen.unit, colour));
    }
}

/// The standings as they are, with moves and swaps apart.
fn results(pen: &mut Pen, lanes: &[LaneView], runs: &[&Run], time: f64, remark: &str, area: Rect) {
    let (unit, words) = (pen.unit, pen.words);
    let decided = runs.iter().all(|run| run.is_over_by(time));
    pen.card(
        area,
        0.5 * unit,
        if decided { pen.colours.wash(palette::GOLD) } else { pen.colours.paper },
    );
    let mut inside = area.padded(0.6 * unit, 0.3 * unit);
    let row_height = (inside.height() / (lanes.len() as f32 + 4.0)).min(1.7 * unit);
    let in_millions = runs.iter().any(|run| run.ticks_by(f64::INFINITY) >= 1_000_000);
    let for_figures = if in_millions { 0.68 } else { 0.58 };
    let mut row =
        |pen: &mut Pen, colour: Option<Srgba>, name: String, figures: [String; 3], style: Style| {
            let mut row = inside.cut_top(row_height);
            for (cell, figure) in
                row.cut_right(for_figures * row.width()).columns(3, 0.3 * unit).zip(figures)
            {
                pen.write(figure, cell, style.right());
            }
            if let Some(colour) = colour {
                pen.dot(row.cut_left(0.6 * unit).center(), 0.6 * unit, colour);
                row.cut_left(0.3 * unit);
            }
            pen.write(name, row, style);
        };
    let clock = runs.first().map(|run| run.clock).unwrap_or_default();
    row(
        pen,
        None,
        say!(words, "results"),
        [clock.message(), "moves", "swaps"].map(|id| say!(words, id)),
        pen.faint(0.85),
    );
    let mut order: Vec<_> = lanes
        .iter()
        .zip(palette::LANES)
        .map(|(lane, colour)| (Standing::of(lane.run, runs, time), lane, colour))
        .collect();
    order.sort_by_key(|&(standing, ..)| standing);
    for (standing, lane, colour) in order {
        let (tally, size) = (lane.plot.farm.tally(), 0.68 * row_height / unit);
        let style = if standing == Standing::Placed(1) { pen.bold(size) } else { pen.plain(size) };
        row(
            pen,
            Some(colour),
            lane.run.name(words),
            [lane.run.ticks_by(time), tally.moves, tally.swaps].map(grouped),
            style,
        );
    }
    pen.paragraph(remark, inside.padded(0.0, 0.15 * unit), pen.bold(1.0));
}

/// Why the winner beat the runner-up, from their counts.
fn verdict(words: &Words, runs: &[&Run]) -> String {
    let mut sorted: Vec<_> = runs.iter().filter(|run| run.sorts()).collect();
    sorted.sort_by(|one, other| one.duration().total_cmp(&other.duration()));
    let (winner, second) = match sorted[..] {
        [] => return say!(words, "verdict-none"),
        [only] => return say!(words, "verdict-only", winner = only.name(words)),
        [winner, second, ..] => (winner, second),
    };
    let (won, lost) = (winner.trace().tally(), second.trace().tally());
    use std::cmp::Ordering::*;
    let id = match (won.moves.cmp(&lost.moves), won.swaps.cmp(&lost.swaps)) {
        _ if winner.duration() == second.duration() => "verdict-tie",
        _ if won.ticks < won.moves + won.swaps && won.moves + won.swaps >= lost.ticks => {
            "verdict-drones"
        }
        _ if won.moves + won.swaps >= lost.moves + lost.swaps => "verdict-thinking",
        (Less, Equal) => "verdict-travel",
        (Less, Less) => "verdict-both",
        (Less, Greater) => "verdict-moves",
        _ => "verdict-swaps",
    };
    let (moves, swaps) = (won.moves.abs_diff(lost.moves), won.swaps.abs_diff(lost.swaps));
    say!(
        words,
        id,
        winner = winner.name(words),
        second = second.name(words),
        moves = moves,
        swaps = swaps
    )
}
