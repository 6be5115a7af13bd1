//! The search for the limits that give the largest shortfall. [`super::bound`] explains both words.

use super::staircase;
use crate::farm::{Cell, Extent, Field, Size};

/// The steps of [`staircase::lightest`] that may go into the search for limits, about.
const WORK: u64 = 600_000_000;
/// So many limits are tried even where that takes more than [`WORK`].
const FEWEST_LIMITS: u64 = 9;
/// How many other limits a cut tries in one round.
const RIVAL_LIMITS: usize = 8;

/// No plan sorts `field` with fewer swaps.
pub(super) fn shortfall(field: &Field) -> u64 {
    Cuts::new(field).largest_shortfall()
}

/// The cacti that are no larger than some size.
struct Limit {
    count: usize,
    /// For each cut, how many of them start south or west of it.
    behind: Vec<i32>,
}

/// The cuts between columns from west to east, then those between rows from south to north.
struct Cuts {
    extent: Extent,
    /// Ascending.
    limits: Vec<Limit>,
    /// How many more staircases may be weighed.
    weighings_left: u64,
}

/// For each cut, an index into [`Cuts::limits`].
type Choice = Vec<usize>;

impl Cuts {
    fn new(field: &Field) -> Self {
        let extent = field.extent();
        let weighings = (WORK / (extent.area() as u64).pow(2)).max(FEWEST_LIMITS);
        let mut sizes: Vec<Size> = extent.cells().map(|cell| field.size(cell)).collect();
        sizes.sort();
        sizes.dedup();
        sizes.pop();
        let spacing = (sizes.len() as u64).div_ceil(weighings).max(1) as usize;
        let limit = |&size: &Size| {
            let within: Vec<Cell> =
                extent.cells().filter(|&cell| field.size(cell) <= size).collect();
            let west = |x| within.iter().filter(|cell| cell.x < x).count() as i32;
            let south = |y| within.iter().filter(|cell| cell.y < y).count() as i32;
            let behind = (1..extent.width()).map(west).chain((1..extent.height()).map(south));
            Limit { count: within.len(), behind: behind.collect() }
        };
        let limits = sizes.iter().skip(spacing / 2).step_by(spacing).map(limit).collect();
        Self { extent, limits, weighings_left: weighings }
    }

    fn largest_shortfall(mut self) -> u64 {
        let spread = self.spread_choice();
        // One limit for all cuts suits a field where only a few sizes are astray.
        let uniform = (0..self.limits.len()).map(|limit| vec![limit; spread.len()]);
        let choices: Vec<Choice> = uniform.chain([spread.clone()]).collect();
        let rated = choices.into_iter().map(|choice| (self.shortfalls(&choice), choice));
        let (mut shortfalls, mut choice) =
            rated.max_by_key(|(shortfalls, _)| shortfalls.iter().sum::<u64>()).unwrap_or_default();
        while self.improve(&mut choice, &mut shortfalls) {}
        shortfalls.iter().sum()
    }

    /// A cut gains most from the limit whose cacti would just fill its near side. Leaning towards
    /// the median lets fewer staircases cheat, each in its own way.
    fn spread_choice(&self) -> Choice {
        let area = self.extent.area();
        let along = |side: u8| {
            (1..usize::from(side)).map(move |place| {
                let near_side = area * place / usize::from(side);
                let wanted = near_side.midpoint(area / 2);
                let miss = |&limit: &usize| self.limits[limit].count.abs_diff(wanted);
                (0..self.limits.len()).min_by_key(miss).unwrap_or(0)
            })
        };
        along(self.extent.width()).chain(along(self.extent.height())).collect()
    }

    /// Tries each cut with the limits near its own, and says whether any did better.
    fn improve(&mut self, choice: &mut Choice, shortfalls: &mut [u64]) -> bool {
        let mut improved = false;
        for cut in 0..choice.len() {
            let mut others: Vec<usize> = (0..self.limits.len()).collect();
            others.sort_by_key(|other| other.abs_diff(choice[cut]));
            for other in others.into_iter().skip(1).take(RIVAL_LIMITS) {
                if self.weighings_left == 0 {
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
        (0..self.limits.len()).map(|limit| self.shortfall(choice, limit)).collect()
    }

    /// The swaps that must cross the cuts that have `limit`.
    fn shortfall(&mut self, choice: &[usize], limit: usize) -> u64 {
        if !choice.contains(&limit) {
            return 0;
        }
        self.weighings_left = self.weighings_left.saturating_sub(1);
        let Limit { count, behind } = &self.limits[limit];
        let cuts_ahead = |cuts: &[usize]| -> Vec<i32> {
            let from = |place| cuts[place..].iter().filter(|&&chosen| chosen == limit).count();
            (0..=cuts.len()).map(|place| from(place) as i32).collect()
        };
        let (columns, rows) = choice.split_at(usize::from(self.extent.width()) - 1);
        let at_end = staircase::lightest(&cuts_ahead(columns), &cuts_ahead(rows), *count);
        let chosen = choice.iter().zip(behind).filter(|&(&chosen, _)| chosen == limit);
        let at_start: i32 = chosen.map(|(_, behind)| behind).sum();
        u64::try_from(at_end - at_start).unwrap_or(0)
    }
}
