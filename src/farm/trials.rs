//! Running a strategy on many fields, and summing up how it did.

use super::{Extent, Field, Preset, Tally, Trace};
use crate::{Seed, progress::ProgressToken, threads};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The fields of a set of trials, so that several strategies can sort the same ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Series {
    pub(crate) source: Source,
    /// The first trial's seed; the others count up from it.
    pub(crate) seed: Seed,
}

/// Where a series gets its fields: one field for every trial, or a preset with each trial's seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    Given(Field),
    Preset(Preset, Extent),
}

impl Series {
    /// Returns the field of a trial, counted from 0.
    pub(crate) fn field(&self, trial: u64) -> Field {
        match &self.source {
            Source::Given(field) => field.clone(),
            Source::Preset(preset, extent) => preset.field(*extent, self.seed.nth(trial)),
        }
    }

    pub(crate) fn extent(&self) -> Extent {
        match &self.source {
            Source::Given(field) => field.extent(),
            &Source::Preset(_, extent) => extent,
        }
    }

    /// Returns the same series at another size. A given field is replaced by random ones.
    pub(crate) fn resized(&self, extent: Extent) -> Self {
        let preset =
            if let Source::Preset(preset, _) = self.source { preset } else { Preset::Random };
        Self { source: Source::Preset(preset, extent), seed: self.seed }
    }

    pub(crate) fn with_random_fields(&self) -> Self {
        Self { source: Source::Preset(Preset::Random, self.extent()), seed: self.seed }
    }

    /// Whether the seed decides the fields. If not, they are all the same.
    pub(crate) fn uses_seed(&self) -> bool {
        matches!(self.source, Source::Preset(preset, _) if preset.uses_seed())
    }

    /// Sorts `count` fields on all cores, and returns the trials in order. After a cancel, those
    /// not yet begun are left out.
    pub(crate) fn run<E: Send>(
        &self,
        count: u32,
        progress: &Progress,
        sort: impl Fn(Field, Seed) -> Result<Trace, E> + Sync,
    ) -> Result<Vec<Trial>, E> {
        progress.map(count, |trial| {
            let seed = self.seed.nth(trial);
            let trace = sort(self.field(trial), seed)?;
            Ok(Trial::of(seed, &trace))
        })
    }
}

/// A handle by which another thread watches or cancels trials. One may serve several runs, and
/// counts them all.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    done: AtomicU64,
    /// The token that cancels the trials. A long sort may watch it too. Its fraction means nothing.
    pub(crate) token: ProgressToken,
    /// The token that is told the share of the trials that are done, and how many there are in all.
    counted: Option<(ProgressToken, u64)>,
}

impl Progress {
    pub(crate) fn with_token(token: ProgressToken) -> Self {
        Self { token, ..Self::default() }
    }

    /// Makes a handle that tells `token` what share of `total` trials is done.
    pub(crate) fn counting(token: &ProgressToken, total: u64) -> Self {
        Self { counted: Some((token.clone(), total)), ..Self::with_token(token.child(drop)) }
    }

    /// Returns how many trials have finished.
    pub(crate) fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// Does `count` trials on all cores and counts them, until one fails or they are cancelled.
    pub(crate) fn map<T: Send, E: Send>(
        &self,
        count: u32,
        attempt: impl Fn(u64) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        threads::map_in_parallel(count.into(), |trial| {
            if self.token.should_stop() {
                return None;
            }
            let result = attempt(trial);
            if result.is_ok() {
                let done = self.done.fetch_add(1, Relaxed) + 1;
                if let Some((token, total)) = &self.counted {
                    token.advance_to(done as f32 / *total as f32);
                }
            }
            Some(result)
        })
    }
}

/// How one strategy did on one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trial {
    pub(crate) seed: Seed,
    pub(crate) tally: Tally,
    pub(crate) comparisons: u64,
    pub(crate) sorted: bool,
}

impl Trial {
    pub(crate) fn of(seed: Seed, trace: &Trace) -> Self {
        Self {
            seed,
            tally: trace.tally(),
            comparisons: trace.comparisons(),
            sorted: trace.end().is_sorted(),
        }
    }
}

/// The totals of some trials. `compare --json` prints these field names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Summary {
    pub(crate) trials: usize,
    pub(crate) mean_ticks: f64,
    pub(crate) min_ticks: u64,
    pub(crate) max_ticks: u64,
    pub(crate) mean_moves: f64,
    pub(crate) mean_swaps: f64,
    pub(crate) sorted_trials: usize,
    /// This is `None` for the planner, which makes no comparisons.
    pub(crate) mean_comparisons: Option<f64>,
}

impl Summary {
    /// Sums up `trials`. Every figure is 0 if there are none.
    pub(crate) fn of(trials: &[Trial]) -> Self {
        let each = |count: fn(&Trial) -> u64| trials.iter().map(count);
        let mean = |count| each(count).sum::<u64>() as f64 / trials.len().max(1) as f64;
        Self {
            trials: trials.len(),
            mean_ticks: mean(|trial| trial.tally.ticks),
            min_ticks: each(|trial| trial.tally.ticks).min().unwrap_or(0),
            max_ticks: each(|trial| trial.tally.ticks).max().unwrap_or(0),
            mean_moves: mean(|trial| trial.tally.moves),
            mean_swaps: mean(|trial| trial.tally.swaps),
            sorted_trials: trials.iter().filter(|trial| trial.sorted).count(),
            mean_comparisons: Some(mean(|trial| trial.comparisons)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::farm::Strategy;
    use std::convert::Infallible;

    fn run(count: u32, progress: &Progress) -> Vec<Trial> {
        let source = Source::Preset(Preset::Random, Extent::default());
        let sort = |field, _| Ok::<_, Infallible>(Strategy::Cocktail.sort(&field));
        Series { source, seed: Seed(40) }.run(count, progress, sort).unwrap()
    }

    #[test]
    fn each_trial_can_be_repeated_from_its_seed() {
        let progress = Progress::default();
        let trials = run(9, &progress);
        assert_eq!((trials.len(), progress.done()), (9, 9));
        for (trial, seed) in trials.iter().zip((40..).map(Seed)) {
            let alone = Strategy::Cocktail.sort(&Preset::Random.field(Extent::default(), seed));
            assert_eq!(
                *trial,
                Trial {
                    seed,
                    tally: alone.tally(),
                    comparisons: alone.comparisons(),
                    sorted: true
                }
            );
        }
    }

    #[test]
    fn no_trial_begins_after_a_cancel() {
        let progress = Progress::default();
        progress.token.cancel();
        assert_eq!(run(9, &progress), []);
    }

    #[test]
    fn a_summary_has_the_means_and_extremes() {
        let trial = |moves, swaps, sorted| {
            let tally = Tally { moves, swaps, ticks: moves + swaps, ..Tally::default() };
            Trial { seed: Seed(0), tally, comparisons: 2 * swaps, sorted }
        };
        let expected = Summary {
            trials: 2,
            mean_ticks: 10.5,
            min_ticks: 7,
            max_ticks: 14,
            mean_moves: 8.0,
            mean_swaps: 2.5,
            sorted_trials: 1,
            mean_comparisons: Some(5.0),
        };
        assert_eq!(Summary::of(&[trial(10, 4, true), trial(6, 1, false)]), expected);
    }
}
