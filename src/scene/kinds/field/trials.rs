//! A race on many fields: how widely each lane's ticks spread, and how they grow with the field.

use super::FarmSetup;
use crate::{
    Seed,
    farm::{
        Extent,
        planner::Effort,
        trials::{Progress, Summary, Trial},
    },
    files::csv,
    script::{ScriptError, Sorter, Standing, rank},
};

/// The widths at which growth is measured, and how many fields each is tried on.
const WIDTHS: [u8; 8] = [2, 4, 8, 12, 16, 20, 26, 32];
const TRIALS_A_WIDTH: u32 = 12;

/// What the trials of a setup found.
#[derive(Clone, Debug)]
pub(crate) enum Results {
    /// In the order of the lanes.
    Sorts(Vec<TrialResults>),
    /// For scripts that farm from bare grass, the best first.
    Farms(Vec<Standing>),
}

/// How one lane sorted.
#[derive(Clone, Debug)]
pub(crate) struct TrialResults {
    pub(crate) sorter: Sorter,
    /// Empty if it failed.
    pub(crate) trials: Vec<Trial>,
    /// The seed of a field on which its script stopped with this error.
    pub(crate) failure: Option<(Seed, ScriptError)>,
    /// Mean ticks by the field's extent.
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
        let for_growth = self.rules.map_or(TRIALS_A_WIDTH * WIDTHS.len() as u32, |_| 0);
        self.sorters.len() as u64 * u64::from(self.trials + for_growth)
    }

    pub(crate) fn run_trials(&self, progress: &Progress) -> Results {
        let Some(rules) = self.rules else { return Results::Sorts(self.sort_many(progress)) };
        let programs: Vec<_> =
            self.sorters.iter().filter_map(|it| it.program(rules.extent())).collect();
        Results::Farms(rank(&programs, (rules, self.series.seed), self.trials, progress))
    }

    /// Runs each lane on the setup's trials, and then on fields of other widths.
    fn sort_many(&self, progress: &Progress) -> Vec<TrialResults> {
        let one_row = self.series.extent().height() == 1;
        let run_lane = |sorter: &Sorter| {
            let sort = |field: &_, seed| {
                sorter.sort(field, seed, &progress.token).map_err(|error| (seed, error))
            };
            let trials = match self.series.run(self.trials, progress, sort) {
                Ok(trials) => trials,
                Err(failure) => {
                    return TrialResults {
                        sorter: sorter.clone(),
                        trials: Vec::new(),
                        failure: Some(failure),
                        growth: Vec::new(),
                    };
                }
            };
            // A script may be written for one size only, so a width at which it fails is left out.
            let mean_at = |width| {
                let extent = Extent::clamped(width, if one_row { 1 } else { width });
                let trials =
                    self.series.resized(extent).run(TRIALS_A_WIDTH, progress, sort).ok()?;
                Some((extent, Summary::of(&trials).mean_ticks))
            };
            let growth = WIDTHS.into_iter().filter_map(mean_at).collect();
            TrialResults { sorter: sorter.clone(), trials, failure: None, growth }
        };
        self.sorters.iter().map(run_lane).collect()
    }
}

impl Results {
    /// The text of a file with a row for each trial of each lane.
    pub(crate) fn csv(&self, setup: &FarmSetup) -> String {
        let standings = match self {
            Self::Sorts(results) => return TrialResults::csv(results, setup.series.extent()),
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
    fn csv(results: &[Self], extent: Extent) -> String {
        let heading = ["strategy", "width", "height", "seed", "ticks", "moves", "swaps", "sorted"];
        let mut rows = vec![heading.map(String::from).to_vec()];
        for Self { sorter, trials, .. } in results {
            rows.extend(trials.iter().map(|Trial { seed, tally, sorted }| {
                let cells: [&dyn ToString; 8] = [
                    &sorter.short_name(),
                    &extent.width(),
                    &extent.height(),
                    seed,
                    &tally.ticks,
                    &tally.moves,
                    &tally.swaps,
                    sorted,
                ];
                cells.map(ToString::to_string).to_vec()
            }));
        }
        csv::file(&rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exported_table_is_marked_for_spreadsheets() {
        assert!(TrialResults::csv(&[], Extent::default()).starts_with("\u{feff}strategy,width,"));
    }
}
