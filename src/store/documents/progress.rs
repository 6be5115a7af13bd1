//! Which puzzles are solved and in how many steps, with or without help, and the attempts in progress.

use super::{Document, merge};
use crate::puzzles::{Day, Kind, PuzzleId};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, iter};

/// For each kind, the fewest steps in which each solved puzzle was solved.
type FewestSteps<Key> = BTreeMap<Kind, BTreeMap<Key, usize>>;

/// The player's results and unfinished attempts in the puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The unaided results of the levels, keyed by the level's index.
    pub(crate) best: FewestSteps<usize>,
    /// The unaided results of the daily puzzles.
    pub(crate) dailies: FewestSteps<Day>,
    /// The attempt at the puzzle that is open.
    pub(crate) attempt: Option<Attempt>,
    /// The other puzzles that are half done. Two windows may each leave an attempt at the same one.
    #[serde(default)]
    set_aside: Vec<Attempt>,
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

/// The steps that the player has made so far in one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) puzzle: PuzzleId,
    /// The steps so far, a letter each.
    pub(crate) steps: String,
    /// Whether the player had help with it. That holds for these steps even on a later day.
    #[serde(default)]
    pub(crate) helped: bool,
}

impl Attempt {
    pub(crate) fn new(puzzle: PuzzleId) -> Self {
        Self { puzzle, steps: String::new(), helped: false }
    }

    fn is_begun(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Whether this attempt is `other`, or a continuation of it.
    fn includes(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.steps.starts_with(&other.steps)
    }
}

impl Progress {
    /// Makes `puzzle` the open one, and returns its attempt. The one that was open is kept for later.
    pub(crate) fn open_attempt(&mut self, puzzle: &PuzzleId) -> Attempt {
        if let Some(open) = self.attempt.as_ref().filter(|open| open.puzzle == *puzzle) {
            return open.clone();
        }
        self.close_attempt();
        let attempt = match self.set_aside.iter().rposition(|kept| kept.puzzle == *puzzle) {
            Some(place) => self.set_aside.remove(place),
            None => Attempt::new(puzzle.clone()),
        };
        self.attempt = Some(attempt.clone());
        attempt
    }

    /// Keeps the open attempt for later, if it has any steps.
    pub(crate) fn close_attempt(&mut self) {
        self.set_aside.extend(self.attempt.take().filter(Attempt::is_begun));
    }

    /// The attempts that have steps, the open one last.
    pub(crate) fn attempts(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        self.set_aside.iter().chain(&self.attempt).filter(|attempt| attempt.is_begun())
    }

    /// Takes over each result of `other` that is better, and returns how many it took.
    fn keep_best_of(&mut self, other: &Self) -> usize {
        keep_best(&mut self.best, &other.best)
            + keep_best(&mut self.dailies, &other.dailies)
            + keep_best(&mut self.best_with_help, &other.best_with_help)
            + keep_best(&mut self.dailies_with_help, &other.dailies_with_help)
    }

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

/// Records a solution in `levels` or `dailies`, whichever the puzzle belongs to, if it is the
/// shortest.
fn record(
    levels: &mut FewestSteps<usize>,
    dailies: &mut FewestSteps<Day>,
    id: &PuzzleId,
    steps: usize,
) {
    match *id {
        PuzzleId::Level { kind, index } => _ = keep_fewest(levels, kind, index, steps),
        PuzzleId::Daily { kind, day } => _ = keep_fewest(dailies, kind, day, steps),
        PuzzleId::Code(_) => {}
    }
}

/// Looks a puzzle up in `levels` or `dailies`, whichever it belongs to.
fn fewest(levels: &FewestSteps<usize>, dailies: &FewestSteps<Day>, id: &PuzzleId) -> Option<usize> {
    match id {
        PuzzleId::Level { kind, index } => levels.get(kind)?.get(index).copied(),
        PuzzleId::Daily { kind, day } => dailies.get(kind)?.get(day).copied(),
        PuzzleId::Code(_) => None,
    }
}

/// Stores `steps` if it is a new record, and returns whether it is.
fn keep_fewest<Key: Ord>(
    records: &mut FewestSteps<Key>,
    kind: Kind,
    key: Key,
    steps: usize,
) -> bool {
    let solved = records.entry(kind).or_default();
    let is_record = solved.get(&key).is_none_or(|&fewest| steps < fewest);
    if is_record {
        solved.insert(key, steps);
    }
    is_record
}

/// Stores each of `others` that is a new record, and returns how many were.
fn keep_best<Key: Ord + Copy>(records: &mut FewestSteps<Key>, others: &FewestSteps<Key>) -> usize {
    let mut count = 0;
    for (&kind, solved) in others {
        for (&key, &steps) in solved {
            count += usize::from(keep_fewest(records, kind, key, steps));
        }
    }
    count
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u64 = 3;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        merged.keep_best_of(ours);
        merged.help = merge::list(&base.help, &ours.help, &theirs.help);
        let [base_attempts, our_attempts, their_attempts] =
            [base, ours, theirs].map(|progress| Vec::from_iter(progress.attempts().cloned()));
        merged.set_aside = merge::list(&base_attempts, &our_attempts, &their_attempts);
        merged.attempt = merge::value(&base.attempt, &ours.attempt, &theirs.attempt);
        merged.set_aside.retain(|attempt| Some(attempt) != merged.attempt.as_ref());
        merged
    }

    /// Counts the better results and the new attempts.
    fn import(&mut self, other: &Self) -> usize {
        let mut count = self.keep_best_of(other);
        // With an empty base, the merge keeps the items of both.
        self.help = merge::list(&[], &other.help, &self.help);
        for attempt in other.attempts().rev() {
            if self.attempts().any(|own| own.includes(attempt)) {
                continue;
            }
            count += 1;
            let mut own_attempts = self.attempt.iter_mut().chain(&mut self.set_aside);
            match own_attempts.find(|own| attempt.includes(own)) {
                Some(own) => {
                    *own = Attempt { helped: own.helped || attempt.helped, ..attempt.clone() }
                }
                // This goes to the front, so that an attempt made here at the same puzzle opens
                // first.
                None => self.set_aside.insert(0, attempt.clone()),
            }
        }
        count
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
