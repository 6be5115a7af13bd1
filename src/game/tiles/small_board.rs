//! A board that is only a picture, as in a tree or on a card. It has no entities.

use crate::{
    game::draw::*,
    tiles::{Board, Game, Slide, Spot, Tile},
};
use bevy::prelude::*;

/// The greatest side of a cell, in units.
const LARGEST_CELL: f32 = 8.0;
/// The share of a turn in which the tiles slide.
const SLIDING_SHARE: f32 = 0.6;

/// The places of a small board's cells, and the width of its frame.
#[derive(Clone, Copy)]
pub struct SmallBoard {
    pub grid: CellGrid,
    count: UVec2,
    rim: f32,
}

impl SmallBoard {
    /// A board of `count` columns and rows, as large as fits `area`.
    pub fn fit(count: UVec2, area: Rect, unit: f32) -> Self {
        let rim = (area.size().min_element() / 50.0).round().max(1.0);
        Self { grid: CellGrid::fit(area.inflate(-rim), count, LARGEST_CELL * unit), count, rim }
    }

    pub fn frame(self) -> Rect {
        self.grid.area().inflate(self.rim)
    }

    pub fn corner_radius(self) -> f32 {
        2.5 * self.rim
    }

    /// The place of each cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Placement> {
        let row = move |row| (0..self.count.x).map(move |column| uvec2(column, row));
        (0..self.count.y).flat_map(row).map(move |cell| self.place(self.grid.centre(cell)))
    }

    pub fn place_of(self, spot: Spot) -> Placement {
        self.place(self.centre(spot))
    }

    /// Draws the frame and the empty cells of a board that [fits](Self::fit) `area`.
    pub fn empty(painter: &mut Painter, count: UVec2, area: Rect) -> Self {
        let board = Self::fit(count, area, painter.unit);
        painter.card(board.frame(), board.corner_radius(), painter.colours.frame);
        for cell in board.cells() {
            painter.glyph(Glyph::Square, cell.tinted(painter.colours.empty_cell));
        }
        board
    }

    pub fn draw(painter: &mut Painter, board: &Board, area: Rect) {
        Self::empty(painter, UVec2::splat(board.side().get().into()), area).tiles(painter, board);
    }

    pub fn tiles(self, painter: &mut Painter, board: &Board) {
        for (spot, tile) in board.tiles() {
            self.tile(painter, tile, self.centre(spot));
        }
    }

    /// Draws a game's tiles after `turn` slides, the last of which has come this far, from 0 to 1.
    pub fn turn_of_game(self, painter: &mut Painter, game: &Game, turn: usize, progress: f32) {
        if let Some(last) = turn.checked_sub(1)
            && let Some(&slide) = game.slides().get(last)
            && progress < SLIDING_SHARE
        {
            self.sliding(painter, &game.board(last), slide, progress / SLIDING_SHARE);
        } else {
            self.tiles(painter, &game.board(turn));
        }
    }

    /// Draws the tiles of `before`, this `share` of the way through a slide.
    pub fn sliding(self, painter: &mut Painter, before: &Board, slide: Slide, share: f32) {
        for moved in before.slide(slide).moves {
            let centre = self.centre(moved.from).lerp(self.centre(moved.to), eased(share));
            if let Some(tile) = before.tile(moved.from) {
                self.tile(painter, tile, centre);
            }
        }
    }

    fn tile(self, painter: &mut Painter, tile: Tile, centre: Vec2) {
        painter.picture(Picture::Tile(tile), self.place(centre));
    }

    fn centre(self, spot: Spot) -> Vec2 {
        self.grid.centre(uvec2(spot.column.into(), spot.row.into()))
    }

    /// Places a tile near `centre`, with its edges on whole pixels.
    fn place(self, centre: Vec2) -> Placement {
        let side = (0.93 * self.grid.cell).floor().max(1.0);
        Placement::new((centre - side / 2.0).round() + side / 2.0, side)
    }
}
