//! Improves prices by primal-dual gradient steps, since the best ones solve a linear program.
//!
//! Each class flows from its start to its cheapest end. A flow grows where the prices differ by
//! more than they may, a price rises where too little arrives, and a toll rises where the swaps
//! outnumber the stops. The proof does not need any of this to converge.

use super::{
    classed_field::{ByClass, ClassedField},
    estimate::{Estimate, loads, whole},
};
use std::slice;

/// The step of the prices times that of the flows. At 1/8 or more, both would swing ever wider.
const STEP_PRODUCT: f32 = 0.12;
/// The step that the descent ends with.
const LAST_STEP: f32 = 0.01;
/// Finding the cheapest end is slow, so a round finds it once and then takes this many steps.
const STEPS_PER_ROUND: usize = 6;
/// The cheapest end jumps about, so each round moves only this part of the way to it.
const END_WEIGHT: f32 = 0.3;
/// Round n, from 0, has a share of this / (n + this) in the mean, so late rounds count for most.
const RECENCY: f32 = 6.0;

/// Improves `estimate` with steps that shrink from `first_step`. Returns the late rounds' mean.
pub(super) fn refined(
    classed: &ClassedField,
    estimate: Estimate,
    first_step: f32,
    rounds: usize,
) -> Estimate {
    let mut mean = estimate.clone();
    let mut descent = Descent::new(classed, estimate);
    for round in 0..rounds {
        let share_left = 1.0 - round as f32 / rounds as f32;
        let end = classed.cheapest_end(&whole(&descent.prices_ahead));
        blend(&mut descent.now.end, &end, END_WEIGHT);
        for _ in 0..STEPS_PER_ROUND {
            descent.step(LAST_STEP + first_step * share_left * share_left);
        }
        let weight = RECENCY / (round as f32 + RECENCY);
        blend(&mut mean.prices, &descent.now.prices, weight);
        blend(slice::from_mut(&mut mean.tolls), slice::from_ref(&descent.now.tolls), weight);
        blend(&mut mean.end, &descent.now.end, weight);
    }
    mean
}

/// The variables of the gradient descent: the estimate, and the flows and stops that answer to it.
struct Descent<'a> {
    classed: &'a ClassedField,
    now: Estimate,
    /// The prices as they would be one step later. Flows answer to these, and stops to
    /// `tolls_ahead`, which damps their swings.
    prices_ahead: ByClass<f32>,
    tolls_ahead: Vec<f32>,
    flows: ByClass<f32>,
    stops: Vec<f32>,
}

impl<'a> Descent<'a> {
    fn new(classed: &'a ClassedField, now: Estimate) -> Self {
        Self {
            classed,
            prices_ahead: now.prices.clone(),
            tolls_ahead: now.tolls.clone(),
            flows: vec![vec![0.0; now.tolls.len()]; now.prices.len()],
            stops: vec![0.0; classed.extent.area()],
            now,
        }
    }

    /// Takes one gradient step of the given size in the flows, prices, stops and tolls.
    fn step(&mut self, step: f32) {
        let classed = self.classed;
        let swaps = self.step_prices(step);
        // Flows grow with the field's side, and tolls do not.
        let toll_step = 4.0 * step / f32::from(classed.extent.width().max(classed.extent.height()));
        let stop_step = 0.1 / toll_step;
        for (stops, load) in self.stops.iter_mut().zip(loads(classed, &self.tolls_ahead)) {
            *stops = (*stops + stop_step * (load - 1.0)).max(0.0);
        }
        let tolls = self.now.tolls.iter_mut().zip(&mut self.tolls_ahead);
        for ((toll, ahead), (&[one, other], swaps)) in tolls.zip(classed.edges.iter().zip(swaps)) {
            let change = (toll_step * (swaps - self.stops[one] - self.stops[other])).max(-*toll);
            *toll += change;
            *ahead = (*toll + change).max(0.0);
        }
    }

    /// Steps the flows and then the prices. Returns the swaps that the flows make on each edge.
    fn step_prices(&mut self, step: f32) -> Vec<f32> {
        let ClassedField { extent, edges, start, .. } = self.classed;
        let area = extent.area();
        let flow_step = STEP_PRODUCT / step;
        let limit = |(&[one, other], toll): (&[usize; 2], &f32)| {
            // A cell paired with itself has no neighbour that way, so nothing may flow there.
            if one == other { f32::MAX } else { flow_step * (1.0 + toll) / 2.0 }
        };
        let limits: Vec<f32> = edges.iter().zip(&self.tolls_ahead).map(limit).collect();
        let mut swaps = vec![0.0; edges.len()];
        for (class, flows) in self.flows.iter_mut().enumerate() {
            let prices = &mut self.now.prices[class];
            let ahead = &mut self.prices_ahead[class];
            let mut missing = self.now.end[class].clone();
            add(&mut missing, &start[class], -1.0);
            // Whole slices, a stride apart, stand for the edges, so that the loops are vectorised.
            for (first, stride) in [(0, 1), (area, usize::from(extent.width()))] {
                let flows = &mut flows[first..first + area];
                let rises = ahead[stride..].iter().zip(&*ahead).map(|(to, from)| to - from);
                for ((flow, &limit), rise) in flows.iter_mut().zip(&limits[first..]).zip(rises) {
                    let pushed = *flow + flow_step * rise;
                    *flow = pushed - pushed.max(-limit).min(limit);
                }
                add(&mut missing, flows, 1.0);
                add(&mut missing[stride..], flows, -1.0);
            }
            swaps.iter_mut().zip(&*flows).for_each(|(swaps, flow)| *swaps += flow.abs() / 2.0);
            add(prices, &missing, step);
            ahead.copy_from_slice(prices);
            add(ahead, &missing, step);
        }
        swaps
    }
}

/// Adds `factor` times each term to its sum.
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

/// Moves each mean towards its value, by the share `weight` of the way.
fn blend(means: &mut [Vec<f32>], values: &[Vec<f32>], weight: f32) {
    for (means, values) in means.iter_mut().zip(values) {
        means.iter_mut().zip(values).for_each(|(mean, value)| *mean += (value - *mean) * weight);
    }
}
