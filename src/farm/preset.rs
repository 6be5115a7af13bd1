//! Fields made from a seed.

use super::{Direction, Extent, Field, Size};
use crate::{Seed, UnknownName, names};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A kind of starting field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Preset {
    /// Sizes 0 to 9, equally likely, as in The Farmer Was Replaced.
    #[default]
    Random,
    /// Already in order.
    Sorted,
    /// The largest in the south-west corner.
    Reversed,
    /// Sorted, but for a few exchanges within rows and columns.
    NearlySorted,
    /// Only three different sizes.
    FewUnique,
    /// Each row ascends, but its smallest cactus stands at the far end.
    Turtle,
    /// The sizes 1 to n in a random order. Over 128 cells, each of 1 to 128 comes about equally often.
    Shuffled,
}

impl Preset {
    /// Every preset, in the order that menus show.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Sorted,
        Self::Reversed,
        Self::NearlySorted,
        Self::FewUnique,
        Self::Turtle,
        Self::Shuffled,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Sorted => "sorted",
            Self::Reversed => "reversed",
            Self::NearlySorted => "nearly-sorted",
            Self::FewUnique => "few-unique",
            Self::Turtle => "turtle",
            Self::Shuffled => "shuffled",
        }
    }

    pub(crate) fn uses_seed(self) -> bool {
        matches!(self, Self::Random | Self::NearlySorted | Self::FewUnique | Self::Shuffled)
    }

    /// The field of this kind for `seed`.
    pub fn field(self, extent: Extent, seed: Seed) -> Field {
        let mut rng = seed.rng();
        let width = usize::from(extent.width());
        let height = usize::from(extent.height());
        // Sizes climb from corner to corner, so sorted and reversed differ in every line.
        let far_corner = width + height - 2;
        let slope = |distance: usize| {
            distance * Size::RANDOM_KINDS / (far_corner + 1).max(Size::RANDOM_KINDS)
        };
        let different_sizes = extent.area().min(Size::MAX.get().into());
        let mut field = Field::from_fn(extent, |cell| {
            let x = usize::from(cell.x);
            let y = usize::from(cell.y);
            // A field of one column has its turtle at the north end.
            let is_at_far_end = if width == 1 { y + 1 == height } else { x + 1 == width };
            Size::clamped(match self {
                Self::Random => rng.below(Size::RANDOM_KINDS),
                Self::FewUnique => [1, 5, 9][rng.below(3)],
                Self::Sorted | Self::NearlySorted => slope(x + y),
                Self::Reversed => slope(far_corner - x - y),
                Self::Turtle if is_at_far_end => 0,
                Self::Turtle => (1 + slope(x + y)).min(Size::RANDOM_KINDS - 1),
                Self::Shuffled => 1 + extent.index(cell) * different_sizes / extent.area(),
            })
        });
        match self {
            Self::NearlySorted => disturb(&mut field, &mut rng),
            Self::Shuffled => shuffle(&mut field, &mut rng),
            _ => {}
        }
        field
    }
}

/// Shuffles the field by Fisher and Yates's method. `rand`'s own shuffle may change between its
/// versions, and a seed must keep its field.
fn shuffle(field: &mut Field, rng: &mut crate::seed::Rng) {
    let cells: Vec<_> = field.extent().cells().collect();
    for last in (1..cells.len()).rev() {
        field.exchange(cells[last], cells[rng.below(last + 1)]);
    }
}

/// Makes one exchange for every 16 cells, each between two cacti up to three cells apart.
fn disturb(field: &mut Field, rng: &mut crate::seed::Rng) {
    let extent = field.extent();
    let cells: Vec<_> = extent.cells().collect();
    for _ in 0..cells.len().div_ceil(16) {
        let from = cells[rng.below(cells.len())];
        let mut ways = Direction::ALL.to_vec();
        ways.retain(|&way| extent.neighbour(from, way).is_some());
        let Some(&way) = ways.get(rng.below(ways.len())) else { return };
        let mut to = from;
        for _ in 0..=rng.below(3) {
            to = extent.neighbour(to, way).unwrap_or(to);
        }
        field.exchange(from, to);
    }
}

impl FromStr for Preset {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        names::find("name-of-preset", name, Self::ALL, Self::name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::farm::Farm;

    fn field(preset: Preset, size: &str) -> Field {
        preset.field(size.parse().unwrap(), Seed(1))
    }

    #[test]
    fn a_row_of_five_is_what_each_name_says() {
        assert_eq!(field(Preset::Sorted, "5x1"), Field::of("0 1 2 3 4"));
        assert_eq!(field(Preset::Reversed, "5x1"), Field::of("4 3 2 1 0"));
        assert_eq!(field(Preset::Turtle, "5x1"), Field::of("1 2 3 4 0"));
        assert_eq!(field(Preset::Turtle, "1x3"), Field::of("0/2/1"));
    }

    #[test]
    fn only_the_sorted_preset_starts_sorted() {
        for size in ["8", "32", "128x3"] {
            for &preset in Preset::ALL {
                let sorted = Farm::planted(&field(preset, size)).is_sorted();
                assert_eq!(sorted, preset == Preset::Sorted, "{preset:?} at {size}");
            }
        }
    }

    #[test]
    fn a_shuffled_field_has_each_size_from_1_equally_often() {
        for (size, largest, times) in
            [("128x1", 128, 1), ("1x7", 7, 1), ("4", 16, 1), ("32", 128, 8)]
        {
            let field = field(Preset::Shuffled, size);
            let mut sizes = Vec::from_iter(field.rows().flatten().map(|size| size.get()));
            sizes.sort_unstable();
            let expected = (1..=largest).flat_map(|size| std::iter::repeat_n(size, times));
            assert_eq!(sizes, Vec::from_iter(expected), "{size}");
        }
    }

    #[test]
    fn every_preset_fills_a_single_cell() {
        for &preset in Preset::ALL {
            assert_eq!(field(preset, "1").rows().flatten().count(), 1);
        }
    }
}
