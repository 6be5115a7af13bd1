//! The learned judge of 4×4 boards: how many points are still to come.
//!
//! Its file has a little-endian `i16` for each weight, in the order of [`Features`]. It is used
//! where it lies in the program, so there is nothing to load.

use super::{
    bitboard::Bitboard,
    features::{Features, WEIGHT_COUNT},
    search::Position,
};
use crate::tiles::Slide;

/// The network has practised boards whose tiles add up to less than this.
pub(super) const PRACTISED_SUM: u32 = 16384 + 8192;

/// Finer steps would make the file compress worse, and are far below what a weight is known to.
const POINTS_A_STEP: f32 = 32.0;

static FILE: &[u8; 2 * WEIGHT_COUNT] = include_bytes!("../../../assets/player/network.bin");

/// The file that holds the nearest it can to `weights`.
pub(super) fn encode(weights: &[f32]) -> Vec<u8> {
    let steps = weights.iter().map(|weight| (weight / POINTS_A_STEP).round() as i16);
    steps.flat_map(i16::to_le_bytes).collect()
}

#[inline(always)]
fn steps_at(file: &[u8], place: usize) -> f32 {
    i16::from_le_bytes(file.as_chunks().0[place]).into()
}

impl Position for Bitboard {
    #[inline(always)]
    fn after(&self, slide: Slide) -> Option<(Self, f32)> {
        let (after, points) = self.slide(slide);
        (after != *self).then_some((after, points as f32))
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        Bitboard::empty_cells(*self)
    }

    fn with_tile(&self, cell: usize, exponent: u8) -> Self {
        Bitboard::with_tile(*self, cell, exponent)
    }

    fn outlook(&self) -> f32 {
        let points = POINTS_A_STEP * Features::of(*self).sum(|place| steps_at(FILE, place));
        // The sum may stray below 0, but no game that goes on is as bad as one that is lost.
        points.max(1.0)
    }

    fn cell_count(&self) -> usize {
        16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_stored_as_the_nearest_step() {
        let file = encode(&[15.0, 17.0, -100.0, 65_000.0]);
        let weights = [0, 1, 2, 3].map(|place| POINTS_A_STEP * steps_at(&file, place));
        assert_eq!(weights, [0.0, 32.0, -96.0, 64_992.0]);
    }
}
