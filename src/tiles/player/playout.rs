//! A classic game that the computer plays alone, with no record of its turns.

use super::Player;
use crate::{
    Seed,
    tiles::{Board, Game, Side, Slide, game::new_tile_of_turn},
};

/// An iterator that plays one slide per item. It gets the same new tiles as [`Game::classic`], but
/// its memory does not grow with the length of the game.
#[derive(Clone, Debug)]
pub(crate) struct Playout {
    player: Player,
    seed: Seed,
    pub(crate) board: Board,
    pub(crate) score: u64,
    pub(crate) moves: usize,
}

impl Playout {
    pub(crate) fn new(player: Player, side: Side, seed: Seed) -> Self {
        Self { player, seed, board: Game::classic(side, seed).board(0), score: 0, moves: 0 }
    }

    /// Starts from the position after a classic game's latest slide. Returns `None` for a puzzle.
    pub(crate) fn continuing(player: Player, game: &Game) -> Option<Self> {
        let moves = game.slides().len();
        let board = game.board(moves);
        let score = game.position(moves).score;
        Some(Self { player, seed: game.seed()?, board, score, moves })
    }
}

impl Iterator for Playout {
    type Item = Slide;

    fn next(&mut self) -> Option<Slide> {
        let slide = self.player.rate(&self.board).best()?;
        let outcome = self.board.slide(slide);
        self.board = outcome.board;
        if let Some((spot, tile)) = new_tile_of_turn(&self.board, self.seed, self.moves) {
            self.board.set(spot, Some(tile));
        }
        self.score += outcome.score;
        self.moves += 1;
        Some(slide)
    }
}
