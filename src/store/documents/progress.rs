//! Which puzzles are solved and in how many steps, with or without help, and the attempt in progress.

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
    /// Solutions made with help are kept apart, and count for neither stars nor streaks.
    #[serde(default)]
    pub(crate) best_with_help: FewestSteps<usize>,
    #[serde(default)]
    pub(crate) dailies_with_help: FewestSteps<Day>,
    #[serde(default)]
    pub(crate) help: Vec<Help>,
}

/// A hint or a demonstration, which counts until the end of its day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    puzzle: PuzzleId,
    day: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) puzzle: PuzzleId,
    /// The steps so far, a letter each.
    pub(crate) steps: String,
}

impl Progress {
    /// Remembers that the player had help today, and forgets the help of other days.
    pub(crate) fn note_help(&mut self, puzzle: &PuzzleId, today: Day) {
        self.help.retain(|help| help.day == today);
        if !self.is_helped(puzzle, today) {
            self.help.push(Help { puzzle: puzzle.clone(), day: today });
        }
    }

    pub(crate) fn is_helped(&self, puzzle: &PuzzleId, today: Day) -> bool {
        self.help.iter().any(|help| help.puzzle == *puzzle && help.day == today)
    }

    /// Records a solution made today, as one with help if the player has had any.
    pub(crate) fn record_on(&mut self, puzzle: &PuzzleId, steps: usize, today: Day) {
        if self.is_helped(puzzle, today) {
            record(&mut self.best_with_help, &mut self.dailies_with_help, puzzle, steps);
        } else {
            self.record(puzzle, steps);
        }
    }

    /// Records an unaided solution, unless a shorter one is known or the puzzle is from a code.
    pub(crate) fn record(&mut self, puzzle: &PuzzleId, steps: usize) {
        record(&mut self.best, &mut self.dailies, puzzle, steps);
    }

    /// Returns the length of the best unaided solution, if there is one.
    pub(crate) fn best_steps(&self, puzzle: &PuzzleId) -> Option<usize> {
        fewest(&self.best, &self.dailies, puzzle)
    }

    pub(crate) fn best_steps_with_help(&self, puzzle: &PuzzleId) -> Option<usize> {
        fewest(&self.best_with_help, &self.dailies_with_help, puzzle)
    }

    /// Counts the dailies solved in a row. Today's does not break the streak by being unsolved.
    pub(crate) fn streak(&self, kind: Kind, today: Day) -> usize {
        let is_solved = |&day: &Day| self.best_steps(&PuzzleId::Daily { kind, day }).is_some();
        let earlier = iter::successors(today.previous(), |day| day.previous());
        usize::from(is_solved(&today)) + earlier.take_while(is_solved).count()
    }
}

fn record(
    levels: &mut FewestSteps<usize>,
    dailies: &mut FewestSteps<Day>,
    id: &PuzzleId,
    steps: usize,
) {
    match *id {
        PuzzleId::Level { kind, index } => keep_fewest(levels, kind, index, steps),
        PuzzleId::Daily { kind, day } => keep_fewest(dailies, kind, day, steps),
        PuzzleId::Code(_) => {}
    }
}

fn fewest(levels: &FewestSteps<usize>, dailies: &FewestSteps<Day>, id: &PuzzleId) -> Option<usize> {
    match id {
        PuzzleId::Level { kind, index } => levels.get(kind)?.get(index).copied(),
        PuzzleId::Daily { kind, day } => dailies.get(kind)?.get(day).copied(),
        PuzzleId::Code(_) => None,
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
    const VERSION: u64 = 2;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        keep_best(&mut merged.best, &ours.best);
        keep_best(&mut merged.dailies, &ours.dailies);
        keep_best(&mut merged.best_with_help, &ours.best_with_help);
        keep_best(&mut merged.dailies_with_help, &ours.dailies_with_help);
        merged.help = merge::list(&base.help, &ours.help, &theirs.help);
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
