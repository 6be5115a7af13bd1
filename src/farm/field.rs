//! A field as people write it: a size in every cell.

use super::{Cell, Extent, Reach, obstacles::Obstacles};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How big a cactus is, from 0 to 128.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Size(u8);

impl Size {
    /// The largest size that a field may hold. With it, the longest row can hold 1 to n.
    pub const MAX: Self = Self(Extent::MAX_SIDE);
    /// How many sizes, from 0 up, a random cactus can have.
    pub(crate) const RANDOM_KINDS: usize = 10;
    pub(crate) const LARGEST_RANDOM: Self = Self(Self::RANDOM_KINDS as u8 - 1);

    /// Returns `None` if `size` is past [`Size::MAX`].
    pub fn new(size: u64) -> Option<Self> {
        u8::try_from(size).ok().map(Self).filter(|&size| size <= Self::MAX)
    }

    pub(crate) fn clamped(size: usize) -> Self {
        Self::new(size as u64).unwrap_or(Self::MAX)
    }

    /// The size as a number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A grown cactus in every cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    extent: Extent,
    /// The size in each cell, in the order of [`Extent::cells`].
    sizes: Vec<Size>,
    /// Only a level's field has any. A file, a scene and a share code hold just the sizes.
    pub(super) obstacles: Obstacles,
    /// Which machine is to sort the field.
    reach: Reach,
}

impl Field {
    pub(crate) fn from_fn(extent: Extent, size_at: impl FnMut(Cell) -> Size) -> Self {
        let sizes = extent.cells().map(size_at).collect();
        Self { extent, sizes, obstacles: Obstacles::default(), reach: Reach::default() }
    }

    /// The same field, to be sorted by the machine that has this reach.
    pub fn with_reach(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    /// Which machine is to sort the field. It is the drone, unless [`Self::with_reach`] has chosen.
    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// The width and height.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The rows as on screen and in files: the northmost first.
    pub fn rows(&self) -> impl Iterator<Item = &[Size]> {
        self.sizes.chunks(usize::from(self.extent.width())).rev()
    }

    /// Returns the top of the scale that the field is drawn on: its largest size, and at least the
    /// largest that a random cactus can have.
    pub(crate) fn top_of_scale(&self) -> Size {
        self.sizes.iter().copied().fold(Size::LARGEST_RANDOM, Size::max)
    }

    pub(crate) fn size(&self, cell: Cell) -> Size {
        self.sizes[self.extent.index(cell)]
    }

    pub(crate) fn set(&mut self, cell: Cell, size: Size) {
        self.sizes[self.extent.index(cell)] = size;
    }

    pub(super) fn exchange(&mut self, one: Cell, other: Cell) {
        self.sizes.swap(self.extent.index(one), self.extent.index(other));
    }
}

/// Writes the format that [`crate::files::read_field`] reads.
impl fmt::Display for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            let sizes: Vec<String> = row.iter().map(Size::to_string).collect();
            writeln!(formatter, "{}", sizes.join(" "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
impl Field {
    /// Parses rows from the northmost, separated by `/`.
    pub(crate) fn of(rows: &str) -> Self {
        let sizes = |row: &str| row.split(' ').map(|size| Size(size.parse().unwrap())).collect();
        let rows: Vec<Vec<Size>> = rows.rsplit('/').map(sizes).collect();
        let extent = Extent::new(rows[0].len(), rows.len()).unwrap();
        Self {
            extent,
            sizes: rows.concat(),
            obstacles: Obstacles::default(),
            reach: Reach::default(),
        }
    }
}
