//! Converts a 4×4 board for the network, halving tiles that are larger than it was trained on.

use super::{bitboard::Bitboard, network::TRAINED_SUM, ratings::Unit};
use crate::tiles::{Board, Side};

/// The exponent of 8. Halving stops there, so that no halved tile can merge with a new 2 or 4.
const LOWEST_GAP: u8 = 3;

/// Returns the bitboard to search and the unit of its values, or `None` if the board has none.
///
/// Only the tiles above a missing value are halved, so the same slides make the same merges.
pub(super) fn to_bitboard(board: &Board) -> Option<(Bitboard, Unit)> {
    if board.side() != Side::CLASSIC {
        return None;
    }
    let mut exponents = [0; 16];
    for (spot, tile) in board.tiles() {
        // A bitboard has no way to write the tile 1.
        exponents[board.side().index(spot)] =
            Some(tile.exponent()).filter(|&exponent| exponent > 0)?;
    }
    let mut unit = Unit::Points;
    while tile_sum(&exponents) >= TRAINED_SUM.into() {
        unit = Unit::Relative;
        let Some(gap) = highest_gap(&exponents) else { break };
        exponents.iter_mut().for_each(|exponent| *exponent -= u8::from(*exponent > gap));
    }
    let mut cells = exponents.into_iter().enumerate();
    let bitboard = cells.try_fold(Bitboard::default(), |bitboard, (cell, exponent)| {
        (exponent < Bitboard::MAX_EXPONENT).then(|| bitboard.with_tile(cell, exponent))
    });
    Some((bitboard?, unit))
}

fn tile_sum(exponents: &[u8]) -> u64 {
    exponents.iter().filter(|&&exponent| exponent > 0).map(|exponent| 1 << exponent).sum()
}

/// Returns the largest exponent that is missing below the largest tile.
fn highest_gap(exponents: &[u8]) -> Option<u8> {
    (LOWEST_GAP..*exponents.iter().max()?).rfind(|exponent| !exponents.contains(exponent))
}
