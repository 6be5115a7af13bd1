//! Judges a plain sort on the fields of a series, and counts how many it gets right.

use super::{
    COMMON_GOALS, Case, Failure, FailureKind, Flaw, Level, LevelFile,
    author_code::STEPS_PER_CASE,
    check::Check,
    fields::{Fields, series_cases},
    runner::{Runner, Setback, short_limit},
    task::Task,
};
use crate::{
    farm::trials::Series,
    progress::ProgressToken,
    script::{MOST_STEPS, Program},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A script gets this many times the short limit on a field: hundreds of times what bubble sort takes.
const SHORT_LIMITS_PER_FIELD: i64 = 100;

/// The level "sort this", on fields that a teacher chose by a size, a preset and a seed.
#[derive(Debug)]
pub(crate) struct Sorting {
    level: Level,
    fields: Fields,
    series: Series,
    trials: u32,
}

/// How a script did on the fields of a [`Sorting`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SortingResult {
    pub(crate) sorted_trials: u32,
    /// There is a mean only if the script sorted every field, since a mean of the easier ones would
    /// flatter it.
    pub(crate) mean_ticks: Option<f64>,
    /// The most telling failure, on the smallest field found.
    pub(crate) failure: Option<Failure>,
}

/// A worker gets only what it was made from.
impl Serialize for Sorting {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (&self.series, self.trials).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Sorting {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (series, trials) = Deserialize::deserialize(from)?;
        Self::new(&series, trials).map_err(|flaw| de::Error::custom(flaw.cause))
    }
}

impl Sorting {
    pub(crate) fn new(series: &Series, trials: u32) -> Result<Self, Flaw> {
        let [(goal, code), ..] = COMMON_GOALS;
        let fields = Fields::any_like(series.field(0));
        let task = Task::Drone {
            fields: fields.clone(),
            check: Check::new("goal", code)?,
            goal: Some(goal),
        };
        let mut level = Level::of_task(LevelFile::default(), task);
        // These fields may be far larger than a pack's.
        let steps = SHORT_LIMITS_PER_FIELD * short_limit(series.extent());
        level.steps_per_case = steps.clamp(STEPS_PER_CASE, MOST_STEPS);
        Ok(Self { level, fields, series: series.clone(), trials })
    }

    /// Runs the script on every field, even after it has failed on one.
    pub(crate) fn judge(
        &self,
        program: &Program,
        token: &ProgressToken,
    ) -> Result<SortingResult, Flaw> {
        let mut runner = Runner::new(&self.level, program, token);
        let mut sorted_trials = 0;
        let mut ticks = 0;
        let mut told: Option<Failure> = None;
        for case in series_cases(&self.series, self.trials) {
            match runner.run(&Case::Field(case)) {
                _ if token.is_cancelled() => break,
                Ok(taken) => {
                    sorted_trials += 1;
                    ticks += taken;
                }
                Err(Setback::Pack(flaw)) => return Err(flaw),
                Err(Setback::Script(failure)) => {
                    // An error says more than an unsorted field, so the first error is the one told.
                    let is_unsorted = |failure: &Failure| failure.kind == FailureKind::Missed;
                    if told
                        .as_ref()
                        .is_none_or(|first| is_unsorted(first) && !is_unsorted(&failure))
                    {
                        told = Some(*failure);
                    }
                }
            }
        }
        let mean_ticks =
            (sorted_trials == self.trials).then(|| ticks as f64 / f64::from(self.trials));
        let failure = told.map(|failure| self.smallest_like(failure, &mut runner)).transpose()?;
        Ok(SortingResult { sorted_trials, mean_ticks, failure })
    }

    fn smallest_like(&self, failure: Failure, runner: &mut Runner) -> Result<Failure, Flaw> {
        let mut smaller = self.fields.checks(runner.token)?;
        smaller.retain(|case| case.field.extent() != self.series.extent());
        let found = match runner.first_like(&failure, smaller) {
            Some(found) => runner.confirmed(found, failure),
            None => failure,
        };
        Ok(runner.cut_down(found))
    }
}
