//! Converts a 4×4 board for the network, halving tiles that are larger than it was trained on.

use super::{bitboard::Bitboard, network::TRAINED_SUM};
use crate::tiles::{Board, Side};

/// The exponent of 8. Halving stops there, so that no halved tile can merge with a new 2 or 4.
const LOWEST_GAP: u8 = 3;

/// Returns the bitboard to search. Returns `None` if the board is not 4×4, has a tile of 1, or
/// cannot be scaled down far enough.
///
/// Only the tiles above a missing value are halved, so the same slides make the same merges.
pub(super) fn to_bitboard(board: &Board) -> Option<Bitboard> {
    if board.side() != Side::CLASSIC {
        return None;
    }
    let mut exponents = [0; 16];
    for (spot, tile) in board.tiles() {
        if tile.exponent() == 0 {
            // A bitboard has no way to write the tile 1.
            return None;
        }
        exponents[board.side().index(spot)] = tile.exponent();
    }
    while tile_sum(&exponents) >= TRAINED_SUM.into() {
        let gap = highest_gap(&exponents)?;
        for exponent in &mut exponents {
            if *exponent > gap {
                *exponent -= 1;
            }
        }
    }
    let cells = exponents.into_iter().enumerate();
    Some(cells.fold(Bitboard::default(), |board, (cell, exponent)| board.with_tile(cell, exponent)))
}

fn tile_sum(exponents: &[u8]) -> u64 {
    exponents.iter().filter(|&&exponent| exponent > 0).map(|exponent| 1 << exponent).sum()
}

/// Returns the largest exponent that is missing below the largest tile.
fn highest_gap(exponents: &[u8]) -> Option<u8> {
    let largest = *exponents.iter().max()?;
    (LOWEST_GAP..largest).rfind(|exponent| !exponents.contains(exponent))
}
