//! One thread's depth-first search for one goal.
//!
//! Of the shortest paths to the goal, the least has no beginning that a lesser path could replace.
//! So the search skips every path to a board that a lesser one reaches, in any mirror image.

use super::{
    Goal, SearchOutcome, bound::Bound, grid::Effect, path::Path, position::Position, round::Round,
    sieve::Sieve,
};
use crate::tiles::{Board, Slide};
use fearless_simd::{Level, Simd, dispatch};
use std::ops::ControlFlow::{self, Break, Continue};

/// A fraction of a millisecond's work.
const NODES_BETWEEN_CHECKS: u64 = 2048;
/// Nearer to the end than this, searching a board again is quicker than recognising it.
const MOVES_WORTH_A_LOOK_UP: usize = 4;

/// How the deepest round of the search dealt with all the sequences that begin with `path`.
pub(super) struct Shortcut {
    pub(super) path: Vec<Slide>,
    pub(super) outcome: SearchOutcome,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub(super) nodes: u64,
    pub(super) look_ups: usize,
}

impl Counts {
    pub(super) fn plus(self, other: Self) -> Self {
        Self { nodes: self.nodes + other.nodes, look_ups: self.look_ups + other.look_ups }
    }
}

/// The goal must be out of reach in fewer moves, and larger than any tile that those can make.
pub(super) fn run(
    instructions: Level,
    board: &Board,
    round: &Round,
    notes: Option<&mut Vec<Shortcut>>,
) -> Counts {
    dispatch!(instructions, simd => Search::new(simd, board, round, notes).run())
}

struct Search<'a, S: Simd> {
    simd: S,
    round: &'a Round<'a>,
    /// By the length of the path.
    bounds: Vec<Option<Bound<S>>>,
    /// The start, and the board after each slide of the present path.
    line: Vec<Position<S>>,
    /// Two boards on which to replay another path.
    replay: Vec<Position<S>>,
    sieve: Sieve<S>,
    counts: Counts,
    nodes_reported: u64,
    notes: Option<&'a mut Vec<Shortcut>>,
}

impl<'a, S: Simd> Search<'a, S> {
    fn new(
        simd: S,
        board: &Board,
        round: &'a Round<'a>,
        notes: Option<&'a mut Vec<Shortcut>>,
    ) -> Self {
        let (start, goal) = (Position::new(simd, board), round.goal);
        let bound = |moves| Bound::towards(simd, Goal { moves, ..goal });
        Self {
            simd,
            round,
            bounds: (1..=goal.moves).rev().map(bound).collect(),
            replay: vec![start.clone(); 2],
            line: vec![start; goal.moves.into()],
            sieve: Sieve::new(simd),
            counts: Counts::default(),
            nodes_reported: 0,
            notes,
        }
    }

    fn run(mut self) -> Counts {
        if self.check_in(Path::EMPTY).is_continue() {
            // What it finds is reported to the round.
            let _ = self.descend(Path::EMPTY, Effect::Merged);
        }
        self.round.count(self.counts.nodes - self.nodes_reported);
        self.counts
    }

    /// The recursion cannot be inlined, so it has to ask again for the vector instructions.
    fn descend(&mut self, path: Path, effect: Effect) -> ControlFlow<()> {
        self.simd.vectorize(
            #[inline(always)]
            || self.visit(path, effect),
        )
    }

    /// Tries every slide after `path`, whose last slide had `effect`.
    #[inline(always)]
    fn visit(&mut self, path: Path, effect: Effect) -> ControlFlow<()> {
        let (depth, round, simd) = (path.len(), self.round, self.simd);
        self.counts.nodes += 1;
        let hopeful = match &self.bounds[depth] {
            Some(bound) => self.line[depth].hopeful_slides(simd, bound),
            None => [true; 4],
        };
        let moves_left = self.line.len() - depth;
        if moves_left == 1 {
            return self.finish(path, hopeful);
        }
        if hopeful == [false; 4] {
            self.note(path, SearchOutcome::TooFewTiles);
            return Continue(());
        }
        if moves_left >= MOVES_WORTH_A_LOOK_UP && self.was_seen(path) {
            self.note(path, SearchOutcome::SeenBefore);
            return Continue(());
        }
        if self.counts.nodes - self.nodes_reported >= NODES_BETWEEN_CHECKS {
            self.check_in(path)?;
        }
        for (slide, is_hopeful) in Slide::ALL.into_iter().zip(hopeful) {
            let onward = path.then(slide);
            let (before, after) = self.line.split_at_mut(depth + 1);
            let (here, next) = (&mut before[depth], &mut after[0]);
            if !is_hopeful {
                self.note(onward, SearchOutcome::TooFewTiles);
            } else if effect == Effect::ClosedGaps && here.is_along(slide) {
                // This slide alone would have done the same as the two.
                self.note(onward, SearchOutcome::SeenBefore);
            } else if depth + 1 != round.branch_depth || round.claim(onward) {
                match here.slide_into(simd, slide, &mut self.sieve, next) {
                    Effect::Nothing => self.note(onward, SearchOutcome::SeenBefore),
                    effect => self.descend(onward, effect)?,
                }
            }
        }
        Continue(())
    }

    /// With one move left, a hopeful slide makes the goal.
    #[inline(always)]
    fn finish(&mut self, path: Path, hopeful: [bool; 4]) -> ControlFlow<()> {
        self.note(path, SearchOutcome::Tried);
        let Some(last) = hopeful.iter().position(|&makes_it| makes_it) else { return Continue(()) };
        self.round.report(path.then(Slide::ALL[last]));
        Break(())
    }

    /// Whether a lesser path is known to lead to the board that `path` does.
    #[inline(always)]
    fn was_seen(&mut self, path: Path) -> bool {
        self.counts.look_ups += 1;
        let fingerprint = self.line[path.len()].grid.fingerprint(self.simd);
        let Some(lesser) = self.round.seen.lesser_than(fingerprint, path) else { return false };
        let shared = lesser.shared_with(path);
        let (line, this) = self.line.split_at_mut(path.len());
        let (one, other) = self.replay.split_at_mut(1);
        let (mut reached, mut spare) = (&mut one[0], &mut other[0]);
        reached.clone_from(&line[shared]);
        for slide in lesser.slides().skip(shared) {
            reached.slide_into(self.simd, slide, &mut self.sieve, spare);
            std::mem::swap(&mut reached, &mut spare);
        }
        reached.grid.is_same_as(&this[0].grid)
    }

    #[inline(always)]
    fn note(&mut self, path: Path, outcome: SearchOutcome) {
        if let Some(notes) = &mut self.notes {
            notes.push(Shortcut { path: path.slides().collect(), outcome });
        }
    }

    fn check_in(&mut self, path: Path) -> ControlFlow<()> {
        let new_nodes = self.counts.nodes - self.nodes_reported;
        self.nodes_reported = self.counts.nodes;
        if self.round.check_in(path, new_nodes) { Continue(()) } else { Break(()) }
    }
}
