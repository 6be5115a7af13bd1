//! The network's features that see a board in one [orientation](Bitboard::upright), with its largest
//! tile in the top left corner.
//!
//! Nearly all games are lost on boards that are crowded with large tiles. What counts there is the shape
//! of the room that is left, and the small tiles in it. So most of these features see the larger tiles as
//! mere walls, and can then take in up to all of the board.

use super::{
    bitboard::Bitboard,
    ranks::{self, SMALLEST_LARGE},
};
use std::array;

pub(super) const WEIGHT_COUNT: usize = 3 << 20;
pub(super) const FEATURE_COUNT: usize = 44;

// The groups of cells, as masks with a digit for each cell and four digits for each row.
const ALL: u64 = u64::MAX;
const TOP_HALF: u64 = 0xFFFF_FFFF_0000_0000;
const MIDDLE_ROWS: u64 = 0x0000_FFFF_FFFF_0000;
const LOW_HALF: u64 = 0x0000_0000_FFFF_FFFF;
const RIGHT_HALF: u64 = 0x00FF_00FF_00FF_00FF;
const MIDDLE_ROWS_AND_RIGHT_EDGE: u64 = 0x000F_FFFF_FFFF_000F;
const LOW_ROWS: [u64; 3] = [0x0000_FFFF_0000_0000, 0x0000_0000_FFFF_0000, 0x0000_0000_0000_FFFF];
const COLUMNS: [u64; 4] =
    [0xF000_F000_F000_F000, 0x0F00_0F00_0F00_0F00, 0x00F0_00F0_00F0_00F0, 0x000F_000F_000F_000F];
const RIGHT_SIXES: [u64; 4] =
    [0x0000_0FFF_0FFF_0000, 0x0000_0000_0FFF_0FFF, 0x00FF_00FF_00FF_0000, 0x0000_00FF_00FF_00FF];
const LOW_SIXES: [u64; 3] = [0x0000_FF00_FF00_FF00, 0x0000_0FF0_0FF0_0FF0, 0x0000_00FF_00FF_00FF];
const TOP_RIGHT_NINE: u64 = 0x0FFF_0FFF_0FFF_0000;
const LOW_LEFT_NINE: u64 = 0x0000_FFF0_FFF0_FFF0;
const LOW_RIGHT_NINE: u64 = 0x0000_0FFF_0FFF_0FFF;

/// The factor that hashes each feature. Any odd numbers with well mixed bits will do.
const MULTIPLIERS: [u64; FEATURE_COUNT] = {
    let mut multipliers = [0; FEATURE_COUNT];
    let mut feature = 0;
    while feature < FEATURE_COUNT {
        multipliers[feature] = mixed(mixed(feature as u64 + 1)) | 1;
        feature += 1;
    }
    multipliers
};

/// Returns the indices of a board's weights. `tile_sum` is the sum of its tiles.
#[inline(always)]
pub(super) fn indices(original: Bitboard, tile_sum: u32) -> [u32; FEATURE_COUNT] {
    let board = ranks::above_512(original).upright();
    let progress = u64::from(tile_sum % 512);
    let mut keys = [0; FEATURE_COUNT];
    let mut count = 0;
    // A context is hashed in with the cells, so that they pick other weights in another context.
    let mut add = |Bitboard(view), groups: &[u64], context: u64| {
        for cells in groups {
            keys[count] = view & cells ^ mixed(context);
            count += 1;
        }
    };

    // The whole board, in several degrees of coarseness.
    add(original.upright().without_below(SMALLEST_LARGE), &[ALL], 0);
    add(board.without_below(7), &[ALL], 0);
    add(board.without_below(5), &[ALL], 0);
    add(board.capped_at(10).without_below(4), &[ALL], 0);
    add(board.capped_at(4), &[ALL], 0);
    // Small groups, as they are.
    add(board, &[TOP_HALF], 0);
    add(board, &LOW_ROWS, 0);
    add(board, &COLUMNS, 0);
    add(board.capped_at(10), &RIGHT_SIXES, 0);
    // Large groups, with the places of all walls on the board.
    let from_32 = board.cells_from(5);
    let from_64 = board.cells_from(6);
    let from_128 = board.cells_from(7);
    add(board.capped_at(6), &[MIDDLE_ROWS, LOW_HALF], from_64);
    add(board.capped_at(6), &LOW_SIXES, from_64);
    add(board.capped_at(6), &[LOW_LEFT_NINE, LOW_RIGHT_NINE, RIGHT_HALF], from_64);
    add(board.capped_at(7), &[MIDDLE_ROWS, LOW_HALF], from_128);
    add(board.capped_at(5), &[TOP_RIGHT_NINE, LOW_RIGHT_NINE], from_32);
    add(board.capped_at(5), &[LOW_HALF, MIDDLE_ROWS_AND_RIGHT_EDGE], from_32);
    add(board.capped_at(7), &[RIGHT_HALF, LOW_RIGHT_NINE], from_128);
    // All the small tiles at once.
    add(board.capped_at(6), &[ALL], 0);
    add(board.capped_at(5), &[ALL], 0);
    add(board.capped_at(7), &[ALL], progress / 64);
    // How neighbours relate, whatever their values are.
    add(slopes(board), &[LOW_HALF, LOW_RIGHT_NINE, RIGHT_HALF, MIDDLE_ROWS], from_128);
    add(mobility(board), &[ALL], progress % 32);
    // The free lines, at this very point on the way to the next 512.
    add(board.capped_at(6), &[LOW_ROWS[2], LOW_ROWS[1], COLUMNS[3]], progress << 4 | from_128);

    array::from_fn(|feature| {
        // The hash is taken as a fraction of 1, and multiplied by the number of weights.
        let hash = keys[feature].wrapping_mul(MULTIPLIERS[feature]) >> u32::BITS;
        (hash.wrapping_mul(WEIGHT_COUNT as u64) >> u32::BITS) as u32
    })
}

/// The lowest bit of each cell that has a neighbour to its left, and of each that has one above.
const WITH_LEFT: u64 = 0x0111_0111_0111_0111;
const WITH_ABOVE: u64 = 0x0000_1111_1111_1111;

/// Gives each cell two bits for whether it is larger than its left neighbour, equal to it or smaller,
/// and two for the one above.
#[inline(always)]
fn slopes(Bitboard(cells): Bitboard) -> Bitboard {
    let compared = |others| at_least(cells, others) | at_least(others, cells) << 1;
    let across = compared(cells >> 4) & (3 * WITH_LEFT);
    let down = compared(cells >> 16) & (3 * WITH_ABOVE);
    Bitboard(across | down << 2)
}

/// Sets the lowest bit of each cell of `ours` that is at least as large as the same cell of `theirs`.
#[inline(always)]
fn at_least(ours: u64, theirs: u64) -> u64 {
    const EVEN_CELLS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    const SIXTEENS: u64 = 0x1010_1010_1010_1010;
    // Each cell gets a byte and a 16 of its own, which a larger cell borrows from.
    let keeps_16 = |ours: u64, theirs: u64| {
        (ours & EVEN_CELLS | SIXTEENS).wrapping_sub(theirs & EVEN_CELLS) & SIXTEENS
    };
    keeps_16(ours, theirs) >> 4 | keeps_16(ours >> 4, theirs >> 4)
}

/// Gives each cell a bit for whether it is empty, equals its left neighbour, equals the one above, and
/// holds 64 or more.
#[inline(always)]
fn mobility(board: Bitboard) -> Bitboard {
    const HIGHEST_BITS: u64 = 0x8888_8888_8888_8888;
    let across = Bitboard(board.0 ^ board.0 >> 4).empty_bits() & WITH_LEFT;
    let down = Bitboard(board.0 ^ board.0 >> 16).empty_bits() & WITH_ABOVE;
    Bitboard(board.empty_bits() | across << 1 | down << 2 | board.cells_from(6) & HIGHEST_BITS)
}

/// Spreads each bit of `number` over the whole result.
#[inline(always)]
const fn mixed(number: u64) -> u64 {
    const DIGITS_OF_PI: u64 = 0x243F_6A88_85A3_08D3;
    const GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C15;
    let product = (number ^ DIGITS_OF_PI) as u128 * GOLDEN_RATIO;
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slopes_and_mobility_tell_how_neighbours_relate() {
        // The rows are 64 64 2 ., then 64 4 4 ., and two empty ones.
        let board = Bitboard(0x6610_6220_0000_0000);
        assert_eq!(slopes(board), Bitboard(0x0322_CA7E_8BBF_CFFF));
        assert_eq!(mobility(board), Bitboard(0x8A01_C025_1337_5777));
    }
}
