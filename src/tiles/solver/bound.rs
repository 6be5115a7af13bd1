//! Prunes slides that cannot lead to the goal, without making them.
//!
//! A tile doubles at most once a move. With n moves left, only tiles within n doublings of the goal
//! can help, and their values must add up to it. The smallest of them are *urgent*: they count only
//! if they can merge in the very next slide. With one move left, this test is exact.

use super::{
    Goal,
    cells::{EMPTY, code},
    grid::SimdGrid,
};
use fearless_simd::{prelude::*, u8x32};

/// Tile values are counted in 128ths of the goal, so that each fits in a byte.
const MAX_DOUBLINGS: u8 = 7;
const GOAL_WEIGHT: u32 = 1 << MAX_DOUBLINGS;

/// The test, for one number of moves left, of whether a board has enough tiles to reach the goal.
#[derive(Clone, Copy)]
pub(super) struct Bound<S: Simd> {
    /// The code of the urgent tiles, or `EMPTY` if every tile has time to spare.
    urgent: u8,
    /// Tile values, indexed by `code - urgent`. Each half of the vector holds a copy.
    weights: u8x32<S>,
    /// The value of two urgent tiles that can merge, in 128ths of the goal.
    pair_weight: u32,
}

impl<S: Simd> Bound<S> {
    /// Returns `None` if the goal is too many doublings away for the weights to fit in a byte.
    pub(super) fn towards(simd: S, goal: Goal) -> Option<Self> {
        let target = code(Some(goal.tile));
        let urgent = target.saturating_sub(goal.moves);
        let doublings = target - urgent;
        let urgent_weight = 1_u8 << MAX_DOUBLINGS.checked_sub(doublings)?;
        let weight = |place: usize| match (place % 16) as u8 {
            above @ 1.. if above <= doublings => urgent_weight << above,
            _ => 0,
        };
        let pair_weight = if urgent == EMPTY { 0 } else { 2 * u32::from(urgent_weight) };
        Some(Self { urgent, weights: u8x32::from_fn(simd, weight), pair_weight })
    }

    /// Returns whether a slide along the columns, and one along the rows, may lead to the goal.
    #[inline(always)]
    pub(super) fn viable_axes(&self, simd: S, grid: &SimdGrid<S>) -> [bool; 2] {
        let urgent = u8x32::splat(simd, self.urgent);
        let mut weight = u8x32::splat(simd, 0);
        let mut unpaired_above = 0;
        let mut column_pairs = 0_u32;
        let mut row_pairs = 0_u32;
        for &cells in grid.rows() {
            let weights = self.weights.swizzle_dyn_within_blocks(cells.saturating_sub(urgent));
            weight = weight.saturating_add(weights);
            let urgent_here = cells.simd_eq(urgent).to_bitmask();
            let gaps = cells.simd_eq(EMPTY).to_bitmask();
            column_pairs = column_pairs.wrapping_add((unpaired_above & urgent_here).count_ones());
            unpaired_above = (unpaired_above & gaps) | (urgent_here & !unpaired_above);
            // The addition carries each urgent tile's bit across any gaps to the next tile. Three
            // urgent tiles in a row count as two pairs.
            let paired = (urgent_here << 1).wrapping_add(gaps) & urgent_here;
            row_pairs = row_pairs.wrapping_add(paired.count_ones());
        }
        let (low, high) = weight.widen();
        let weight = u32::from((low + high).reduce_sum());
        [column_pairs, row_pairs].map(|pairs| weight + pairs * self.pair_weight >= GOAL_WEIGHT)
    }
}
