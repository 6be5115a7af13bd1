//! The learned evaluation of 4×4 boards: it estimates the risk of losing in the next few hundred
//! moves.
//!
//! A board's safety is the sum of its [`Features`]' weights, and of an offset for the sum of its
//! tiles. The safety is the logarithm of the odds against losing, so small risks are told apart as
//! well as large ones.
//!
//! The file holds a little-endian `i16` for each weight, and then for each offset. On a desktop it
//! is built into the program and read in place. A browser fetches it when it is first needed.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

use super::{
    bitboard::Bitboard,
    features::{Features, WEIGHT_COUNT},
    search::Searchable,
};
use crate::tiles::Slide;
pub(crate) use system::load_network;

/// The network was trained on boards whose tiles add up to less than this.
pub(super) const TRAINED_SUM: u32 = 32768 + 512;

/// The value of a board with no risk: about what a game scores with no search.
const POINTS_AT_STAKE: f32 = 250_000.0;

/// Boards share an offset if the sums of their tiles fall in the same range of this width.
const SUMS_PER_OFFSET: u32 = 16;
pub(super) const OFFSET_COUNT: usize = (TRAINED_SUM / SUMS_PER_OFFSET) as usize;

/// The unit of a stored number. Slides differ so little that a byte's coarser steps would lose
/// games.
const STEP: f32 = 1.0 / 1024.0;

/// The bytes of the network's file.
type NetworkFile = [u8; 2 * (WEIGHT_COUNT + OFFSET_COUNT)];

/// A trained network, before it is rounded for its file.
#[derive(PartialEq)]
pub(super) struct Weights {
    pub(super) of_features: Vec<f32>,
    pub(super) offsets: Vec<f32>,
}

impl Weights {
    /// Returns the bytes of the network's file.
    pub(super) fn encode(&self) -> Vec<u8> {
        let numbers = self.of_features.iter().chain(&self.offsets);
        numbers.flat_map(|number| ((number / STEP).round() as i16).to_le_bytes()).collect()
    }
}

/// Returns which offset applies to a board whose tiles add up to `tile_sum`.
#[inline(always)]
pub(super) fn offset_index(tile_sum: u32) -> usize {
    (tile_sum.min(TRAINED_SUM - 1) / SUMS_PER_OFFSET) as usize
}

/// Returns the risk of losing, from 0 to 1.
#[inline(always)]
pub(super) fn risk(safety: f32) -> f32 {
    // The last digits of `f32::exp` differ between platforms, and would change a game.
    1.0 / (1.0 + libm::expf(safety))
}

/// Returns the logarithm of the odds against losing from `board`.
#[inline(always)]
pub(super) fn safety(file: &NetworkFile, board: Bitboard) -> f32 {
    let steps_at = |index: usize| i32::from(i16::from_le_bytes(file.as_chunks().0[index]));
    let weights: i32 = Features::of(board).indices().into_iter().map(steps_at).sum();
    let offset = steps_at(WEIGHT_COUNT + offset_index(board.tile_sum()));
    STEP * (weights + offset) as f32
}

impl Searchable for Bitboard {
    #[inline(always)]
    fn after(&self, slide: Slide) -> Option<Self> {
        Some(self.slid(slide)).filter(|after| after != self)
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        Bitboard::empty_cells(*self)
    }

    fn with_tile(&self, cell: usize, exponent: u8) -> Self {
        Bitboard::with_tile(*self, cell, exponent)
    }

    fn evaluate(&self) -> f32 {
        // Until a browser has fetched the file, every board gets even odds.
        let safety = system::file().map_or(0.0, |file| safety(file, *self));
        // Negating the safety turns the risk of losing into the chance of surviving.
        POINTS_AT_STAKE * risk(-safety)
    }

    fn cell_count(&self) -> usize {
        16
    }

    /// Most games are lost in a few hard stretches, so the work goes there.
    fn effort_factor(best_value: f32) -> f32 {
        const USUAL_RISK: f32 = 0.05;
        const LEAST_FACTOR: f32 = 0.5;
        let risk = 1.0 - best_value / POINTS_AT_STAKE;
        (risk / USUAL_RISK).max(LEAST_FACTOR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_stored_as_the_nearest_step_in_its_range() {
        let weights = Weights { of_features: vec![0.0004, 0.0006, 40.0], offsets: vec![-2.5] };
        let file = weights.encode();
        let steps: Vec<_> = file.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        assert_eq!(steps, [0, 1, i16::MAX, -2560]);
    }
}
