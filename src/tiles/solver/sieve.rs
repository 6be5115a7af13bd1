//! Closes the gaps in all columns at once.
//!
//! A tile must rise by the number of gaps above it. That number is taken two bits at a time: first
//! the tile rises by 0 to 3 rows, then by 0, 4, 8 or 12, and then by 16. The counts need not rise
//! with the tiles, because those that a tile passes have the same higher bits. The two bits of each
//! step ride in the top of the tile's own byte, which no code reaches.

use super::grid::{EMPTY, SIDE, all_ones_if};
use fearless_simd::{prelude::*, u8x32, u16x16};

const RISE_SHIFT: u32 = 6;
const RISE_BITS: u8 = 0b11 << RISE_SHIFT;
/// A row looks this far below itself for a tile.
const REACH: usize = 12;

pub(super) struct Sieve<S: Simd> {
    tiles: [u8x32<S>; SIDE + REACH],
    gaps_above: [u8x32<S>; SIDE],
}

impl<S: Simd> Sieve<S> {
    pub(super) fn new(simd: S) -> Self {
        let empty = u8x32::splat(simd, EMPTY);
        Self { tiles: [empty; SIDE + REACH], gaps_above: [empty; SIDE] }
    }

    /// Takes the rows in order. `gaps` counts those in each column so far.
    #[inline(always)]
    pub(super) fn pour(&mut self, row: usize, tiles: u8x32<S>, gaps: &mut u8x32<S>) {
        self.tiles[row] = tiles | rise(*gaps, 0);
        self.gaps_above[row] = *gaps;
        *gaps -= all_ones_if(tiles.simd_eq(EMPTY));
    }

    /// `result` has as many rows as the longest column has tiles.
    #[inline(always)]
    pub(super) fn settle(&mut self, simd: S, rows_poured: usize, result: &mut [u8x32<S>]) {
        let poured = rows_poured.min(SIDE);
        self.tiles[poured..][..REACH].fill(u8x32::splat(simd, EMPTY));
        for row in 0..poured {
            self.tiles[row] = self.arrivals(row, 1) | rise(self.gaps_above[row], 2);
        }
        for (row, tiles) in (0..SIDE).zip(result.iter_mut()) {
            *tiles = self.arrivals(row, 4);
        }
        for (row, higher) in (16..poured).zip(0..) {
            let tiles = self.arrivals(row, 4);
            let staying = tiles & all_ones_if((self.gaps_above[row] & 16).simd_eq(0));
            if let Some(here) = result.get_mut(row) {
                *here = staying;
            }
            if let Some(there) = result.get_mut(higher) {
                *there |= tiles ^ staying;
            }
        }
    }

    /// The tiles that rise to `row` by 0 to 3 strides. Only theirs get both top bits from the sum.
    #[inline(always)]
    fn arrivals(&self, row: usize, stride: usize) -> u8x32<S> {
        let from = |strides: u8| {
            self.tiles[row + usize::from(strides) * stride] + ((3 - strides) << RISE_SHIFT)
        };
        from(0).max(from(1)).max(from(2).max(from(3))).saturating_sub(RISE_BITS)
    }
}

/// Two bits of each count, from `lowest_bit` up, at the top of its byte.
#[inline(always)]
fn rise<S: Simd>(gaps: u8x32<S>, lowest_bit: u32) -> u8x32<S> {
    (gaps.bitcast::<u16x16<S>>() << (RISE_SHIFT - lowest_bit)).bitcast::<u8x32<S>>() & RISE_BITS
}
