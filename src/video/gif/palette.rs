//! Chooses one patch's palette. Flat areas get their exact colours, and antialiased edges share the
//! remaining entries. There is no dithering.

use crate::video::Rgb;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

/// The index that leaves a pixel as it was. The colours come after it.
pub(super) const TRANSPARENT: u8 = 0;
const MAX_COLOURS: usize = 255;
/// The most colours that flat areas may take. It is less than [`MAX_COLOURS`], to leave entries for
/// edges and gradients.
const MAX_FLAT_COLOURS: usize = 192;

/// A pixel that is to be painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WantedPixel {
    pub(super) colour: Rgb,
    /// Whether the pixel lies in an area of one colour, and not on a smoothed edge.
    pub(super) flat: bool,
}

/// The colours that one patch may use, not counting [`TRANSPARENT`].
pub(super) struct Palette(Vec<Rgb>);

impl Palette {
    /// Gives the commonest flat colours an entry each, and shares the other entries among the rest.
    pub(super) fn choose(wanted: &[WantedPixel]) -> Self {
        let mut counts = count_colours(wanted);
        counts.sort_by_key(|count| Reverse(count.flat_pixels));
        let flat_colours =
            counts.partition_point(|count| count.flat_pixels > 0).min(MAX_FLAT_COLOURS);
        let rest = counts.split_off(flat_colours);
        let exact = counts.iter().map(|count| count.colour);
        Self(exact.chain(representatives(rest, MAX_COLOURS - flat_colours)).collect())
    }

    /// Returns the nearest entry's index and colour for each pixel.
    pub(super) fn matches(&self, wanted: &[WantedPixel]) -> impl Iterator<Item = (u8, Rgb)> {
        let mut known = HashMap::new();
        wanted.chunk_by(PartialEq::eq).flat_map(move |run| {
            let colour = run[0].colour;
            let nearest = *known.entry(colour).or_insert_with(|| self.nearest(colour));
            std::iter::repeat_n(nearest, run.len())
        })
    }

    /// Returns the colour table as a GIF stores it, with a dummy entry for [`TRANSPARENT`].
    pub(super) fn table(&self) -> Vec<u8> {
        [&Rgb::default(), self.0.as_flattened()].concat()
    }

    fn nearest(&self, wanted: Rgb) -> (u8, Rgb) {
        let entries = (TRANSPARENT + 1..=u8::MAX).zip(self.0.iter().copied());
        entries.min_by_key(|&(_, colour)| distance(colour, wanted)).unwrap_or_default()
    }
}

/// Returns the squared distance between two colours, which is enough to compare distances.
pub(super) fn distance(one: Rgb, other: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}

/// How many pixels want one colour, and how many of those lie in flat areas.
struct ColourCount {
    colour: Rgb,
    pixels: usize,
    flat_pixels: usize,
}

/// Counts each colour's pixels. Sorted by colour, so that a picture always gets the same palette.
fn count_colours(wanted: &[WantedPixel]) -> Vec<ColourCount> {
    let mut counts = BTreeMap::new();
    for run in wanted.chunk_by(PartialEq::eq) {
        let WantedPixel { colour, flat } = run[0];
        let key = u32::from_be_bytes([0, colour[0], colour[1], colour[2]]);
        let count = counts.entry(key).or_insert(ColourCount { colour, pixels: 0, flat_pixels: 0 });
        count.pixels += run.len();
        count.flat_pixels += if flat { run.len() } else { 0 };
    }
    counts.into_values().collect()
}

/// Reduces `counts` to at most `limit` colours, by repeatedly splitting the most varied cluster.
fn representatives(counts: Vec<ColourCount>, limit: usize) -> Vec<Rgb> {
    if counts.len() <= limit {
        return counts.iter().map(|count| count.colour).collect();
    }
    let mut clusters = vec![Cluster::new(counts)];
    while clusters.len() < limit {
        clusters.sort_by(|one, other| one.spread.total_cmp(&other.spread));
        let most_varied = clusters.pop();
        clusters.extend(most_varied.into_iter().flat_map(Cluster::split));
    }
    clusters.iter().map(|cluster| cluster.mean.map(|level| level.round() as u8)).collect()
}

/// Similar colours that will share one palette entry, their mean.
struct Cluster {
    members: Vec<ColourCount>,
    mean: [f64; 3],
    /// The channel that varies most.
    axis: usize,
    /// The summed squared error along `axis`. Zero only for a single colour.
    spread: f64,
}

impl Cluster {
    fn new(members: Vec<ColourCount>) -> Self {
        let total = |of: &dyn Fn([f64; 3]) -> f64| -> f64 {
            members.iter().map(|count| count.pixels as f64 * of(count.colour.map(f64::from))).sum()
        };
        let pixels = total(&|_| 1.0);
        let mean = [0, 1, 2].map(|axis| total(&|colour| colour[axis]) / pixels);
        let spreads = [0, 1, 2].map(|axis| total(&|colour| (colour[axis] - mean[axis]).powi(2)));
        let axis =
            (0..3).max_by(|&one, &other| spreads[one].total_cmp(&spreads[other])).unwrap_or(0);
        Self { members, mean, axis, spread: spreads[axis] }
    }

    /// Splits at the mean of `axis`. Neither half is empty unless `spread` is zero.
    fn split(self) -> [Self; 2] {
        let Self { members, mean, axis, .. } = self;
        let below = |count: &ColourCount| f64::from(count.colour[axis]) < mean[axis];
        let (lower, upper) = members.into_iter().partition(below);
        [lower, upper].map(Self::new)
    }
}
