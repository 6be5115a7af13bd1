//! Works out the answer that a program with a mistake would give.

use super::{
    mistake::{Leftover, Mistake, WrongRule},
    small_board,
};
use crate::tiles::{
    Board, Slide, Tile,
    solver::{self, Limits, Progress},
};
use std::collections::HashMap;

pub(super) type Line = Vec<Option<Tile>>;

/// An imitation gives up after sliding this many cells, which is enough for five moves on the
/// largest board. Counting cells, and not seconds, gives the same result on every machine.
const MOST_CELLS: u64 = 2_000_000;

pub(super) fn right_answer(board: &Board, moves: u8) -> u64 {
    solver::solve(board, Limits::clamped(moves), &Progress::default()).best.map_or(0, Tile::value)
}

impl Mistake {
    /// Returns 0 where the program would have no answer, and `None` if that is too much work.
    pub(super) fn answer(self, board: &Board, moves: u8) -> Option<u64> {
        match self {
            Self::NoAnswerWhenStuck if !board.can_slide() => Some(0),
            Self::NoAnswerWhenStuck => Some(right_answer(board, moves)),
            Self::MoveTooFew => Some(right_answer(board, moves.saturating_sub(1))),
            Self::MoveTooMany => Some(right_answer(board, moves + 1)),
            _ => small_board::answer(self, board, moves).or_else(|| self.searched(board, moves)),
        }
    }

    /// Finds the answer just as the program would, on a board of any size.
    pub(super) fn searched(self, board: &Board, moves: u8) -> Option<u64> {
        let mut search = Search { mistake: self, visited: HashMap::new(), cells_left: MOST_CELLS };
        let (best, _) = search.visit(board, moves)?;
        Some(best.map_or(0, Tile::value))
    }

    /// Returns the wrong rule that `slide` follows, if it follows one.
    pub(super) fn rule_of(self, slide: Slide) -> Option<WrongRule> {
        match self {
            Self::Rule(rule, slides) if slides.contains(&slide) => Some(rule),
            _ => None,
        }
    }

    fn slid(self, board: &Board, slide: Slide) -> Board {
        if self == Self::MissesSlide(slide) {
            return board.clone();
        }
        board.with_lines_changed(slide, |line| slid_by(self.rule_of(slide), line))
    }
}

/// The depth-first search that the programs make.
struct Search {
    mistake: Mistake,
    visited: HashMap<(Board, u8), (Option<Tile>, Board)>,
    cells_left: u64,
}

impl Search {
    /// Returns the best tile, and the board that this call leaves behind.
    fn visit(&mut self, board: &Board, moves: u8) -> Option<(Option<Tile>, Board)> {
        let only_merges = self.mistake == Mistake::CountsOnlyMerges;
        let mut best = board.largest().filter(|_| !only_merges);
        let mut current = board.clone();
        if moves == 0 {
            return Some((best, current));
        }
        let key = (board.clone(), moves);
        if let Some(known) = self.visited.get(&key) {
            return Some(known.clone());
        }
        let (leftover, order) = match self.mistake {
            Mistake::NotRestored(leftover, order) => (Some(leftover), order),
            _ => (None, Slide::ALL),
        };
        for slide in order {
            if only_merges {
                best = best.max(current.largest_pair(slide).map(Tile::doubled));
            }
            self.cells_left = self.cells_left.checked_sub(u64::from(board.side().get()).pow(2))?;
            let slid = self.mistake.slid(&current, slide);
            let (deeper_best, left_behind) = self.visit(&slid, moves - 1)?;
            best = best.max(deeper_best);
            match leftover {
                Some(Leftover::SlidBoard) => current = slid,
                Some(Leftover::DeepestBoard) => current = left_behind,
                // The call after the last move saves nothing, so the copy is still this call's.
                Some(Leftover::SharedCopy) if moves > 1 => current = left_behind,
                Some(Leftover::SharedCopy) | None => {}
            }
        }
        self.visited.insert(key, (best, current.clone()));
        Some((best, current))
    }
}

impl WrongRule {
    /// `line` starts at the wall. The result may leave out its last, empty cells.
    pub(super) fn slid(self, line: Line) -> Line {
        let reversed = |line: Line| line.into_iter().rev().collect();
        match self {
            Self::MergesAgain => stacked(line, 1),
            Self::MergesOnwards => stacked(line, usize::MAX),
            Self::Repeats => (0..line.len()).fold(line, |line, _| slid(line)),
            Self::WrongEnd => reversed(slid(reversed(line))),
            Self::OneMerge => packed(merged(packed(line), 1)),
            Self::MergesBeforeSliding => packed(merged(line, usize::MAX)),
            Self::LeavesGaps => merged(packed(line), usize::MAX),
        }
    }
}

/// Slides a line by a wrong rule, or else by the right one.
pub(super) fn slid_by(rule: Option<WrongRule>, line: Line) -> Line {
    match rule {
        Some(rule) => rule.slid(line),
        None => slid(line),
    }
}

/// The right rule, in the three steps that most programs have.
fn slid(line: Line) -> Line {
    packed(merged(packed(line), usize::MAX))
}

fn packed(mut line: Line) -> Line {
    line.retain(Option::is_some);
    line
}

/// Merges at most `most` pairs of neighbours. Each leaves a gap.
fn merged(mut line: Line, mut most: usize) -> Line {
    for index in 1..line.len() {
        if most > 0 && line[index].is_some() && line[index] == line[index - 1] {
            line[index - 1] = line[index].take().map(Tile::doubled);
            most -= 1;
        }
    }
    line
}

/// Lands the tiles one by one. Each merges up to `most` times, with merged tiles too.
fn stacked(line: Line, most: usize) -> Line {
    let mut landed = Line::new();
    for mut tile in line.into_iter().flatten() {
        let mut merges = 0;
        while merges < most && landed.pop_if(|last| *last == Some(tile)).is_some() {
            tile = tile.doubled();
            merges += 1;
        }
        landed.push(Some(tile));
    }
    landed
}
