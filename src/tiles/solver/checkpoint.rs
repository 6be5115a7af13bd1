//! A search in parts, for workers that share no memory, as in a browser.
//!
//! One worker does the short rounds. Each long round is divided: every worker searches its own
//! branches with its own table, and their results are joined before the next round begins.

use super::{
    Hardware, Limits, Problem, Progress, Solution, path::Path, progress::Watcher, search::Counts,
};
use crate::tiles::Board;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A round is divided once the round before it has visited this many boards. It then takes about a
/// tenth of a second, which outweighs handing it over.
const NODES_WORTH_DIVIDING: u64 = if cfg!(test) { 20 } else { 50_000 };
/// Branches that begin with the same so many slides go to one worker. Boards repeat most among
/// such near branches, and a worker can skip only the repeats that it has seen itself.
const SLIDES_KEPT_TOGETHER: usize = 6;

/// Where a search stands between two rounds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    /// The best so far. The search is over once this is proven.
    pub(crate) solution: Solution,
    pub(super) last_round: Counts,
}

/// The work that one worker does from a [`Checkpoint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Portion {
    /// Every round that is left.
    All,
    /// The rounds before the next one that is worth dividing.
    ShortRounds,
    /// One of `count` shares of the next round's branches.
    Share { index: u64, count: u64 },
}

impl Portion {
    /// Whether this worker searches `branch`.
    pub(super) fn includes(self, branch: Path) -> bool {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let Self::Share { index, count } = self else { return true };
        // Hashing spreads large and small branches evenly.
        let hash = branch.prefix(SLIDES_KEPT_TOGETHER).bits().wrapping_mul(GOLDEN_RATIO) >> 32;
        (hash * count) >> 32 == index
    }

    /// Whether the worker stops after a round of this size.
    pub(super) fn ends_after(self, round: Counts) -> bool {
        match self {
            Self::All => false,
            Self::ShortRounds => round.nodes >= NODES_WORTH_DIVIDING,
            Self::Share { .. } => true,
        }
    }
}

impl Checkpoint {
    /// Returns the start of a search of `board`.
    pub(crate) fn start(board: &Board) -> Self {
        let best = board.largest();
        let solution =
            Solution { best, moves: Vec::new(), proven: false, moves_proven: 0, nodes: 0 };
        Self { solution, last_round: Counts::default() }
    }

    /// Says what each of up to so many workers should do next.
    pub(crate) fn portions(&self, workers: usize) -> Vec<Portion> {
        let count = workers as u64;
        if count <= 1 {
            vec![Portion::All]
        } else if self.last_round.nodes < NODES_WORTH_DIVIDING {
            vec![Portion::ShortRounds]
        } else {
            (0..count).map(|index| Portion::Share { index, count }).collect()
        }
    }

    /// Does one portion of the search, and tells `watcher` of the best solution so far.
    pub(crate) fn advance(
        self,
        board: &Board,
        limits: Limits,
        portion: Portion,
        progress: &Progress,
        watcher: Watcher,
    ) -> Self {
        let problem = Problem { board, limits, portion, progress, watcher: Some(watcher) };
        problem.search_from(self, Hardware::detect(), None)
    }

    /// Joins the results of all the [portions](Self::portions) of one checkpoint, of which there
    /// is at least one.
    pub(crate) fn join(mut parts: Vec<Self>) -> Self {
        // The least path wins, as it does among threads.
        parts.sort_by_key(|part| (Reverse(part.solution.best), Path::of(&part.solution.moves)));
        let mut whole = parts.remove(0);
        for part in parts {
            whole.solution.proven &= part.solution.proven;
            whole.solution.moves_proven =
                whole.solution.moves_proven.min(part.solution.moves_proven);
            whole.solution.nodes += part.last_round.nodes;
            whole.last_round = whole.last_round.plus(part.last_round);
        }
        whole
    }
}
