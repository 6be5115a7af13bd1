//! Turns the search's risk into what a player is told: the chance of making the next big tile, if the
//! coach plays on.

use super::{bitboard::Bitboard, network::DISCOUNT, ranks};
use crate::tiles::{Board, Tile};
use serde::{Deserialize, Serialize};

const STRETCH: u64 = ranks::STRETCH as u64;
/// The share of the coach's games that are lost at the end of a stretch, by the number of tiles of
/// 512 or more that are on the board in it. They are from the games in `docs/performance.md`,
/// but for the last, which is a guess.
const LOSSES_BY_LARGE_TILES: [f32; 8] = [0.0, 0.0, 0.0, 0.0001, 0.0003, 0.008, 0.16, 0.9];
/// The mean value of a new tile.
const SUM_PER_SLIDE: f32 = 2.2;

/// The network's risk is that of a player who does not search, and searching avoids some of it. Each of
/// these lines, as a slope and a shift, was fitted to the coach's games. It takes the logarithm of the
/// odds of losing from the one player's to the other's.
const USUAL_LINE: (f32, f32) = (1.17, -0.53);
/// From this sum on, the board is so full that most of the risk is bad luck, which no search avoids.
const NEARLY_FULL_SUM: u32 = 32768 - 2 * ranks::STRETCH;
const NEARLY_FULL_LINE: (f32, f32) = (0.94, -0.22);

/// The next big tile of a game, and what lies on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Prospect {
    /// The value of the first tile from 2048 on that the board's tiles do not add up to yet.
    pub(super) tile: u64,
    /// The chance of passing the hard stretches that are too far off to show in a risk.
    later_chance: f32,
    /// Whether the board is in the last two stretches before its large tiles fill their block and merge.
    is_nearly_full: bool,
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
        let is_nearly_full =
            searched.tile_sum() >= NEARLY_FULL_SUM && ranks::large_tile_count(searched) >= 5;
        Self { tile, later_chance, is_nearly_full }
    }

    /// Returns the chance of making the tile after a slide with this risk.
    pub(super) fn chance(self, risk: f32) -> f32 {
        let (slope, shift) = if self.is_nearly_full { NEARLY_FULL_LINE } else { USUAL_LINE };
        let odds_of_losing = libm::powf(risk / (1.0 - risk), slope) * libm::expf(shift);
        self.later_chance / (1.0 + odds_of_losing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::player::scaling::to_bitboard;

    #[test]
    fn the_chance_of_32768_from_a_bare_16384_is_what_the_coach_achieved() {
        let board = Board::of("16384 2 . .");
        let prospect = Prospect::of(&board, to_bitboard(&board).unwrap());
        // Of the measured games that made 16384, so many went on to 32768.
        let achieved = 318.0 / 395.0;
        assert!((prospect.chance(0.0) - achieved).abs() < 0.01, "{prospect:?}");
    }
}
