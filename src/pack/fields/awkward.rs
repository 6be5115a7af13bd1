//! The fields that scripts tend to trip on.

use super::family::{TALLEST, field_of};
use crate::{
    Seed,
    farm::{Cell, Extent, Field, Preset},
};

/// Returns the six fields that a sort is most likely to get wrong. A seed's `grade` is timed on
/// these, so they and their order must stay.
pub(super) fn worst_for_a_sort(extent: Extent, seed: Seed) -> [Field; 6] {
    let preset = |preset: Preset| preset.field(extent, seed);
    let mut sizes = vec![TALLEST; extent.area()];
    let all_equal = field_of(extent, &sizes);
    sizes[extent.area() - 1] = 0;
    [
        preset(Preset::Reversed),
        all_equal,
        preset(Preset::Sorted),
        preset(Preset::Turtle),
        preset(Preset::FewUnique),
        field_of(extent, &sizes),
    ]
}

/// Returns all the awkward fields of this extent. Some may be there twice.
pub(super) fn awkward_fields(extent: Extent, seed: Seed) -> Vec<Field> {
    let mut fields = Vec::from(ramps(extent));
    fields.extend(edge_fields(extent));
    fields.extend(worst_for_a_sort(extent, seed));
    fields
}

/// Returns an even slope of sizes: reversed, with the shortest last, with the tallest first, sorted,
/// and flattened.
fn ramps(extent: Extent) -> [Field; 5] {
    let steps_to_far_corner = usize::from(extent.width() + extent.height() - 2).max(1);
    let rising = |cell: Cell| usize::from(cell.x + cell.y) * TALLEST / steps_to_far_corner;
    let sorted: Vec<usize> = extent.cells().map(rising).collect();
    let changed = |change: fn(&mut [usize])| {
        let mut sizes = sorted.clone();
        change(&mut sizes);
        field_of(extent, &sizes)
    };
    [
        changed(<[usize]>::reverse),
        changed(|sizes| sizes.rotate_left(1)),
        changed(|sizes| sizes.rotate_right(1)),
        changed(|_| {}),
        changed(|sizes| sizes.fill(TALLEST / 2)),
    ]
}

/// Returns the fields that expose a script which counts on a size being there, or not being there.
/// At the smallest extents they are all the fields that can be made of a few sizes.
fn edge_fields(extent: Extent) -> Vec<Field> {
    let area = extent.area();
    let mut all: Vec<Vec<usize>> = Vec::new();
    // One cactus stands out by a single size, at each end of the range of sizes.
    for (usual, odd) in [(0, 1), (1, 0), (TALLEST - 1, TALLEST), (TALLEST, TALLEST - 1)] {
        all.push(vec![usual; area]);
        for place in [0, area - 1] {
            let mut sizes = vec![usual; area];
            sizes[place] = odd;
            all.push(sizes);
        }
    }
    match area {
        ..=2 => all.extend(arrangements(&Vec::from_iter(0..=TALLEST), area)),
        3..=4 => all.extend(arrangements(&[0, 1, TALLEST], area)),
        5..=6 => all.extend(arrangements(&[0, 1], area)),
        _ => {}
    }
    all.iter().map(|sizes| field_of(extent, sizes)).collect()
}

/// Returns every list of this `length` that can be made of the `kinds`.
fn arrangements(kinds: &[usize], length: usize) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..length {
        let mut longer = Vec::new();
        for list in &lists {
            for &kind in kinds {
                longer.push([&list[..], &[kind]].concat());
            }
        }
        lists = longer;
    }
    lists
}
