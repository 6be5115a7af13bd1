//! A board of one byte a cell, with a slide tuned for the search.

use super::Goal;
use crate::tiles::{Board, Side, Slide, Tile};

const EMPTY: u8 = 0;

/// A cell as a byte. Doubling a tile adds 1.
pub(super) fn code(cell: Option<Tile>) -> u8 {
    cell.map_or(EMPTY, |tile| tile.exponent() + 1)
}

pub(super) fn tile(code: u8) -> Option<Tile> {
    code.checked_sub(1).map(Tile::from_exponent)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Packed {
    side: usize,
    /// In reading order.
    cells: Box<[u8]>,
}

impl Packed {
    pub(super) fn new(board: &Board) -> Self {
        let cells = board.rows().flatten().map(|&cell| code(cell)).collect();
        Self { side: board.side().get().into(), cells }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.cells
    }

    /// Writes the slid board over `result`, which has the same side.
    pub(super) fn slide_into(&self, slide: Slide, result: &mut Self) {
        let side = self.side;
        let (first_wall, inward, next_line) = match slide {
            Slide::Up => (0, side.cast_signed(), 1),
            Slide::Down => (side * (side - 1), -side.cast_signed(), 1),
            Slide::Left => (0, 1, side),
            Slide::Right => (side - 1, -1, side),
        };
        result.cells.fill(EMPTY);
        let mut tiles = [EMPTY; Side::MAX.get() as usize + 1];
        // Both inner loops add a comparison's outcome, because a branch on it is hard to predict.
        for wall in (0..side).map(|line| first_wall + line * next_line) {
            let (mut from, mut count) = (wall, 0);
            for _ in 0..side {
                tiles[count] = self.cells[from];
                count += usize::from(self.cells[from] != EMPTY);
                from = from.wrapping_add_signed(inward);
            }
            tiles[count] = EMPTY;
            let (mut to, mut next) = (wall, 0);
            while next < count {
                let merges = tiles[next] == tiles[next + 1];
                result.cells[to] = tiles[next] + u8::from(merges);
                next += 1 + usize::from(merges);
                to = to.wrapping_add_signed(inward);
            }
        }
    }

    /// False if the goal is out of reach wherever the tiles stood. A tile doubles at most once a
    /// move, so only those within `goal.moves` doublings count, and they must add up to the goal.
    pub(super) fn has_enough_for(&self, goal: Goal) -> bool {
        let target = code(Some(goal.tile));
        let smallest_useful = target.saturating_sub(goal.moves).max(1);
        let worth = |&cell: &u8| u64::from(cell >= smallest_useful) << cell;
        self.cells.iter().map(worth).sum::<u64>() >= 1 << target
    }

    /// A slide that makes `tile`, found without sliding: two halves of it must see each other.
    pub(super) fn slide_that_makes(&self, tile: Tile) -> Option<Slide> {
        let half = code(Some(tile)) - 1;
        let sees_twin = |index: usize, stride: usize, cells_beyond: usize| {
            let line = self.cells[index..].iter().step_by(stride).skip(1);
            line.take(cells_beyond).find(|&&cell| cell != EMPTY) == Some(&half)
        };
        (0..self.cells.len()).filter(|&index| self.cells[index] == half).find_map(|index| {
            if sees_twin(index, self.side, self.side) {
                Some(Slide::Up)
            } else {
                sees_twin(index, 1, self.side - 1 - index % self.side).then_some(Slide::Left)
            }
        })
    }
}
