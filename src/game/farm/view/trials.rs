//! The results of trials: a dot for each field that a strategy sorted, and how its ticks grow.

use crate::{
    Seed,
    farm::{
        Extent,
        trials::{Summary, Trial},
    },
    game::{core::*, draw::*, farm::*},
    scene::{FarmSetup, FarmView, Subject, TrialResults},
};
use bevy::{math::FloatOrd, prelude::*};

/// With more trials than this, the dots between the extremes are thinned.
const MOST_DOTS: usize = 600;

pub(super) fn draw(trials: ActiveSession<(&Trials, Has<Guided>)>, mut drawing: Drawing) {
    let (session @ Trials { setup, results, .. }, guided) = *trials;
    let (mut room, painter) = (drawing.area.room(), &mut drawing.painter(Layer::Captions));
    let (unit, trials) = (painter.unit, setup.trials);
    match results {
        None => {
            let Some(done) = session.fraction_done() else { return };
            let mut middle = room.middle(vec2(24.0, 3.2) * unit);
            let text = say!(painter, "study-running", trials);
            painter.write(text, middle.cut_top(2.4 * unit), painter.bold(1.3).centred());
            painter.progress_bar(done, middle);
        }
        Some(results) if !setup.series.uses_seed() || trials == 1 => {
            let card = room.middle(vec2(1.6 * room.height(), room.height()));
            let mut inside = painter.headed_card(say!(painter, "growth-heading"), card);
            let mut legend = inside.cut_top(1.8 * unit);
            for lane in 0..results.len() {
                let colour = palette::lane(&setup.looks, lane);
                painter.dot(legend.cut_left(1.2 * unit).center(), 0.8 * unit, colour);
                let name = setup.lane_name(lane, painter.language());
                legend.min.x = painter.write(name, legend, painter.bold(1.1)).max.x + unit;
            }
            for (_, error) in results.iter().filter_map(|result| result.failure.as_ref()) {
                let style = painter.bold(1.0).coloured(painter.colours.bad);
                let text = error.as_note().short_message().say(painter.language());
                painter.write(text, inside.cut_top(1.6 * unit), style);
            }
            growth(painter, setup, results, inside);
        }
        Some(results) => {
            let growth_area = match room.width() > 1.5 * room.height() {
                true => room.with_gap(Rect::cut_right, 0.4 * room.width(), 0.6 * unit),
                false => room.with_gap(Rect::cut_bottom, 0.38 * room.height(), 0.6 * unit),
            };
            let id = if guided { "spread-heading" } else { "spread-heading-to-click" };
            let heading = say!(painter, id, trials, extent = setup.series.extent().to_string());
            let inside = painter.headed_card(heading, room);
            spread(painter, setup, results, inside);
            let inside = painter.headed_card(say!(painter, "growth-heading"), growth_area);
            growth(painter, setup, results, inside);
        }
    }
}

fn spread(painter: &mut Painter, setup: &FarmSetup, results: &[TrialResults], area: Rect) {
    let summaries: Vec<_> = results.iter().map(|result| Summary::of(&result.trials)).collect();
    let most = summaries.iter().map(|summary| summary.max_ticks).fold(1, u64::max) as f32;
    let (unit, values) = (painter.unit, Rect::new(0.0, 0.0, 1.04 * most, 1.0));
    let chart = Chart::across(painter, area.padded(0.4 * unit, 0.0), values);
    let mut dots: Vec<(Vec2, Trial)> = Vec::new();
    let bands = Cut::rows(chart.area, results.len(), 0.0).enumerate();
    for ((result, summary), (lane, mut band)) in results.iter().zip(&summaries).zip(bands) {
        let colour = palette::lane(&setup.looks, lane);
        band = band.middle(vec2(band.width(), 8.0 * painter.unit));
        painter.canvas.pointable.lanes.push(band);
        let mut label = band.cut_top((1.5 * painter.unit).min(0.5 * band.height()));
        painter.fill(label.cut_left(0.3 * painter.unit), colour);
        let (name, style) = (setup.lane_name(lane, painter.language()), painter.bold(1.1));
        let sum_up = say!(
            painter,
            "spread-summary",
            mean = summary.mean_ticks.round(),
            least = summary.min_ticks,
            most = summary.max_ticks,
            unsorted = summary.trials - summary.sorted_trials
        );
        painter.fill(label, painter.colours.paper);
        label.cut_left(0.3 * painter.unit);
        label.min.x = painter.write(name, label, style).max.x + 0.6 * painter.unit;
        if let Some((seed, error)) = &result.failure {
            let failed = say!(painter, "study-failed", seed = seed.to_string());
            painter.write(failed, label, painter.faint(0.95));
            let text = error.as_note().short_message().say(painter.language());
            painter.fill(band, painter.colours.paper);
            let style = painter.bold(0.95).coloured(painter.colours.bad);
            painter.paragraph(&text, band.padded(0.6 * unit, 0.0), style);
            open_race_on_click(painter, setup, *seed, band);
            continue;
        }
        painter.write(sum_up, label, painter.faint(0.95));

        let band = band.padded(0.0, 0.14 * band.height());
        let mut trials = result.trials.clone();
        trials.sort_by_key(|trial| trial.tally.ticks);
        let stride = trials.len().div_ceil(MOST_DOTS).max(1);
        let is_drawn = |rank| rank % stride == 0 || rank < 20 || rank + 20 >= trials.len();
        for (_, &trial) in trials.iter().enumerate().filter(|&(rank, _)| is_drawn(rank)) {
            // The golden ratio spreads the dots evenly. A field has the same height in each band.
            let height = ((trial.seed.0 % 10_000) as f64 * 0.618_033_988_75).fract() as f32;
            let x = chart.at(vec2(trial.tally.ticks as f32, 0.0)).x;
            let centre = vec2(x, band.min.y + height * band.height());
            painter.dot(centre, 0.42 * painter.unit, colour.with_alpha(0.6));
            dots.push((centre, trial));
        }
        let mean = chart.at(vec2(summary.mean_ticks as f32, 0.0)).x;
        let mark = Rect::new(mean - 1.0, band.min.y - 2.0, mean + 1.0, band.max.y + 2.0);
        painter.fill(mark, painter.colours.ink);
    }
    let Some(pointer) = painter.pointer_in(chart.area) else { return };
    let distance = |dot: &&(Vec2, Trial)| FloatOrd(dot.0.distance(pointer));
    let nearest = dots.iter().min_by_key(distance).filter(|dot| distance(dot).0 < 1.5 * unit);
    if let Some(&(centre, Trial { seed, tally, .. })) = nearest {
        for &(same_field, _) in dots.iter().filter(|(_, other)| other.seed == seed) {
            painter.dot(same_field, 0.7 * unit, painter.colours.ink);
        }
        let text = say!(painter, "spread-tip", seed = seed.to_string(), ticks = tally.ticks);
        painter.tip(text, centre, area);
        open_race_on_click(painter, setup, seed, chart.area);
    }
}

fn open_race_on_click(painter: &mut Painter, setup: &FarmSetup, seed: Seed, area: Rect) {
    let mut race = FarmSetup { view: FarmView::Field, ..setup.clone() };
    race.series.seed = seed;
    painter.on_click(area, move |_| Open(Subject::from(race.clone())));
}

fn growth(painter: &mut Painter, setup: &FarmSetup, results: &[TrialResults], area: Rect) {
    let point = |&(extent, ticks): &(Extent, f64)| vec2(extent.width().into(), ticks as f32);
    let points = |result: &TrialResults| result.growth.iter().map(point).collect::<Vec<_>>();
    let most = results.iter().flat_map(points).fold(Vec2::ZERO, Vec2::max);
    let chart = Chart::new(painter, area, most);
    for (lane, result) in results.iter().enumerate() {
        let colour = palette::lane(&setup.looks, lane);
        let curve: Vec<_> = points(result).into_iter().map(|point| chart.at(point)).collect();
        painter.line(&curve, (0.11 * painter.unit).max(2.0), colour);
        curve.iter().for_each(|&point| painter.dot(point, 0.42 * painter.unit, colour));
    }
    let around = |point| Rect::from_center_size(chart.at(point), Vec2::splat(painter.unit));
    let pointed =
        results.iter().flat_map(points).find(|&it| painter.pointer_in(around(it)).is_some());
    if let Some(point) = pointed {
        painter.tip(grouped(point.y.round() as u64), chart.at(point), area);
    }
}
