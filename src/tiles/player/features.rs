//! The shape of the n-tuple network: which weights a board adds up.
//!
//! Four groups of five cells each index a table, in all eight symmetries of the board:
//!
//! ```text
//! x x x x   x x x .   . . . .   . . . .
//! x . . .   x x . .   x x x x   x x x .
//! . . . .   . . . .   x . . .   x x . .
//! . . . .   . . . .   . . . .   . . . .
//! ```

use super::bitboard::Bitboard;

const TABLES: usize = 4;
const TABLE_LENGTH: usize = 1 << 20;
pub(super) const WEIGHT_COUNT: usize = TABLES * TABLE_LENGTH;

/// The indices of a board's weights, in the four tables laid end to end.
pub(super) struct Features([[usize; TABLES]; 8]);

impl Features {
    pub(super) const COUNT: usize = 8 * TABLES;

    #[inline(always)]
    pub(super) fn of(board: Bitboard) -> Self {
        let hook = |rows: u64| (rows & 0xF_FFFF) as usize;
        let block = |rows: u64| (rows & 0xFFF | rows >> 4 & 0xF_F000) as usize;
        let mut indices = [[0; TABLES]; 8];
        for (indices, Bitboard(rows)) in indices.iter_mut().zip(board.symmetries()) {
            *indices = [
                hook(rows),
                block(rows) + TABLE_LENGTH,
                hook(rows >> 16) + 2 * TABLE_LENGTH,
                block(rows >> 16) + 3 * TABLE_LENGTH,
            ];
        }
        Self(indices)
    }

    pub(super) fn indices(&self) -> &[usize] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub(super) fn sum(&self, weight_at: impl Fn(usize) -> f32) -> f32 {
        // A sum for each table, so that the additions need not wait for each other.
        let mut sums = [0.0; TABLES];
        for indices in &self.0 {
            for (sum, &index) in sums.iter_mut().zip(indices) {
                *sum += weight_at(index);
            }
        }
        sums.iter().sum()
    }
}
