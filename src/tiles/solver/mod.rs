//! Finds the largest tile that a number of slides can make, and a shortest way to make it.
//!
//! A slide at most doubles the largest tile. So the solver deepens one move at a time, and at each
//! depth asks only whether the next larger tile can be made. The first depth that makes a tile
//! gives a shortest way to it. Each depth is one *round* of depth-first search, on all cores.
//!
//! The search skips slides that leave too few tiles to reach the goal, and boards that it has
//! already reached. Neither can change the answer. Even so, the work multiplies with each move, so
//! a deep search may need a time limit ([`Limits::within`]).
//!
//! Boards slide with vector instructions. `fearless_simd` picks AVX-512, AVX2, SSE or NEON at run
//! time, which needs no `unsafe` code here.

mod bound;
mod cells;
mod compaction;
mod grid;
mod oriented;
mod path;
mod progress;
mod round;
mod search;
mod sequences;
#[cfg(test)]
mod tests;
mod transpositions;
mod workers;

use super::{Board, Slide, Tile};
use crate::{clock::Instant, threads};
use fearless_simd::Level;
pub use progress::Progress;
use progress::Watcher;
use round::Round;
pub(crate) use search::SearchOutcome;
use search::{Counts, Log};
pub(crate) use sequences::{Sequence, SequenceTable, greedy_path};
use serde::{Deserialize, Serialize};
use std::{sync::Arc, time::Duration};
use transpositions::TranspositionTable;
use workers::Workers;

/// The usual value of [`Hardware::nodes_worth_threads`].
const NODES_WORTH_THREADS: u64 = 3000;
/// Roughly how many times more boards each round visits than the last.
const NODES_GROWTH_PER_ROUND: u64 = 3;
/// Many searches end early, so their growth is extrapolated for no more rounds than this.
const MOST_ROUNDS_FORESEEN: u8 = 3;
/// The boards that the transposition table has room for at first. It grows between rounds.
const FIRST_TABLE_ROOM: usize = 32;

/// How far and for how long the solver may search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    moves: u8,
    time: Option<Duration>,
}

/// The error for a limit above [`Limits::MAX_MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver's limit is 0 to {} moves", Limits::MAX_MOVES)]
#[non_exhaustive]
pub struct TooManyMoves;

impl Limits {
    /// The most moves that a search may look ahead.
    pub const MAX_MOVES: u8 = 30;

    /// Allows at most `moves` slides, with no time limit.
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The largest tile; `None` for an empty board.
    pub best: Option<Tile>,
    /// A shortest list of slides that makes it.
    pub moves: Vec<Slide>,
    /// False if the search was cut short, so that a larger tile may be possible.
    pub proven: bool,
    /// No larger tile can be made within this many moves. It equals the limit if `proven` is true.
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
    /// Whether the tiles that are large enough to help add up to the goal, wherever they stand.
    fn is_possible_on(self, board: &Board) -> bool {
        let near = |tile: &Tile| tile.exponent() + self.moves >= self.tile.exponent();
        let tiles = board.tiles().map(|(_, tile)| tile);
        tiles.filter(near).map(Tile::value).sum::<u64>() >= self.tile.value()
    }
}

/// The instructions and threads that a search may use. They never change its answer.
#[derive(Clone, Copy, Debug)]
struct Hardware {
    instructions: Level,
    /// `None` means one thread per core.
    threads: Option<usize>,
    /// A search expected to visit fewer boards stays on one thread, as starting more takes longer.
    nodes_worth_threads: u64,
}

impl Hardware {
    fn detect() -> Self {
        Self { instructions: Level::new(), threads: None, nodes_worth_threads: NODES_WORTH_THREADS }
    }

    /// Returns how many threads the next round is worth, judging by the size of the last one.
    fn threads_after(&mut self, last_round: Counts, rounds_left: u8) -> usize {
        let rounds_foreseen = rounds_left.min(MOST_ROUNDS_FORESEEN);
        let expected_nodes = last_round.nodes * NODES_GROWTH_PER_ROUND.pow(rounds_foreseen.into());
        if expected_nodes < self.nodes_worth_threads {
            return 1;
        }
        *self.threads.get_or_insert_with(threads::available)
    }
}

/// Searches exactly: unless it is cut short, the same board always gives the same tile and moves.
/// Another thread may watch or cancel through `progress`.
pub fn solve(board: &Board, limits: Limits, progress: &Progress) -> Solution {
    solve_on(Hardware::detect(), board, limits, progress, None, None)
}

/// Like [`solve`], but tells `watcher` of the best solution so far.
pub(crate) fn solve_watched(
    board: &Board,
    limits: Limits,
    progress: &Progress,
    watcher: Watcher,
) -> Solution {
    solve_on(Hardware::detect(), board, limits, progress, Some(watcher), None)
}

/// Does the work of [`solve`]. `log` records the deepest round, completely only on one thread.
fn solve_on(
    mut hardware: Hardware,
    board: &Board,
    limits: Limits,
    progress: &Progress,
    watcher: Option<Watcher>,
    mut log: Option<&mut Log>,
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
    let mut table = Arc::new(TranspositionTable::with_room_for(FIRST_TABLE_ROOM));
    let mut last_round = Counts::default();
    threads::scope(|scope| {
        let mut workers = Workers::new(hardware.instructions, board);
        for moves in 1..=limits.moves {
            let Some(tile) = solution.best.map(Tile::doubled) else { break };
            if !solution.proven || !(Goal { tile, moves: limits.moves }).is_possible_on(board) {
                break;
            }
            let rounds_left = limits.moves - moves + 1;
            workers.grow_to(hardware.threads_after(last_round, rounds_left), scope);
            if let Some(grown) = table.grown_for(2 * last_round.look_ups) {
                table = Arc::new(grown);
            }
            let goal = Goal { tile, moves };
            let so_far = || Solution { proven: false, moves_proven: moves - 1, ..solution.clone() };
            let watched = watcher.map(|watcher| (watcher, so_far()));
            let round = Round::new(goal, Arc::clone(&table), limits, progress, began, watched);
            let round = Arc::new(round);
            let is_deepest = moves == limits.moves;
            let log = if is_deepest { log.as_deref_mut() } else { None };
            last_round = workers.search(&round, log);
            solution.nodes += last_round.nodes;
            if round.was_interrupted() {
                solution.proven = false;
                solution.moves_proven = moves - 1;
            }
            if let Some(path) = round.found() {
                solution.best = Some(tile);
                solution.moves = path.slides().collect();
                progress.set_best(solution.best);
            }
        }
    });
    // The share of work done never falls, so a search that was cut short keeps what it had.
    progress.advance(0, if solution.proven { 1.0 } else { 0.0 });
    solution
}
