//! The learned evaluation of 4×4 boards: it estimates the risk of losing in the next few hundred
//! moves, for a player that does not search.
//!
//! A board's safety is the sum of its [`Features`]' weights, and of an offset for the sum of its
//! tiles. In the [`endgame`], a second network's weights are added. The safety is the logarithm of
//! the odds against losing, so small risks are told apart as well as large ones.
//!
//! The file holds the first network's weights, its offsets and the second network's weights, all
//! little-endian. A weight has 12 bits and an offset 16. On a desktop the file is built into the
//! program and read in place. A browser fetches it when it is first needed.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

use super::{
    bitboard::Bitboard,
    endgame,
    features::{Features, WEIGHT_COUNT},
};
pub(super) use system::{file, load};

/// The network was trained on boards whose tiles add up to less than this.
pub(super) const TRAINED_SUM: u32 = 32768 + 512;

/// A loss counts this much less for each move that it lies ahead: half, after about 280 moves.
pub(super) const DISCOUNT: f32 = 1.0 - 1.0 / 400.0;

/// Boards share an offset if the sums of their tiles fall in the same range of this width.
const SUMS_PER_OFFSET: u32 = 16;
pub(super) const OFFSET_COUNT: usize = (TRAINED_SUM / SUMS_PER_OFFSET) as usize;

/// The unit of a stored offset. A weight's is two of these. Slides differ so little that a byte's
/// coarser steps would lose games.
const STEP: f32 = 1.0 / 1024.0;

const OFFSETS_START: usize = WEIGHT_COUNT / 2 * 3;
const ENDGAME_START: usize = OFFSETS_START + 2 * OFFSET_COUNT;

/// The bytes of the network's file.
pub(super) type NetworkFile = [u8; ENDGAME_START + endgame::WEIGHT_COUNT / 2 * 3];

/// The first network, before it is rounded for its file.
#[derive(PartialEq)]
pub(super) struct Weights {
    pub(super) of_features: Vec<f32>,
    pub(super) offsets: Vec<f32>,
}

impl Weights {
    /// Returns the first part of the network's file.
    pub(super) fn encode(&self) -> Vec<u8> {
        let offsets = self.offsets.iter().flat_map(|&offset| steps(offset).to_le_bytes());
        encode_weights(&self.of_features).chain(offsets).collect()
    }
}

/// Returns the part of a file that holds the first network.
pub(super) fn first_part(file: &NetworkFile) -> &[u8] {
    &file[..ENDGAME_START]
}

fn steps(number: f32) -> i16 {
    (number / STEP).round() as i16
}

/// Packs an even number of weights, two to every three bytes.
pub(super) fn encode_weights(weights: &[f32]) -> impl Iterator<Item = u8> {
    let bits = |weight| (steps(weight) >> 1).clamp(-2048, 2047) as u32 & 0xFFF;
    weights.as_chunks().0.iter().flat_map(move |&[even, odd]| {
        let [low, middle, high, _] = (bits(even) | bits(odd) << 12).to_le_bytes();
        [low, middle, high]
    })
}

/// Returns the weight at `index` of those that are packed into `bytes`, in steps.
#[inline(always)]
fn weight(bytes: &[u8], index: usize) -> i32 {
    let at = index + index / 2;
    let both = i16::from_le_bytes([bytes[at], bytes[at + 1]]);
    // The weight is moved to the top, so that shifting it down again keeps its sign.
    let at_top = both << (4 * (!index & 1));
    i32::from(at_top >> 4) << 1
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

/// Returns the safety of `board` by the first network alone.
#[inline(always)]
pub(super) fn first_safety(first_part: &[u8], board: Bitboard) -> f32 {
    let (weights, offsets) = first_part.split_at(OFFSETS_START);
    let mut sum = i16::from_le_bytes(offsets.as_chunks().0[offset_index(board.tile_sum())]).into();
    for index in Features::of(board).indices() {
        sum = weight(weights, index).wrapping_add(sum);
    }
    STEP * sum as f32
}

/// Returns the logarithm of the odds against losing from `board`, before its new tile appears.
#[inline(always)]
pub(super) fn safety(file: &NetworkFile, board: Bitboard) -> f32 {
    let mut correction = 0;
    if endgame::covers(board) {
        for index in endgame::indices(board) {
            correction = weight(&file[ENDGAME_START..], index).wrapping_add(correction);
        }
    }
    first_safety(first_part(file), board) + STEP * correction as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_read_back_to_within_two_steps_in_its_range() {
        let bytes = Vec::from_iter(encode_weights(&[0.0004, 0.0021, -2.5, 0.25, 40.0, -40.0]));
        let read = Vec::from_iter((0..6).map(|index| weight(&bytes, index)));
        assert_eq!(read, [0, 2, -2560, 256, 4094, -4096]);
    }
}
