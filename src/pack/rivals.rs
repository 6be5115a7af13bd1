//! What a player's ticks are compared with, besides the par.

use super::{Level, PackLevel, Verdict, judge::mean, task::Task};
use crate::{
    farm::{Reach, Strategy},
    progress::ProgressToken,
    script::Example,
};

/// A level is a race against the built-in strategies only if its field has at least this many
/// cells.
const LEAST_CELLS_TO_RACE: usize = 3;

impl Level {
    /// Returns the mean ticks of each built-in strategy, if this level is a race against them.
    pub(crate) fn rivals(&self) -> Vec<(Strategy, u64)> {
        let Task::Drone { fields, goal: Some("sort" | "harvest"), .. } = &self.task else {
            return Vec::new();
        };
        // The strategies heed no limits or obstacles, so they would be no fair rivals under any.
        let is_race = fields.is_family()
            && self.file.test.limits.is_empty()
            && fields.example().field.is_open()
            && fields.example().field.extent().area() >= LEAST_CELLS_TO_RACE;
        if !is_race {
            return Vec::new();
        }
        let cases = fields.timed(&ProgressToken::default()).unwrap_or_default();
        let rival = |&strategy: &Strategy| {
            let ticks = cases.iter().map(|case| strategy.sort(&case.field).tally().ticks);
            (strategy, mean(&ticks.collect::<Vec<_>>()))
        };
        let strategies = match fields.example().field.reach() {
            Reach::Neighbours => Strategy::FOR_ONE_DRONE,
            Reach::Anywhere => Strategy::FAR_REACHING,
        };
        strategies.iter().map(rival).collect()
    }

    /// Returns the mean game ticks of each example, if this level farms from bare grass.
    pub(crate) fn rival_examples(&self, token: &ProgressToken) -> Vec<(Example, u64)> {
        // The examples gather all that the leaderboard asks for.
        if self.file.test.gather.is_some() {
            return Vec::new();
        }
        let rival = |example: Example| {
            let program = example.program(self.rules()?).ok()?;
            let Verdict::Passed(pass) = self.judge(&program, token) else { return None };
            Some((example, pass.ticks))
        };
        Example::ALL.into_iter().filter_map(rival).collect()
    }
}

impl PackLevel {
    /// Returns the [rivals](Level::rivals) that this level or an earlier one teaches. In a pack that
    /// teaches none, it returns them all.
    pub(crate) fn rivals_met(&self) -> Vec<(Strategy, u64)> {
        let mut rivals = self.rivals();
        if self.pack().levels().any(|level| level.file.teaches.is_some()) {
            let met = self.pack().levels().take(self.index() + 1);
            let met = Vec::from_iter(met.filter_map(|level| level.file.teaches.clone()));
            rivals.retain(|(strategy, _)| met.iter().any(|name| name == strategy.name()));
        }
        rivals
    }
}
