//! Shows the network only the order of a board's large tiles, and not their values.
//!
//! Making a 512 beside 16384, 4096 and 1024 is the same task as making it beside 4096, 2048 and
//! 1024. As both boards look alike, what the network learns on one holds for the other.

use super::bitboard::Bitboard;
use std::{array, sync::LazyLock};

/// The exponent of 512, the smallest tile that counts as large.
pub(super) const SMALLEST_LARGE: u8 = 9;
/// A game is hardest each time that its tiles are about to add up to a multiple of this. A stretch is
/// the part of a game from one such time to the next.
pub(super) const STRETCH: u32 = 1 << SMALLEST_LARGE;
/// How many different sets of large exponents there are.
const SETS_OF_LARGE: usize = 1 << (Bitboard::MAX_EXPONENT + 1 - SMALLEST_LARGE);

/// Two look-up tables, both indexed by a byte of a bitboard, which holds two cells.
struct Tables {
    /// A bit for each large exponent in the byte.
    large: [u8; 256],
    /// The byte with each large tile replaced by its rank, for each set of large exponents that a
    /// board can have.
    ranked: Vec<[u8; 256]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let bit = |exponent: u8| (1u16 << exponent >> SMALLEST_LARGE) as u8;
    let rank = |exponent: u8, set: u8| match bit(exponent) {
        0 => exponent,
        bit => SMALLEST_LARGE + (set & (bit - 1)).count_ones() as u8,
    };
    let cells = |byte: usize| (byte as u8 & 0xF, byte as u8 >> 4);
    let ranked = |set: usize| {
        array::from_fn(cells).map(|(low, high)| rank(low, set as u8) | rank(high, set as u8) << 4)
    };
    Tables {
        large: array::from_fn(cells).map(|(low, high)| bit(low) | bit(high)),
        ranked: (0..SETS_OF_LARGE).map(ranked).collect(),
    }
});

/// Counts the tiles of 512 or more.
pub(super) fn large_tile_count(board: Bitboard) -> u32 {
    board.cells_from(SMALLEST_LARGE).count_ones() / 4
}

/// Whether so many large tiles are on the board that games are often lost.
pub(super) fn is_endgame(board: Bitboard) -> bool {
    large_tile_count(board) >= 4
}

/// Returns the board with its smallest tile above 512 as 1024, the next as 2048, and so on. A 512 stays
/// what it is, so the board still tells whether the next 512 will merge.
#[inline(always)]
pub(super) fn ranked(board: Bitboard) -> Bitboard {
    const ONLY_512: u8 = 1;
    let tables = &*TABLES;
    let bytes = board.0.to_le_bytes();
    let set = bytes.iter().fold(ONLY_512, |set, &byte| set | tables.large[usize::from(byte)]);
    let ranked = &tables.ranked[usize::from(set)];
    Bitboard(u64::from_le_bytes(bytes.map(|byte| ranked[usize::from(byte)])))
}
