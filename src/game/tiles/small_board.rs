//! A board that is only a picture, as in a tree or on a card. It has no entities.

use crate::{
    game::draw::*,
    tiles::{Board, Slide, Spot, Tile},
};
use bevy::prelude::*;

#[derive(Clone, Copy)]
pub struct SmallBoard(pub CellGrid);

impl SmallBoard {
    /// Draws the frame and the empty cells of `count` columns and rows, as large as fits `area`.
    pub fn empty(painter: &mut Painter, count: UVec2, area: Rect) -> Self {
        let rim = (area.size().min_element() / 50.0).round().max(1.0);
        let board = Self(CellGrid::fit(area.inflate(-rim), count, 8.0 * painter.unit));
        painter.card(board.0.area().inflate(rim), 2.5 * rim, painter.colours.frame);
        for (row, column) in (0..count.y).flat_map(|row| (0..count.x).map(move |it| (row, it))) {
            let place = board.place(board.0.centre(uvec2(column, row)));
            painter.glyph(Glyph::Square, place.tinted(painter.colours.empty_cell));
        }
        board
    }

    pub fn draw(painter: &mut Painter, board: &Board, area: Rect) {
        Self::empty(painter, UVec2::splat(board.side().get().into()), area).tiles(painter, board);
    }

    pub fn tiles(self, painter: &mut Painter, board: &Board) {
        board.tiles().for_each(|(spot, tile)| self.tile(painter, tile, self.centre(spot)));
    }

    /// The tiles of `before`, this `share` of the way through a slide.
    pub fn sliding(self, painter: &mut Painter, before: &Board, slide: Slide, share: f32) {
        for moved in before.slide(slide).moves {
            let centre = self.centre(moved.from).lerp(self.centre(moved.to), eased(share));
            before.tile(moved.from).inspect(|&tile| self.tile(painter, tile, centre));
        }
    }

    fn tile(self, painter: &mut Painter, tile: Tile, centre: Vec2) {
        painter.picture(Picture::Tile(tile), self.place(centre));
    }

    fn centre(self, spot: Spot) -> Vec2 {
        self.0.centre(uvec2(spot.column.into(), spot.row.into()))
    }

    fn place(self, centre: Vec2) -> Placement {
        let side = (0.93 * self.0.cell).floor().max(1.0);
        Placement::new((centre - side / 2.0).round() + side / 2.0, side)
    }
}
