//! A small farm packed into a few bytes, so that the search can store many.

use crate::{
    farm::{Cell, Command, Direction, DroneId, Extent, Farm},
    puzzles::notation::moves_and_swaps,
};

const RANK_BITS: u8 = 4;
const RANK_MASK: u64 = (1 << RANK_BITS) - 1;
const MAX_CELLS: usize = (u64::BITS / RANK_BITS as u32) as usize;

/// A cell's index in [`Extent::cells`].
pub(super) type CellIndex = u8;

/// One state of the search: the order of the cacti, and where the drone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PackedFarm {
    /// Each cell's [rank](Self::rank) in [`RANK_BITS`] bits, with the first cell in the lowest.
    ranks: u64,
    pub(super) drone: CellIndex,
}

impl PackedFarm {
    /// Returns `None` if the farm is too large, has no drone, or has a cell with no grown cactus.
    pub(super) fn of(farm: &Farm) -> Option<Self> {
        let extent = farm.extent();
        if extent.area() > MAX_CELLS {
            return None;
        }
        let size = |cell| farm.cactus(cell).filter(|cactus| cactus.grown).map(|cactus| cactus.size);
        let sizes: Vec<_> = extent.cells().map(size).collect::<Option<_>>()?;
        let rank = |size| sizes.iter().filter(|&other| other < size).count() as u64;
        let ranks = sizes.iter().rfold(0, |ranks, size| ranks << RANK_BITS | rank(size));
        Some(Self { ranks, drone: index_of(extent, farm.drone(DroneId::FIRST)?) })
    }

    /// Returns how many cacti are smaller than the one at `index`.
    pub(super) fn rank(self, index: CellIndex) -> u8 {
        (self.ranks >> (index * RANK_BITS) & RANK_MASK) as u8
    }

    /// Returns the state after the drone swaps its cactus with the one at `index`.
    fn swapped_with(self, index: CellIndex) -> Self {
        // XOR with the difference of two ranks turns each into the other.
        let difference = u64::from(self.rank(self.drone) ^ self.rank(index));
        let change = difference << (self.drone * RANK_BITS) | difference << (index * RANK_BITS);
        Self { ranks: self.ranks ^ change, ..self }
    }
}

/// The farm's geometry, precomputed for every cell.
pub(super) struct MoveTable {
    /// For each cell, the possible commands and the cell that each moves to or swaps with.
    options: Vec<Vec<(Command, CellIndex)>>,
    /// Each pair of neighbours, with the one that should be smaller first.
    pairs: Vec<(CellIndex, CellIndex)>,
}

impl MoveTable {
    pub(super) fn new(extent: Extent) -> Self {
        let reach = |cell, command| match command {
            Command::Move(direction) => Some(extent.wrapping_neighbour(cell, direction)),
            Command::Swap(direction) => extent.neighbour(cell, direction),
            _ => None,
        };
        let option = |cell, command| Some((command, index_of(extent, reach(cell, command)?)));
        let options_at =
            |cell| moves_and_swaps().filter_map(|command| option(cell, command)).collect();
        let pairs_from = |cell| {
            [Direction::North, Direction::East].into_iter().filter_map(move |direction| {
                Some((index_of(extent, cell), index_of(extent, extent.neighbour(cell, direction)?)))
            })
        };
        Self {
            options: extent.cells().map(options_at).collect(),
            pairs: extent.cells().flat_map(pairs_from).collect(),
        }
    }

    /// Returns each command that is possible in `from`, with the state that it leads to.
    pub(super) fn steps_from(
        &self,
        from: PackedFarm,
    ) -> impl Iterator<Item = (Command, PackedFarm)> {
        self.options[usize::from(from.drone)].iter().map(move |&(command, index)| match command {
            Command::Swap(_) => (command, from.swapped_with(index)),
            _ => (command, PackedFarm { drone: index, ..from }),
        })
    }

    pub(super) fn is_sorted(&self, state: PackedFarm) -> bool {
        self.pairs.iter().all(|&(low, high)| state.rank(low) <= state.rank(high))
    }
}

fn index_of(extent: Extent, cell: Cell) -> CellIndex {
    extent.index(cell) as CellIndex
}
