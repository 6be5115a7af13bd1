//! A board as the search holds it: turned and mirrored so that its last slide was to the first row.

use super::{
    bound::Bound,
    grid::{Effect, Grid, Wall},
    sieve::Sieve,
};
use crate::tiles::{Board, Slide};
use fearless_simd::Simd;

#[derive(Clone)]
pub(super) struct Position<S: Simd> {
    pub(super) grid: Grid<S>,
    /// Made when a slide across first needs it.
    transposed: Grid<S>,
    is_transposed: bool,
    /// The slides towards the grid's first row and its first column.
    first_row: Slide,
    first_column: Slide,
}

impl<S: Simd> Position<S> {
    pub(super) fn new(simd: S, board: &Board) -> Self {
        let grid = Grid::new(simd, board);
        Self {
            transposed: grid.clone(),
            grid,
            is_transposed: false,
            first_row: Slide::Up,
            first_column: Slide::Left,
        }
    }

    /// Whether `slide` runs along the same lines as the one that led here.
    #[inline(always)]
    pub(super) fn is_along(&self, slide: Slide) -> bool {
        slide.is_vertical() == self.first_row.is_vertical()
    }

    #[inline(always)]
    pub(super) fn slide_into(
        &mut self,
        simd: S,
        slide: Slide,
        sieve: &mut Sieve<S>,
        result: &mut Self,
    ) -> Effect {
        let (grid, first_row, first_column) = if self.is_along(slide) {
            (&self.grid, self.first_row, self.first_column)
        } else {
            if !std::mem::replace(&mut self.is_transposed, true) {
                self.grid.transpose_into(simd, &mut self.transposed);
            }
            (&self.transposed, self.first_column, self.first_row)
        };
        (result.first_row, result.first_column, result.is_transposed) =
            (slide, first_column, false);
        let wall = if slide == first_row { Wall::First } else { Wall::Last };
        grid.slide_into(simd, wall, sieve, &mut result.grid)
    }

    /// For each of [`Slide::ALL`], whether it may lead to the goal.
    #[inline(always)]
    pub(super) fn hopeful_slides(&self, simd: S, bound: &Bound<S>) -> [bool; 4] {
        let hope = bound.hope(simd, &self.grid);
        let (vertical, horizontal) = if self.first_row.is_vertical() {
            (hope.along_columns, hope.along_rows)
        } else {
            (hope.along_rows, hope.along_columns)
        };
        [vertical, vertical, horizontal, horizontal]
    }

    /// The board that this stands for.
    #[cfg(test)]
    pub(super) fn board(&self, side: crate::tiles::Side) -> Board {
        use fearless_simd::SimdBase;
        let place = |wall, index: usize| match wall {
            Slide::Up | Slide::Left => index as u8,
            Slide::Down | Slide::Right => side.get() - 1 - index as u8,
        };
        let cells = self.grid.rows().iter().enumerate().flat_map(|(row, cells)| {
            cells.as_array().iter().enumerate().filter_map(move |(column, &code)| {
                let tile = super::grid::tile(code)?;
                let (one, other) = (place(self.first_row, row), place(self.first_column, column));
                let (row, column) =
                    if self.first_row.is_vertical() { (one, other) } else { (other, one) };
                Some((crate::tiles::Spot { row, column }, tile))
            })
        });
        Board::from_tiles(side, cells)
    }
}
