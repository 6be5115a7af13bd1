//! Works out the answer that a program with a mistake would give.

use super::{
    MOST_MOVES,
    line::slid_by,
    mistake::{Leftover, Mistake, WrongRule},
    small_board,
};
use crate::tiles::{
    Board, Slide, Spot, Tile,
    solver::{self, Limits, Progress},
};
use std::collections::HashMap;

/// An imitation gives up after sliding this many cells, which is enough for five moves on the
/// largest board. Counting cells, and not seconds, gives the same result on every machine.
const MOST_CELLS: u64 = 2_000_000;

pub(super) fn right_answer(board: &Board, moves: u8) -> u64 {
    solver::solve(board, Limits::clamped(moves), &Progress::default()).best.map_or(0, Tile::value)
}

impl Mistake {
    /// Returns the answer of a program with this mistake. That is 0 where the program would have no
    /// answer, and `None` if it cannot be found, or only with too much work.
    pub(super) fn answer(self, board: &Board, moves: u8) -> Option<u64> {
        match self {
            Self::NoAnswerWhenStuck if !board.can_slide() => Some(0),
            Self::NoAnswerWhenStuck => Some(right_answer(board, moves)),
            Self::SideForMoves if board.side().get() > MOST_MOVES => None,
            Self::MoveTooFew | Self::MoveTooMany | Self::FixedMoves(_) | Self::SideForMoves => {
                Some(right_answer(board, self.moves_made(board, moves)))
            }
            Self::MergesUnequal => None,
            // The quick way declines a large board, and a mistake that is not in a slide.
            _ => small_board::answer(self, board, moves)
                .or_else(|| self.answer_by_search(board, moves)),
        }
    }

    /// Returns how deep a program with this mistake searches, when it should make `moves` moves.
    pub(super) fn moves_made(self, board: &Board, moves: u8) -> u8 {
        match self {
            Self::MoveTooFew => moves.saturating_sub(1),
            Self::MoveTooMany => moves + 1,
            Self::FixedMoves(fixed) => fixed,
            Self::SideForMoves => board.side().get(),
            _ => moves,
        }
    }

    /// Returns the tile that a program with this mistake takes for the largest on `board`.
    fn tile_read(self, board: &Board) -> Option<Tile> {
        match self {
            // Its search notes each merge instead.
            Self::CountsOnlyMerges => None,
            Self::ReadsOneCorner([vertical, horizontal]) => {
                let last = board.side().get() - 1;
                let row = if vertical == Slide::Up { 0 } else { last };
                let column = if horizontal == Slide::Left { 0 } else { last };
                board.tile(Spot { row, column })
            }
            _ => board.largest(),
        }
    }

    /// Finds the answer just as the program would, on a board of any size.
    pub(super) fn answer_by_search(self, board: &Board, moves: u8) -> Option<u64> {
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

    /// Slides the board as a program with this mistake would.
    fn slid(self, board: &Board, slide: Slide) -> Board {
        if self == Self::MissesSlide(slide) {
            return board.clone();
        }
        board.with_lines_changed(slide, |line| slid_by(self.rule_of(slide), line))
    }
}

/// The depth-first search that a program with one mistake makes.
struct Search {
    mistake: Mistake,
    /// What [`Self::visit`] returned for each board and number of moves.
    visited: HashMap<(Board, u8), (Option<Tile>, Board)>,
    cells_left: u64,
}

impl Search {
    /// Returns the best tile and the board that this call leaves behind, or `None` once it has slid
    /// too many cells.
    fn visit(&mut self, board: &Board, moves: u8) -> Option<(Option<Tile>, Board)> {
        let only_merges = self.mistake == Mistake::CountsOnlyMerges;
        let mut best = self.mistake.tile_read(board);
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
