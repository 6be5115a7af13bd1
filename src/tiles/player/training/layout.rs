//! Where training teaches the coach to keep its large tiles.
//!
//! They belong in a block of two rows of three in a corner. That leaves a free column and two free rows,
//! which is more use than the same room beside a full row. Left to itself, a learner settles on the full
//! row, which is easier at first, and never leaves it.

use crate::tiles::player::{
    bitboard::Bitboard,
    ranks::{self, SMALLEST_LARGE},
};
use std::cmp::Reverse;

/// The cells of the block on an upright board, from the largest tile's on.
const BLOCK: [usize; 6] = [15, 14, 13, 11, 10, 9];
/// The same for the line that most people use, along an edge and back.
const WINDING_LINE: [usize; 6] = [15, 14, 13, 12, 8, 9];

/// Returns the risk that a move on `board` is charged for tiles that are out of the block. `strictness`
/// falls from 1 to 0 early in training, which leaves only a small charge on crowded boards.
pub(super) fn penalty(board: Bitboard, strictness: f32) -> f32 {
    const EXPONENT_OF_64: u8 = 6;
    const EARLY_RISK_PER_DOUBLING: f32 = 0.004;
    if strictness == 0.0 && !ranks::is_endgame(board) {
        return 0.0;
    }
    let Some(astray) = largest_astray(board) else { return 0.0 };
    let lasting = match ranks::large_tile_count(board) {
        _ if astray < SMALLEST_LARGE => 0.0,
        0..=3 => 0.0,
        4 => 1e-4,
        _ => 4e-4,
    };
    let doublings = astray.clamp(EXPONENT_OF_64, SMALLEST_LARGE) - EXPONENT_OF_64;
    lasting + EARLY_RISK_PER_DOUBLING * strictness * strictness * f32::from(doublings)
}

/// Returns the exponent of the largest tile that is not in its cell of the block.
fn largest_astray(board: Bitboard) -> Option<u8> {
    let cells = board.upright().exponents();
    let mut largest = cells;
    largest.sort_unstable_by_key(|&exponent| Reverse(exponent));
    let mut places = largest.into_iter().zip(BLOCK);
    places.find(|&(wanted, cell)| cells[cell] != wanted).map(|(wanted, _)| wanted)
}

/// Returns a board with only the large tiles of `board`, laid out as most people would have them.
pub(super) fn wound_along_an_edge(board: Bitboard) -> Bitboard {
    let mut largest = board.without_below(SMALLEST_LARGE).exponents();
    largest.sort_unstable_by_key(|&exponent| Reverse(exponent));
    let tiles = WINDING_LINE.into_iter().zip(largest);
    tiles.fold(Bitboard::default(), |board, (cell, exponent)| board.with_tile(cell, exponent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_large_tiles_out_of_the_block_are_charged_for_good() {
        let block = Bitboard(0xEDC1_BA92_0000_0000);
        let wound = wound_along_an_edge(block);
        assert_eq!(wound, Bitboard(0xEDCB_009A_0000_0000));
        assert_eq!([penalty(block, 1.0), penalty(wound, 0.0)], [0.0, 4e-4]);
        let small_one_astray = Bitboard(0xEDC8_0000_0000_0000);
        assert_eq!(
            [0.0, 1.0].map(|strictness| penalty(small_one_astray, strictness)),
            [0.0, 0.008]
        );
    }
}
