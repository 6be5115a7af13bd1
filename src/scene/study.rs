//! A race on many fields: how widely each lane's ticks spread, and how they grow with the field.

use super::FarmSetup;
use crate::{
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
    pub(crate) trials: Vec<Trial>,
    /// Mean ticks by the field's extent.
    pub(crate) growth: Vec<(Extent, f64)>,
}

impl FarmSetup {
    /// Hundreds of plans at any more than the least effort would take hours.
    pub(crate) fn for_many_fields(mut self) -> Self {
        self.set_effort(Effort::MIN);
        self
    }

    /// How many sorts [`Self::study`] counts in its progress.
    pub(crate) fn sorts_in_study(&self) -> u64 {
        self.sorters.len() as u64 * u64::from(self.trials + TRIALS_A_WIDTH * WIDTHS.len() as u32)
    }

    /// A row grows longer, and any other field grows as a square.
    pub(crate) fn study(&self, progress: &Progress) -> Result<Vec<TrialResults>, ScriptError> {
        let one_row = self.series.extent().height() == 1;
        let finding = |sorter: &Sorter| {
            let sort = |field: &_, seed| sorter.sort(field, seed, &progress.token);
            let trials = self.series.run(self.trials, progress, sort)?;
            let mean_at = |width| {
                let extent = Extent::clamped(width, if one_row { 1 } else { width });
                Ok((
                    extent,
                    Summary::of(&self.series.resized(extent).run(
                        TRIALS_A_WIDTH,
                        progress,
                        sort,
                    )?)
                    .mean_ticks,
                ))
            };
            // A script may be written for one size only. It then has a point at each size that it runs at.
            let growth =
                WIDTHS.into_iter().map(mean_at).filter_map(Result::<_, ScriptError>::ok).collect();
            Ok(TrialResults { sorter: sorter.clone(), trials, growth })
        };
        self.sorters.iter().map(finding).collect()
    }
}

impl TrialResults {
    /// A row for each trial of each lane.
    pub(crate) fn csv(findings: &[Self], extent: Extent) -> String {
        let heading = ["strategy", "width", "height", "seed", "ticks", "moves", "swaps", "sorted"];
        let mut rows = vec![heading.map(String::from).to_vec()];
        for Self { sorter, trials, .. } in findings {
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
        csv::table(&rows) + "\n"
    }
}
