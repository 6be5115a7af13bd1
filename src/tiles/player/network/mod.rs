//! The learned evaluation of 4×4 boards: it estimates the risk of losing in the next few hundred
//! moves, for a player that does not search.
//!
//! Each of a board's [`features`] picks a row of small numbers from one large table. The rows are added
//! up, and a [`Head`] turns their sum into the risk. The table knows many patterns by heart, and the
//! head knows how they bear on each other.
//!
//! The file holds the rows, with a byte for each number, and then the head's weights as little-endian
//! floats. On a desktop it is built into the program. A browser fetches it when it is first needed.

pub(super) mod head;
#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;
pub(super) mod vectors;

use super::{
    bitboard::Bitboard,
    features::{self, FEATURE_COUNT, Features},
    ranks::STRETCH,
};
use fearless_simd::{Level, dispatch, i8x64, i16x32, prelude::*};
use head::Head;
pub(super) use system::{built_in, load};

/// The network was trained on boards whose tiles add up to less than this.
pub(super) const TRAINED_SUM: u32 = 32768 + STRETCH;

/// A loss counts this much less for each move that it lies ahead: half, after about 280 moves.
pub(super) const DISCOUNT: f32 = 1.0 - 1.0 / 400.0;

/// With so many rows, the file just fits in 8 MiB.
pub(super) const ROW_COUNT: usize = 127 << 10;
pub(super) const ROW_LENGTH: usize = 64;
/// The unit of the numbers in a row.
pub(super) const STEP: f32 = 1.0 / 128.0;

/// So many boards are estimated at once. They share the reading of the head's weights, and their waits
/// for memory overlap.
pub(super) const GROUP: usize = 4;

const HEAD_START: usize = ROW_COUNT * ROW_LENGTH;

/// The bytes of the network's file.
type File = [u8; HEAD_START + size_of::<Head>()];

/// The numbers that one feature adds, in [`STEP`]s. They fill one line of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i8; ROW_LENGTH]);

/// All that the coach has learned.
pub(super) struct Network {
    rows: Vec<Row>,
    head: Head,
    /// The vector instructions that it is worked out with.
    instructions: Level,
}

/// A board after a slide and before its new tile, with the risk of losing from there.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) board: Bitboard,
    pub(super) risk: f32,
}

impl Estimate {
    /// Makes an estimate for [`Network::estimate`] to fill in.
    pub(super) fn unknown(board: Bitboard) -> Self {
        Self { board, risk: f32::NAN }
    }
}

impl Network {
    pub(super) fn new(rows: Vec<Row>, head: Head) -> Self {
        Self { rows, head, instructions: Level::new() }
    }

    pub(super) fn decode(file: &File) -> Self {
        let (rows, weights) = file.split_at(HEAD_START);
        let rows = rows.as_chunks().0.iter().map(|bytes| Row(bytes.map(u8::cast_signed)));
        let mut head = Head::ZERO;
        for (weight, &bytes) in head.parts().into_iter().flatten().zip(weights.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        Self::new(rows.collect(), head)
    }

    /// Returns the bytes of the network's file.
    pub(super) fn encode(mut self) -> Vec<u8> {
        let rows = self.rows.iter().flat_map(|row| row.0.map(i8::cast_unsigned));
        let weights = self.head.parts().into_iter().flatten();
        rows.chain(weights.flat_map(|weight| weight.to_le_bytes())).collect()
    }

    /// Returns the risk of one board. It is quicker to [`estimate`](Self::estimate) many.
    pub(super) fn risk(&self, board: Bitboard) -> f32 {
        let mut estimates = [Estimate::unknown(board)];
        self.estimate(&mut estimates);
        estimates[0].risk
    }

    /// Fills in the risk of each board, from 0 to 1.
    pub(super) fn estimate(&self, estimates: &mut [Estimate]) {
        dispatch!(self.instructions, simd => {
            for group in estimates.chunks_mut(GROUP) {
                self.estimate_group(simd, group);
            }
        });
    }

    #[inline(always)]
    fn estimate_group<S: Simd>(&self, simd: S, group: &mut [Estimate]) {
        // All features come first, so that the reads of their rows can overlap.
        let mut features = [[0; FEATURE_COUNT]; GROUP];
        for (features, estimate) in features.iter_mut().zip(&*group) {
            *features = features::of(estimate.board);
        }
        let mut sums = [[0.0; ROW_LENGTH]; GROUP];
        for (sums, features) in sums.iter_mut().zip(&features[..group.len()]) {
            *sums = self.sum_of_rows(simd, features);
        }
        let risks = self.head.activity(simd, sums).risks;
        for (estimate, risk) in group.iter_mut().zip(risks) {
            estimate.risk = risk;
        }
    }

    #[inline(always)]
    fn sum_of_rows<S: Simd>(&self, simd: S, features: &Features) -> [f32; ROW_LENGTH] {
        let mut halves = [i16x32::splat(simd, 0); 2];
        for &index in features {
            let (low, high) = i8x64::load_array_ref(simd, &self.rows[index as usize].0).widen();
            halves[0] += low;
            halves[1] += high;
        }
        let mut sums = [0.0; ROW_LENGTH];
        for (sums, half) in sums.as_chunks_mut::<32>().0.iter_mut().zip(halves) {
            for (sum, &steps) in sums.iter_mut().zip(half.as_array()) {
                *sum = STEP * f32::from(steps);
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_read_and_written_whole_and_fits_in_8_mib() {
        let file: &File = include_bytes!("../../../../assets/player/network.bin");
        assert!(Network::decode(file).encode() == file);
        assert!(file.len() <= 8 << 20);
    }

    #[test]
    fn a_risk_has_the_same_bits_with_the_plainest_instructions_and_in_any_group() {
        let network = built_in().unwrap();
        let mut plain = Network::new(network.rows.clone(), network.head.clone());
        plain.instructions = Level::baseline();
        let board = |nth: u64| Bitboard(0xEDC1_BA92_0000_0000 | (nth * 0x0101_3579) & 0x7373_3331);
        let mut estimates = Vec::from_iter((0..99).map(board).map(Estimate::unknown));
        network.estimate(&mut estimates);
        for Estimate { board, risk } in estimates {
            assert_eq!(risk, plain.risk(board));
        }
    }
}
