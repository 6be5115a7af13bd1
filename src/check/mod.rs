//! Checks somebody's program for Baekjoon 12100: finds a board that it gets wrong, shrinks that
//! board, and names the mistake if it is a known one.

mod boards;
mod imitation;
mod line;
mod mistake;
mod process;
mod running;
mod shrink;
mod small_board;
#[cfg(test)]
mod tests;

use crate::{
    Seed,
    progress::ProgressToken,
    tiles::{
        Board, Slide, Tile,
        solver::{self, Limits, Progress},
    },
};
pub(crate) use mistake::Mistake;
pub(crate) use process::{Process, RunError};
use std::cell::LazyCell;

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
pub(crate) fn check<E>(
    program: impl FnMut(&Board) -> Result<Reply, E>,
    (moves, seed): (u8, Seed),
    progress: &ProgressToken,
) -> Result<CheckResult, E> {
    let mut checker = Checker { program, moves, attempts: Vec::new() };
    // The search for boards takes a while, so it waits until the program is known to run.
    let mut failure = checker.first_failure(&boards::single_cells(), &ProgressToken::default())?;
    let boards = LazyCell::new(|| boards::all(moves, seed));
    if failure.is_none() {
        failure = checker.first_failure(&boards, progress)?;
    }
    let mut finding = None;
    if let Some(board) = failure {
        let (attempt, is_smallest) = checker.shrink(board)?;
        let mistake = checker.diagnose(&attempt, || &boards)?;
        finding = Some(Finding { attempt, is_smallest, mistake });
    }
    Ok(CheckResult { boards: checker.attempts.len(), finding })
}

/// A check under way: the program, and every board that it has been given so far.
struct Checker<P> {
    program: P,
    moves: u8,
    attempts: Vec<Attempt>,
}

impl<E, P: FnMut(&Board) -> Result<Reply, E>> Checker<P> {
    /// Runs the program, unless it has had this board before.
    fn attempt(&mut self, board: &Board) -> Result<Attempt, E> {
        if let Some(earlier) = self.attempts.iter().find(|attempt| attempt.board == *board) {
            return Ok(earlier.clone());
        }
        let solution = solver::solve(board, Limits::clamped(self.moves), &Progress::default());
        let attempt = Attempt {
            board: board.clone(),
            expected: solution.best.map_or(0, Tile::value),
            slides: solution.moves,
            reply: (self.program)(board)?,
        };
        self.attempts.push(attempt.clone());
        Ok(attempt)
    }

    /// Returns the first of `boards` that the program gets wrong.
    fn first_failure(
        &mut self,
        boards: &[Board],
        progress: &ProgressToken,
    ) -> Result<Option<Board>, E> {
        for (done, board) in boards.iter().enumerate() {
            progress.advance_to(done as f32 / boards.len() as f32);
            if self.attempt(board)?.failed() {
                return Ok(Some(board.clone()));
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
    /// `boards` makes more boards, slowly, so it is called only if some mistake fits all the
    /// others.
    fn diagnose<'a>(
        &mut self,
        failure: &Attempt,
        boards: impl FnOnce() -> &'a [Board],
    ) -> Result<Option<Mistake>, E> {
        let mut suspects = Mistake::all();
        suspects.retain(|mistake| mistake.explains(failure, self.moves) == Some(true));
        let tried: Vec<_> = self.attempts.iter().map(|attempt| attempt.board.clone()).collect();
        self.narrow_down(&mut suspects, &tried)?;
        self.narrow_down(&mut suspects, &boards::edge_cases())?;
        if !suspects.is_empty() {
            self.narrow_down(&mut suspects, boards())?;
        }
        Ok(suspects.first().copied())
    }

    /// Drops each suspect that answers one of the small `boards` otherwise than the program does.
    fn narrow_down(&mut self, suspects: &mut Vec<Mistake>, boards: &[Board]) -> Result<(), E> {
        for board in boards.iter().filter(|board| board.side().get() <= LARGEST_CONFIRMING_SIDE) {
            if suspects.is_empty() {
                break;
            }
            let attempt = self.attempt(board)?;
            suspects.retain(|mistake| mistake.explains(&attempt, self.moves) != Some(false));
        }
        Ok(())
    }
}
