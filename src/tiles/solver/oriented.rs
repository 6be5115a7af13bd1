//! A board as the search holds it: turned and mirrored so that its last slide was to the first row.
//! That saves turning it back after each slide.

use super::{
    bound::Bound,
    compaction::Compactor,
    grid::{Effect, SimdGrid, Wall},
};
use crate::tiles::{Board, Slide};
use fearless_simd::Simd;

/// A grid, with a record of which real walls its first row and first column stand for.
#[derive(Clone)]
pub(super) struct OrientedBoard<S: Simd> {
    pub(super) grid: SimdGrid<S>,
    /// The transposed grid, computed when a slide along the rows first needs it.
    transposed: SimdGrid<S>,
    has_transposed: bool,
    /// The real slides that push towards the grid's first row and its first column.
    first_row: Slide,
    first_column: Slide,
}

impl<S: Simd> OrientedBoard<S> {
    pub(super) fn new(simd: S, board: &Board) -> Self {
        let grid = SimdGrid::new(simd, board);
        Self {
            transposed: grid.clone(),
            grid,
            has_transposed: false,
            first_row: Slide::Up,
            first_column: Slide::Left,
        }
    }

    /// Whether `slide` has the same axis as the slide that led here.
    #[inline(always)]
    pub(super) fn shares_axis_with(&self, slide: Slide) -> bool {
        slide.is_vertical() == self.first_row.is_vertical()
    }

    /// Writes the board after `slide` to `result`.
    #[inline(always)]
    pub(super) fn slide_into(
        &mut self,
        simd: S,
        slide: Slide,
        compactor: &mut Compactor<S>,
        result: &mut Self,
    ) -> Effect {
        let (grid, first_row, first_column) = if self.shares_axis_with(slide) {
            (&self.grid, self.first_row, self.first_column)
        } else {
            if !self.has_transposed {
                self.has_transposed = true;
                self.grid.transpose_into(simd, &mut self.transposed);
            }
            (&self.transposed, self.first_column, self.first_row)
        };
        result.first_row = slide;
        result.first_column = first_column;
        result.has_transposed = false;
        let wall = if slide == first_row { Wall::First } else { Wall::Last };
        grid.slide_into(simd, wall, compactor, &mut result.grid)
    }

    /// Returns, for each of [`Slide::ALL`], whether it may lead to the goal.
    #[inline(always)]
    pub(super) fn viable_slides(&self, simd: S, bound: &Bound<S>) -> [bool; 4] {
        let [columns, rows] = bound.viable_axes(simd, &self.grid);
        let (vertical, horizontal) =
            if self.first_row.is_vertical() { (columns, rows) } else { (rows, columns) };
        [vertical, vertical, horizontal, horizontal]
    }

    /// Converts back to a plain board.
    #[cfg(test)]
    pub(super) fn board(&self, side: crate::tiles::Side) -> Board {
        use fearless_simd::SimdBase;
        let place = |wall, index: usize| match wall {
            Slide::Up | Slide::Left => index as u8,
            Slide::Down | Slide::Right => side.get() - 1 - index as u8,
        };
        let cells = self.grid.rows().iter().enumerate().flat_map(|(row, cells)| {
            cells.as_array().iter().enumerate().filter_map(move |(column, &code)| {
                let tile = super::cells::tile(code)?;
                let one = place(self.first_row, row);
                let other = place(self.first_column, column);
                let (row, column) =
                    if self.first_row.is_vertical() { (one, other) } else { (other, one) };
                Some((crate::tiles::Spot { row, column }, tile))
            })
        });
        Board::from_tiles(side, cells)
    }
}
