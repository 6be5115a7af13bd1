//! Compaction: closes the gaps in all columns at once.
//!
//! A tile must rise by the number of gaps above it. It does so in three passes, by the bits of that
//! number: by 0 to 3 rows, then by 0, 4, 8 or 12, then by 16. The gap counts stay in their rows,
//! because all the rows that a tile passes have the same higher bits. The two bits for a pass are
//! stored in the top of the tile's own byte, which no tile code uses.

use super::cells::{EMPTY, SIDE, all_ones_if};
use fearless_simd::{prelude::*, u8x32, u16x16};

/// The lower of the two bits in a tile's byte that say how far it rises in a pass.
const RISE_SHIFT: u32 = 6;
const RISE_BITS: u8 = 0b11 << RISE_SHIFT;
/// The most rows that a tile rises in the second pass, and so the padding below the last row.
const PADDING: usize = 12;
/// The rows that a tile rises in the third pass, if this bit of its gap count is set.
const LAST_RISE: u8 = 16;

/// Scratch space that takes a slide's rows one by one, and then closes the gaps between them.
pub(super) struct Compactor<S: Simd> {
    tiles: [u8x32<S>; SIDE + PADDING],
    gaps_above: [u8x32<S>; SIDE],
}

impl<S: Simd> Compactor<S> {
    pub(super) fn new(simd: S) -> Self {
        let empty = u8x32::splat(simd, EMPTY);
        Self { tiles: [empty; SIDE + PADDING], gaps_above: [empty; SIDE] }
    }

    /// Adds the next row. `gaps` is the running count of gaps in each column.
    #[inline(always)]
    pub(super) fn push_row(&mut self, row: usize, tiles: u8x32<S>, gaps: &mut u8x32<S>) {
        self.tiles[row] = tiles | rise(*gaps, 0);
        self.gaps_above[row] = *gaps;
        // All ones is -1, so this adds 1 for each gap.
        *gaps -= all_ones_if(tiles.simd_eq(EMPTY));
    }

    /// Writes the compacted rows to `result`, which must be as tall as the fullest column.
    #[inline(always)]
    pub(super) fn compact_into(&mut self, simd: S, rows_pushed: usize, result: &mut [u8x32<S>]) {
        let pushed = rows_pushed.min(SIDE);
        self.tiles[pushed..][..PADDING].fill(u8x32::splat(simd, EMPTY));
        for row in 0..pushed {
            self.tiles[row] = self.arrivals(row, 1) | rise(self.gaps_above[row], 2);
        }
        for (row, tiles) in (0..SIDE).zip(result.iter_mut()) {
            *tiles = self.arrivals(row, 4);
        }
        for (row, higher) in (usize::from(LAST_RISE)..pushed).zip(0..) {
            let tiles = self.arrivals(row, 4);
            let staying = tiles & all_ones_if((self.gaps_above[row] & LAST_RISE).simd_eq(0));
            if let Some(here) = result.get_mut(row) {
                *here = staying;
            }
            if let Some(there) = result.get_mut(higher) {
                *there |= tiles ^ staying;
            }
        }
    }

    /// Returns the tiles that rise to `row` by 0 to 3 strides. The addition sets both top bits of
    /// just those tiles, so `max` picks them.
    #[inline(always)]
    fn arrivals(&self, row: usize, stride: usize) -> u8x32<S> {
        let from = |strides: u8| {
            self.tiles[row + usize::from(strides) * stride] + ((3 - strides) << RISE_SHIFT)
        };
        from(0).max(from(1)).max(from(2).max(from(3))).saturating_sub(RISE_BITS)
    }
}

/// Moves two bits of each gap count, from `lowest_bit` up, to the top of its byte.
#[inline(always)]
fn rise<S: Simd>(gaps: u8x32<S>, lowest_bit: u32) -> u8x32<S> {
    (gaps.bitcast::<u16x16<S>>() << (RISE_SHIFT - lowest_bit)).bitcast::<u8x32<S>>() & RISE_BITS
}
