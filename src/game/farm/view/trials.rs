//! The results of trials: how each strategy's ticks spread and grow, or how scripts that farm rank.

use super::spread::{self, Band};
use crate::{
    Seed,
    farm::Extent,
    game::{core::*, draw::*, farm::*},
    scene::{FarmSetup, Results, TrialResults},
    script::{ScriptError, Standing},
};
use bevy::prelude::*;

pub(super) fn draw(active: ActiveSession<(&Trials, Has<GivesAdvice>)>, mut drawing: Drawing) {
    let (session @ Trials { setup, results, .. }, gives_advice) = *active;
    let mut room = drawing.area.room();
    let painter = &mut drawing.painter(Layer::Captions);
    let unit = painter.unit;
    let trials = setup.trials;
    let language = painter.language();
    let clock = say!(painter, setup.clock.name_id());
    let growth_heading = say!(painter, "growth-heading", clock = clock.as_str());
    match results {
        None => {
            let Some(done) = session.fraction_done() else { return };
            let mut middle = room.middle(vec2(24.0, 3.2) * unit);
            let text = say!(painter, "study-running", trials);
            painter.write(text, middle.cut_top(2.4 * unit), painter.bold(1.3).centred());
            painter.progress_bar(done, middle);
        }
        Some(Results::Farms(standings)) => {
            let id = if gives_advice { "ranking-heading-to-click" } else { "ranking-heading" };
            let extent = setup.rules.unwrap_or_default().extent().to_string();
            let inside = painter.headed_card(say!(painter, id, trials, extent), room);
            let bands =
                standings.iter().map(|standing| farm_band(standing, setup, language)).collect();
            let tip = |language: Language, seed: Seed, seconds: f64| {
                say!(
                    language,
                    "ranking-tip",
                    seed = seed.to_string(),
                    seconds = format!("{seconds:.3}")
                )
            };
            spread::draw(painter, setup, bands, tip, inside);
        }
        // One field has no spread, so only the growth is drawn.
        Some(Results::Sorts(results)) if !setup.series.uses_seed() || trials == 1 => {
            let card = room.middle(vec2(1.6 * room.height(), room.height()));
            let mut inside = painter.headed_card(growth_heading, card);
            let mut legend = inside.cut_top(1.8 * unit);
            for lane in 0..results.len() {
                let colour = palette::lane(&setup.looks, lane);
                painter.dot(legend.cut_left(1.2 * unit).center(), 0.8 * unit, colour);
                let name = setup.lane_name(lane, painter.language());
                let name_area = painter.write(name, legend, painter.bold(1.1));
                legend.min.x = name_area.max.x + unit;
            }
            for (_, error) in results.iter().filter_map(|result| result.failure.as_ref()) {
                let style = painter.bold(1.0).coloured(painter.colours.bad);
                let text = error.as_warning().short_message().say(painter.language());
                painter.write(text, inside.cut_top(1.6 * unit), style);
            }
            growth(painter, setup, results, inside);
        }
        Some(Results::Sorts(results)) => {
            let growth_area = if room.width() > 1.5 * room.height() {
                room.with_gap(Rect::cut_right, 0.4 * room.width(), 0.6 * unit)
            } else {
                room.with_gap(Rect::cut_bottom, 0.38 * room.height(), 0.6 * unit)
            };
            let id = if gives_advice { "spread-heading-to-click" } else { "spread-heading" };
            let heading =
                say!(painter, id, clock, trials, extent = setup.series.extent().to_string());
            let inside = painter.headed_card(heading, room);
            let band = |(lane, result)| sort_band(lane, result, setup, language);
            let tip = |language: Language, seed: Seed, time: f64| {
                let time =
                    say!(language, format!("count-{}", setup.clock.name_id()), count = time as u64);
                say!(language, "spread-tip", seed = seed.to_string(), time)
            };
            let bands = results.iter().enumerate().map(band).collect();
            spread::draw(painter, setup, bands, tip, inside);
            let inside = painter.headed_card(growth_heading, growth_area);
            growth(painter, setup, results, inside);
        }
    }
}

/// The band of a lane that sorts, with the time that it took on each field.
fn sort_band(lane: usize, result: &TrialResults, setup: &FarmSetup, language: Language) -> Band {
    let mean = result.mean_time();
    let summary = say!(
        language,
        "spread-summary",
        mean = mean.round(),
        least = result.times.iter().copied().min().unwrap_or(0),
        most = result.times.iter().copied().max().unwrap_or(0),
        unsorted = result.trials.iter().filter(|trial| !trial.sorted).count()
    );
    let timed = result.trials.iter().zip(&result.times);
    let values = timed.map(|(trial, &time)| (trial.seed, time as f64)).collect();
    let name = setup.lane_name(lane, language);
    let band = Band { lane, name, summary, values, mean, ..default() };
    unless_failed(band, &result.failure, language)
}

/// The band of a script that farms, with its rank and the seconds of each accepted run.
fn farm_band(standing: &Standing, setup: &FarmSetup, language: Language) -> Band {
    let lane = standing.lane;
    let times = standing.times();
    let trials = standing.runs.len();
    let rank = standing.rank.map(|rank| format!("{rank}. ")).unwrap_or_default();
    let mean = times.mean_seconds.unwrap_or(0.0);
    let margin = times.margin_seconds.unwrap_or(0.0);
    let least = format!("{:.1}", times.min_seconds.unwrap_or(0.0));
    let most = format!("{:.1}", times.max_seconds.unwrap_or(0.0));
    let shown = match times.margin_seconds {
        Some(margin) => format!("{mean:.2} ± {margin:.2}"),
        None => format!("{mean:.2}"),
    };
    let summary = match trials - times.accepted_trials {
        0 => say!(language, "ranking-summary", mean = shown, least, most),
        refused => say!(language, "ranking-refused", refused, trials),
    };
    let refusal = if times.accepted_trials == 0 { standing.refusal() } else { None };
    let band = Band {
        lane,
        name: rank + &setup.lane_name(lane, language),
        summary,
        problem: refusal.map(|(seed, why)| (seed, why.as_sentence(language))),
        values: standing.accepted().collect(),
        mean,
        margin,
    };
    unless_failed(band, &standing.failure, language)
}

/// Returns `band`, with the script's error in place of its dots if a trial failed.
fn unless_failed(band: Band, failure: &Option<(Seed, ScriptError)>, language: Language) -> Band {
    let Some((seed, error)) = failure else { return band };
    let problem = Some((*seed, error.as_warning().short_message().say(language)));
    Band { summary: say!(language, "study-failed", seed = seed.to_string()), problem, ..band }
}

/// Draws a curve for each lane, of how its ticks grow with the field's width.
fn growth(painter: &mut Painter, setup: &FarmSetup, results: &[TrialResults], area: Rect) {
    let point = |&(extent, ticks): &(Extent, f64)| vec2(extent.width().into(), ticks as f32);
    let points = |result: &TrialResults| result.growth.iter().map(point).collect::<Vec<_>>();
    let most = results.iter().flat_map(points).fold(Vec2::ZERO, Vec2::max);
    let chart = Chart::draw_axes(painter, area, most);
    for (lane, result) in results.iter().enumerate() {
        let colour = palette::lane(&setup.looks, lane);
        let curve: Vec<_> = points(result).into_iter().map(|point| chart.at(point)).collect();
        painter.line(&curve, painter.curve_width(), colour);
        for &point in &curve {
            painter.dot(point, 0.42 * painter.unit, colour);
        }
    }
    let around = |point| Rect::around(chart.at(point), Vec2::splat(painter.unit));
    let pointed =
        results.iter().flat_map(points).find(|&point| painter.pointer_in(around(point)).is_some());
    if let Some(point) = pointed {
        painter.hotspots.tip = Some((grouped(point.y.round() as u64), around(point)));
    }
}
