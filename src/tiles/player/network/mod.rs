//! The learned evaluation of 4×4 boards: it estimates the risk of losing in the next few hundred
//! moves, for a player that does not search.
//!
//! A board's safety is the sum of the weights that its [`Features`] and its [`upright`] features pick,
//! and of an offset for the sum of its tiles. The safety is the logarithm of the odds against losing, so
//! small risks are told apart as well as large ones.
//!
//! The file holds the weights and then the offsets, all little-endian. A weight has 12 bits and an
//! offset 16. On a desktop the file is built into the program and read in place. A browser fetches it
//! when it is first needed.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

use super::{
    bitboard::Bitboard,
    features::{self, Features},
    upright,
};
use std::array;
pub(super) use system::{file, load};

/// The network was trained on boards whose tiles add up to less than this.
pub(super) const TRAINED_SUM: u32 = 32768 + 512;

/// A loss counts this much less for each move that it lies ahead: half, after about 280 moves.
pub(super) const DISCOUNT: f32 = 1.0 - 1.0 / 400.0;

pub(super) const WEIGHT_COUNT: usize = features::WEIGHT_COUNT + upright::WEIGHT_COUNT;
pub(super) const FEATURE_COUNT: usize = Features::COUNT + upright::FEATURE_COUNT;

/// Boards share an offset if the sums of their tiles fall in the same range of this width.
const SUMS_PER_OFFSET: u32 = 8;
pub(super) const OFFSET_COUNT: usize = (TRAINED_SUM / SUMS_PER_OFFSET) as usize;

/// The unit of a stored weight or offset. Slides differ so little that a byte's coarser steps would
/// lose games.
pub(super) const STEP: f32 = 1.0 / 512.0;
const MOST_STEPS: i16 = (1 << 11) - 1;

const OFFSETS_START: usize = WEIGHT_COUNT / 2 * 3;

/// The bytes of the network's file.
pub(super) type NetworkFile = [u8; OFFSETS_START + 2 * OFFSET_COUNT];

/// The network, before it is rounded for its file.
#[derive(PartialEq)]
pub(super) struct Weights {
    pub(super) of_features: Vec<f32>,
    pub(super) offsets: Vec<f32>,
}

impl Weights {
    /// Returns the bytes of the network's file.
    pub(super) fn encode(&self) -> Vec<u8> {
        let bits = |weight| steps(weight) as u32 & 0xFFF;
        let weights = self.of_features.as_chunks().0.iter().flat_map(|&[even, odd]| {
            let [low, middle, high, _] = (bits(even) | bits(odd) << 12).to_le_bytes();
            [low, middle, high]
        });
        let offset_bytes = |offset: &f32| ((offset / STEP).round() as i16).to_le_bytes();
        weights.chain(self.offsets.iter().flat_map(offset_bytes)).collect()
    }

    pub(super) fn decode(file: &NetworkFile) -> Self {
        let number = |steps: i32| STEP * steps as f32;
        let weight_at = |index| number(weight(bytes_of_weight(file, index), index));
        Self {
            of_features: (0..WEIGHT_COUNT as u32).map(weight_at).collect(),
            offsets: (0..OFFSET_COUNT).map(|index| number(offset(file, index))).collect(),
        }
    }
}

/// Returns a weight as the file holds it.
#[inline(always)]
pub(super) fn steps(weight: f32) -> i16 {
    ((weight / STEP).round() as i16).clamp(-MOST_STEPS, MOST_STEPS)
}

/// Returns the two bytes that hold the weight at `index`. Two weights share three bytes.
#[inline(always)]
fn bytes_of_weight(file: &NetworkFile, index: u32) -> i16 {
    let at = index.wrapping_add(index / 2) as usize;
    i16::from_le_bytes([file[at], file[at + 1]])
}

/// Returns the weight at `index` from its two bytes, in steps.
#[inline(always)]
fn weight(bytes: i16, index: u32) -> i32 {
    // The weight is moved to the top, so that shifting it down again keeps its sign.
    let at_top = if index.is_multiple_of(2) { bytes << 4 } else { bytes };
    i32::from(at_top >> 4)
}

/// Returns the offset at `index`, in steps.
#[inline(always)]
fn offset(file: &NetworkFile, index: usize) -> i32 {
    i16::from_le_bytes(file[OFFSETS_START..].as_chunks().0[index]).into()
}

/// Returns which offset applies to a board whose tiles add up to `tile_sum`.
#[inline(always)]
pub(super) fn offset_index(tile_sum: u32) -> usize {
    (tile_sum.min(TRAINED_SUM - 1) / SUMS_PER_OFFSET) as usize
}

/// Returns the indices of a board's weights. `tile_sum` is the sum of its tiles.
#[inline(always)]
pub(super) fn indices(board: Bitboard, tile_sum: u32) -> [u32; FEATURE_COUNT] {
    let symmetric = Features::of(board).indices();
    let upright = upright::indices(board, tile_sum);
    array::from_fn(|feature| match feature.checked_sub(Features::COUNT) {
        None => symmetric[feature] as u32,
        Some(nth) => upright[nth].wrapping_add(features::WEIGHT_COUNT as u32),
    })
}

/// Returns the risk of losing, from 0 to 1.
#[inline(always)]
pub(super) fn risk(safety: f32) -> f32 {
    // The last digits of `f32::exp` differ between platforms, and would change a game.
    1.0 / (1.0 + libm::expf(safety))
}

/// Returns the logarithm of the odds against losing from `board`, before its new tile appears.
#[inline(always)]
pub(super) fn safety(file: &NetworkFile, board: Bitboard) -> f32 {
    let tile_sum = board.tile_sum();
    let mut sum = offset(file, offset_index(tile_sum));
    let indices = indices(board, tile_sum);
    // Most of the time goes to waiting for these reads, so they come together, where the waits overlap.
    let mut bytes = [0; FEATURE_COUNT];
    for (bytes, index) in bytes.iter_mut().zip(&indices) {
        *bytes = bytes_of_weight(file, *index);
    }
    for (&bytes, &index) in bytes.iter().zip(&indices) {
        sum = weight(bytes, index).wrapping_add(sum);
    }
    STEP * sum as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_read_back_to_within_a_step_in_its_range() {
        let mut of_features = vec![0.0004, 0.0021, -2.5, 0.25, 40.0, -40.0];
        of_features.resize(WEIGHT_COUNT, 0.0);
        let bytes = Weights { of_features, offsets: vec![-9.5; OFFSET_COUNT] }.encode();
        let read = Weights::decode(bytes.as_slice().try_into().unwrap());
        assert_eq!(read.of_features[..6], [0.0, STEP, -2.5, 0.25, 4.0 - STEP, STEP - 4.0]);
        assert_eq!(read.offsets, [-9.5; OFFSET_COUNT]);
    }
}
