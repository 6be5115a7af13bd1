//! A board with one byte per cell and one SIMD vector per row, so all columns slide at once.
//!
//! A grid only slides towards its first row. The other three slides read it upside down,
//! transposed, or both. Functions are inlined so that they get the caller's instruction set.

use super::{
    cells::{EMPTY, SIDE, all_ones_if, code},
    compaction::Compactor,
};
use crate::tiles::{Board, Spot};
use fearless_simd::{prelude::*, u8x32, u32x8};

const HALF: usize = SIDE / 2;

/// The row that a slide pushes the tiles towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wall {
    First,
    Last,
}

/// What a slide did. `Merged` wins if it also closed gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Nothing,
    ClosedGaps,
    Merged,
}

/// A board of up to 32×32 cells, as one vector of cell codes for each row.
#[derive(Clone)]
pub(super) struct SimdGrid<S: Simd> {
    /// Only the first `height` rows are valid.
    rows: [u8x32<S>; SIDE],
    height: usize,
    /// The columns from this index on are empty.
    width: usize,
}

impl<S: Simd> SimdGrid<S> {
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

    /// Writes the grid to `result` with its rows as columns.
    #[inline(always)]
    pub(super) fn transpose_into(&self, simd: S, result: &mut Self) {
        let empty = u8x32::splat(simd, EMPTY);
        let row = |index: usize| if index < self.height { self.rows[index % SIDE] } else { empty };
        let upper = transpose_squares(unrolled_16(row));
        let lower = if self.height > HALF {
            transpose_squares(unrolled_16(|index| row(HALF + index)))
        } else {
            [empty; HALF]
        };
        for index in 0..HALF {
            let upper = upper[index].split();
            let lower = lower[index].split();
            result.rows[index] = upper.0.combine(lower.0);
            result.rows[HALF + index] = upper.1.combine(lower.1);
        }
        result.height = self.width;
        result.width = self.height;
    }

    /// Writes the slid board to `result`, with `wall` as its first row.
    #[inline(always)]
    pub(super) fn slide_into(
        &self,
        simd: S,
        wall: Wall,
        compactor: &mut Compactor<S>,
        result: &mut Self,
    ) -> Effect {
        let last = (self.height - 1) % SIDE;
        // A step of `SIDE - 1` is a step of -1, because row indices are taken modulo `SIDE`.
        let (first, onward) = match wall {
            Wall::First => (0, 1),
            Wall::Last => (last, SIDE - 1),
        };
        let from_wall =
            |depth: usize| self.rows[depth.wrapping_mul(onward).wrapping_add(first) % SIDE];
        // Each column holds back its latest tile until the next one shows whether they merge.
        let mut waiting = from_wall(0);
        let mut merged = u8x32::splat(simd, 0);
        let mut gaps = u8x32::splat(simd, 0);
        for depth in 0..last {
            let cells = from_wall(depth + 1);
            let is_gap = all_ones_if(cells.simd_eq(EMPTY));
            let is_equal = all_ones_if(cells.simd_eq(waiting));
            // All ones is -1, so subtracting `is_equal` adds 1 to a code, which doubles the tile.
            compactor.push_row(depth, (waiting - is_equal) & !is_gap, &mut gaps);
            waiting = (waiting & is_gap) | (cells & !is_equal);
            merged |= cells & is_equal;
        }
        compactor.push_row(last, waiting, &mut gaps);
        result.height = (self.height - usize::from(gaps.reduce_min())).max(1);
        result.width = self.width;
        compactor.compact_into(simd, last + 1, &mut result.rows[..result.height]);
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

    /// Hashes the cells for the transposition table.
    #[inline(always)]
    pub(super) fn fingerprint(&self, simd: S) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mut columns = u32x8::splat(simd, 0);
        for &row in self.rows() {
            columns = (columns + row.bitcast::<u32x8<S>>()) * (ODD as u32);
            columns ^= columns >> 15;
        }
        let mix = |sum: u64, &part: &u32| (sum.rotate_left(29) ^ u64::from(part)).wrapping_mul(ODD);
        columns.as_array().iter().fold(0, mix)
    }
}

/// Transposes the two 16×16 squares that lie side by side in `rows`. A cell's row and column make
/// an eight-bit index, and each interleaving rotates that index by one bit.
#[inline(always)]
fn transpose_squares<S: Simd>(rows: [u8x32<S>; HALF]) -> [u8x32<S>; HALF] {
    interleave_rows(interleave_rows(interleave_rows(interleave_rows(rows))))
}

#[inline(always)]
fn interleave_rows<S: Simd>(rows: [u8x32<S>; HALF]) -> [u8x32<S>; HALF] {
    unrolled_16(
        #[inline(always)]
        |index| {
            let (left, right) = rows[index / 2].interleave(rows[HALF / 2 + index / 2]);
            let left = left.split();
            let right = right.split();
            if index.is_multiple_of(2) { left.0.combine(right.0) } else { left.1.combine(right.1) }
        },
    )
}

/// Builds 16 items. Unlike `array::from_fn`, it is always unrolled, so they stay in registers.
#[inline(always)]
fn unrolled_16<T>(at: impl Fn(usize) -> T) -> [T; HALF] {
    macro_rules! each {
        ($($index:literal)*) => { [$(at($index)),*] };
    }
    each!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
}
