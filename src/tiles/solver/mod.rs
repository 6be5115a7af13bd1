//! The largest tile that a number of slides can make, and a shortest way to it.
//!
//! A slide at most doubles the largest tile. So the solver deepens one move at a time and asks only
//! whether the next larger tile can be made: the first depth that makes it is the shortest.

mod census;
mod dead_ends;
mod packed;
mod progress;
mod search;
#[cfg(test)]
mod tests;

use super::{Board, Slide, Tile};
pub(crate) use census::{Census, Fate, Sequence, greedy_path};
use packed::Packed;
pub use progress::Progress;
use search::{Halt, Search, Shortcut};
use std::{ops::ControlFlow, time::Duration};

/// How far and for how long the solver may search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    moves: u8,
    time: Option<Duration>,
}

/// More moves than [`Limits::MAX_MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver's limit is 0 to {} moves", Limits::MAX_MOVES)]
#[non_exhaustive]
pub struct TooManyMoves;

impl Limits {
    /// The most moves that a search may look ahead.
    pub const MAX_MOVES: u8 = 30;

    /// At most `moves` slides, however long that takes.
    pub fn new(moves: u8) -> Result<Self, TooManyMoves> {
        if moves <= Self::MAX_MOVES { Ok(Self { moves, time: None }) } else { Err(TooManyMoves) }
    }

    pub(crate) fn clamped(moves: u8) -> Self {
        Self { moves: moves.min(Self::MAX_MOVES), time: None }
    }

    /// Stops after `time` with the best found so far.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }
}

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The largest tile; `None` for an empty board.
    pub best: Option<Tile>,
    /// A shortest list of slides that makes it.
    pub moves: Vec<Slide>,
    /// False if the search was cut short, so that a larger tile may be possible.
    pub proven: bool,
    /// How many boards were looked at.
    pub nodes: u64,
}

/// A tile to make, and the moves left to make it in.
#[derive(Clone, Copy, Debug)]
struct Goal {
    tile: Tile,
    moves: u8,
}

/// Searches exactly: unless it is cut short, the same board always gives the same solution.
/// Another thread may watch or cancel through `progress`.
pub fn solve(board: &Board, limits: Limits, progress: &Progress) -> Solution {
    solve_noting(board, limits, progress, None)
}

fn solve_noting(
    board: &Board,
    limits: Limits,
    progress: &Progress,
    notes: Option<&mut Vec<Shortcut>>,
) -> Solution {
    let start = Packed::new(board);
    let mut search = Search::new(&start, limits, progress, notes);
    let mut solution =
        Solution { best: board.largest(), moves: Vec::new(), proven: true, nodes: 0 };
    progress.set_best(solution.best);
    for moves in 1..=limits.moves {
        let Some(tile) = solution.best.map(Tile::doubled) else { break };
        if !start.has_enough_for(Goal { tile, moves: limits.moves }) {
            break;
        }
        match search.run(Goal { tile, moves }) {
            ControlFlow::Continue(()) => {}
            ControlFlow::Break(Halt::Found(path)) => {
                (solution.best, solution.moves) = (Some(tile), path);
                progress.set_best(solution.best);
            }
            ControlFlow::Break(Halt::Interrupted) => {
                solution.proven = false;
                break;
            }
        }
    }
    solution.nodes = search.nodes();
    progress.advance(solution.nodes, if solution.proven { 1.0 } else { 0.0 });
    solution
}
