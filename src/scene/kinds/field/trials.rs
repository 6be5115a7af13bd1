//! A race on many fields: how widely each lane's ticks spread, and how they grow with the field.

use super::{Clock, FarmSetup};
use crate::{
    Seed,
    farm::{
        Extent,
        planner::Effort,
        trials::{Progress, Series, Trial},
    },
    files::csv,
    script::{GAME_TICKS_PER_ACTION, ScriptError, Sorter, Standing, join_rankings, rank},
};
use serde::{Deserialize, Serialize};

/// The widths of field at which growth is measured.
const GROWTH_WIDTHS: [u8; 8] = [2, 4, 8, 12, 16, 20, 26, 32];
/// How many fields are tried at each of those widths.
const TRIALS_PER_WIDTH: u32 = 12;

/// What the trials of a setup found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Results {
    /// How each lane sorted, in the order of the lanes.
    Sorts(Vec<TrialResults>),
    /// The ranking of scripts that farm from bare grass, the best first.
    Farms(Vec<Standing>),
}

/// How one lane sorted the fields of the trials.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TrialResults {
    pub(crate) sorter: Sorter,
    /// The result on each field. It is empty if the lane failed.
    pub(crate) trials: Vec<Trial>,
    /// What each trial took on the race's clock.
    pub(crate) times: Vec<u64>,
    /// The seed of a field on which its script stopped with this error.
    pub(crate) failure: Option<(Seed, ScriptError)>,
    /// The mean time on the race's clock, for each size of field.
    pub(crate) growth: Vec<(Extent, f64)>,
}

impl FarmSetup {
    /// Gives the planner its least effort, since hundreds of plans would otherwise take hours.
    pub(crate) fn for_many_fields(mut self) -> Self {
        self.set_effort(Effort::MIN);
        self
    }

    /// How many runs [`Self::run_trials`] counts in its progress.
    pub(crate) fn runs_in_trials(&self) -> u64 {
        let for_growth =
            if self.rules.is_some() { 0 } else { TRIALS_PER_WIDTH * GROWTH_WIDTHS.len() as u32 };
        self.sorters.len() as u64 * u64::from(self.trials + for_growth)
    }

    /// Runs every lane on many fields, which can be slow.
    pub(crate) fn run_trials(&self, progress: &Progress) -> Results {
        let Some(rules) = self.rules else { return Results::Sorts(self.sort_many(progress)) };
        let programs: Vec<_> = self.sorters.iter().filter_map(Sorter::script).cloned().collect();
        Results::Farms(rank(&programs, (rules, self.series.seed), self.trials, progress))
    }

    /// Runs each lane on the setup's trials, and then on fields of other widths.
    fn sort_many(&self, progress: &Progress) -> Vec<TrialResults> {
        let one_row = self.series.extent().height() == 1;
        let run_lane = |sorter: &Sorter| {
            let mut results = TrialResults {
                sorter: sorter.clone(),
                trials: Vec::new(),
                times: Vec::new(),
                failure: None,
                growth: Vec::new(),
            };
            match self.time_trials(sorter, &self.series, self.trials, progress) {
                Ok((trials, times)) => {
                    results.trials = trials;
                    results.times = times;
                }
                Err(failure) => return TrialResults { failure: Some(failure), ..results },
            }
            // A script may be written for one size only, so a width at which it fails is left out.
            let mean_at = |width| {
                let extent = Extent::clamped(width, if one_row { 1 } else { width });
                let series = self.series.resized(extent);
                let (_, times) =
                    self.time_trials(sorter, &series, TRIALS_PER_WIDTH, progress).ok()?;
                Some((extent, mean(&times)))
            };
            results.growth = GROWTH_WIDTHS.into_iter().filter_map(mean_at).collect();
            results
        };
        self.sorters.iter().map(run_lane).collect()
    }

    /// Sorts `count` fields of `series`, and times each on the setup's clock.
    fn time_trials(
        &self,
        sorter: &Sorter,
        series: &Series,
        count: u32,
        progress: &Progress,
    ) -> Result<(Vec<Trial>, Vec<u64>), (Seed, ScriptError)> {
        // Only a script knows its game ticks. The planner has none, and pays only for its actions.
        let timed_script = match self.clock {
            Clock::GameTicks => sorter.program(&series.field(0).with_reach(self.reach)),
            Clock::Ticks => None,
        };
        let timed = progress.map(count, |number| {
            let seed = series.seed.nth(number);
            let field = series.field(number).with_reach(self.reach);
            let Some(script) = &timed_script else {
                let trace =
                    sorter.sort(&field, seed, &progress.token).map_err(|error| (seed, error))?;
                let time = trace.tally().ticks * self.clock.ticks_per_unit() as u64;
                return Ok((Trial::of(seed, &trace), time));
            };
            let (trace, report) = script.sort(&field, seed, None, &progress.token);
            match report.outcome.error {
                Some(error) => Err((seed, error)),
                None => Ok((Trial::of(seed, &trace), report.outcome.game_ticks)),
            }
        })?;
        Ok(timed.into_iter().unzip())
    }
}

impl Clock {
    /// Returns this clock's ticks in one unit of a playhead's time, which is one move or swap.
    pub(crate) fn ticks_per_unit(self) -> f64 {
        match self {
            Self::Ticks => 1.0,
            Self::GameTicks => GAME_TICKS_PER_ACTION,
        }
    }
}

fn mean(times: &[u64]) -> f64 {
    times.iter().sum::<u64>() as f64 / times.len().max(1) as f64
}

impl Results {
    /// Puts together the results of some lanes after those of others.
    pub(crate) fn joined(parts: Vec<Self>) -> Self {
        let mut lanes = Vec::new();
        let mut rankings = Vec::new();
        for part in parts {
            match part {
                Self::Sorts(results) => lanes.extend(results),
                Self::Farms(standings) => rankings.push(standings),
            }
        }
        if rankings.is_empty() { Self::Sorts(lanes) } else { Self::Farms(join_rankings(rankings)) }
    }

    /// Returns the text of a CSV file with a row for each trial of each lane.
    pub(crate) fn csv(&self, setup: &FarmSetup) -> String {
        let standings = match self {
            Self::Sorts(results) => return TrialResults::csv(results, setup),
            Self::Farms(standings) => standings,
        };
        let rules = setup.rules.unwrap_or_default().name();
        let mut rows =
            vec![["strategy", "rules", "seed", "leaderboard_seconds"].map(String::from).to_vec()];
        for Standing { lane, runs, .. } in standings {
            rows.extend(runs.iter().map(|run| {
                let seconds = run.seconds.as_ref().map(f64::to_string).unwrap_or_default();
                let name = setup.sorters[*lane].short_name();
                vec![name.into(), rules.into(), run.seed.to_string(), seconds]
            }));
        }
        csv::file(&rows)
    }
}

impl TrialResults {
    pub(crate) fn mean_time(&self) -> f64 {
        mean(&self.times)
    }

    fn csv(results: &[Self], setup: &FarmSetup) -> String {
        const HEADING: [&str; 9] = [
            "strategy",
            "width",
            "height",
            "seed",
            "ticks",
            "moves",
            "swaps",
            "sorted",
            "game_ticks",
        ];
        // The last column, the game ticks, is known only in a race on that clock.
        let columns = HEADING.len() - usize::from(setup.clock == Clock::Ticks);
        let extent = setup.series.extent();
        let mut rows = vec![HEADING.map(String::from)[..columns].to_vec()];
        for Self { sorter, trials, times, .. } in results {
            rows.extend(trials.iter().zip(times).map(
                |(Trial { seed, tally, sorted, .. }, time)| {
                    let cells: [&dyn ToString; 9] = [
                        &sorter.short_name(),
                        &extent.width(),
                        &extent.height(),
                        seed,
                        &tally.ticks,
                        &tally.moves,
                        &tally.swaps,
                        sorted,
                        time,
                    ];
                    cells.map(ToString::to_string)[..columns].to_vec()
                },
            ));
        }
        csv::file(&rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        farm::{Field, trials::Source},
        script::Program,
    };

    #[test]
    fn trials_are_timed_on_the_races_clock_and_exported_for_spreadsheets() {
        let script = Program::from_text("mine.py", "swap(East)\nget_pos_x()", None).unwrap();
        let series = Series { source: Source::Given(Field::of("2 1")), seed: Seed(0) };
        for (clock, time, end) in [(Clock::Ticks, 1, ",true"), (Clock::GameTicks, 201, ",true,201")]
        {
            let setup = FarmSetup::new(series.clone(), vec![Sorter::Script(script.clone())]);
            let setup = FarmSetup { clock, trials: 1, ..setup };
            let results = setup.run_trials(&Progress::default());
            let csv = results.csv(&setup);
            assert!(
                csv.starts_with("\u{feff}strategy,width,") && csv.trim_end().ends_with(end),
                "{csv}"
            );
            let Results::Sorts(lanes) = results else { panic!() };
            assert_eq!((&lanes[0].times[..], lanes[0].growth[0].1), (&[time][..], time as f64));
        }
    }
}
