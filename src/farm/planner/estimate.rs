//! Prices and tolls while they are being searched for. [`super::bound`] defines the terms.

use super::classed_field::{ByClass, ClassedField, TICK};

/// Prices and tolls in ticks, and the mixture of sorted fields that is cheapest at them.
#[derive(Clone)]
pub(super) struct Estimate {
    pub(super) prices: ByClass<f32>,
    pub(super) tolls: Vec<f32>,
    pub(super) end: ByClass<f32>,
}

/// Sums the tolls round each cell.
pub(super) fn loads(classed: &ClassedField, tolls: &[f32]) -> Vec<f32> {
    let mut loads = vec![0.0; classed.extent.area()];
    for (toll, cells) in tolls.iter().zip(&classed.edges) {
        for &cell in cells {
            loads[cell] += toll;
        }
    }
    loads
}

/// Converts ticks to whole prices. Within `i16`, no staircase's weight can overflow.
pub(super) fn whole(prices: &ByClass<f32>) -> ByClass<i32> {
    let whole = |price: &f32| i32::from((price * TICK as f32) as i16);
    prices.iter().map(|prices| prices.iter().map(whole).collect()).collect()
}
