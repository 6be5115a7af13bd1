//! A board of one byte a cell and one vector a row, slid in all its columns at once.
//!
//! A grid only ever slides towards its first row. The other three slides read it upside down,
//! transposed, or both. Each function is inlined so that it is compiled for the caller's processor.

use super::sieve::Sieve;
use crate::tiles::{Board, Side, Spot, Tile};
use fearless_simd::{mask8x32, prelude::*, u8x32, u32x8};

pub(super) const SIDE: usize = Side::MAX.get() as usize;
const HALF: usize = SIDE / 2;
pub(super) const EMPTY: u8 = 0;

/// A cell as a byte. Doubling a tile adds 1.
pub(super) fn code(cell: Option<Tile>) -> u8 {
    cell.map_or(EMPTY, |tile| tile.exponent() + 1)
}

pub(super) fn tile(code: u8) -> Option<Tile> {
    code.checked_sub(1).map(Tile::from_exponent)
}

/// The row that a slide pushes the tiles towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wall {
    First,
    Last,
}

/// The most that a slide did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Nothing,
    ClosedGaps,
    Merged,
}

#[derive(Clone)]
pub(super) struct Grid<S: Simd> {
    /// Only the first `height` mean anything.
    rows: [u8x32<S>; SIDE],
    height: usize,
    /// The columns from here on are empty.
    width: usize,
}

impl<S: Simd> Grid<S> {
    pub(super) fn new(simd: S, board: &Board) -> Self {
        let side = board.side().get().into();
        let mut rows = [u8x32::splat(simd, EMPTY); SIDE];
        for (Spot { row, column }, tile) in board.tiles() {
            rows[usize::from(row)][usize::from(column)] = code(Some(tile));
        }
        Self { rows, height: side, width: side }
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> &[u8x32<S>] {
        &self.rows[..self.height]
    }

    #[inline(always)]
    pub(super) fn transpose_into(&self, simd: S, result: &mut Self) {
        let empty = u8x32::splat(simd, EMPTY);
        let row = |index: usize| if index < self.height { self.rows[index % SIDE] } else { empty };
        let upper = transpose_squares(sixteen(row));
        let lower = if self.height > HALF {
            transpose_squares(sixteen(|index| row(HALF + index)))
        } else {
            [empty; HALF]
        };
        for index in 0..HALF {
            let (upper, lower) = (upper[index].split(), lower[index].split());
            result.rows[index] = upper.0.combine(lower.0);
            result.rows[HALF + index] = upper.1.combine(lower.1);
        }
        (result.height, result.width) = (self.width, self.height);
    }

    /// Puts the slid board in `result`, with `wall` as its first row.
    #[inline(always)]
    pub(super) fn slide_into(
        &self,
        simd: S,
        wall: Wall,
        sieve: &mut Sieve<S>,
        result: &mut Self,
    ) -> Effect {
        let last = (self.height - 1) % SIDE;
        let (first, onward) = match wall {
            Wall::First => (0, 1),
            Wall::Last => (last, SIDE - 1),
        };
        let from_wall =
            |depth: usize| self.rows[depth.wrapping_mul(onward).wrapping_add(first) % SIDE];
        // In each column, the latest tile waits until the next one shows whether it merges.
        let mut waiting = from_wall(0);
        let (mut merged, mut gaps) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        for depth in 0..last {
            let cells = from_wall(depth + 1);
            let is_gap = all_ones_if(cells.simd_eq(EMPTY));
            let is_equal = all_ones_if(cells.simd_eq(waiting));
            sieve.pour(depth, (waiting - is_equal) & !is_gap, &mut gaps);
            waiting = (waiting & is_gap) | (cells & !is_equal);
            merged |= cells & is_equal;
        }
        sieve.pour(last, waiting, &mut gaps);
        result.height = (self.height - usize::from(gaps.reduce_min())).max(1);
        result.width = self.width;
        sieve.settle(simd, last + 1, &mut result.rows[..result.height]);
        if merged.simd_eq(EMPTY).any_false() {
            return Effect::Merged;
        }
        let mut rows = result.rows().iter().enumerate();
        let moved = rows.any(|(depth, &row)| row.simd_eq(from_wall(depth)).any_false());
        if moved { Effect::ClosedGaps } else { Effect::Nothing }
    }

    #[inline(always)]
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let mut same = self.height == other.height;
        for (&mine, &theirs) in self.rows().iter().zip(other.rows()) {
            same &= mine.simd_eq(theirs).all_true();
        }
        same
    }

    #[inline(always)]
    pub(super) fn fingerprint(&self, simd: S) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mut columns = u32x8::splat(simd, 0);
        for &row in self.rows() {
            columns = (columns + row.bitcast::<u32x8<S>>()) * (ODD as u32);
            columns ^= columns >> 15;
        }
        let stir =
            |sum: u64, &part: &u32| (sum.rotate_left(29) ^ u64::from(part)).wrapping_mul(ODD);
        columns.as_array().iter().fold(0, stir)
    }
}

/// Transposes the two squares that lie side by side in these rows. A cell's row and column are
/// eight bits, and each riffle rotates those by one.
#[inline(always)]
fn transpose_squares<S: Simd>(rows: [u8x32<S>; HALF]) -> [u8x32<S>; HALF] {
    riffle(riffle(riffle(riffle(rows))))
}

#[inline(always)]
fn riffle<S: Simd>(rows: [u8x32<S>; HALF]) -> [u8x32<S>; HALF] {
    sixteen(
        #[inline(always)]
        |index| {
            let (left, right) = rows[index / 2].interleave(rows[HALF / 2 + index / 2]);
            let (left, right) = (left.split(), right.split());
            if index.is_multiple_of(2) { left.0.combine(right.0) } else { left.1.combine(right.1) }
        },
    )
}

/// Unlike `array::from_fn`, this is always unrolled, so the rows can stay in registers.
#[inline(always)]
fn sixteen<T>(at: impl Fn(usize) -> T) -> [T; HALF] {
    macro_rules! each {
        ($($index:literal)*) => { [$(at($index)),*] };
    }
    each!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
}

#[inline(always)]
pub(super) fn all_ones_if<S: Simd>(mask: mask8x32<S>) -> u8x32<S> {
    mask.to_vector().bitcast()
}
