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
mod checkpoint;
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
pub(crate) use checkpoint::{Checkpoint, Portion};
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
    solve_on(Hardware::detect(), board, limits, progress, None)
}

/// Does the work of [`solve`]. `log` records the deepest round, completely only on one thread.
fn solve_on(
    hardware: Hardware,
    board: &Board,
    limits: Limits,
    progress: &Progress,
    log: Option<&mut Log>,
) -> Solution {
    let problem = Problem { board, limits, portion: Portion::All, progress, watcher: None };
    problem.search_from(Checkpoint::start(board), hardware, log).solution
}

/// What is to be searched, and who is told how it goes.
#[derive(Clone, Copy)]
struct Problem<'a> {
    board: &'a Board,
    limits: Limits,
    portion: Portion,
    progress: &'a Progress,
    watcher: Option<Watcher<'a>>,
}

impl Problem<'_> {
    /// Searches round after round, until the answer is proven or the portion is done.
    fn search_from(
        self,
        checkpoint: Checkpoint,
        mut hardware: Hardware,
        mut log: Option<&mut Log>,
    ) -> Checkpoint {
        let Self { board, limits, portion, progress, .. } = self;
        let Checkpoint { mut solution, mut last_round } = checkpoint;
        let began = Instant::now();
        progress.set_best(solution.best);
        let mut table = Arc::new(TranspositionTable::with_room_for(FIRST_TABLE_ROOM));
        threads::scope(|scope| {
            let mut workers = Workers::new(hardware.instructions, board);
            let mut is_stopped = false;
            while !is_stopped && let Some(goal) = self.next_goal(&solution) {
                let rounds_left = limits.moves - solution.moves_proven;
                workers.grow_to(hardware.threads_after(last_round, rounds_left), scope);
                if let Some(grown) = table.grown_for(2 * last_round.look_ups) {
                    table = Arc::new(grown);
                }
                let round = Round::new(self, goal, Arc::clone(&table), began, solution.clone());
                let round = Arc::new(round);
                let log = if rounds_left == 1 { log.as_deref_mut() } else { None };
                last_round = workers.search(&round, log);
                solution.nodes += last_round.nodes;
                if let Some(path) = round.found() {
                    solution.best = Some(goal.tile);
                    solution.moves = path.slides().collect();
                    progress.set_best(solution.best);
                }
                if round.was_interrupted() {
                    return;
                }
                solution.moves_proven = goal.moves;
                is_stopped = portion.ends_after(last_round) && rounds_left > 1;
            }
            if !is_stopped {
                solution.proven = true;
                solution.moves_proven = limits.moves;
                progress.advance(0, 1.0);
            }
        });
        Checkpoint { solution, last_round }
    }

    /// Returns the goal of the next round, or `None` if no round is left that could better `so_far`.
    fn next_goal(&self, so_far: &Solution) -> Option<Goal> {
        let tile = so_far.best?.doubled();
        let moves = self.limits.moves;
        let is_open =
            so_far.moves_proven < moves && Goal { tile, moves }.is_possible_on(self.board);
        is_open.then_some(Goal { tile, moves: so_far.moves_proven + 1 })
    }
}
