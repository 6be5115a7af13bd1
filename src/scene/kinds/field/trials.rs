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
    script::{ScriptError, Sorter},
};

/// The widths at which growth is measured, and how many fields each is tried on.
const WIDTHS: [u8; 8] = [2, 4, 8, 12, 16, 20, 26, 32];
const TRIALS_A_WIDTH: u32 = 12;

/// How one lane did.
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

    /// How many sorts [`Self::run_trials`] counts in its progress.
    pub(crate) fn sorts_in_trials(&self) -> u64 {
        self.sorters.len() as u64 * u64::from(self.trials + TRIALS_A_WIDTH * WIDTHS.len() as u32)
    }

    /// Runs each lane on the setup's trials, and then on fields of other widths.
    pub(crate) fn run_trials(&self, progress: &Progress) -> Vec<TrialResults> {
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

impl TrialResults {
    /// The text of a file with a row for each trial of each lane.
    pub(crate) fn csv(results: &[Self], extent: Extent) -> String {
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
