//! The fields that scripts are graded on, and the small ones on which a failure is looked for.

use super::Case;
use crate::{
    Seed,
    farm::{Extent, Field, Preset, Size, trials::Series},
};

/// At each smaller size, random fields are tried up to this many cells in all.
const CELLS_PER_SIZE: usize = 1000;

/// Returns `count` fields. The first are edge cases, but never more than half of them.
pub(super) fn trials(series: &Series, count: u32) -> impl Iterator<Item = Case> {
    let edges = edge_cases(series.extent(), series.seed).take(count as usize / 2);
    let usual =
        (0..).map(|trial| Case { field: series.field(trial), seed: series.seed.nth(trial) });
    edges.chain(usual).take(count as usize)
}

/// Returns square fields smaller than `case`, the smallest first. A script can ask only for the
/// size of a square field, so nothing is returned for a field of another shape.
pub(super) fn smaller_than(case: &Case) -> impl Iterator<Item = Case> + use<> {
    let extent = case.field.extent();
    let seed = case.seed;
    let sides = if extent.width() == extent.height() { 2..extent.width() } else { 0..0 };
    sides.map(|side| Extent::clamped(side, side)).flat_map(move |extent| {
        let seeds = (0..CELLS_PER_SIZE / extent.area()).map(move |trial| seed.nth(trial as u64));
        let random =
            seeds.map(move |seed| Case { field: Preset::Random.field(extent, seed), seed });
        edge_cases(extent, seed).chain(random)
    })
}

/// Returns the fields of this size that a sort is most likely to get wrong.
fn edge_cases(extent: Extent, seed: Seed) -> impl Iterator<Item = Case> {
    let preset = |preset: Preset| preset.field(extent, seed);
    let tallest = Size::clamped(Size::RANDOM_KINDS - 1);
    let all_equal = Field::from_fn(extent, |_| tallest);
    let mut shortest_last = all_equal.clone();
    if let Some(corner) = extent.cells().last() {
        shortest_last.set(corner, Size::default());
    }
    let fields = [
        preset(Preset::Reversed),
        all_equal,
        preset(Preset::Sorted),
        preset(Preset::Turtle),
        preset(Preset::FewUnique),
        shortest_last,
    ];
    fields.into_iter().map(move |field| Case { field, seed })
}
