//! A classic game that is played straight through, with no record of its turns.

use super::{Board, Game, Side, Slide, new_tile_of_turn};
use crate::Seed;
use serde::{Deserialize, Serialize};

/// Where a classic game stands. It gets the same new tiles as [`Game::classic`], but its memory
/// does not grow with the length of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunningGame {
    pub(crate) seed: Seed,
    pub(crate) board: Board,
    pub(crate) score: u64,
    pub(crate) moves: usize,
}

impl RunningGame {
    pub(crate) fn new(side: Side, seed: Seed) -> Self {
        Self { seed, board: Game::classic(side, seed).board(0), score: 0, moves: 0 }
    }

    /// Starts from the position after a classic game's latest slide. Returns `None` for a puzzle.
    pub(crate) fn continuing(game: &Game) -> Option<Self> {
        let moves = game.slides().len();
        let board = game.board(moves);
        let score = game.position(moves).score;
        Some(Self { seed: game.seed()?, board, score, moves })
    }

    /// Makes a slide and adds the new tile. Returns false and changes nothing if no tile would move.
    pub(crate) fn play(&mut self, slide: Slide) -> bool {
        let outcome = self.board.slide(slide);
        if outcome.board == self.board {
            return false;
        }
        self.board = outcome.board;
        if let Some((spot, tile)) = new_tile_of_turn(&self.board, self.seed, self.moves) {
            self.board.set(spot, Some(tile));
        }
        self.score += outcome.score;
        self.moves += 1;
        true
    }
}
