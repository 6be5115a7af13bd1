//! A small farm packed into a few bytes, so that a search can remember very many.

use crate::{
    farm::{Cell, Command, Direction, DroneId, Extent, Farm},
    puzzles::notation::moves_and_swaps,
};

const RANK_BITS: u8 = 4;
const RANK_MASK: u64 = (1 << RANK_BITS) - 1;
const MAX_CELLS: usize = (u64::BITS / RANK_BITS as u32) as usize;

/// A cell, by its place in [`Extent::cells`].
pub(super) type Place = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    ranks: u64,
    pub(super) drone: Place,
}

impl Position {
    /// `None` if the farm is too large, or lacks its drone or a grown cactus somewhere.
    pub(super) fn of(farm: &Farm) -> Option<Self> {
        let extent = Some(farm.extent()).filter(|extent| extent.area() <= MAX_CELLS)?;
        let size = |cell| farm.cactus(cell).filter(|cactus| cactus.grown).map(|cactus| cactus.size);
        let sizes: Vec<_> = extent.cells().map(size).collect::<Option<_>>()?;
        let rank = |size| sizes.iter().filter(|&other| other < size).count() as u64;
        let ranks = sizes.iter().rfold(0, |ranks, size| ranks << RANK_BITS | rank(size));
        Some(Self { ranks, drone: place_of(extent, farm.drone(DroneId::FIRST)?) })
    }

    /// How many cacti are smaller than the one at `place`.
    pub(super) fn rank(self, place: Place) -> u8 {
        (self.ranks >> (place * RANK_BITS) & RANK_MASK) as u8
    }

    fn swapped_with(self, place: Place) -> Self {
        let difference = u64::from(self.rank(self.drone) ^ self.rank(place));
        let change = difference << (self.drone * RANK_BITS) | difference << (place * RANK_BITS);
        Self { ranks: self.ranks ^ change, ..self }
    }
}

/// The farm's geometry, worked out once for every cell.
pub(super) struct Map {
    /// From each place, the commands that can be carried out, and the place that each reaches.
    options: Vec<Vec<(Command, Place)>>,
    /// Each pair of neighbours, the one that should be smaller first.
    pairs: Vec<(Place, Place)>,
}

impl Map {
    pub(super) fn new(extent: Extent) -> Self {
        let reach = |cell, command| match command {
            Command::Move(direction) => Some(extent.wrapping_neighbour(cell, direction)),
            Command::Swap(direction) => extent.neighbour(cell, direction),
            _ => None,
        };
        let option = |cell, command| Some((command, place_of(extent, reach(cell, command)?)));
        let options_at =
            |cell| moves_and_swaps().filter_map(|command| option(cell, command)).collect();
        let pairs_from = |cell| {
            [Direction::North, Direction::East].into_iter().filter_map(move |direction| {
                Some((place_of(extent, cell), place_of(extent, extent.neighbour(cell, direction)?)))
            })
        };
        Self {
            options: extent.cells().map(options_at).collect(),
            pairs: extent.cells().flat_map(pairs_from).collect(),
        }
    }

    pub(super) fn steps_from(&self, from: Position) -> impl Iterator<Item = (Command, Position)> {
        self.options[usize::from(from.drone)].iter().map(move |&(command, place)| match command {
            Command::Swap(_) => (command, from.swapped_with(place)),
            _ => (command, Position { drone: place, ..from }),
        })
    }

    pub(super) fn is_sorted(&self, position: Position) -> bool {
        self.pairs.iter().all(|&(low, high)| position.rank(low) <= position.rank(high))
    }
}

fn place_of(extent: Extent, cell: Cell) -> Place {
    extent.index(cell) as Place
}
