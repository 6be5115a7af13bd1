//! Computes the figures for the caption of a step whose scripts farm from bare grass.

use super::FarmSetup;
use crate::{
    Seed,
    farm::trials::Progress,
    message::Message,
    progress::ProgressToken,
    scene::preparing::{Figure, find_figure, format_count},
    script::{FarmWork, Program, Rules, RunResult, Times, rank},
};

const FIGURES: &[(&str, Figure<Lane>)] = &[
    ("cacti", |lane| format_count(lane.rules.extent().area())),
    ("goal", |lane| format_count(lane.rules.goal())),
    ("trials", |lane| format_count(lane.trials)),
    ("swaps", |lane| format_count(lane.work().swaps)),
    ("harvests", |lane| format_count(lane.work().harvests)),
    ("taken", |lane| format_count(lane.work().most_taken)),
    ("drones", |lane| format_count(lane.result().last.drones)),
    ("seconds", |lane| format!("{:.1}", lane.result().last.seconds)),
    ("mean", |lane| lane.over_trials(|times| times.mean_seconds)),
    ("margin", |lane| lane.over_trials(|times| times.margin_seconds)),
];

/// What one lane's figures are computed from: its script, and how that is to be run.
struct Lane {
    program: Program,
    rules: Rules,
    seed: Seed,
    trials: u32,
    token: ProgressToken,
}

/// Fails unless `name` is a figure of one of the lanes. It runs no script.
pub(super) fn check(name: &str, setup: &FarmSetup) -> Result<(), Message> {
    let (_, name) = setup.find_lane(name)?;
    find_figure(FIGURES, name).map(drop)
}

/// Runs the lane that `name` belongs to, and returns the figure. A lane with no script gives an
/// empty text.
pub(super) fn compute(
    name: &str,
    setup: &FarmSetup,
    rules: Rules,
    token: &ProgressToken,
) -> Result<String, Message> {
    let (index, name) = setup.find_lane(name)?;
    let program = setup.sorters[index].script().cloned();
    let figure = find_figure(FIGURES, name)?;
    let Some(program) = program else { return Ok(String::new()) };
    let seed = setup.series.seed;
    Ok(figure(&Lane { program, rules, seed, trials: setup.trials, token: token.clone() }))
}

impl Lane {
    fn run(&self) -> (FarmWork, RunResult) {
        self.program.farm_within(self.rules, self.seed, None, &self.token)
    }

    fn work(&self) -> FarmWork {
        let (work, _) = self.run();
        work
    }

    fn result(&self) -> RunResult {
        let (_, result) = self.run();
        result
    }

    /// Runs the script on every trial, and writes the time that `pick` chooses, or `?` if there is
    /// none.
    fn over_trials(&self, pick: fn(Times) -> Option<f64>) -> String {
        let progress = Progress::with_token(self.token.clone());
        let standings = rank(
            std::slice::from_ref(&self.program),
            (self.rules, self.seed),
            self.trials,
            &progress,
        );
        let seconds = standings.first().and_then(|standing| pick(standing.times()));
        seconds.map_or("?".into(), |seconds| format!("{seconds:.2}"))
    }
}
