//! A square of cells, each empty or holding a power of two.

use crate::Seed;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A tile of 2048: a power of two, from 1 up. It is stored as its exponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile(u8);

impl Tile {
    /// The largest tile that a board may start with, 2³⁰. Merges may go past it.
    pub const MAX_GIVEN: Self = Self(30);
    pub(crate) const TWO: Self = Self(1);
    pub(crate) const WINNING: Self = Self(11);

    /// `None` unless `value` is a power of two up to [`Tile::MAX_GIVEN`].
    pub fn new(value: u64) -> Option<Self> {
        let tile = value.is_power_of_two().then(|| Self(value.trailing_zeros() as u8));
        tile.filter(|&tile| tile <= Self::MAX_GIVEN)
    }

    pub(crate) const fn from_exponent(exponent: u8) -> Self {
        Self(exponent)
    }

    pub(crate) fn exponent(self) -> u8 {
        self.0
    }

    /// The number on the tile. The fullest board merges to 2⁴⁰ at most.
    pub fn value(self) -> u64 {
        1 << self.0
    }

    pub(crate) fn doubled(self) -> Self {
        Self(self.0 + 1)
    }

    /// Returns the tile of half the value. The tile 1 stays as it is.
    pub(crate) fn halved(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(formatter)
    }
}

/// A cell of a board. Row 0 is at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

/// The width and height of a board, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Side(u8);

impl Side {
    pub(crate) const CLASSIC: Self = Self(4);
    pub(crate) const MAX: Self = Self(32);

    /// Returns `None` unless `cells` is from 1 to [`Self::MAX`].
    pub(crate) fn new(cells: usize) -> Option<Self> {
        u8::try_from(cells).ok().filter(|cells| (1..=Self::MAX.0).contains(cells)).map(Self)
    }

    /// Returns the valid side that is nearest to `cells`.
    pub(crate) fn clamped(cells: u8) -> Self {
        Self(cells.clamp(1, Self::MAX.0))
    }

    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    /// Whether a classic game can reach 2048. One cell can hold a new 4, and each further cell
    /// allows one more doubling.
    pub(crate) fn has_room_to_win(self) -> bool {
        let largest_exponent = self.spots().count() + 1;
        largest_exponent >= Tile::WINNING.exponent().into()
    }

    /// Returns every spot, in reading order.
    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Spot { row, column }))
    }

    /// Returns the index of `spot` in [`Self::spots`].
    pub(crate) fn index(self, spot: Spot) -> usize {
        usize::from(spot.row) * usize::from(self.0) + usize::from(spot.column)
    }
}

/// A board of 1×1 to 32×32 cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    side: Side,
    cells: Vec<Option<Tile>>,
}

impl Board {
    pub(crate) fn from_fn(side: Side, tile_at: impl FnMut(Spot) -> Option<Tile>) -> Self {
        Self { side, cells: side.spots().map(tile_at).collect() }
    }

    pub(crate) fn empty(side: Side) -> Self {
        Self { side, cells: vec![None; usize::from(side.0).pow(2)] }
    }

    pub(crate) fn from_tiles(side: Side, tiles: impl Iterator<Item = (Spot, Tile)>) -> Self {
        let mut board = Self::empty(side);
        tiles.for_each(|(spot, tile)| board.set(spot, Some(tile)));
        board
    }

    /// Makes a board about a quarter empty. Small boards get few kinds of tile, so that some merge.
    pub(crate) fn random(side: Side, seed: Seed) -> Self {
        let mut rng = seed.rng();
        let kinds = usize::from(side.0).clamp(2, 10);
        Self::from_fn(side, |_| {
            let tile = Tile(1 + rng.below(kinds) as u8);
            let is_filled = rng.below(4) > 0 || side.0 == 1;
            is_filled.then_some(tile)
        })
    }

    pub(crate) fn side(&self) -> Side {
        self.side
    }

    /// The rows from the top; `None` is an empty cell.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Tile>]> {
        self.cells.chunks(usize::from(self.side.0))
    }

    pub(crate) fn tile(&self, spot: Spot) -> Option<Tile> {
        self.cells[self.side.index(spot)]
    }

    pub(crate) fn set(&mut self, spot: Spot, tile: Option<Tile>) {
        self.cells[self.side.index(spot)] = tile;
    }

    /// Returns each tile with its spot, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Spot, Tile)> {
        self.side.spots().zip(&self.cells).filter_map(|(spot, tile)| Some((spot, (*tile)?)))
    }

    /// The largest tile, or `None` on an empty board.
    pub fn largest(&self) -> Option<Tile> {
        self.cells.iter().copied().max().flatten()
    }
}

/// Writes the format of Baekjoon 12100: N, then N rows, with 0 for an empty cell.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.side.0)?;
        for row in self.rows() {
            let values: Vec<_> =
                row.iter().map(|tile| tile.map_or(0, Tile::value).to_string()).collect();
            writeln!(formatter, "{}", values.join(" "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
impl Board {
    /// Parses rows from the top, separated by `/`. A `.` is an empty cell, as are missing rows.
    pub(crate) fn of(rows: &str) -> Self {
        let rows: Vec<Vec<&str>> =
            rows.split('/').map(|row| row.split_whitespace().collect()).collect();
        Self::from_fn(Side::new(rows[0].len()).unwrap(), |spot| {
            let value: u64 =
                rows.get(usize::from(spot.row))?[usize::from(spot.column)].parse().ok()?;
            (value > 0).then(|| Tile(value.ilog2() as u8))
        })
    }
}
