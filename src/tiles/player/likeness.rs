//! Shows the network a 4×4 board, with its large tiles halved if they are past what it knows.

use super::{bitboard::Bitboard, network::PRACTISED_SUM, ratings::Unit};
use crate::tiles::{Board, Side};

/// That of 8. New 2s and 4s must not merge with tiles that only look like them.
const LOWEST_GAP: u8 = 3;

/// A bitboard on which the same tiles are equal, so that the same slides work, and what the
/// network's view of it is counted in. `None` if there is no such bitboard.
pub(super) fn likeness(board: &Board) -> Option<(Bitboard, Unit)> {
    if board.side() != Side::CLASSIC {
        return None;
    }
    let mut exponents = [0; 16];
    for (exponent, tile) in exponents.iter_mut().zip(board.rows().flatten()) {
        if let Some(tile) = tile {
            // A bitboard has no way to write the tile 1.
            *exponent = Some(tile.exponent()).filter(|&exponent| exponent > 0)?;
        }
    }
    let mut unit = Unit::Points;
    while tile_sum(&exponents) >= PRACTISED_SUM.into() {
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

/// The largest exponent that no tile has, though some tile has a larger one.
fn highest_gap(exponents: &[u8]) -> Option<u8> {
    (LOWEST_GAP..*exponents.iter().max()?).rfind(|exponent| !exponents.contains(exponent))
}
