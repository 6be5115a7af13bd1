//! The "Make the tile" puzzle: make a tile within a few slides, while no new tiles appear.

use crate::tiles::{
    Board, Slide, Tile,
    solver::{self, Limits, Progress, Solution},
};
use serde::{Deserialize, Serialize};

/// The moves allowed beyond par, which leave room for a two-star and a one-star solution.
const SPARE_MOVES: u8 = 2;

/// A board and a tile to make. Only a slide that changes the board counts as a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SlidePuzzle {
    pub(crate) board: Board,
    pub(crate) target: Tile,
    pub(crate) par: u8,
    pub(crate) moves_allowed: u8,
}

impl SlidePuzzle {
    /// The most moves that a puzzle may allow. It keeps the search quick even on the largest board.
    pub(crate) const MAX_MOVES: u8 = 8;

    /// Works out the par. Returns `None` if the target is already there or out of reach.
    pub(crate) fn proven(board: Board, target: Tile, moves_allowed: u8) -> Option<Self> {
        let puzzle = Self { board, target, par: 0, moves_allowed };
        let way = puzzle.way_from(&puzzle.board, moves_allowed)?;
        let par = u8::try_from(way.len()).ok()?;
        (par > 0 && moves_allowed <= Self::MAX_MOVES).then_some(Self { par, ..puzzle })
    }

    /// Makes a puzzle of the largest tile that `moves` slides can make. Its par may be lower.
    pub(super) fn hardest(board: Board, moves: u8) -> Option<Self> {
        let solution = solve(&board, moves)?;
        let par = u8::try_from(solution.moves.len()).ok().filter(|&par| par > 0)?;
        Some(Self { board, target: solution.best?, par, moves_allowed: par + SPARE_MOVES })
    }

    pub(crate) fn is_solved_on(&self, board: &Board) -> bool {
        board.largest() >= Some(self.target)
    }

    /// Returns a shortest way from `board` to the target, or `None` if too few moves are left.
    pub(crate) fn way_from(&self, board: &Board, moves_left: u8) -> Option<Vec<Slide>> {
        // Deepen one move at a time: with moves to spare, the solver goes on to a larger tile.
        (0..=moves_left.min(Self::MAX_MOVES))
            .filter_map(|moves| solve(board, moves))
            .find(|solution| solution.best >= Some(self.target))
            .map(|solution| solution.moves)
    }
}

fn solve(board: &Board, moves: u8) -> Option<Solution> {
    Some(solver::solve(board, Limits::new(moves).ok()?, &Progress::default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(target: u64, moves_allowed: u8) -> Option<SlidePuzzle> {
        let board = Board::of("2 2 2/4 4 4/8 8 8");
        SlidePuzzle::proven(board, Tile::new(target).unwrap(), moves_allowed)
    }

    #[test]
    fn a_target_that_is_there_already_or_out_of_reach_makes_no_puzzle() {
        assert_eq!(puzzle(16, 5).map(|puzzle| puzzle.par), Some(1));
        assert_eq!(puzzle(8, 5), None);
        assert_eq!(puzzle(32, 5), None);
        assert_eq!(puzzle(16, SlidePuzzle::MAX_MOVES + 1), None);
    }

    #[test]
    fn the_way_stops_at_the_target_and_keeps_to_the_moves_left() {
        let puzzle = puzzle(16, 5).unwrap();
        let board = Board::of("4 4 ./4 4 ./. . 16");
        assert_eq!(puzzle.way_from(&board, 0), Some(Vec::new()));
        let board = Board::of("4 4 4 4/4 4 4 4");
        assert_eq!(puzzle.way_from(&board, 5).map(|way| way.len()), Some(2));
        assert_eq!(puzzle.way_from(&board, 1), None);
    }
}
