//! One thread's depth-first search for one goal.
//!
//! The search skips a path if a lesser [`Path`] reaches the same board or a mirror image of it.
//! That is safe: whatever follows the skipped path could follow the lesser one too.

use super::{
    Goal, bound::Bound, compaction::Compactor, grid::Effect, oriented::OrientedBoard, path::Path,
    round::Round,
};
use crate::tiles::{Board, Slide};
use fearless_simd::{Level, Simd, dispatch};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow::{self, Break, Continue};

/// How often a thread checks for a cancel or a timeout: several times a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 2048;
/// With fewer moves left, searching a board again is quicker than looking it up.
const MOVES_WORTH_A_LOOK_UP: usize = 4;

/// Whether the solver tried a sequence, or why it skipped it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SearchOutcome {
    Tried,
    /// One of its slides moves nothing, so a shorter sequence does the same.
    MovesNothing,
    /// Another sequence, of the same length or less, reaches the same board or its mirror image.
    SeenBefore,
    /// Too few tiles are left to make a larger one in time.
    TooFewTiles,
    /// The search had already ended with a tile that nothing could beat.
    NotNeeded,
}

impl SearchOutcome {
    pub(crate) const ALL: [Self; 5] =
        [Self::Tried, Self::MovesNothing, Self::SeenBefore, Self::TooFewTiles, Self::NotNeeded];
}

/// A record, for each prefix, of what the search did with all the sequences that begin with it.
pub(super) type Log = Vec<(Vec<Slide>, SearchOutcome)>;

/// How much work a search did: the boards that it visited, and its look-ups in the table.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Counts {
    pub(super) nodes: u64,
    pub(super) look_ups: usize,
}

impl Counts {
    pub(super) fn plus(self, other: Self) -> Self {
        Self { nodes: self.nodes + other.nodes, look_ups: self.look_ups + other.look_ups }
    }
}

/// Searches one round. The goal must be larger than any tile that fewer moves can make.
pub(super) fn run(level: Level, board: &Board, round: &Round, log: Option<&mut Log>) -> Counts {
    dispatch!(level, simd => Search::new(simd, board, round, log).run())
}

/// The working state of one thread in one round.
struct Search<'a, S: Simd> {
    simd: S,
    round: &'a Round<'a>,
    /// The bound for each depth, or `None` where the goal is too far off for one.
    bounds: Vec<Option<Bound<S>>>,
    /// The starting board, then the board after each slide of the current path.
    stack: Vec<OrientedBoard<S>>,
    /// Two scratch boards for replaying a path from the transposition table.
    replay: Vec<OrientedBoard<S>>,
    compactor: Compactor<S>,
    counts: Counts,
    nodes_reported: u64,
    log: Option<&'a mut Log>,
}

impl<'a, S: Simd> Search<'a, S> {
    fn new(simd: S, board: &Board, round: &'a Round<'a>, log: Option<&'a mut Log>) -> Self {
        let start = OrientedBoard::new(simd, board);
        let goal = round.goal;
        let bound = |moves| Bound::towards(simd, Goal { moves, ..goal });
        Self {
            simd,
            round,
            bounds: (1..=goal.moves).rev().map(bound).collect(),
            replay: vec![start.clone(); 2],
            stack: vec![start; goal.moves.into()],
            compactor: Compactor::new(simd),
            counts: Counts::default(),
            nodes_reported: 0,
            log,
        }
    }

    fn run(mut self) -> Counts {
        if self.report_progress(Path::EMPTY).is_continue() {
            // No slide led to the start. Any effect but `ClosedGaps` lets all four be tried.
            // The result can be ignored, because a path that is found has been reported to the
            // round.
            let _ = self.descend(Path::EMPTY, Effect::Merged);
        }
        self.round.count_nodes(self.counts.nodes - self.nodes_reported);
        self.counts
    }

    /// Calls [`Self::visit`]. Recursion is not inlined, so it must enable the SIMD level again.
    fn descend(&mut self, path: Path, effect: Effect) -> ControlFlow<()> {
        self.simd.vectorize(
            #[inline(always)]
            || self.visit(path, effect),
        )
    }

    /// Tries every slide after `path`, whose last slide had `effect`.
    #[inline(always)]
    fn visit(&mut self, path: Path, effect: Effect) -> ControlFlow<()> {
        let depth = path.len();
        let round = self.round;
        let simd = self.simd;
        self.counts.nodes += 1;
        let viable = match &self.bounds[depth] {
            Some(bound) => self.stack[depth].viable_slides(simd, bound),
            None => [true; 4],
        };
        let moves_left = self.stack.len() - depth;
        if moves_left == 1 {
            return self.finish(path, viable);
        }
        if viable == [false; 4] {
            self.record(path, SearchOutcome::TooFewTiles);
            return Continue(());
        }
        if moves_left >= MOVES_WORTH_A_LOOK_UP && self.is_transposition(path) {
            self.record(path, SearchOutcome::SeenBefore);
            return Continue(());
        }
        if self.counts.nodes - self.nodes_reported >= NODES_BETWEEN_CHECKS {
            self.report_progress(path)?;
        }
        for (slide, is_viable) in Slide::ALL.into_iter().zip(viable) {
            let onward = path.then(slide);
            let (before, after) = self.stack.split_at_mut(depth + 1);
            let here = &mut before[depth];
            let next = &mut after[0];
            if !is_viable {
                self.record(onward, SearchOutcome::TooFewTiles);
            } else if effect == Effect::ClosedGaps && here.shares_axis_with(slide) {
                // The last slide only closed gaps on this axis, so this slide would reach the same
                // board without it.
                self.record(onward, SearchOutcome::SeenBefore);
            } else if depth + 1 != round.branch_depth || round.claim(onward) {
                match here.slide_into(simd, slide, &mut self.compactor, next) {
                    Effect::Nothing => self.record(onward, SearchOutcome::SeenBefore),
                    effect => self.descend(onward, effect)?,
                }
            }
        }
        Continue(())
    }

    /// Tries the last move. The bound is exact here, so any viable slide makes the goal.
    #[inline(always)]
    fn finish(&mut self, path: Path, viable: [bool; 4]) -> ControlFlow<()> {
        self.record(path, SearchOutcome::Tried);
        let Some(last) = viable.iter().position(|&makes_it| makes_it) else { return Continue(()) };
        self.round.report(path.then(Slide::ALL[last]));
        Break(())
    }

    /// Whether a lesser path leads to the same board. The table knows only fingerprints, so the
    /// path that it suggests is replayed to be sure.
    #[inline(always)]
    fn is_transposition(&mut self, path: Path) -> bool {
        self.counts.look_ups += 1;
        let fingerprint = self.stack[path.len()].grid.fingerprint(self.simd);
        let Some(lesser) = self.round.transpositions.find_lesser_or_store(fingerprint, path) else {
            return false;
        };
        let shared = lesser.common_prefix_len(path);
        let (earlier, current) = self.stack.split_at_mut(path.len());
        let (one, other) = self.replay.split_at_mut(1);
        let mut reached = &mut one[0];
        let mut spare = &mut other[0];
        reached.clone_from(&earlier[shared]);
        for slide in lesser.slides().skip(shared) {
            reached.slide_into(self.simd, slide, &mut self.compactor, spare);
            std::mem::swap(&mut reached, &mut spare);
        }
        reached.grid.is_same_as(&current[0].grid)
    }

    /// Logs what became of `path`, if a log is being kept.
    #[inline(always)]
    fn record(&mut self, path: Path, outcome: SearchOutcome) {
        if let Some(log) = &mut self.log {
            log.push((path.slides().collect(), outcome));
        }
    }

    /// Tells the round how far this thread has come. Breaks if the thread should stop.
    fn report_progress(&mut self, path: Path) -> ControlFlow<()> {
        let new_nodes = self.counts.nodes - self.nodes_reported;
        self.nodes_reported = self.counts.nodes;
        if self.round.report_progress(path, new_nodes) { Continue(()) } else { Break(()) }
    }
}
