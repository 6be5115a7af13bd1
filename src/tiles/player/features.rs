//! What the network sees of a board: a list of features, each of which picks one of its rows.
//!
//! The board is first turned [upright](Bitboard::upright), with its largest tile in the top left corner.
//! Nearly all games are lost on boards that are crowded with large tiles. What counts there is the shape
//! of the room that is left, so many features see the larger tiles as mere walls.
//!
//! A table for each feature would have far more rows than games use. So all are hashed into one.

use super::{
    bitboard::Bitboard,
    network::{ROW_COUNT, TRAINED_SUM},
    ranks::{self, SMALLEST_LARGE, STRETCH},
};
use std::array;

pub(super) const FEATURE_COUNT: usize = 35;

/// The index of the row that each feature picks.
pub(super) type Features = [u32; FEATURE_COUNT];

// The groups of cells, as masks with a digit for each cell and four digits for each row.
const ROWS: [u64; 4] = [0xFFFF << 48, 0xFFFF << 32, 0xFFFF << 16, 0xFFFF];
const COLUMNS: [u64; 4] =
    [0xF000_F000_F000_F000, 0x0F00_0F00_0F00_0F00, 0x00F0_00F0_00F0_00F0, 0x000F_000F_000F_000F];
const TOP_SQUARES: [u64; 3] = [0xFF00_FF00 << 32, 0x0FF0_0FF0 << 32, 0x00FF_00FF << 32];
const MIDDLE_SQUARES: [u64; 3] = [0xFF00_FF00 << 16, 0x0FF0_0FF0 << 16, 0x00FF_00FF << 16];
const LOW_SQUARES: [u64; 3] = [0xFF00_FF00, 0x0FF0_0FF0, 0x00FF_00FF];
const LOW_AND_RIGHT_SIXES: [u64; 4] =
    [0x0000_0000_FFF0_FFF0, 0x0000_0000_0FFF_0FFF, 0x00FF_00FF_00FF_0000, 0x0000_00FF_00FF_00FF];
const SIXES_IN_THE_FREE_CORNER: [u64; 3] =
    [0x0000_0000_0FFF_0FFF, 0x0000_000F_00FF_0FFF, 0x000F_000F_000F_0FFF];

/// The lowest bit of each cell that has a neighbour to its left, and of each that has one above.
const WITH_LEFT: u64 = 0x0111_0111_0111_0111;
const WITH_ABOVE: u64 = 0x0000_1111_1111_1111;

/// The factor that hashes each feature. Any odd numbers with well mixed bits will do.
const MULTIPLIERS: [u64; FEATURE_COUNT] = {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut multipliers = [GOLDEN_RATIO; FEATURE_COUNT];
    let mut feature = 1;
    while feature < FEATURE_COUNT {
        let last = multipliers[feature - 1];
        multipliers[feature] = (last ^ last >> 31).wrapping_mul(GOLDEN_RATIO) | 1;
        feature += 1;
    }
    multipliers
};

#[inline(always)]
pub(super) fn of(original: Bitboard) -> Features {
    let board = ranks::ranked(original).upright();
    let mut keys = [0; FEATURE_COUNT];
    let mut count = 0;
    let mut add = |Bitboard(view): Bitboard, groups: &[u64]| {
        for cells in groups {
            keys[count] = view & cells;
            count += 1;
        }
    };

    // Small groups, as they are.
    add(board, &ROWS);
    add(board, &COLUMNS);
    add(board, &TOP_SQUARES);
    add(board, &MIDDLE_SQUARES);
    add(board, &LOW_SQUARES);
    // Larger groups, in which all tiles from 64 or from 16 on look alike.
    add(board.capped_at(6), &LOW_AND_RIGHT_SIXES);
    add(board.capped_at(4), &SIXES_IN_THE_FREE_CORNER);

    let tile_sum = original.tile_sum().min(TRAINED_SUM - 1);
    let stretch = tile_sum / STRETCH;
    let of_the_whole_board = [
        // How far the game is. The number of a stretch has a bit for each of its large tiles.
        u64::from(stretch),
        u64::from(tile_sum % STRETCH + STRETCH * stretch.count_ones()),
        // Where tiles can move and merge.
        board.empty_bits(),
        Bitboard(board.0 ^ board.0 >> 4).empty_bits() & WITH_LEFT,
        Bitboard(board.0 ^ board.0 >> 16).empty_bits() & WITH_ABOVE,
        // Where the walls are, if tiles from 8 on count as walls, or from 16 on, and so forth.
        board.cells_from(3),
        board.cells_from(4),
        board.cells_from(5),
        board.cells_from(6),
        board.cells_from(7),
        board.without_below(6).capped_at(SMALLEST_LARGE).0,
    ];
    keys[count..].copy_from_slice(&of_the_whole_board);
    array::from_fn(|feature| row_of(keys[feature], MULTIPLIERS[feature]))
}

#[inline(always)]
fn row_of(key: u64, multiplier: u64) -> u32 {
    // Without the 1, every feature's key 0 would pick the same row.
    let hash = (key ^ key >> 29).wrapping_add(1).wrapping_mul(multiplier) >> u32::BITS;
    // The hash is taken as a fraction of 1, and multiplied by the number of rows.
    (hash.wrapping_mul(ROW_COUNT as u64) >> u32::BITS) as u32
}
