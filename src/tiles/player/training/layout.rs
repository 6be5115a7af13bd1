//! Where training teaches the coach to keep its large tiles.
//!
//! They belong in a block of two rows of three in a corner. That leaves a free column and two free rows,
//! which is more use than the same room beside a full row. Left to itself, a learner does not find the
//! block. Once it has been guided there, it stays.

use crate::tiles::player::{bitboard::Bitboard, ranks::SMALLEST_LARGE};
use std::cmp::Reverse;

/// The cells of the block on an upright board, from the largest tile's on.
const BLOCK: [usize; 6] = [15, 14, 13, 11, 10, 9];
/// The same for the line that most people use, along an edge and back.
const WINDING_LINE: [usize; 6] = [15, 14, 13, 12, 8, 9];

/// Returns the risk that a move on `board` is charged for tiles that are out of the block. `strictness`
/// falls from 1 to 0 early in training.
pub(super) fn penalty(board: Bitboard, strictness: f32) -> f32 {
    const EXPONENT_OF_64: u8 = 6;
    const RISK_PER_DOUBLING: f32 = 0.004;
    if strictness == 0.0 {
        return 0.0;
    }
    let Some(astray) = largest_astray(board) else { return 0.0 };
    let doublings = astray.clamp(EXPONENT_OF_64, SMALLEST_LARGE) - EXPONENT_OF_64;
    RISK_PER_DOUBLING * strictness * strictness * f32::from(doublings)
}

/// Returns the exponent of the largest tile that is not in its cell of the block.
fn largest_astray(board: Bitboard) -> Option<u8> {
    let cells = board.upright().exponents();
    let mut largest = cells;
    largest.sort_unstable_by_key(|&exponent| Reverse(exponent));
    let mut places = largest.into_iter().zip(BLOCK);
    places.find(|&(wanted, cell)| cells[cell] != wanted).map(|(wanted, _)| wanted)
}

/// Returns a board with only the large tiles of a stretch, as the coach would have them.
pub(super) fn in_the_block(stretch: u32) -> Bitboard {
    laid_out(stretch, BLOCK)
}

/// Returns a board with only the large tiles of a stretch, as most people would have them.
pub(super) fn wound_along_an_edge(stretch: u32) -> Bitboard {
    laid_out(stretch, WINDING_LINE)
}

fn laid_out(stretch: u32, cells: [usize; 6]) -> Bitboard {
    let is_there = |exponent: &u8| stretch >> (exponent - SMALLEST_LARGE) & 1 == 1;
    let largest = (SMALLEST_LARGE..=Bitboard::MAX_EXPONENT).rev().filter(is_there);
    let tiles = cells.into_iter().zip(largest);
    tiles.fold(Bitboard::default(), |board, (cell, exponent)| board.with_tile(cell, exponent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_out_of_the_block_are_charged_for_until_the_guidance_has_faded() {
        let block = in_the_block(63);
        let wound = wound_along_an_edge(63);
        assert_eq!([block, wound], [0xEDC0_BA90_0000_0000, 0xEDCB_009A_0000_0000].map(Bitboard));
        assert_eq!([penalty(block, 1.0), penalty(wound, 1.0)], [0.0, 0.012]);
        assert_eq!([penalty(wound, 0.5), penalty(wound, 0.0)], [0.003, 0.0]);
        assert_eq!(penalty(Bitboard(0xEDC8_0000_0000_0000), 1.0), 0.008);
    }
}
