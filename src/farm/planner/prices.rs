//! Finds lawful prices with a large gain. [`super::bound`] defines the terms.
//!
//! The search uses only the arithmetic that IEEE 754 fixes, so every platform gets the same bound.

use super::{
    classed_field::{ByClass, ClassedField, TICK},
    descent,
    estimate::{Estimate, loads, whole},
};
use crate::farm::Cell;

/// A field with a longer side than this starts from the prices of one half as large.
const COARSEST_SIDE: u8 = 10;
/// A field of more cells than this takes the halved field's prices unrefined, because the descent
/// would take too long.
const FINEST_AREA: usize = 1200;
const MOST_ROUNDS: usize = 150;
/// Caps the rounds of descent on a large field.
const ROUNDS_TIMES_AREA: usize = 45_000;
/// Caps the rounds of descent on a tiny field.
const ROUNDS_PER_CELL: usize = 16;
/// The descent's first step, when all prices start at 0.
const FIRST_STEP_FROM_BLANK: f32 = 0.3;
/// The descent's first step, when the prices start from those of the halved field.
const FIRST_STEP_FROM_GUESS: f32 = 0.1;
/// The least toll that prices call for, and the least load that a toll is divided by.
const TINY_TOLL: f32 = 0.001;

/// Searches for good prices. A large field starts from those of a coarser one.
pub(super) fn estimate(classed: &ClassedField) -> Estimate {
    let area = classed.extent.area();
    let rounds = (ROUNDS_TIMES_AREA / area).min(ROUNDS_PER_CELL * area).min(MOST_ROUNDS);
    if classed.extent.width().max(classed.extent.height()) <= COARSEST_SIDE {
        let prices = vec![vec![0.0; area]; classed.start.len()];
        let tolls = tolls(classed, &prices);
        let blank = Estimate { prices, tolls, end: classed.start.clone() };
        return descent::refined(classed, blank, FIRST_STEP_FROM_BLANK, rounds);
    }
    let guess = enlarged(classed, &classed.halved());
    if area > FINEST_AREA {
        guess
    } else {
        descent::refined(classed, guess, FIRST_STEP_FROM_GUESS, rounds)
    }
}

/// Interpolates the estimate for `half`, which is `classed` halved.
fn enlarged(classed: &ClassedField, half: &ClassedField) -> Estimate {
    // This gives the two nearest places of `half`, each with its weight. Measured in the cells of
    // `half`, a cell's centre is at `place / 2 - 0.25`.
    let nearest = |place: u8, side: u8| {
        let before = (place.saturating_sub(1) / 2).min(side.saturating_sub(2));
        let beyond = f32::from(place) / 2.0 - 0.25 - f32::from(before);
        [(before, 1.0 - beyond), ((before + 1).min(side - 1), beyond)]
    };
    let at = |values: &[f32], cell: Cell| {
        let mut sum = 0.0;
        for (x, across) in nearest(cell.x, half.extent.width()) {
            for (y, along) in nearest(cell.y, half.extent.height()) {
                sum += values[half.extent.index(Cell { x, y })] * across * along;
            }
        }
        sum
    };
    let enlarge = |coarse: ByClass<f32>, scale: f32| {
        let fine = |values: &Vec<f32>| {
            classed.extent.cells().map(|cell| scale * at(values, cell)).collect()
        };
        coarse.iter().map(fine).collect()
    };
    let coarse = estimate(half);
    // Distances are twice as long as in `half`, so prices differ twice as much.
    let prices = enlarge(coarse.prices, 2.0);
    Estimate { tolls: tolls(classed, &prices), prices, end: enlarge(coarse.end, 1.0) }
}

/// Returns whole prices near the estimate's that keep within the limits of the proof.
pub(super) fn lawful(
    classed: &ClassedField,
    Estimate { prices, tolls, .. }: &Estimate,
) -> ByClass<i32> {
    // The casts make any toll finite. The factor keeps its fraction through them, and
    // `scaled_to_fit` takes it out again.
    let tolls: Vec<f32> = tolls.iter().map(|toll| f32::from((toll * 4096.0) as u16)).collect();
    // Limits are rounded down, so tiny errors cannot add a unit.
    let limit = |toll: f32| ((1.0 + toll) * TICK as f32 / 2.0) as i32;
    let limits: Vec<i32> = scaled_to_fit(classed, &tolls).into_iter().map(limit).collect();
    let lowered = |mut prices: Vec<i32>| loop {
        let before = prices.clone();
        let edges = classed.edges.iter().zip(&limits);
        for (&[one, other], limit) in edges.clone().chain(edges.rev()) {
            prices[one] = prices[one].min(prices[other] + limit);
            prices[other] = prices[other].min(prices[one] + limit);
        }
        if prices == before {
            return prices;
        }
    };
    // Lowering and raising both give lawful prices. So does their mean, which strays less.
    let mended = |prices: Vec<i32>| {
        let negated = lowered(prices.iter().map(|price| -price).collect());
        let low_prices = lowered(prices);
        low_prices.iter().zip(negated).map(|(low, negated)| (low - negated).div_euclid(2)).collect()
    };
    whole(prices).into_iter().map(mended).collect()
}

/// Returns the tolls that `prices` call for.
fn tolls(classed: &ClassedField, prices: &ByClass<f32>) -> Vec<f32> {
    let wanted = |&[one, other]: &[usize; 2]| {
        let gaps = prices.iter().map(|prices| (prices[one] - prices[other]).abs());
        gaps.map(|gap| (2.0 * gap - 1.0).min(1.0)).fold(TINY_TOLL, f32::max)
    };
    scaled_to_fit(classed, &classed.edges.iter().map(wanted).collect::<Vec<_>>())
}

/// Scales tolls so that those round a cell total at most 1.
fn scaled_to_fit(classed: &ClassedField, tolls: &[f32]) -> Vec<f32> {
    let loads = loads(classed, tolls);
    let scaled = |(toll, &[one, other]): (&f32, &[usize; 2])| {
        toll / loads[one].max(loads[other]).max(TINY_TOLL)
    };
    tolls.iter().zip(&classed.edges).map(scaled).collect()
}
