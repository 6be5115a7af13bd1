//! How the solver holds cells: a byte for each, and a SIMD vector for each row.

use crate::tiles::{Side, Tile};
use fearless_simd::{mask8x32, prelude::*, u8x32};

/// The number of cells in a vector, which is the side of the largest board.
pub(super) const SIDE: usize = Side::MAX.get() as usize;
/// The code of an empty cell.
pub(super) const EMPTY: u8 = 0;

/// Encodes a cell as a byte. Doubling a tile adds 1 to its code.
pub(super) fn code(cell: Option<Tile>) -> u8 {
    cell.map_or(EMPTY, |tile| tile.exponent() + 1)
}

/// Decodes what [`code`] encodes.
pub(super) fn tile(code: u8) -> Option<Tile> {
    code.checked_sub(1).map(Tile::from_exponent)
}

/// Returns 0xFF in each cell where `mask` is true, and 0 in the others.
#[inline(always)]
pub(super) fn all_ones_if<S: Simd>(mask: mask8x32<S>) -> u8x32<S> {
    mask.to_vector().bitcast()
}
