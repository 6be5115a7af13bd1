//! The solver screen's line of advice, and the cell under the pointer while editing.

use super::{BoardEditor, Search, SolverRequest};
use crate::{
    game::{
        core::*,
        draw::*,
        modes::ratings,
        tiles::*,
        ui::{OverlayContext, Ui},
    },
    tiles::Spot,
};
use bevy::prelude::*;

pub(super) fn draw(
    session: ActiveSession<(&BoardLayout, &BoardEditor, &Search, &MovesAllowed)>,
    hinted: ActiveSession<(BoardParts, &Hint)>,
    tiles: TileQuery,
    mut drawing: Drawing,
) {
    let (layout, editor, search, moves) = *session;
    let painter = &mut drawing.painter(Layer::Captions);
    if editor.editing {
        editable_cells(painter, layout.grid);
    }
    // The footer has room for one thing, and a path, the map's words or the ratings come first.
    if layout.shows_path || layout.is_map_at(painter.pointer) {
        return;
    }
    let (parts, hint) = &*hinted;
    if hint.ratings_of(&parts.board(&tiles)).is_some() {
        return;
    }
    let advice = match search.so_far() {
        Some(so_far) => {
            let best = so_far.best.map_or("0".into(), |tile| tile.to_string());
            say!(painter, "solving", best, moves = so_far.moves_proven)
        }
        None if editor.editing => say!(painter, "board-editing-advice"),
        None => say!(painter, "puzzle-advice", moves = moves.0),
    };
    painter.paragraph(&advice, layout.footer, painter.plain(1.1).centred());
}

/// Shows the coach's ratings in place of the advice.
pub(super) fn show_ratings(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(BoardParts, &Hint)>,
    tiles: TileQuery,
    pointer: Res<Pointer>,
) {
    let (parts, hint) = &*session;
    let layout = parts.layout;
    if !layout.shows_path
        && !layout.is_map_at(pointer.place)
        && let Some(ratings) = hint.ratings_of(&parts.board(&tiles))
    {
        ratings::show_ratings(
            &mut context.on(ui),
            &ratings,
            None,
            SolverRequest::Slide,
            layout.footer,
        );
    }
}

/// Rings the cell under the pointer. A click doubles its tile, and a secondary click halves it.
fn editable_cells(painter: &mut Painter, grid: CellGrid) {
    if let Some(pointer) = painter.pointer_in(grid.area()) {
        let cell = Placement::new(grid.centre(grid.place_at(pointer)), grid.cell);
        painter.glyph(Glyph::Ring, cell.tinted(palette::DRONE));
    }
    painter.hotspots.on_click(grid.area(), move |click| {
        let place = grid.place_at(click.at);
        let spot = Spot { row: place.y as u8, column: place.x as u8 };
        if click.secondary { SolverRequest::Halve(spot) } else { SolverRequest::Double(spot) }
    });
}
