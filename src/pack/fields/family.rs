//! The kinds of field that a level may promise, such as "sorted but for the last cactus".

use crate::{
    farm::{Extent, Field, Size},
    seed::Rng,
};

/// The promise that a level makes about its fields, which decides what a script is tried on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pack) enum Family {
    /// Nothing is promised.
    Any,
    /// The tallest cactus is just east or just north of the drone.
    Fork,
    /// Exactly one cactus has size 9.
    OneNine,
    /// The row is sorted, except that the tallest is at the west end.
    GiantFirst,
    /// The row is sorted, except that the shortest is at the east end.
    TurtleLast,
    /// One pass to the east sorts the row.
    OnePass,
    /// A script must sort any row, but the rows that it is timed on need two passes at most.
    NearlySorted,
    /// Sorting each row sorts the field.
    ShuffledRows,
    /// The field is sorted, except for the north-east corner.
    Stray,
}

/// The largest size that a random cactus has.
pub(super) const TALLEST: usize = Size::RANDOM_KINDS - 1;
/// The cactus that strays into the north-east corner has a size below this.
const STRAY_SIZES: usize = 3;

impl Family {
    /// Each family, by the name that a level's `fields` gives it.
    pub(super) const NAMED: [(&str, Self); 9] = [
        ("any", Self::Any),
        ("fork", Self::Fork),
        ("one-nine", Self::OneNine),
        ("giant-first", Self::GiantFirst),
        ("turtle-last", Self::TurtleLast),
        ("one-pass", Self::OnePass),
        ("nearly-sorted", Self::NearlySorted),
        ("shuffled-rows", Self::ShuffledRows),
        ("stray", Self::Stray),
    ];

    /// Makes a random field that keeps this family's promise.
    pub(super) fn random_field(self, extent: Extent, rng: &mut Rng) -> Field {
        let area = extent.area();
        let width = usize::from(extent.width());
        // The sizes go up to `top`. Two families leave room above it, for their one tallest cactus.
        let top = match self {
            Self::Fork => rng.below(TALLEST),
            Self::OneNine => TALLEST - 1,
            _ => TALLEST,
        };
        let mut sizes: Vec<usize> = (0..area).map(|_| rng.below(top + 1)).collect();
        if !matches!(self, Self::Any | Self::Fork | Self::OneNine) {
            sort(&mut sizes, width);
        }
        match self {
            Self::Any => {}
            Self::Fork => {
                let east_or_north = [1, width][rng.below(2)];
                sizes[east_or_north % area] = top + 1;
            }
            Self::OneNine => sizes[rng.below(area)] = TALLEST,
            Self::GiantFirst => sizes.rotate_right(1),
            Self::TurtleLast => sizes.rotate_left(1),
            Self::OnePass => undo_pass(&mut sizes, 2, rng),
            Self::NearlySorted => (0..2).for_each(|_| undo_pass(&mut sizes, 1, rng)),
            Self::ShuffledRows => sizes.chunks_mut(width).for_each(|row| rng.shuffle(row)),
            Self::Stray => sizes[area - 1] = rng.below(STRAY_SIZES),
        }
        field_of(extent, &sizes)
    }

    /// Whether a script may be asked to handle `field`.
    pub(super) fn allows(self, field: &Field) -> bool {
        let mut sizes = sizes_of(field);
        let width = usize::from(field.extent().width());
        let tallest = sizes.iter().copied().max().unwrap_or_default();
        let has_one_tallest = sizes.iter().filter(|&&size| size == tallest).count() == 1;
        // The arms that do not return mend the family's one flaw. The field must then be sorted.
        match self {
            Self::Any | Self::NearlySorted => return true,
            Self::Fork => {
                let is_tallest = |place| sizes.get(place) == Some(&tallest);
                return has_one_tallest && (is_tallest(1) || is_tallest(width));
            }
            Self::OneNine => return has_one_tallest && tallest == TALLEST,
            Self::GiantFirst => sizes.rotate_left(1),
            Self::TurtleLast => sizes.rotate_right(1),
            Self::OnePass => pass(&mut sizes),
            Self::ShuffledRows => sizes.chunks_mut(width).for_each(<[usize]>::sort_unstable),
            Self::Stray => sizes[field.extent().area() - 1] = tallest,
        }
        let before = sizes.clone();
        sort(&mut sizes, width);
        sizes == before
    }
}

/// Makes a field of `sizes`. A list of sizes goes row by row from the south-west.
pub(super) fn field_of(extent: Extent, sizes: &[usize]) -> Field {
    Field::from_fn(extent, |cell| Size::clamped(sizes[extent.index(cell)]))
}

fn sizes_of(field: &Field) -> Vec<usize> {
    field.extent().cells().map(|cell| field.size(cell).get().into()).collect()
}

/// Sorts the rows, and then the columns.
fn sort(sizes: &mut [usize], width: usize) {
    sizes.chunks_mut(width).for_each(<[usize]>::sort_unstable);
    for x in 0..width {
        let mut column: Vec<usize> = sizes.iter().copied().skip(x).step_by(width).collect();
        column.sort_unstable();
        for (size, sorted) in sizes.iter_mut().skip(x).step_by(width).zip(column) {
            *size = sorted;
        }
    }
}

/// Makes one pass of bubble sort to the east.
fn pass(row: &mut [usize]) {
    for place in 1..row.len() {
        row[place - 1..=place].sort_unstable();
    }
}

/// Makes a pass backwards, swapping each pair with a chance of `thirds` in three.
fn undo_pass(row: &mut [usize], thirds: usize, rng: &mut Rng) {
    for place in (1..row.len()).rev() {
        if rng.below(3) < thirds {
            row.swap(place - 1, place);
        }
    }
}
