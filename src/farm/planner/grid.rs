//! Numbers the field's cells inside a margin, so the searches need no bounds checks or edge cases.

use crate::farm::{Cell, Direction, Extent, Field, Size};
use std::ops::{Index, IndexMut};

/// The swaps up to this many moves from the drone are precomputed.
const PRECOMPUTED_MOVES: u8 = 3;

/// The index of a cell of the field or of its margin. Indices grow to the east and north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u16);

/// The difference between two spots. Within the field, each displacement has its own offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offset(u16);

impl Spot {
    pub(super) fn plus(self, offset: Offset) -> Self {
        Self(self.0.wrapping_add(offset.0))
    }

    pub(super) fn minus(self, offset: Offset) -> Self {
        Self(self.0.wrapping_sub(offset.0))
    }

    pub(super) fn offset_to(self, other: Self) -> Offset {
        Offset(other.0.wrapping_sub(self.0))
    }
}

impl From<Spot> for u16 {
    fn from(spot: Spot) -> Self {
        spot.0
    }
}

impl From<Offset> for u16 {
    fn from(offset: Offset) -> Self {
        offset.0
    }
}

/// An array with a value for every possible spot or offset, so that no index is out of bounds.
#[derive(Clone)]
pub(super) struct Table<T>(Box<[T; 1 << u16::BITS]>);

impl<T: Copy + Default> Table<T> {
    pub(super) fn new() -> Self {
        Self(Box::new([T::default(); _]))
    }

    pub(super) fn swap(&mut self, one: Spot, other: Spot) {
        self.0.swap(usize::from(one.0), usize::from(other.0));
    }
}

impl<T, Key: Into<u16>> Index<Key> for Table<T> {
    type Output = T;

    fn index(&self, key: Key) -> &T {
        &self.0[usize::from(key.into())]
    }
}

impl<T, Key: Into<u16>> IndexMut<Key> for Table<T> {
    fn index_mut(&mut self, key: Key) -> &mut T {
        &mut self.0[usize::from(key.into())]
    }
}

/// The size at each spot; `None` in the margin.
pub(super) type Sizes = Table<Option<Size>>;

/// A swap, and where the drone is when it makes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Swap {
    pub(super) drone: Spot,
    pub(super) beside: Spot,
}

/// A field's geometry in terms of spots, with the swaps near each spot worked out in advance.
pub(super) struct PaddedGrid {
    pub(super) extent: Extent,
    /// The spots inside the field, in the order of [`Extent::cells`].
    pub(super) spots: Vec<Spot>,
    /// The precomputed swaps, indexed by the number of moves and then by the drone's spot.
    precomputed: Vec<Vec<Vec<Swap>>>,
}

impl PaddedGrid {
    pub(super) fn new(extent: Extent) -> Self {
        let mut grid = Self { extent, spots: Vec::new(), precomputed: Vec::new() };
        grid.spots = extent.cells().map(|cell| grid.spot(cell)).collect();
        let list = |moves| {
            let mut lists = Vec::new();
            for &drone in &grid.spots {
                lists.resize(usize::from(drone.0), Vec::new());
                lists.push(grid.find_swaps(drone, moves).collect());
            }
            lists
        };
        grid.precomputed = (0..=PRECOMPUTED_MOVES).map(list).collect();
        grid
    }

    /// The length of a row. It is over twice the width, so that east and west offsets never clash.
    fn stride(&self) -> u16 {
        2 * u16::from(self.extent.width()) + 1
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        // The first row of spots is margin.
        Spot((u16::from(cell.y) + 1) * self.stride() + u16::from(cell.x))
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell { x: (spot.0 % self.stride()) as u8, y: (spot.0 / self.stride() - 1) as u8 }
    }

    pub(super) fn offset(&self, east: i32, north: i32) -> Offset {
        Offset((north * i32::from(self.stride()) + east) as u16)
    }

    /// Returns the offsets one cell east and north: the directions in which sizes must not fall.
    pub(super) fn ascents(&self) -> [Offset; 2] {
        [self.offset(1, 0), self.offset(0, 1)]
    }

    pub(super) fn sizes(&self, field: &Field) -> Sizes {
        let mut sizes = Sizes::new();
        for cell in self.extent.cells() {
            sizes[self.spot(cell)] = Some(field.size(cell));
        }
        sizes
    }

    /// Returns the most moves that the drone needs between any two cells.
    pub(super) fn diameter(&self) -> u8 {
        self.extent.width() / 2 + self.extent.height() / 2
    }

    /// Visits the swaps that the drone can make after exactly `moves` moves, and no sooner.
    pub(super) fn for_swaps_after(&self, drone: Spot, moves: u8, visit: impl FnMut(Swap)) {
        match self.precomputed.get(usize::from(moves)) {
            Some(lists) => lists[usize::from(drone.0)].iter().copied().for_each(visit),
            None => self.find_swaps(drone, moves).for_each(visit),
        }
    }

    /// Works out the swaps that [`Self::for_swaps_after`] visits.
    fn find_swaps(&self, drone: Spot, moves: u8) -> impl Iterator<Item = Swap> {
        let from = self.cell(drone);
        self.cells_after(from, moves).flat_map(move |stop| {
            Direction::ALL
                .into_iter()
                .filter_map(move |way| self.extent.neighbour(stop, way))
                // A swap with a nearer cell could have been made sooner, from that cell.
                .filter(move |&beside| self.extent.moves_between(from, beside) >= moves)
                .map(move |beside| Swap { drone: self.spot(stop), beside: self.spot(beside) })
        })
    }

    /// Returns the cells that are exactly `moves` moves from `from`, by the shortest way.
    fn cells_after(&self, from: Cell, moves: u8) -> impl Iterator<Item = Cell> {
        let width = self.extent.width();
        let height = self.extent.height();
        (moves.saturating_sub(height / 2)..=moves.min(width / 2)).flat_map(move |across| {
            either_way(from.x, across, width).flat_map(move |x| {
                either_way(from.y, moves - across, height).map(move |y| Cell { x, y })
            })
        })
    }
}

/// Returns the one or two places that are `moves` from `place` on a ring of `length` places.
fn either_way(place: u8, moves: u8, length: u8) -> impl Iterator<Item = u8> {
    let ahead = (place + moves) % length;
    let behind = (place + (length - moves)) % length;
    std::iter::once(ahead).chain((behind != ahead).then_some(behind))
}
