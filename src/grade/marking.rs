//! The marks of a whole class. They are worked out in the background, and can be read meanwhile.

use super::{
    Assignment, Class, Column, Content, Mark, Piece, Roster, Script, Student,
    scripts_to_mark::{RunToMark, ScriptsToMark},
};
use crate::{
    hand_in::HandIn,
    job::{self, Job},
    message::{Message, message},
    progress::ProgressToken,
};
use indexmap::IndexMap;
use std::{
    cmp::Reverse,
    convert::Infallible,
    ops::Range,
    sync::{Arc, OnceLock},
};

/// The place where a mark will be. Identical scripts share one.
type Slot = Arc<OnceLock<Mark>>;

/// Each distinct script with the index of a column that it is run on, and the mark's place.
type Runs = IndexMap<(Arc<Script>, usize), Slot>;

/// A class's work, an assignment, and the marks so far.
#[derive(Debug, Default)]
pub(crate) struct Marking {
    pub(crate) assignment: Arc<Assignment>,
    pub(crate) roster: Roster,
    /// The cells of each piece, in the order of their columns.
    pub(super) cells: Vec<Vec<Cell>>,
    runs: Runs,
}

/// One piece of work in one column.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub(crate) piece: usize,
    pub(crate) column: usize,
    /// The code, if there is any to run.
    pub(crate) script: Option<Arc<Script>>,
    /// Whether the hand-in says that the level's solution had been shown.
    pub(crate) solution_shown: bool,
    slot: Slot,
}

impl Cell {
    /// Returns the mark, once it is known.
    pub(crate) fn mark(&self) -> Option<&Mark> {
        self.slot.get()
    }

    /// Orders cells from the worst to the best. A pass without help beats any with it.
    fn merit(&self) -> impl Ord + use<> {
        let mark = self.mark();
        let has_passed = mark.is_some_and(Mark::has_passed);
        let points = mark.and_then(Mark::points).map(|points| points.mean);
        let ticks = mark.and_then(Mark::pass).map(|pass| Reverse(pass.ticks));
        let sorted = mark.and_then(Mark::sorting).map(|result| result.sorted_trials);
        let is_there = !matches!(mark, Some(Mark::Missing));
        (
            has_passed,
            has_passed && !self.solution_shown,
            points,
            ticks,
            sorted,
            self.script.is_some(),
            is_there,
        )
    }
}

/// What a piece has for a column.
enum Entry {
    /// Code to run, and whether the solution had been shown.
    Code(Arc<Script>, bool),
    Known(Mark),
}

impl Marking {
    /// Lays out the marks, and runs no student's script on a level yet. The marks of an `earlier`
    /// marking of the same assignment are kept.
    pub(crate) fn new(class: &Class, assignment: Arc<Assignment>, earlier: Option<&Self>) -> Self {
        Self::of_roster(Roster::of(class, &assignment), assignment, earlier)
    }

    /// Like [`Self::new`], for a class that has been sorted out for this assignment already.
    pub(crate) fn of_roster(
        roster: Roster,
        assignment: Arc<Assignment>,
        earlier: Option<&Self>,
    ) -> Self {
        let earlier = earlier.filter(|earlier| Arc::ptr_eq(&earlier.assignment, &assignment));
        let mut runs = Runs::new();
        let mut cell = |piece: usize, (column, entry): (usize, Entry)| match entry {
            Entry::Code(script, solution_shown) => {
                let key = (Arc::clone(&script), column);
                let kept = earlier.and_then(|earlier| earlier.runs.get(&key)).cloned();
                let slot = Arc::clone(runs.entry(key).or_insert(kept.unwrap_or_default()));
                Cell { piece, column, script: Some(script), solution_shown, slot }
            }
            Entry::Known(mark) => Cell {
                piece,
                column,
                script: None,
                solution_shown: false,
                slot: Arc::new(mark.into()),
            },
        };
        let mut cells = Vec::new();
        for (index, piece) in roster.pieces.iter().enumerate() {
            cells.push(
                entries_of(piece, &assignment).into_iter().map(|it| cell(index, it)).collect(),
            );
        }
        Self { assignment, roster, cells, runs }
    }

    /// Runs every script that has no mark yet, on all cores.
    pub(crate) fn run(&self, token: &ProgressToken) {
        let waiting = Vec::from_iter(self.runs.iter().filter(|(_, slot)| slot.get().is_none()));
        let Ok(_) = token.map_counted(&waiting, |run| self.run_one(*run, token));
    }

    /// Starts to run every script that has no mark yet. Give the job's reports to [`Self::add`].
    pub(crate) fn start(&self) -> Job<(), (usize, Mark)> {
        let waiting = self.runs.iter().enumerate().filter(|(_, (_, slot))| slot.get().is_none());
        let mut runs = waiting.map(|(number, ((script, column), _))| RunToMark {
            number,
            script: Script::clone(script),
            column: *column,
        });
        let shares = job::shares(runs.clone().count());
        let task = |share: Range<usize>| ScriptsToMark {
            assignment: Arc::clone(&self.assignment),
            runs: runs.by_ref().take(share.len()).collect(),
        };
        Job::divided(shares.map(task).collect(), drop)
    }

    /// Takes in a report of the job that [`Self::start`] gave.
    pub(crate) fn add(&self, (number, mark): (usize, Mark)) {
        self.runs[number].get_or_init(|| mark);
    }

    fn run_one(
        &self,
        ((script, column), slot): (&(Arc<Script>, usize), &Slot),
        token: &ProgressToken,
    ) -> Result<(), Infallible> {
        if slot.get().is_none() {
            let mark = Mark::of_script(script, &self.assignment.columns[*column], token);
            if !token.is_cancelled() {
                slot.get_or_init(|| mark);
            }
        }
        Ok(())
    }

    /// Whether all of a student's marks are known.
    pub(crate) fn is_ready(&self, student: &Student) -> bool {
        student
            .pieces
            .iter()
            .flat_map(|&piece| &self.cells[piece])
            .all(|cell| cell.mark().is_some())
    }

    /// Returns the cell that counts for a student in a column: their best code, or their first guess.
    /// Of cells that are as good as each other, it is the latest.
    pub(crate) fn best(&self, student: &Student, column: usize) -> Option<&Cell> {
        let cells = student.pieces.iter().rev().flat_map(|&piece| &self.cells[piece]);
        let cells = cells.filter(|cell| cell.column == column);
        let first_guess =
            cells.clone().find(|cell| matches!(cell.mark(), Some(Mark::Guessed { .. })));
        first_guess.or_else(|| cells.max_by_key(|cell| cell.merit()))
    }

    /// Says why nothing of a student's can be run, if that is so.
    pub(crate) fn objection_to(&self, student: &Student) -> Option<Message> {
        let objection = |&piece: &usize| self.objection_to_piece(&self.roster.pieces[piece]);
        student.pieces.iter().map(objection).collect::<Option<Vec<_>>>()?.into_iter().next()
    }

    pub(super) fn objection_to_piece(&self, piece: &Piece) -> Option<Message> {
        objection_to(piece, &self.assignment)
    }
}

/// Says why a piece cannot be marked at all, if that is so.
fn objection_to(piece: &Piece, assignment: &Assignment) -> Option<Message> {
    match &piece.content {
        Content::Nothing(cause) => Some(cause.clone()),
        Content::HandIn(hand_in) => assignment.objection_to(hand_in),
        Content::Script(..) if assignment.columns_for_scripts().next().is_none() => {
            Some(message!("grade-no-level"))
        }
        Content::Script(..) => None,
    }
}

/// Returns what a piece has for each column that it is meant for.
fn entries_of(piece: &Piece, assignment: &Assignment) -> Vec<(usize, Entry)> {
    let for_scripts = assignment.columns_for_scripts().map(|(index, _)| index);
    let all = assignment.columns.iter().enumerate();
    if let Some(cause) = objection_to(piece, assignment) {
        let not_run = |index| (index, Entry::Known(Mark::NotRun(cause.clone())));
        return match &piece.content {
            Content::HandIn(_) if assignment.is_found => Vec::new(),
            Content::HandIn(_) => all.map(|(index, _)| not_run(index)).collect(),
            _ => for_scripts.map(not_run).collect(),
        };
    }
    match &piece.content {
        Content::HandIn(hand_in) => {
            let entries = all.map(|(index, column)| (index, entry_in(hand_in, column)));
            let is_missing = |entry: &Entry| matches!(entry, Entry::Known(Mark::Missing));
            entries.filter(|(_, entry)| !(assignment.is_found && is_missing(entry))).collect()
        }
        Content::Script(script, level) => {
            let columns = for_scripts.filter(|index| level.is_none_or(|level| level == *index));
            columns.map(|index| (index, Entry::Code(Arc::clone(script), false))).collect()
        }
        Content::Nothing(_) => Vec::new(),
    }
}

fn entry_in(hand_in: &HandIn, column: &Column) -> Entry {
    match column {
        Column::Level(level) if let Some(work) = hand_in.levels.get(&level.key()) => {
            let script = Script { text: work.code.clone(), ..Script::default() };
            Entry::Code(script.into(), work.solution_shown)
        }
        Column::Question(lesson, question) => {
            let guess = hand_in.lessons.get(lesson).and_then(|guesses| guesses.get(&question.key));
            Entry::Known(Mark::of_guess(guess.and_then(Option::as_deref), question))
        }
        Column::Level(_) | Column::Sort(..) => Entry::Known(Mark::Missing),
    }
}
