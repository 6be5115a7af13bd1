//! The network's features that see a board in the same way from every side, as an n-tuple network does.
//!
//! Four groups of six cells each pick a weight, in all eight symmetries of the board:
//!
//! ```text
//! x x x x   . . . .   x x x .   . . . .
//! x x . .   x x x x   x x x .   x x x .
//! . . . .   x x . .   . . . .   x x x .
//! . . . .   . . . .   . . . .   . . . .
//! ```
//!
//! A table for each group would hold 16⁶ weights, of which games use few. So all four are hashed
//! into one table, a thirty-second of their size.

use super::{bitboard::Bitboard, ranks};

const INDEX_BITS: u32 = 21;
pub(super) const WEIGHT_COUNT: usize = 1 << INDEX_BITS;

/// Six cells whose tiles together pick one weight.
struct Group {
    /// A mask of the cells' bits in a bitboard.
    cells: u64,
    /// The factor that hashes the cells. Any odd number with well mixed bits will do.
    multiplier: u64,
}

const GROUPS: [Group; 4] = [
    Group { cells: 0x0000_00FF_FFFF, multiplier: 0x9E37_79B9_7F4A_7C15 },
    Group { cells: 0x00FF_FFFF_0000, multiplier: 0xBF58_476D_1CE4_E5B9 },
    Group { cells: 0x0000_0FFF_0FFF, multiplier: 0x94D0_49BB_1331_11EB },
    Group { cells: 0x0FFF_0FFF_0000, multiplier: 0xD6E8_FEB8_6659_FD93 },
];

/// The indices of a board's weights.
#[derive(Clone, Copy)]
pub(super) struct Features([u32; Self::COUNT]);

impl Features {
    /// One weight for each group, in each of the eight symmetries.
    pub(super) const COUNT: usize = 8 * GROUPS.len();

    #[inline(always)]
    pub(super) fn of(board: Bitboard) -> Self {
        let mut indices = [0; Self::COUNT];
        let images = ranks::of_large_tiles(board).symmetries();
        for (indices, Bitboard(image)) in indices.as_chunks_mut().0.iter_mut().zip(images) {
            // The cells outside the group are set to ones. As zeros, they would give every empty
            // group the index 0.
            *indices = GROUPS.map(|Group { cells, multiplier }| {
                ((image | !cells).wrapping_mul(multiplier) >> (u64::BITS - INDEX_BITS)) as u32
            });
        }
        Self(indices)
    }

    /// Returns the indices. Taking the remainder changes none of them, but shows the compiler that
    /// none needs a bounds check.
    #[inline(always)]
    pub(super) fn indices(&self) -> [usize; Self::COUNT] {
        self.0.map(|index| index as usize % WEIGHT_COUNT)
    }
}
