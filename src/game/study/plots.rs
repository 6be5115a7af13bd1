//! A dot for each field that a strategy sorted, and a curve of how its ticks grow.

use super::Study;
use crate::{
    farm::trials::{Summary, Trial},
    game::{
        course::CourseAction,
        palette,
        stage::{Chart, Cut, Easel, Guided, Layer, OnStage, Pen, Stage},
        words::{grouped, say},
    },
    scene::{FarmSetup, FarmView, Subject, TrialResults},
};
use bevy::prelude::*;

/// With more trials than this, the dots between the extremes are thinned.
const MOST_DOTS: usize = 600;

pub(super) fn draw(
    study: Single<(&Study, Has<Guided>), With<OnStage>>,
    stage: Res<Stage>,
    mut easel: Easel,
) {
    let (study, guided) = *study;
    let (pen, mut room) = (&mut easel.pen(Layer::Captions), stage.room());
    let extent = study.setup.series.extent().to_string();
    match &study.findings {
        None => {
            let mut middle = room.middle(vec2(24.0, 3.2) * pen.unit);
            pen.write(
                say!(pen.words, "study-running", trials = study.setup.trials),
                middle.cut_top(2.4 * pen.unit),
                pen.bold(1.3).centred(),
            );
            pen.progress_bar(study.fraction_done(), middle);
        }
        Some(Err(error)) => {
            let text = say!(
                pen.words,
                "study-failed",
                file = error.file(),
                line = error.line(),
                cause = error.cause().say(pen.words.language)
            );
            pen.paragraph(
                &text,
                room.middle(vec2(34.0, 10.0) * pen.unit),
                pen.bold(1.2).coloured(pen.colours.bad).centred(),
            );
        }
        Some(Ok(findings)) if !study.setup.series.uses_seed() || study.setup.trials == 1 => {
            let mut inside = pen.headed_card(
                say!(pen.words, "growth-heading"),
                room.middle(vec2(1.6 * room.height(), room.height())),
            );
            let mut legend = inside.cut_top(1.8 * pen.unit);
            for (finding, colour) in findings.iter().zip(palette::LANES) {
                pen.dot(legend.cut_left(1.2 * pen.unit).center(), 0.8 * pen.unit, colour);
                legend.min.x =
                    pen.write(pen.words.name_of(&finding.sorter), legend, pen.bold(1.1)).max.x
                        + pen.unit;
            }
            growth(pen, findings, inside);
        }
        Some(Ok(findings)) => {
            let gap = 0.6 * pen.unit;
            let growth_area = match room.width() > 1.5 * room.height() {
                true => (room.cut_right(0.4 * room.width()), room.cut_right(gap)).0,
                false => (room.cut_bottom(0.38 * room.height()), room.cut_bottom(gap)).0,
            };
            let heading = if guided { "spread-heading" } else { "spread-heading-to-click" };
            let inside = pen.headed_card(
                say!(pen.words, heading, trials = study.setup.trials, extent = extent),
                room,
            );
            spread(pen, &study.setup, findings, inside);
            let inside = pen.headed_card(say!(pen.words, "growth-heading"), growth_area);
            growth(pen, findings, inside);
        }
    }
}

fn spread(pen: &mut Pen, setup: &FarmSetup, findings: &[TrialResults], area: Rect) {
    let summaries: Vec<_> = findings.iter().map(|finding| Summary::of(&finding.trials)).collect();
    let most =
        summaries.iter().map(|summary| summary.max_ticks).max().unwrap_or_default().max(1) as f32;
    let chart =
        Chart::across(pen, area.padded(0.4 * pen.unit, 0.0), Rect::new(0.0, 0.0, 1.04 * most, 1.0));
    let mut dots: Vec<(Vec2, Trial)> = Vec::new();
    for (((finding, summary), colour), mut band) in findings
        .iter()
        .zip(&summaries)
        .zip(palette::LANES)
        .zip(Cut::rows(chart.area, findings.len(), 0.0))
    {
        band = band.middle(vec2(band.width(), 8.0 * pen.unit));
        let mut label = band.cut_top((1.5 * pen.unit).min(0.5 * band.height()));
        pen.card(label.cut_left(0.3 * pen.unit), 0.0, colour);
        let (name, style) = (pen.words.name_of(&finding.sorter), pen.bold(1.1));
        let sum_up = say!(
            pen.words,
            "spread-summary",
            mean = summary.mean_ticks.round(),
            least = summary.min_ticks,
            most = summary.max_ticks,
            unsorted = summary.trials - summary.sorted_trials
        );
        pen.card(label, 0.0, pen.colours.paper);
        label.cut_left(0.3 * pen.unit);
        label.min.x = pen.write(name, label, style).max.x + 0.6 * pen.unit;
        pen.write(sum_up, label, pen.faint(0.95));

        let band = band.padded(0.0, 0.14 * band.height());
        let mut trials = finding.trials.clone();
        trials.sort_by_key(|trial| trial.tally.ticks);
        let stride = trials.len().div_ceil(MOST_DOTS).max(1);
        for (_, &trial) in trials
            .iter()
            .enumerate()
            .filter(|&(rank, _)| rank % stride == 0 || rank < 20 || rank + 20 >= trials.len())
        {
            // Steps of the golden ratio spread the dots evenly, and a field keeps its height in each band.
            let height = ((trial.seed.0 % 10_000) as f64 * 0.618_033_988_75).fract() as f32;
            let centre = vec2(
                chart.at(vec2(trial.tally.ticks as f32, 0.0)).x,
                band.min.y + height * band.height(),
            );
            pen.dot(centre, 0.42 * pen.unit, colour.with_alpha(0.6));
            dots.push((centre, trial));
        }
        let mean = chart.at(vec2(summary.mean_ticks as f32, 0.0)).x;
        pen.card(
            Rect::new(mean - 1.0, band.min.y - 2.0, mean + 1.0, band.max.y + 2.0),
            0.0,
            pen.colours.ink,
        );
    }
    let Some(pointer) = pen.pointer_in(chart.area) else { return };
    let nearest = dots
        .iter()
        .min_by(|one, other| one.0.distance(pointer).total_cmp(&other.0.distance(pointer)));
    if let Some(&(centre, trial)) =
        nearest.filter(|(centre, _)| centre.distance(pointer) < 1.5 * pen.unit)
    {
        dots.iter()
            .filter(|(_, other)| other.seed == trial.seed)
            .for_each(|&(same_field, _)| pen.dot(same_field, 0.7 * pen.unit, pen.colours.ink));
        pen.tip(
            say!(pen.words, "spread-tip", seed = trial.seed.to_string(), ticks = trial.tally.ticks),
            centre,
            area,
        );
        let mut race = FarmSetup { view: FarmView::Field, ..setup.clone() };
        race.series.seed = trial.seed;
        pen.on_click(chart.area, move |_| CourseAction::Try(Box::new(Subject::Farm(race.clone()))));
    }
}

fn growth(pen: &mut Pen, findings: &[TrialResults], area: Rect) {
    let points = |finding: &TrialResults| {
        finding
            .growth
            .iter()
            .map(|&(extent, ticks)| vec2(extent.width().into(), ticks as f32))
            .collect::<Vec<_>>()
    };
    let most = findings.iter().flat_map(points).fold(Vec2::ZERO, Vec2::max);
    let chart = Chart::new(pen, area, most);
    for (finding, colour) in findings.iter().zip(palette::LANES) {
        let curve: Vec<_> = points(finding).into_iter().map(|point| chart.at(point)).collect();
        pen.line(&curve, (0.11 * pen.unit).max(2.0), colour);
        curve.iter().for_each(|&point| pen.dot(point, 0.42 * pen.unit, colour));
    }
    let pointed = findings.iter().flat_map(points).find(|&point| {
        pen.pointer_in(Rect::from_center_size(chart.at(point), Vec2::splat(pen.unit))).is_some()
    });
    if let Some(point) = pointed {
        pen.tip(grouped(point.y.round() as u64), chart.at(point), area);
    }
}
