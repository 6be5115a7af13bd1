//! A classic game that the computer plays alone, with no record of its turns.

use super::Player;
use crate::tiles::{RunningGame, Slide};

/// An iterator that plays one slide of its game for each item.
#[derive(Clone, Debug)]
pub(crate) struct Playout {
    pub(crate) player: Player,
    pub(crate) game: RunningGame,
}

impl Iterator for Playout {
    type Item = Slide;

    fn next(&mut self) -> Option<Slide> {
        let slide = self.player.rate(&self.game.board).best()?;
        self.game.play(slide).then_some(slide)
    }
}

#[cfg(test)]
impl Playout {
    pub(crate) fn new(player: Player, side: crate::tiles::Side, seed: crate::Seed) -> Self {
        Self { player, game: RunningGame::new(side, seed) }
    }
}
