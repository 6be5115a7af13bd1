//! The learned evaluation of 4×4 boards: it estimates how many points are still to come.
//!
//! Its file holds a little-endian `i16` for each weight, in the order of [`Features`]. On a desktop
//! the file is built into the program and read in place. A browser fetches it when it is first needed.

use super::{
    bitboard::Bitboard,
    features::{Features, WEIGHT_COUNT},
    search::Searchable,
};
use crate::{message::Message, tiles::Slide};

/// The network was trained on boards whose tiles add up to less than this.
pub(super) const TRAINED_SUM: u32 = 16384 + 8192;

/// The unit of a stored weight. A finer one would compress worse and store only noise.
const POINTS_PER_STEP: f32 = 32.0;

type File = [u8; 2 * WEIGHT_COUNT];

#[cfg(not(web))]
static BUILT_IN: &File = include_bytes!("../../../assets/player/network.bin");
#[cfg(web)]
static FETCHED: std::sync::OnceLock<Box<File>> = std::sync::OnceLock::new();

#[inline(always)]
fn file() -> Option<&'static File> {
    #[cfg(web)]
    return FETCHED.get().map(|file| &**file);
    #[cfg(not(web))]
    Some(BUILT_IN)
}

/// Call it on a worker thread before any rating. It fails only in a browser that is offline.
pub(crate) fn load_network() -> Result<(), Message> {
    #[cfg(web)]
    if file().is_none() {
        let bytes = crate::threads::while_suspended(|| crate::page::fetch("network.bin"))?;
        _ = FETCHED
            .set(bytes.try_into().map_err(|_| crate::message::message!("web-fetch-failed"))?);
    }
    Ok(())
}

/// Rounds `weights` to the format of the network's file.
pub(super) fn encode(weights: &[f32]) -> Vec<u8> {
    let steps = weights.iter().map(|weight| (weight / POINTS_PER_STEP).round() as i16);
    steps.flat_map(i16::to_le_bytes).collect()
}

#[inline(always)]
fn steps_at(file: &[u8], index: usize) -> f32 {
    i16::from_le_bytes(file.as_chunks().0[index]).into()
}

impl Searchable for Bitboard {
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

    fn evaluate(&self) -> f32 {
        let steps = file().map(|file| Features::of(*self).sum(|index| steps_at(file, index)));
        let points = POINTS_PER_STEP * steps.unwrap_or_default();
        // The sum can be negative, but a game that goes on must rate above a lost one.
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
        let weights = [0, 1, 2, 3].map(|index| POINTS_PER_STEP * steps_at(&file, index));
        assert_eq!(weights, [0.0, 32.0, -96.0, 64_992.0]);
    }
}
