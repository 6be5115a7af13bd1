//! What the threads share while they search for one goal.
//!
//! Every thread walks the same tree in the same order, and claims branches as it reaches them. The
//! least [`Path`] found wins, so the answer does not depend on timing.

use super::{Goal, Problem, Solution, path::Path, transpositions::TranspositionTable};
use crate::clock::Instant;
use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

/// Roughly how many times longer each round takes than the last. Only the progress uses it.
const GROWTH_PER_MOVE: f32 = 3.0;
/// Threads claim branches halfway down the tree, but no deeper than this.
const DEEPEST_BRANCH: usize = 8;
/// A watcher hears of the count of boards each time that it has grown by this many.
const NODES_BETWEEN_REPORTS: u64 = 1 << 18;
/// Stands for no path to the goal. It is greater than the bits of any path, so any replaces it.
const NONE_FOUND: u64 = u64::MAX;

/// One search to a fixed depth, shared by all the threads that take part in it.
pub(super) struct Round<'a> {
    pub(super) goal: Goal,
    pub(super) transpositions: Arc<TranspositionTable>,
    /// The depth at which threads claim branches.
    pub(super) branch_depth: usize,
    problem: Problem<'a>,
    began: Instant,
    /// What the earlier rounds have found.
    so_far: Solution,
    /// The bits of the latest [`Path`] that a thread has claimed.
    last_claimed: AtomicU64,
    /// The bits of the least [`Path`] to the goal so far, or [`NONE_FOUND`].
    least_found: AtomicU64,
    interrupted: AtomicBool,
}

impl<'a> Round<'a> {
    pub(super) fn new(
        problem: Problem<'a>,
        goal: Goal,
        transpositions: Arc<TranspositionTable>,
        began: Instant,
        so_far: Solution,
    ) -> Self {
        Self {
            goal,
            transpositions,
            branch_depth: (usize::from(goal.moves) / 2).min(DEEPEST_BRANCH),
            problem,
            began,
            so_far,
            last_claimed: AtomicU64::new(0),
            least_found: AtomicU64::new(NONE_FOUND),
            interrupted: AtomicBool::new(false),
        }
    }

    /// Claims `branch` for the calling thread. Returns false if another thread or worker has it.
    pub(super) fn claim(&self, branch: Path) -> bool {
        self.problem.portion.includes(branch)
            && self.last_claimed.fetch_max(branch.bits(), Relaxed) < branch.bits()
    }

    /// Records a path that reaches the goal.
    pub(super) fn report(&self, found: Path) {
        self.least_found.fetch_min(found.bits(), Relaxed);
    }

    /// Returns the least path to the goal that any thread has reported.
    pub(super) fn found(&self) -> Option<Path> {
        Path::from_bits(self.least_found.load(Relaxed)).filter(|path| path.bits() != NONE_FOUND)
    }

    /// Whether a cancel or the time limit cut the round short.
    pub(super) fn was_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// Adds boards that a thread has looked at to the total.
    pub(super) fn count_nodes(&self, new_nodes: u64) {
        self.problem.progress.advance(new_nodes, 0.0);
    }

    /// Reports a thread's progress, and returns whether it should search on from `path`.
    pub(super) fn report_progress(&self, path: Path, new_nodes: u64) -> bool {
        let Problem { limits, progress, watcher, .. } = self.problem;
        let time_used = limits.time.map_or(0.0, |time| {
            let elapsed = self.began.elapsed();
            if elapsed < time { elapsed.div_duration_f32(time) } else { 1.0 }
        });
        let rounds_left = i32::from(limits.moves - self.goal.moves);
        // Over this round, the share of work done rises from this to `GROWTH_PER_MOVE` times it.
        let earlier_rounds = GROWTH_PER_MOVE.powi(-1 - rounds_left);
        let work_done = earlier_rounds * (1.0 + (GROWTH_PER_MOVE - 1.0) * path.fraction());
        let before = progress.advance(new_nodes, work_done.max(time_used));
        let nodes = before + new_nodes;
        if let Some(watcher) = watcher
            && (path == Path::EMPTY
                || nodes / NODES_BETWEEN_REPORTS > before / NODES_BETWEEN_REPORTS)
        {
            watcher(Solution { nodes, ..self.so_far.clone() });
        }
        if time_used >= 1.0 || progress.should_stop() {
            self.interrupted.store(true, Relaxed);
        }
        let beaten = self.found().is_some_and(|found| found.is_tried_before(path));
        !beaten && !self.was_interrupted()
    }
}
