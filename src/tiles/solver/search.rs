//! A depth-first search for one goal.

use super::{Fate, Goal, Limits, Progress, dead_ends::DeadEnds, packed::Packed};
use crate::tiles::Slide;
use std::{ops::ControlFlow, time::Instant};

/// A few milliseconds' work on the largest board.
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// About how many times longer each further move takes.
const GROWTH_PER_MOVE: f32 = 3.0;

/// Why a search ended before it had tried everything.
pub(super) enum Halt {
    Found(Vec<Slide>),
    Interrupted,
}

/// How the deepest round of the search dealt with all the sequences that begin with `path`.
pub(super) struct Shortcut {
    pub(super) path: Vec<Slide>,
    pub(super) fate: Fate,
}

pub(super) struct Search<'a> {
    start: &'a Packed,
    limits: Limits,
    progress: &'a Progress,
    began: Instant,
    dead_ends: DeadEnds,
    /// The slides from the start to the board being looked at.
    path: Vec<Slide>,
    nodes: u64,
    notes: Option<&'a mut Vec<Shortcut>>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        start: &'a Packed,
        limits: Limits,
        progress: &'a Progress,
        notes: Option<&'a mut Vec<Shortcut>>,
    ) -> Self {
        let dead_ends = DeadEnds::new(start, limits.moves);
        Self {
            start,
            limits,
            progress,
            began: Instant::now(),
            dead_ends,
            path: Vec::new(),
            nodes: 0,
            notes,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The goal must be out of reach in fewer moves, and its tile no smaller than the last goal's.
    pub(super) fn run(&mut self, goal: Goal) -> ControlFlow<Halt> {
        self.path.clear();
        let mut scratch = vec![self.start.clone(); usize::from(goal.moves) - 1];
        self.visit(self.start, goal, &mut scratch)
    }

    /// `scratch` has a board for each move but the last, which needs none.
    fn visit(&mut self, board: &Packed, goal: Goal, scratch: &mut [Packed]) -> ControlFlow<Halt> {
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.check_in(goal)?;
        }
        self.nodes += 1;
        let Some((slid, scratch)) = scratch.split_first_mut() else {
            self.note(Fate::Tried, goal.moves);
            return self.finish(board, goal);
        };
        if !board.has_enough_for(goal) {
            self.note(Fate::TooFewTiles, goal.moves);
            return ControlFlow::Continue(());
        }
        let bucket = self.dead_ends.bucket(board);
        if self.dead_ends.contains(bucket, board, goal) {
            self.note(Fate::SeenBefore, goal.moves);
            return ControlFlow::Continue(());
        }
        for slide in Slide::ALL {
            board.slide_into(slide, slid);
            self.path.push(slide);
            if slid == board {
                self.note(Fate::MovesNothing, goal.moves - 1);
            } else {
                self.visit(slid, Goal { moves: goal.moves - 1, ..goal }, scratch)?;
            }
            self.path.pop();
        }
        self.dead_ends.insert(bucket, board, goal);
        ControlFlow::Continue(())
    }

    fn note(&mut self, fate: Fate, moves_left: u8) {
        if let Some(notes) = &mut self.notes
            && self.path.len() + usize::from(moves_left) == usize::from(self.limits.moves)
        {
            notes.push(Shortcut { path: self.path.clone(), fate });
        }
    }

    fn finish(&self, board: &Packed, goal: Goal) -> ControlFlow<Halt> {
        match board.slide_that_makes(goal.tile) {
            Some(last) => ControlFlow::Break(Halt::Found([&self.path[..], &[last]].concat())),
            None => ControlFlow::Continue(()),
        }
    }

    /// Reports progress, and stops if the search is cancelled or out of time.
    fn check_in(&self, goal: Goal) -> ControlFlow<Halt> {
        let time_used = self.limits.time.map_or(0.0, |time| {
            let elapsed = self.began.elapsed();
            if elapsed < time { elapsed.div_duration_f32(time) } else { 1.0 }
        });
        self.progress.advance(self.nodes, self.work_done(goal).max(time_used));
        if time_used >= 1.0 || self.progress.is_cancelled() {
            return ControlFlow::Break(Halt::Interrupted);
        }
        ControlFlow::Continue(())
    }

    /// The shallower searches, and the part of this one that lies before the present path.
    fn work_done(&self, goal: Goal) -> f32 {
        let slides = Slide::ALL.len() as f32;
        let tried_before = |slide| Slide::ALL.iter().take_while(|&other| other != slide).count();
        let this_depth =
            self.path.iter().rfold(0.0, |done, slide| (tried_before(slide) as f32 + done) / slides);
        let depth = self.path.len() as i32 + i32::from(goal.moves);
        let before = GROWTH_PER_MOVE.powi(depth - 1 - i32::from(self.limits.moves));
        before * (1.0 + (GROWTH_PER_MOVE - 1.0) * this_depth)
    }
}
