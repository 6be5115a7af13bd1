//! Whether a goal is still within reach, told without sliding.
//!
//! A tile doubles at most once a move. So only tiles within as many doublings of the goal as there
//! are moves can help to make it, and they must add up to it. The smallest of those count only if
//! they merge in the very next slide, in which each must see its twin. With one move left this is
//! exact: two halves of the goal see each other, or they don't.

use super::{
    Goal,
    grid::{EMPTY, Grid, code},
};
use fearless_simd::{prelude::*, u8x32};

/// Tiles are weighed in 128ths of the goal, to fit a byte.
const FINEST_DOUBLINGS: u8 = 7;
const WHOLE: u32 = 1 << FINEST_DOUBLINGS;

/// Which slides may still lead to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hope {
    pub(super) along_columns: bool,
    pub(super) along_rows: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Bound<S: Simd> {
    /// The code of the tiles that must merge at once, or of none if there is time for all.
    urgent: u8,
    /// By how much a code is above `urgent`. Each half of a vector looks up its own copy.
    weights: u8x32<S>,
    pair_weight: u32,
}

impl<S: Simd> Bound<S> {
    /// `None` if the goal is too far off to weigh the tiles.
    pub(super) fn towards(simd: S, goal: Goal) -> Option<Self> {
        let target = code(Some(goal.tile));
        let urgent = target.saturating_sub(goal.moves);
        let doublings = target - urgent;
        let urgent_weight = 1_u8 << FINEST_DOUBLINGS.checked_sub(doublings)?;
        let weight = |place: usize| match (place % 16) as u8 {
            above @ 1.. if above <= doublings => urgent_weight << above,
            _ => 0,
        };
        let pair_weight = if urgent == EMPTY { 0 } else { 2 * u32::from(urgent_weight) };
        Some(Self { urgent, weights: u8x32::from_fn(simd, weight), pair_weight })
    }

    #[inline(always)]
    pub(super) fn hope(&self, simd: S, grid: &Grid<S>) -> Hope {
        let urgent = u8x32::splat(simd, self.urgent);
        let mut weight = u8x32::splat(simd, 0);
        let (mut unpaired_above, mut column_pairs, mut row_pairs) = (0, 0_u32, 0_u32);
        for &cells in grid.rows() {
            let weights = self.weights.swizzle_dyn_within_blocks(cells.saturating_sub(urgent));
            weight = weight.saturating_add(weights);
            let these = cells.simd_eq(urgent).to_bitmask();
            let gaps = cells.simd_eq(EMPTY).to_bitmask();
            column_pairs = column_pairs.wrapping_add((unpaired_above & these).count_ones());
            unpaired_above = (unpaired_above & gaps) | (these & !unpaired_above);
            // The carry runs across the gaps to the next tile. Three in a row count as two pairs.
            let seeing_a_twin = (these << 1).wrapping_add(gaps) & these;
            row_pairs = row_pairs.wrapping_add(seeing_a_twin.count_ones());
        }
        let (low, high) = weight.widen();
        let weight = u32::from((low + high).reduce_sum());
        Hope {
            along_columns: weight + column_pairs * self.pair_weight >= WHOLE,
            along_rows: weight + row_pairs * self.pair_weight >= WHOLE,
        }
    }
}
