//! The largest tile that a number of slides can make, and a shortest way to it.
//!
//! A slide at most doubles the largest tile. So the solver deepens one move at a time and asks only
//! whether the next larger tile can be made: the first depth that makes it is the shortest. Each
//! depth is a [`round`], which a [`search`] on each core works through.

mod bound;
mod crew;
mod grid;
mod path;
mod position;
mod progress;
mod round;
mod search;
mod seen;
mod sequences;
mod sieve;
#[cfg(test)]
mod tests;

use super::{Board, Slide, Tile};
use crew::Crew;
use fearless_simd::Level;
pub use progress::Progress;
use round::Round;
use search::{Counts, Shortcut};
use seen::Seen;
pub(crate) use sequences::{SearchOutcome, Sequence, SequenceTable, greedy_path};
use std::{
    num::NonZero,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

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
    /// No larger tile can be made within this many moves: all that were allowed, if it is proven.
    pub moves_proven: u8,
    /// How many boards were looked at. On several cores this can differ from run to run.
    pub nodes: u64,
}

/// A tile to make, and the moves left to make it in.
#[derive(Clone, Copy, Debug)]
struct Goal {
    tile: Tile,
    moves: u8,
}

impl Goal {
    /// False if it is out of reach wherever the tiles stood: a tile doubles at most once a move.
    fn has_enough_on(self, board: &Board) -> bool {
        let near = |tile: &Tile| tile.exponent() + self.moves >= self.tile.exponent();
        let tiles = board.tiles().map(|(_, tile)| tile);
        tiles.filter(near).map(Tile::value).sum::<u64>() >= self.tile.value()
    }
}

/// What a search may use. The answer is the same with any.
#[derive(Clone, Copy, Debug)]
struct Machine {
    instructions: Level,
    /// `None` for one a core.
    threads: Option<usize>,
    /// A search that is expected to be smaller than this is over before a thread has started.
    nodes_worth_threads: u64,
}

impl Machine {
    fn this_one() -> Self {
        Self { instructions: Level::new(), threads: None, nodes_worth_threads: 3000 }
    }

    fn threads_after(&mut self, last_round: Counts, rounds_left: u8) -> usize {
        // Many searches end early, so a guess far ahead is worth nothing.
        if last_round.nodes * 3_u64.pow(rounds_left.min(3).into()) < self.nodes_worth_threads {
            return 1;
        }
        *self.threads.get_or_insert_with(|| thread::available_parallelism().map_or(1, NonZero::get))
    }
}

/// Searches exactly: unless it is cut short, the same board always gives the same tile and moves.
/// Another thread may watch or cancel through `progress`.
pub fn solve(board: &Board, limits: Limits, progress: &Progress) -> Solution {
    solve_on(Machine::this_one(), board, limits, progress, None)
}

/// `notes` get what the deepest round did. They are whole only on one thread.
fn solve_on(
    mut machine: Machine,
    board: &Board,
    limits: Limits,
    progress: &Progress,
    mut notes: Option<&mut Vec<Shortcut>>,
) -> Solution {
    let began = Instant::now();
    let mut solution = Solution {
        best: board.largest(),
        moves: Vec::new(),
        proven: true,
        moves_proven: limits.moves,
        nodes: 0,
    };
    progress.set_best(solution.best);
    let (mut seen, mut last_round) = (Arc::new(Seen::with_room_for(32)), Counts::default());
    thread::scope(|scope| {
        let mut crew = Crew::new(machine.instructions, board);
        for moves in 1..=limits.moves {
            let Some(tile) = solution.best.map(Tile::doubled) else { break };
            if !solution.proven || !(Goal { tile, moves: limits.moves }).has_enough_on(board) {
                break;
            }
            crew.grow_to(machine.threads_after(last_round, limits.moves - moves + 1), scope);
            if let Some(grown) = seen.grown_for(2 * last_round.look_ups) {
                seen = Arc::new(grown);
            }
            let goal = Goal { tile, moves };
            let round = Arc::new(Round::new(goal, Arc::clone(&seen), limits, progress, began));
            last_round = crew.work(&round, notes.as_deref_mut().filter(|_| moves == limits.moves));
            solution.nodes += last_round.nodes;
            if round.was_interrupted() {
                (solution.proven, solution.moves_proven) = (false, moves - 1);
            } else {
                progress.set_moves_proven(moves);
            }
            if let Some(path) = round.found() {
                (solution.best, solution.moves) = (Some(tile), path.slides().collect());
                progress.set_best(solution.best);
            }
        }
    });
    progress.advance(0, if solution.proven { 1.0 } else { 0.0 });
    solution
}
