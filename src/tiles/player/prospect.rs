//! Turns the search's risk into what a player is told: the chance of making the next big tile, if the
//! coach plays on.

use super::{bitboard::Bitboard, network::DISCOUNT, ranks};
use crate::tiles::{Board, Tile};
use serde::{Deserialize, Serialize};

/// A game is hardest each time that its tiles are about to add up to a multiple of this.
const STRETCH: u64 = 512;
/// The share of the coach's games that are lost at the end of a stretch, by the number of tiles of
/// 512 or more that are on the board in it. They are from the games in `docs/performance.md`,
/// but for the last, which is a guess.
const LOSSES_BY_LARGE_TILES: [f32; 8] = [0.0, 0.0, 0.0, 0.0002, 0.002, 0.015, 0.2, 0.9];
/// The mean value of a new tile.
const SUM_PER_SLIDE: f32 = 2.2;

/// The network's risk is that of a player who does not search, and searching avoids much of it. These
/// lines were fitted to the coach's games, and take the logarithm of the odds of losing from the one
/// player's to the other's.
const SLOPE: f32 = 1.35;
const SHIFT: f32 = -1.7;
const SHIFT_IN_THE_ENDGAME: f32 = -0.95;

/// The next big tile of a game, and what lies on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Prospect {
    /// The value of the first tile from 2048 on that the board's tiles do not add up to yet.
    pub(super) tile: u64,
    /// The chance of passing the hard stretches that are too far off to show in a risk.
    later_chance: f32,
    is_endgame: bool,
}

impl Prospect {
    /// `searched` is `board` as the search sees it.
    pub(super) fn of(board: &Board, searched: Bitboard) -> Self {
        let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
        let tile = (sum + 1).next_power_of_two().max(Tile::WINNING.value());
        // No 4×4 board has room for a tile beyond 131072, so further stretches change nothing.
        let stretches = (sum / STRETCH..tile / STRETCH).take(256);
        let mut later_chance = 1.0;
        for stretch in stretches {
            let large_tiles = (stretch.count_ones() as usize).min(LOSSES_BY_LARGE_TILES.len() - 1);
            let slides_ahead = ((stretch + 1) * STRETCH - sum) as f32 / SUM_PER_SLIDE;
            let unseen_share = 1.0 - libm::powf(DISCOUNT, slides_ahead);
            later_chance *= 1.0 - unseen_share * LOSSES_BY_LARGE_TILES[large_tiles];
        }
        Self { tile, later_chance, is_endgame: ranks::is_endgame(searched) }
    }

    /// Returns the chance of making the tile after a slide with this risk.
    pub(super) fn chance(self, risk: f32) -> f32 {
        let shift = if self.is_endgame { SHIFT_IN_THE_ENDGAME } else { SHIFT };
        let odds_of_losing = libm::powf(risk / (1.0 - risk), SLOPE) * libm::expf(shift);
        self.later_chance / (1.0 + odds_of_losing)
    }
}
