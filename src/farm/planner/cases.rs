//! Splits the sorted fields into cases with prices of their own, and bounds the weakest case.
//!
//! One set of prices must allow for level and upright bands at once. Told which of them the field
//! ends in, it can put the tolls where the swaps are.

use super::{
    classed_field::{ByClass, ClassedField, Pin, TICK},
    prices,
};

const MOST_SPLITS: usize = 8;
/// A small field gets at most one split for this many cells.
const CELLS_PER_SPLIT: usize = 4;
/// The splits times the field's area is at most this, which caps the time on large fields.
const SPLIT_WORK: usize = 10_000;

/// The sorted fields that obey some pins, with the gain that is proven for all of them.
struct Case {
    classed: ClassedField,
    gain: i64,
    /// Where to split the case, unless its cheapest end is a single field.
    split_at: Option<Pin>,
}

/// Returns a gain in ticks, rounded up, that every plan makes at some lawful prices.
pub(super) fn least_gain(classed: &ClassedField) -> u64 {
    let area = classed.extent.area();
    let mut weakest = Case::new(classed.clone(), 0);
    let mut others = Vec::new();
    for _ in 0..MOST_SPLITS.min(area / CELLS_PER_SPLIT).min(SPLIT_WORK / area) {
        let Some(pin) = weakest.split_at else { break };
        let [small, large] = [true, false].map(|is_small| {
            let mut classed = weakest.classed.clone();
            classed.pins.push(Pin { is_small, ..pin });
            Case::new(classed, weakest.gain)
        });
        others.push(large);
        weakest = small;
        for other in &mut others {
            if other.gain < weakest.gain {
                std::mem::swap(other, &mut weakest);
            }
        }
    }
    weakest.gain.unsigned_abs().div_ceil(TICK as u64)
}

impl Case {
    /// Finds prices for a case. `known_gain` is the gain proven for a wider case that includes it.
    fn new(classed: ClassedField, known_gain: i64) -> Self {
        let estimate = prices::estimate(&classed);
        let gain = classed.gain(&prices::lawful(&classed, &estimate)).max(known_gain);
        Self { split_at: most_doubtful(&classed, &estimate.end), classed, gain }
    }
}

/// Finds the cell and class on which the fields mixed in `end` disagree most. A cell near the edge
/// or a class near the extremes counts for less, because it settles few others.
fn most_doubtful(classed: &ClassedField, end: &ByClass<f32>) -> Option<Pin> {
    let mut best = None;
    let mut highest = 0.0;
    for (index, cell) in classed.extent.cells().enumerate() {
        let depth_along =
            |place: u8, side: u8| (f32::from(place) + 0.5) * (f32::from(side - place) - 0.5);
        let depth = depth_along(cell.x, classed.extent.width())
            * depth_along(cell.y, classed.extent.height());
        // `small` is the share of the fields in which the cell ends with at most this class. The
        // last class is left out, since that share is always 1.
        let doubts = end[..end.len() - 1].iter().scan(0.0, |small, shares| {
            *small += shares[index];
            Some(*small * (1.0 - *small))
        });
        let weight = doubts.clone().sum::<f32>() * depth.sqrt();
        for (class, doubt) in doubts.enumerate() {
            let classes_above = end.len() - 1 - class;
            let doubt = doubt * ((class + 1) * classes_above) as f32;
            if doubt * weight > highest {
                best = Some(Pin { cell, class, is_small: true });
                highest = doubt * weight;
            }
        }
    }
    best
}
