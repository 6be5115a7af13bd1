//! Which puzzles are solved and in how many steps, and the attempt in progress.

use super::{Document, merge};
use crate::puzzles::{Day, Kind, PuzzleId};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, iter};

/// For each kind, the fewest steps in which each solved puzzle was solved.
type FewestSteps<Key> = BTreeMap<Kind, BTreeMap<Key, usize>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Keyed by the level's index.
    pub(crate) best: FewestSteps<usize>,
    pub(crate) dailies: FewestSteps<Day>,
    pub(crate) attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) puzzle: PuzzleId,
    /// The steps so far, a letter each.
    pub(crate) steps: String,
}

impl Progress {
    /// Records a solution, unless a shorter one is known or the puzzle is from a share code.
    pub(crate) fn record(&mut self, puzzle: &PuzzleId, steps: usize) {
        match *puzzle {
            PuzzleId::Level { kind, index } => keep_fewest(&mut self.best, kind, index, steps),
            PuzzleId::Daily { kind, day } => keep_fewest(&mut self.dailies, kind, day, steps),
            PuzzleId::Code(_) => {}
        }
    }

    /// Returns the length of the best solution, or `None` if the puzzle is unsolved.
    pub(crate) fn best_steps(&self, puzzle: &PuzzleId) -> Option<usize> {
        match puzzle {
            PuzzleId::Level { kind, index } => self.best.get(kind)?.get(index).copied(),
            PuzzleId::Daily { kind, day } => self.dailies.get(kind)?.get(day).copied(),
            PuzzleId::Code(_) => None,
        }
    }

    /// Counts the dailies solved in a row. Today's does not break the streak by being unsolved.
    pub(crate) fn streak(&self, kind: Kind, today: Day) -> usize {
        let is_solved = |&day: &Day| self.best_steps(&PuzzleId::Daily { kind, day }).is_some();
        let earlier = iter::successors(today.previous(), |day| day.previous());
        usize::from(is_solved(&today)) + earlier.take_while(is_solved).count()
    }
}

fn keep_fewest<Key: Ord>(records: &mut FewestSteps<Key>, kind: Kind, key: Key, steps: usize) {
    let fewest = records.entry(kind).or_default().entry(key).or_insert(steps);
    *fewest = steps.min(*fewest);
}

fn keep_best<Key: Ord + Copy>(records: &mut FewestSteps<Key>, others: &FewestSteps<Key>) {
    for (&kind, solved) in others {
        solved.iter().for_each(|(&key, &steps)| keep_fewest(records, kind, key, steps));
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        keep_best(&mut merged.best, &ours.best);
        keep_best(&mut merged.dailies, &ours.dailies);
        // Finishing a puzzle in this window must not discard another window's attempt.
        let elsewhere = theirs.attempt.clone().filter(|_| theirs.attempt != base.attempt);
        merged.attempt = merge::value(&base.attempt, &ours.attempt, &theirs.attempt).or(elsewhere);
        merged
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_runs_across_the_new_year_and_ends_with_a_day_missed() {
        let day = |date: &str| date.parse::<Day>().unwrap();
        let mut progress = Progress::default();
        for date in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
            progress.record(&PuzzleId::Daily { kind: Kind::Slides, day: day(date) }, 5);
        }
        let streak = |today| progress.streak(Kind::Slides, day(today));
        assert_eq!(["2027-01-01", "2027-01-02", "2027-01-03"].map(streak), [3, 3, 0]);
        assert_eq!(progress.streak(Kind::Flight, day("2027-01-01")), 0);
    }
}
