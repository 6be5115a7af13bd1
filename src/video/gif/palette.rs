//! The colours of one patch. Flat areas get theirs exactly, and smoothed edges share the rest.
//! There is no dithering.

use crate::video::Rgb;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

/// The index that leaves a pixel as it was. The colours come after it.
pub(super) const TRANSPARENT: u8 = 0;
const MAX_COLOURS: usize = 255;
/// Some colours are always left for edges and gradients.
const MAX_FLAT_COLOURS: usize = 192;

/// A pixel that is to be painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wanted {
    pub(super) colour: Rgb,
    pub(super) flat: bool,
}

pub(super) struct Palette(Vec<Rgb>);

impl Palette {
    pub(super) fn choose(wanted: &[Wanted]) -> Self {
        let mut tallies = tally(wanted);
        tallies.sort_by_key(|tally| Reverse(tally.flat_pixels));
        let flat = tallies.partition_point(|tally| tally.flat_pixels > 0).min(MAX_FLAT_COLOURS);
        let rest = tallies.split_off(flat);
        let exact = tallies.iter().map(|tally| tally.colour);
        Self(exact.chain(representatives(rest, MAX_COLOURS - flat)).collect())
    }

    /// For each pixel that the palette was chosen for, the index and the colour nearest to it.
    pub(super) fn matches(&self, wanted: &[Wanted]) -> impl Iterator<Item = (u8, Rgb)> {
        let mut known = HashMap::new();
        wanted.chunk_by(PartialEq::eq).flat_map(move |run| {
            let colour = run[0].colour;
            let nearest = *known.entry(colour).or_insert_with(|| self.nearest(colour));
            std::iter::repeat_n(nearest, run.len())
        })
    }

    /// As a GIF stores it.
    pub(super) fn table(&self) -> Vec<u8> {
        [&Rgb::default(), self.0.as_flattened()].concat()
    }

    fn nearest(&self, wanted: Rgb) -> (u8, Rgb) {
        let entries = (TRANSPARENT + 1..=u8::MAX).zip(self.0.iter().copied());
        entries.min_by_key(|&(_, colour)| distance(colour, wanted)).unwrap_or_default()
    }
}

/// Squared, so good only for comparing.
pub(super) fn distance(one: Rgb, other: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}

/// How much one colour is used.
struct Tally {
    colour: Rgb,
    pixels: usize,
    flat_pixels: usize,
}

/// In the order of the colours, so that the same picture always gives the same palette.
fn tally(wanted: &[Wanted]) -> Vec<Tally> {
    let mut tallies = BTreeMap::new();
    for run in wanted.chunk_by(PartialEq::eq) {
        let Wanted { colour, flat } = run[0];
        let key = u32::from_be_bytes([0, colour[0], colour[1], colour[2]]);
        let tally = tallies.entry(key).or_insert(Tally { colour, pixels: 0, flat_pixels: 0 });
        tally.pixels += run.len();
        tally.flat_pixels += if flat { run.len() } else { 0 };
    }
    tallies.into_values().collect()
}

/// At most `limit` colours to stand for `tallies`, found by splitting the most varied cluster
/// again and again. If there are no more than that, they are the colours themselves.
fn representatives(tallies: Vec<Tally>, limit: usize) -> Vec<Rgb> {
    if tallies.len() <= limit {
        return tallies.iter().map(|tally| tally.colour).collect();
    }
    let mut clusters = vec![Cluster::new(tallies)];
    while clusters.len() < limit {
        clusters.sort_by(|one, other| one.spread.total_cmp(&other.spread));
        let most_varied = clusters.pop();
        clusters.extend(most_varied.into_iter().flat_map(Cluster::split));
    }
    clusters.iter().map(|cluster| cluster.mean.map(|level| level.round() as u8)).collect()
}

struct Cluster {
    members: Vec<Tally>,
    mean: [f64; 3],
    /// The channel that varies most.
    axis: usize,
    /// The summed squared error along `axis`. Zero only for a single colour.
    spread: f64,
}

impl Cluster {
    fn new(members: Vec<Tally>) -> Self {
        let total = |of: &dyn Fn([f64; 3]) -> f64| -> f64 {
            members.iter().map(|tally| tally.pixels as f64 * of(tally.colour.map(f64::from))).sum()
        };
        let pixels = total(&|_| 1.0);
        let mean = [0, 1, 2].map(|axis| total(&|colour| colour[axis]) / pixels);
        let spreads = [0, 1, 2].map(|axis| total(&|colour| (colour[axis] - mean[axis]).powi(2)));
        let axis =
            (0..3).max_by(|&one, &other| spreads[one].total_cmp(&spreads[other])).unwrap_or(0);
        Self { members, mean, axis, spread: spreads[axis] }
    }

    /// Neither half is empty if there is any spread.
    fn split(self) -> [Self; 2] {
        let Self { members, mean, axis, .. } = self;
        let below = |tally: &Tally| f64::from(tally.colour[axis]) < mean[axis];
        let (lower, upper) = members.into_iter().partition(below);
        [lower, upper].map(Self::new)
    }
}
