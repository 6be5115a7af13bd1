//! The shape of the second network, which corrects the first on boards crowded with large tiles.
//!
//! Nearly all games are lost there. What counts is then the shape of the room that is left, and the
//! small tiles in it. So these features see the tiles from 64 up as mere walls, and take in up to
//! all of the board. They see it in one [orientation](Bitboard::upright), in which the largest tiles
//! lie along the *top* row, in the highest bits.

use super::{
    bitboard::Bitboard,
    ranks::{self, SMALLEST_LARGE},
};
use std::array;

const INDEX_BITS: u32 = 20;
pub(super) const WEIGHT_COUNT: usize = 1 << INDEX_BITS;
pub(super) const FEATURE_COUNT: usize = 28;

/// The endgame begins with this many tiles of 512 or more.
pub(super) const LARGE_TILES: u32 = 4;

// The groups of cells, as masks with a digit for each cell. All but the columns lie below the top row.
const TOP_HALF: u64 = 0xFFFF_FFFF_0000_0000;
const LOW_ROWS: [u64; 2] = [0x0000_0000_FFFF_0000, 0x0000_0000_0000_FFFF];
const COLUMNS: [u64; 4] =
    [0xF000_F000_F000_F000, 0x0F00_0F00_0F00_0F00, 0x00F0_00F0_00F0_00F0, 0x000F_000F_000F_000F];
const TWO_ROWS: [u64; 2] = [0x0000_FFFF_FFFF_0000, 0x0000_0000_FFFF_FFFF];
const TALL_SIXES: [u64; 3] = [0x0000_FF00_FF00_FF00, 0x0000_0FF0_0FF0_0FF0, 0x0000_00FF_00FF_00FF];
const WIDE_SIXES: [u64; 4] =
    [0x0000_FFF0_FFF0_0000, 0x0000_0FFF_0FFF_0000, 0x0000_0000_FFF0_FFF0, 0x0000_0000_0FFF_0FFF];
const NINES: [u64; 2] = [0x0000_FFF0_FFF0_FFF0, 0x0000_0FFF_0FFF_0FFF];

/// The factor that hashes each feature. Any odd numbers with well mixed bits will do.
const MULTIPLIERS: [u64; FEATURE_COUNT] = {
    let mut multipliers = [0; FEATURE_COUNT];
    let mut feature = 0;
    while feature < FEATURE_COUNT {
        multipliers[feature] = mixed(mixed(feature as u64)) | 1;
        feature += 1;
    }
    multipliers
};

/// Whether the second network has a say on `board`.
#[inline(always)]
pub(super) fn covers(board: Bitboard) -> bool {
    board.cells_from(SMALLEST_LARGE).count_ones() >= 4 * LARGE_TILES
}

/// Returns the indices of a board's weights.
#[inline(always)]
pub(super) fn indices(board: Bitboard) -> [usize; FEATURE_COUNT] {
    let board = ranks::above_512(board).upright();
    let walls_from_1024 = board.capped_at(10);
    let mut keys = [0; FEATURE_COUNT];
    let mut count = 0;
    // A context is hashed in with the cells, so that they pick other weights among other walls.
    let mut add = |Bitboard(view), groups: &[u64], context: u64| {
        for cells in groups {
            keys[count] = view & cells ^ mixed(context);
            count += 1;
        }
    };

    // The whole board, in several degrees of coarseness.
    add(Bitboard(u64::from(board.tile_sum() / 8)), &[u64::MAX], 0);
    add(board.without_below(SMALLEST_LARGE), &[u64::MAX], 0);
    add(board.without_below(5), &[u64::MAX], 0);
    add(walls_from_1024.without_below(4), &[u64::MAX], 0);
    add(board.capped_at(4), &[u64::MAX], 0);
    // Small groups, as they are.
    add(board, &[TOP_HALF], 0);
    add(board, &LOW_ROWS, 0);
    add(board, &COLUMNS, 0);
    add(walls_from_1024, &WIDE_SIXES, 0);
    add(walls_from_1024, &TALL_SIXES, 0);
    // Large groups, with the places of all walls on the board.
    add(board.capped_at(6), &TWO_ROWS, board.cells_from(6));
    add(board.capped_at(6), &TALL_SIXES, board.cells_from(6));
    add(board.capped_at(6), &NINES, board.cells_from(6));
    add(board.capped_at(7), &TWO_ROWS, board.cells_from(7));

    let hash = |feature: usize| keys[feature].wrapping_mul(MULTIPLIERS[feature]);
    array::from_fn(|feature| (hash(feature) >> (u64::BITS - INDEX_BITS)) as usize)
}

/// Spreads each bit of `number` over the whole result.
#[inline(always)]
const fn mixed(number: u64) -> u64 {
    const DIGITS_OF_PI: u64 = 0x243F_6A88_85A3_08D3;
    const GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C15;
    let product = (number ^ DIGITS_OF_PI) as u128 * GOLDEN_RATIO;
    product as u64 ^ (product >> 64) as u64
}
