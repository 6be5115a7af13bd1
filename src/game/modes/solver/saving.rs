//! Keeps the board in the saves, with those that it has replaced.

use super::BoardEditor;
use crate::{
    game::{core::*, platform::SavedWorkshop, tiles::*},
    message::message,
    store::SavedBoard,
    tiles::Game,
};
use bevy::prelude::*;

pub(super) fn present(tiles: &TilesItem, editor: &BoardEditor) -> SavedBoard {
    SavedBoard { board: tiles.game().board(0), seed: editor.seed, moves: tiles.moves.0 }
}

pub(super) fn save(session: Single<(Tiles, &BoardEditor)>, mut workshop: ResMut<SavedWorkshop>) {
    let (tiles, editor) = session.into_inner();
    workshop.solver.set(present(&tiles, editor));
}

pub(super) fn take_back(
    tiles: &mut TilesItem,
    editor: &mut BoardEditor,
    workshop: &mut SavedWorkshop,
) -> Outcome {
    workshop.solver.set(present(tiles, editor));
    let earlier = workshop.solver.take_back().ok_or_else(|| message!("refused-nothing-earlier"))?;
    tiles.restart(Game::puzzle(&earlier.board));
    (editor.seed, tiles.moves.0) = (earlier.seed, earlier.moves);
    Ok(())
}
