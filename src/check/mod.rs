//! Checks somebody's program for Baekjoon 12100: finds a board that it gets wrong, shrinks that
//! board, and names the mistake if it is a known one.

mod boards;
mod building;
mod clue;
mod imitation;
mod java;
mod line;
mod line_kind;
mod mistake;
mod process;
mod running;
mod shrink;
mod small_board;
mod telling;
#[cfg(test)]
mod tests;

use crate::{
    progress::ProgressToken,
    tiles::{
        Board, Slide, Tile,
        solver::{self, Limits, Progress},
    },
};
pub(crate) use boards::Boards;
pub(crate) use building::{Build, SourceLanguage};
pub(crate) use clue::Clue;
use indexmap::IndexSet;
pub(crate) use mistake::Mistake;
pub(crate) use process::{Process, RunError};

/// Baekjoon 12094 allows this many moves. With more, the largest boards would take too long.
pub(crate) const MOST_MOVES: u8 = 10;
/// Shrinking stops after this many timeouts, since each costs the whole time limit.
const MOST_TIMEOUTS: usize = 20;
/// Imitating a mistake is slow, so a diagnosis is confirmed only on boards up to this side.
const LARGEST_CONFIRMING_SIDE: u8 = 8;

/// What a program did with one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    pub(crate) end: Ending,
    /// Its standard output, without the space around it. A long one is shortened.
    pub(crate) printed: String,
    /// The last of its standard error.
    pub(crate) errors: String,
}

/// How a run of the program came to an end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    /// It failed. The text gives its status or signal, in the system's words.
    Crashed(String),
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

impl Reply {
    /// Whether the program finished and printed `answer`. As on the judge, anything else in the
    /// output makes the answer wrong.
    fn is_answer(&self, answer: u64) -> bool {
        self.end == Ending::Finished && self.printed == answer.to_string()
    }

    /// Returns the program's answer, if it finished and printed only a number.
    fn number(&self) -> Option<u64> {
        self.printed.parse().ok().filter(|_| self.end == Ending::Finished)
    }
}

/// One board, with the solver's answer and the program's.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) board: Board,
    pub(crate) expected: u64,
    /// The solver's way to the expected tile.
    pub(crate) slides: Vec<Slide>,
    pub(crate) reply: Reply,
}

impl Attempt {
    fn failed(&self) -> bool {
        !self.reply.is_answer(self.expected)
    }
}

/// A board that the program gets wrong, and the known mistake that explains it, if one does.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) attempt: Attempt,
    /// This is false if shrinking stopped early, because the program timed out so often.
    pub(crate) is_smallest: bool,
    pub(crate) mistake: Option<Mistake>,
    /// This is looked for only if no known mistake fits.
    pub(crate) clue: Option<Clue>,
}

/// What a whole check of one program found.
#[derive(Clone, Debug)]
pub(crate) struct CheckResult {
    /// How many different boards the program was given.
    pub(crate) boards: usize,
    /// This is `None` if the program passed.
    pub(crate) finding: Option<Finding>,
}

/// Gives `program` boards until it fails on one. If `program` itself returns an error, the check
/// ends with that.
pub(crate) fn check<E: Send>(
    program: impl Fn(&Board) -> Result<Reply, E> + Sync,
    boards: &Boards,
    progress: &ProgressToken,
) -> Result<CheckResult, E> {
    let mut checker = Checker { program, moves: boards.moves, attempts: Vec::new() };
    let failure = checker.first_failure(boards.all(), progress)?;
    let mut finding = None;
    if let Some(board) = failure {
        let (attempt, is_smallest) = checker.shrink(board)?;
        let mistake = checker.diagnose(&attempt, boards)?;
        let clue = if mistake.is_none() { checker.find_clue(&attempt, boards)? } else { None };
        finding = Some(Finding { attempt, is_smallest, mistake, clue });
    }
    Ok(CheckResult { boards: checker.attempts.len(), finding })
}

/// A check under way: the program, and every board that it has been given so far.
struct Checker<P> {
    program: P,
    moves: u8,
    attempts: Vec<Attempt>,
}

impl<E: Send, P: Fn(&Board) -> Result<Reply, E> + Sync> Checker<P> {
    /// Runs the program, unless it has had this board before.
    fn attempt(&mut self, board: &Board) -> Result<Attempt, E> {
        if let Some(earlier) = self.attempts.iter().find(|attempt| attempt.board == *board) {
            return Ok(earlier.clone());
        }
        let attempt = self.new_attempt(board)?;
        self.attempts.push(attempt.clone());
        Ok(attempt)
    }

    fn new_attempt(&self, board: &Board) -> Result<Attempt, E> {
        let solution = solver::solve(board, Limits::clamped(self.moves), &Progress::default());
        Ok(Attempt {
            board: board.clone(),
            expected: solution.best.map_or(0, Tile::value),
            slides: solution.moves,
            reply: (self.program)(board)?,
        })
    }

    /// Returns the first of `boards` that the program gets wrong. They are tried on all cores, but
    /// no attempt after that one is kept, so the result is the same on every machine.
    fn first_failure(
        &mut self,
        boards: &[Board],
        progress: &ProgressToken,
    ) -> Result<Option<Board>, E> {
        let distinct = Vec::from_iter(IndexSet::<&Board>::from_iter(boards));
        // An error or a failure stops further boards from being begun, and must not cancel the caller.
        let progress = progress.clone();
        let trying = ProgressToken::default().child(move |done| progress.advance_to(done));
        let attempts = trying.map_counted(&distinct, |board| {
            let attempt = self.new_attempt(board)?;
            if attempt.failed() {
                trying.cancel();
            }
            Ok(attempt)
        })?;
        for attempt in attempts {
            self.attempts.push(attempt.clone());
            if attempt.failed() {
                return Ok(Some(attempt.board));
            }
        }
        Ok(None)
    }

    /// Returns the simplest failure that `board` leads to, and whether nothing simpler is left to try.
    fn shrink(&mut self, mut board: Board) -> Result<(Attempt, bool), E> {
        'simpler: loop {
            for simpler in shrink::simpler_boards(&board) {
                let timeouts = self.attempts.iter().filter(|it| it.reply.end == Ending::TimedOut);
                if timeouts.count() >= MOST_TIMEOUTS {
                    return Ok((self.attempt(&board)?, false));
                }
                if self.attempt(&simpler)?.failed() {
                    board = simpler;
                    continue 'simpler;
                }
            }
            return Ok((self.attempt(&board)?, true));
        }
    }

    /// Returns a mistake that answers as the program does, on `failure` and on every small board.
    fn diagnose(&mut self, failure: &Attempt, boards: &Boards) -> Result<Option<Mistake>, E> {
        let mut suspects = Mistake::all(self.moves);
        suspects.retain(|mistake| mistake.explains(failure, self.moves) == Some(true));
        let tried: Vec<_> = self.attempts.iter().map(|attempt| attempt.board.clone()).collect();
        self.narrow_down(&mut suspects, &tried)?;
        self.narrow_down(&mut suspects, &boards::edge_cases())?;
        self.narrow_down(&mut suspects, boards.all())?;
        Ok(suspects.first().copied())
    }

    /// Drops each suspect that answers one of the small `boards` otherwise than the program does.
    fn narrow_down(&mut self, suspects: &mut Vec<Mistake>, boards: &[Board]) -> Result<(), E> {
        for board in boards.iter().filter(|board| board.side().get() <= LARGEST_CONFIRMING_SIDE) {
            if suspects.is_empty() {
                break;
            }
            if self.has_timed_out_on_no_larger_than(board) {
                continue;
            }
            let attempt = self.attempt(board)?;
            suspects.retain(|mistake| mistake.explains(&attempt, self.moves) != Some(false));
        }
        Ok(())
    }

    /// Whether giving the program `board` would probably only cost another whole time limit.
    fn has_timed_out_on_no_larger_than(&self, board: &Board) -> bool {
        let mut timeouts = self.attempts.iter().filter(|it| it.reply.end == Ending::TimedOut);
        timeouts.any(|attempt| attempt.board.side().get() <= board.side().get())
    }

    /// Gives the program every small board, and looks for what its wrong answers have in common.
    fn find_clue(&mut self, failure: &Attempt, boards: &Boards) -> Result<Option<Clue>, E> {
        if !clue::is_low_on_small_board(failure) {
            return Ok(None);
        }
        let small = boards.all().iter().filter(|board| clue::is_small(board));
        for board in clue::orientations(&failure.board).iter().chain(small) {
            if !self.has_timed_out_on_no_larger_than(board) {
                self.attempt(board)?;
            }
        }
        Ok(clue::find(failure, &self.attempts, self.moves))
    }
}
