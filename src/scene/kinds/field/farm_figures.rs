//! Computes the figures for the caption of a step whose scripts farm from bare grass.

use super::{FarmSetup, figures::find_lane};
use crate::{
    Seed,
    farm::trials::Progress,
    message::Message,
    progress::ProgressToken,
    scene::preparing::{Figure, count, find_figure},
    script::{FarmWork, Program, Rules, RunResult, Times, rank},
};

const FIGURES: &[(&str, Figure<Lane>)] = &[
    ("cacti", |lane| count(lane.rules.extent().area())),
    ("goal", |lane| count(lane.rules.goal())),
    ("trials", |lane| count(lane.trials)),
    ("swaps", |lane| count(lane.run().0.swaps)),
    ("harvests", |lane| count(lane.run().0.harvests)),
    ("taken", |lane| count(lane.run().0.most_taken)),
    ("drones", |lane| count(lane.run().1.last.drones)),
    ("seconds", |lane| format!("{:.1}", lane.run().1.last.seconds)),
    ("mean", |lane| lane.over_trials(|times| times.mean_seconds)),
    ("margin", |lane| lane.over_trials(|times| times.margin_seconds)),
];

struct Lane {
    program: Program,
    rules: Rules,
    seed: Seed,
    trials: u32,
    token: ProgressToken,
}

pub(super) fn check(name: &str, setup: &FarmSetup) -> Result<(), Message> {
    find_figure(FIGURES, find_lane(name, setup)?.1).map(drop)
}

pub(super) fn compute(
    name: &str,
    setup: &FarmSetup,
    rules: Rules,
    token: &ProgressToken,
) -> Result<String, Message> {
    let (index, name) = find_lane(name, setup)?;
    let seed = setup.series.seed;
    let trials = setup.trials;
    let token = token.clone();
    let lane = |program| Lane { program, rules, seed, trials, token };
    let lane = setup.sorters[index].program(rules.extent()).map(lane);
    Ok(lane.as_ref().map(find_figure(FIGURES, name)?).unwrap_or_default())
}

impl Lane {
    fn run(&self) -> (FarmWork, RunResult) {
        self.program.farm_within(self.rules, self.seed, None, &self.token)
    }

    fn over_trials(&self, seconds: fn(Times) -> Option<f64>) -> String {
        let progress = Progress::with_token(self.token.clone());
        let standings = rank(
            std::slice::from_ref(&self.program),
            (self.rules, self.seed),
            self.trials,
            &progress,
        );
        let seconds = standings.first().and_then(|standing| seconds(standing.times()));
        seconds.map_or("?".into(), |seconds| format!("{seconds:.2}"))
    }
}
