//! Keeps the board in the saves, with those that it has replaced.

use super::BoardEditor;
use crate::{
    game::{
        core::*,
        platform::{SavedWorkshop, SavesImported},
        tiles::*,
    },
    message::message,
    store::SavedBoard,
    tiles::Game,
};
use bevy::prelude::*;

/// Returns the board as the saves keep it: as it was given, before any slides.
pub(super) fn saved_form(tiles: &TilesItem, editor: &BoardEditor) -> SavedBoard {
    SavedBoard { board: tiles.game().board(0), seed: editor.seed, moves: tiles.moves.0 }
}

pub(super) fn save(
    session: Single<(Tiles, &BoardEditor, &BoardView)>,
    mut workshop: ResMut<SavedWorkshop>,
) {
    let (tiles, editor, view) = session.into_inner();
    workshop.solver.set(saved_form(&tiles, editor));
    workshop.solver_view = Some(view.0.name().into());
}

/// Shows the saved board again, because an import may bring a board in place of a random one.
pub(super) fn show_imported_board(
    _: In<SavesImported>,
    session: Single<(Tiles, &mut BoardEditor)>,
    workshop: Res<SavedWorkshop>,
) -> RequestResult {
    let (mut tiles, mut editor) = session.into_inner();
    if let Some(saved) = &workshop.solver.current
        && *saved != saved_form(&tiles, &editor)
    {
        show(saved, &mut tiles, &mut editor);
    }
    Ok(())
}

fn show(saved: &SavedBoard, tiles: &mut TilesItem, editor: &mut BoardEditor) {
    tiles.restart(Game::puzzle(&saved.board));
    tiles.moves.0 = saved.moves;
    editor.seed = saved.seed;
}

/// Goes back to the board that this one replaced.
pub(super) fn take_back(
    tiles: &mut TilesItem,
    editor: &mut BoardEditor,
    workshop: &mut SavedWorkshop,
) -> RequestResult {
    workshop.solver.set(saved_form(tiles, editor));
    let earlier = workshop.solver.take_back().ok_or_else(|| message!("refused-nothing-earlier"))?;
    show(earlier, tiles, editor);
    Ok(())
}
