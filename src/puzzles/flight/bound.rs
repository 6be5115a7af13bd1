//! A lower bound on the steps left, which guides the A* search.
//!
//! In a sorted field, no cactus south-west of a cell is larger and none north-east is smaller. So
//! each cactus can end only in some cells. A swap brings at most two cacti one cell nearer to
//! theirs, and the drone must fly within reach of every cactus that is not yet in one.
//!
//! No step lowers the bound by more than 1, so A* first expands a state by a shortest way to it.

use super::state::{CellIndex, PackedFarm};
use crate::farm::{Cell, Extent};

/// The tables from which the fewest steps that a state could still need are estimated.
pub(super) struct LowerBound {
    /// The distance to the nearest cell where a cactus could end, indexed by its cell and its rank.
    distances: Vec<Vec<u8>>,
    /// The moves that the drone needs before it can swap a cactus, indexed by the drone's cell and
    /// the cactus's cell.
    approaches: Vec<Vec<u8>>,
}

impl LowerBound {
    /// Precomputes the bound for every arrangement of the cacti in `start`.
    pub(super) fn new(extent: Extent, start: PackedFarm) -> Self {
        let ranks: Vec<u8> =
            (0..extent.area() as CellIndex).map(|index| start.rank(index)).collect();
        let cacti = ranks.len() as u8;
        let could_end_in = |cell: Cell, rank: u8| {
            let no_larger = ranks.iter().filter(|&&other| other <= rank).count() as u8;
            let no_smaller = cacti - rank;
            let south_west_cells = (cell.x + 1) * (cell.y + 1);
            let north_east_cells = (extent.width() - cell.x) * (extent.height() - cell.y);
            south_west_cells <= no_larger && north_east_cells <= no_smaller
        };
        let distance = |from: Cell, rank| {
            let ends = extent.cells().filter(|&end| could_end_in(end, rank));
            ends.map(|end| from.x.abs_diff(end.x) + from.y.abs_diff(end.y)).min().unwrap_or(0)
        };
        let distances_from = |from| (0..cacti).map(|rank| distance(from, rank)).collect();
        let approaches_from =
            |from| extent.cells().map(|to| extent.moves_to_reach(from, to)).collect();
        Self {
            distances: extent.cells().map(distances_from).collect(),
            approaches: extent.cells().map(approaches_from).collect(),
        }
    }

    /// Returns a number of steps that no plan from `state` can beat.
    pub(super) fn steps_needed(&self, state: PackedFarm) -> usize {
        let approaches = &self.approaches[usize::from(state.drone)];
        let mut total = 0_usize;
        let mut moves = 0;
        for ((index, distances), &approach) in (0..).zip(&self.distances).zip(approaches) {
            let distance = distances[usize::from(state.rank(index))];
            total += usize::from(distance);
            if distance > 0 {
                moves = moves.max(approach);
            }
        }
        total.div_ceil(2) + usize::from(moves)
    }
}
