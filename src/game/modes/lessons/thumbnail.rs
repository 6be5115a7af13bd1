//! A small picture of what a lesson is about: the board or field of its first question.

use crate::{
    farm::{Cell, Farm, Field},
    game::{draw::*, tiles::SmallBoard, ui::Overlay},
    scene::{FarmSetup, Scene, TileSetup, TileStart},
    tiles::{Board, Game},
};
use bevy::prelude::*;

/// A thumbnail has at most this many columns and rows. Of a larger field it shows the south-west
/// corner.
const MOST_CELLS: UVec2 = uvec2(11, 4);

pub(super) fn draw(overlay: &mut Overlay, scene: &Scene, area: Rect) {
    let questions = scene.steps.iter().filter(|step| step.asks);
    let Some(subject) = questions.chain(&scene.steps).find_map(|step| step.subject.as_ref()) else {
        return;
    };
    if let Some(setup) = subject.get::<FarmSetup>() {
        draw_field(overlay, &setup.series.field(0), setup.rules.is_some(), area);
    } else if let Some(setup) = subject.get::<TileSetup>() {
        match &setup.start {
            TileStart::Line(start) => draw_board(overlay, start, 1, area),
            TileStart::Board(start) => draw_board(overlay, start, start.side().get(), area),
            &TileStart::Classic(side, seed) => {
                draw_board(overlay, &Game::classic(side, seed).board(0), side.get(), area)
            }
        }
    }
}

/// Draws a frame around a grid of `count` columns and rows, and returns the grid.
fn draw_frame(overlay: &mut Overlay, count: UVec2, area: Rect) -> CellGrid {
    let rim = (0.2 * overlay.unit).round();
    let grid = CellGrid::fit(area.inflate(-rim), count, 4.0 * overlay.unit);
    overlay.card(grid.area().inflate(rim), 2.0 * rim, overlay.colours.frame);
    grid
}

fn draw_board(overlay: &mut Overlay, board: &Board, rows: u8, area: Rect) {
    let count = uvec2(board.side().get().into(), rows.into());
    let small = SmallBoard::fit(count, area, overlay.unit);
    overlay.card(small.frame(), small.corner_radius(), overlay.colours.frame);
    for cell in small.cells() {
        overlay.glyph(Glyph::Square, cell.tinted(overlay.colours.empty_cell));
    }
    for (spot, tile) in board.tiles() {
        overlay.picture(Picture::Tile(tile), small.place_of(spot));
    }
}

/// Draws a field with its cacti. `has_gaps` leaves diagonals of grass, as the sign of a farm that
/// starts bare and so has nothing of its own to show.
fn draw_field(overlay: &mut Overlay, field: &Field, has_gaps: bool, area: Rect) {
    let extent = field.extent();
    let farm = Farm::planted(field);
    let count = uvec2(extent.width().into(), extent.height().into()).min(MOST_CELLS);
    let grid = draw_frame(overlay, count, area);
    let largest = field.top_of_scale();
    let mut cacti = Vec::new();
    let is_shown = |&Cell { x, y }: &Cell| u32::from(x) < count.x && u32::from(y) < count.y;
    for cell in extent.cells().filter(is_shown) {
        // A field's rows count from the south, and a grid's from the top.
        let row = count.y - 1 - u32::from(cell.y);
        let place = Placement::new(grid.centre(uvec2(cell.x.into(), row)), grid.cell);
        let look = if farm.in_order(cell) { CactusLook::InOrder } else { CactusLook::OutOfOrder };
        if has_gaps && (cell.x + cell.y) % 3 == 0 {
            overlay.picture(Picture::Grass, place);
            continue;
        }
        overlay.picture(Picture::Soil, place);
        cacti.push((Picture::Cactus { size: field.size(cell), largest, look }, place));
    }
    // Pictures that are alike and follow each other are drawn together, so the soil goes first.
    for (cactus, place) in cacti {
        overlay.picture(cactus, place);
    }
}
