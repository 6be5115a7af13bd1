//! Searches for the thresholds that give the largest shortfall. [`super::bound`] defines the terms.

use super::staircase;
use crate::farm::{Cell, Extent, Field, Size};

/// Roughly how many steps of [`staircase::min_weight`] the search may spend.
const WORK: u64 = 600_000_000;
/// This many thresholds are tried even if that takes more than [`WORK`].
const MIN_THRESHOLDS: u64 = 9;
/// How many other thresholds a cut tries in one round.
const ALTERNATIVES: usize = 8;

/// Returns a number of swaps that every plan for `field` needs.
pub(super) fn shortfall(field: &Field) -> u64 {
    Cuts::new(field).largest_shortfall()
}

/// The cacti up to some size.
struct Threshold {
    count: usize,
    /// For each cut, how many of them start south or west of it.
    behind: Vec<i32>,
}

/// The cuts between columns from west to east, then those between rows from south to north.
struct Cuts {
    extent: Extent,
    /// In ascending order of size.
    thresholds: Vec<Threshold>,
    /// How many more calls of [`staircase::min_weight`] the search may make.
    evaluations_left: u64,
}

/// For each cut, an index into [`Cuts::thresholds`].
type Choice = Vec<usize>;

impl Cuts {
    fn new(field: &Field) -> Self {
        let extent = field.extent();
        let evaluations = (WORK / (extent.area() as u64).pow(2)).max(MIN_THRESHOLDS);
        let mut sizes: Vec<Size> = extent.cells().map(|cell| field.size(cell)).collect();
        sizes.sort();
        sizes.dedup();
        sizes.pop();
        let spacing = (sizes.len() as u64).div_ceil(evaluations).max(1) as usize;
        let threshold = |&size: &Size| {
            let within: Vec<Cell> =
                extent.cells().filter(|&cell| field.size(cell) <= size).collect();
            let west = |x| within.iter().filter(|cell| cell.x < x).count() as i32;
            let south = |y| within.iter().filter(|cell| cell.y < y).count() as i32;
            let behind = (1..extent.width()).map(west).chain((1..extent.height()).map(south));
            Threshold { count: within.len(), behind: behind.collect() }
        };
        let thresholds = sizes.iter().skip(spacing / 2).step_by(spacing).map(threshold).collect();
        Self { extent, thresholds, evaluations_left: evaluations }
    }

    fn largest_shortfall(mut self) -> u64 {
        let spread = self.spread_choice();
        // One threshold for all cuts suits a field where only a few sizes are out of place.
        let uniform = (0..self.thresholds.len()).map(|threshold| vec![threshold; spread.len()]);
        let choices: Vec<Choice> = uniform.chain([spread.clone()]).collect();
        let rated = choices.into_iter().map(|choice| (self.shortfalls(&choice), choice));
        let (mut shortfalls, mut choice) =
            rated.max_by_key(|(shortfalls, _)| shortfalls.iter().sum::<u64>()).unwrap_or_default();
        while self.improve(&mut choice, &mut shortfalls) {}
        shortfalls.iter().sum()
    }

    /// Makes a first guess. A cut gains most from the threshold whose cacti just fill its near
    /// side. But each distinct threshold gets its own best-case staircase, so lean towards the
    /// median.
    fn spread_choice(&self) -> Choice {
        let area = self.extent.area();
        let along = |side: u8| {
            (1..usize::from(side)).map(move |place| {
                let near_side = area * place / usize::from(side);
                let wanted = near_side.midpoint(area / 2);
                let miss = |&threshold: &usize| self.thresholds[threshold].count.abs_diff(wanted);
                (0..self.thresholds.len()).min_by_key(miss).unwrap_or(0)
            })
        };
        along(self.extent.width()).chain(along(self.extent.height())).collect()
    }

    /// Tries nearby thresholds for each cut, and returns whether any raised the shortfall.
    fn improve(&mut self, choice: &mut Choice, shortfalls: &mut [u64]) -> bool {
        let mut improved = false;
        for cut in 0..choice.len() {
            let mut others: Vec<usize> = (0..self.thresholds.len()).collect();
            others.sort_by_key(|other| other.abs_diff(choice[cut]));
            for other in others.into_iter().skip(1).take(ALTERNATIVES) {
                if self.evaluations_left == 0 {
                    return false;
                }
                let own = std::mem::replace(&mut choice[cut], other);
                let (left, joined) = (self.shortfall(choice, own), self.shortfall(choice, other));
                if left + joined > shortfalls[own] + shortfalls[other] {
                    (shortfalls[own], shortfalls[other]) = (left, joined);
                    improved = true;
                } else {
                    choice[cut] = own;
                }
            }
        }
        improved
    }

    fn shortfalls(&mut self, choice: &[usize]) -> Vec<u64> {
        (0..self.thresholds.len()).map(|threshold| self.shortfall(choice, threshold)).collect()
    }

    /// Returns how many swaps must cross the cuts that have `threshold`.
    fn shortfall(&mut self, choice: &[usize], threshold: usize) -> u64 {
        if !choice.contains(&threshold) {
            return 0;
        }
        self.evaluations_left = self.evaluations_left.saturating_sub(1);
        let Threshold { count, behind } = &self.thresholds[threshold];
        let cuts_ahead = |cuts: &[usize]| -> Vec<i32> {
            let from = |place| cuts[place..].iter().filter(|&&chosen| chosen == threshold).count();
            (0..=cuts.len()).map(|place| from(place) as i32).collect()
        };
        let (columns, rows) = choice.split_at(usize::from(self.extent.width()) - 1);
        let at_end = staircase::min_weight(&cuts_ahead(columns), &cuts_ahead(rows), *count);
        let chosen = choice.iter().zip(behind).filter(|&(&chosen, _)| chosen == threshold);
        let at_start: i32 = chosen.map(|(_, behind)| behind).sum();
        u64::try_from(at_end - at_start).unwrap_or(0)
    }
}
