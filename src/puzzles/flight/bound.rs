//! How many steps a position needs at the least.
//!
//! In a sorted field, no cactus to the south-west of a cell is larger and none to the north-east is
//! smaller. That leaves each cactus only some cells to end in. A swap brings two cacti one cell
//! nearer to theirs at best, and the drone must fly within reach of each that is not yet in one.
//!
//! No step lowers the bound by more than 1, so the search first comes to a position by a shortest way.

use super::position::{Place, Position};
use crate::farm::{Cell, Extent};

pub(super) struct Bound {
    /// By place and rank: how far such a cactus is from the nearest cell where it could end.
    strays: Vec<Vec<u8>>,
    /// By the drone's place and another: the moves before it can swap the cactus there.
    approaches: Vec<Vec<u8>>,
}

impl Bound {
    /// For every position with the same cacti as `start`.
    pub(super) fn new(extent: Extent, start: Position) -> Self {
        let ranks: Vec<u8> = (0..extent.area() as Place).map(|place| start.rank(place)).collect();
        let cacti = ranks.len() as u8;
        let could_end_in = |cell: Cell, rank: u8| {
            let no_larger = ranks.iter().filter(|&&other| other <= rank).count() as u8;
            (cell.x + 1) * (cell.y + 1) <= no_larger
                && (extent.width() - cell.x) * (extent.height() - cell.y) <= cacti - rank
        };
        let stray = |from: Cell, rank| {
            let ends = extent.cells().filter(|&end| could_end_in(end, rank));
            ends.map(|end| from.x.abs_diff(end.x) + from.y.abs_diff(end.y)).min().unwrap_or(0)
        };
        let strays_from = |from| (0..cacti).map(|rank| stray(from, rank)).collect();
        let approaches_from =
            |from| extent.cells().map(|to| extent.moves_to_reach(from, to)).collect();
        Self {
            strays: extent.cells().map(strays_from).collect(),
            approaches: extent.cells().map(approaches_from).collect(),
        }
    }

    pub(super) fn steps_needed(&self, position: Position) -> usize {
        let approaches = &self.approaches[usize::from(position.drone)];
        let (mut strayed, mut moves) = (0_usize, 0);
        for ((place, strays), &approach) in (0..).zip(&self.strays).zip(approaches) {
            let stray = strays[usize::from(position.rank(place))];
            strayed += usize::from(stray);
            if stray > 0 {
                moves = moves.max(approach);
            }
        }
        strayed.div_ceil(2) + usize::from(moves)
    }
}
