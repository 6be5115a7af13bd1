//! Cells, lines and directions. (0, 0) is the south-west corner; East is +x and North is +y.

use crate::message::{Explain, Message, message};
use serde::{Deserialize, Serialize};
use std::{fmt, num::IntErrorKind::PosOverflow, str::FromStr};

/// One of the four ways in which a drone can move, swap or measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    /// Whether sizes grow this way in a sorted field.
    pub(crate) fn ascends(self) -> bool {
        matches!(self, Self::North | Self::East)
    }

    /// Returns how one move this way changes x and y.
    pub(crate) fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, 1),
            Self::East => (1, 0),
            Self::South => (0, -1),
            Self::West => (-1, 0),
        }
    }
}

/// A place on a field, counted in cells from the south-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

/// A row, named by its y, or a column, named by its x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Line {
    Row(u8),
    Column(u8),
}

impl Line {
    /// Returns the cell `place` cells from the line's west or south end.
    pub(crate) fn cell(self, place: u8) -> Cell {
        match self {
            Self::Row(y) => Cell { x: place, y },
            Self::Column(x) => Cell { x, y: place },
        }
    }

    /// Returns how many cells `cell` is from the line's west or south end.
    pub(super) fn place(self, cell: Cell) -> u8 {
        match self {
            Self::Row(_) => cell.x,
            Self::Column(_) => cell.y,
        }
    }

    pub(crate) fn length(self, extent: Extent) -> u8 {
        match self {
            Self::Row(_) => extent.width(),
            Self::Column(_) => extent.height(),
        }
    }

    /// Returns the direction in which the line's sizes must grow.
    pub(super) fn forward(self) -> Direction {
        match self {
            Self::Row(_) => Direction::East,
            Self::Column(_) => Direction::North,
        }
    }
}

/// A field's width and height, each from 1 to [`Extent::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    width: u8,
    height: u8,
}

/// Why a width and height make no field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ExtentError {
    /// A side is 0 or past the limit.
    OutOfRange,
    /// The text is neither `N` nor `WxH`.
    Malformed,
}

impl Explain for ExtentError {
    fn message(&self) -> Message {
        match self {
            Self::OutOfRange => message!("extent-out-of-range", most = Extent::MAX_SIDE),
            Self::Malformed => message!("extent-malformed"),
        }
    }
}

impl Extent {
    /// The longest side that a field may have.
    pub const MAX_SIDE: u8 = 128;

    /// Checks both sides against the limit.
    pub fn new(width: usize, height: usize) -> Result<Self, ExtentError> {
        let checked = |side: usize| match u8::try_from(side) {
            Ok(side @ 1..=Self::MAX_SIDE) => Ok(side),
            _ => Err(ExtentError::OutOfRange),
        };
        Ok(Self { width: checked(width)?, height: checked(height)? })
    }

    pub(crate) fn clamped(width: u8, height: u8) -> Self {
        Self { width: width.clamp(1, Self::MAX_SIDE), height: height.clamp(1, Self::MAX_SIDE) }
    }

    /// Cells from west to east.
    pub fn width(self) -> u8 {
        self.width
    }

    /// Cells from south to north.
    pub fn height(self) -> u8 {
        self.height
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.x < self.width() && cell.y < self.height()
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Returns the index of `cell` in [`Self::cells`].
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Returns every cell, row by row from the south-west corner.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { x, y }))
    }

    /// Returns the next cell, or `None` at the edge. Swaps and the sort order do not wrap.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (dx, dy) = direction.offset();
        let x = cell.x.checked_add_signed(dx).filter(|&x| x < self.width)?;
        let y = cell.y.checked_add_signed(dy).filter(|&y| y < self.height)?;
        Some(Cell { x, y })
    }

    /// Returns the next cell, wrapping round the edge as moves and measurements do.
    pub(crate) fn wrapping_neighbour(self, cell: Cell, direction: Direction) -> Cell {
        self.neighbour(cell, direction).unwrap_or(match direction {
            Direction::North => Cell { y: 0, ..cell },
            Direction::East => Cell { x: 0, ..cell },
            Direction::South => Cell { y: self.height - 1, ..cell },
            Direction::West => Cell { x: self.width - 1, ..cell },
        })
    }

    /// Returns the fewest moves between two cells, wrapping round the edge if that is shorter.
    pub(crate) fn moves_between(self, from: Cell, to: Cell) -> u8 {
        let along = |straight: u8, length: u8| straight.min(length - straight);
        along(from.x.abs_diff(to.x), self.width) + along(from.y.abs_diff(to.y), self.height)
    }

    /// Returns the fewest moves before a drone at `from` can swap the cactus at `to`.
    pub(crate) fn moves_to_reach(self, from: Cell, to: Cell) -> u8 {
        let beside = Direction::ALL.into_iter().filter_map(|way| self.neighbour(to, way));
        beside.chain([to]).map(|stop| self.moves_between(from, stop)).min().unwrap_or(0)
    }
}

impl Default for Extent {
    fn default() -> Self {
        Self { width: 8, height: 8 }
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Extent {
    type Err = ExtentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |digits: &str| match digits.trim().parse::<usize>() {
            Ok(side) => Ok(side),
            Err(error) if *error.kind() == PosOverflow => Err(ExtentError::OutOfRange),
            Err(_) => Err(ExtentError::Malformed),
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}
