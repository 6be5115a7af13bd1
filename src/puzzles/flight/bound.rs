//! How many steps a position needs at the least.
//!
//! In a sorted field, no cactus to the south-west of a cell is larger and none to the north-east is
//! smaller. That leaves each cactus only some cells to end in. A swap brings two cacti one cell
//! nearer to theirs at best, and the drone must fly within reach of each that is not yet in one.
//!
//! No step lowers the bound by more than 1, so the search first comes to a position by a shortest way.

use super::position::{Place, Position};
use crate::farm::{Cell, Direction, Extent};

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
        let approach = |from, to| {
            let beside = Direction::ALL.into_iter().filter_map(|way| extent.neighbour(to, way));
            beside.map(|stop| moves(extent, from, stop)).fold(moves(extent, from, to), u8::min)
        };
        let strays_from = |from| (0..cacti).map(|rank| stray(from, rank)).collect();
        let approaches_from = |from| extent.cells().map(|to| approach(from, to)).collect();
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

/// The shortest flight, round the edge if that helps.
fn moves(extent: Extent, from: Cell, to: Cell) -> u8 {
    let along = |straight: u8, length: u8| straight.min(length - straight);
    along(from.x.abs_diff(to.x), extent.width()) + along(from.y.abs_diff(to.y), extent.height())
}
