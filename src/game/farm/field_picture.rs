//! Loads the picture that a session's cacti form once they are sorted.

use super::FarmSession;
use crate::{
    farm::{Cell, Extent},
    files::picture::{self, Pixels},
    game::core::*,
};
use bevy::prelude::*;
use std::path::PathBuf;

/// The setup's picture, scaled to its field.
#[derive(Component)]
pub struct FieldPicture {
    path: PathBuf,
    extent: Extent,
    /// This is empty if the file could not be read.
    pixels: Pixels,
}

impl FieldPicture {
    pub fn colour_at(&self, cell: Cell) -> Option<[u8; 3]> {
        if !self.extent.contains(cell) {
            return None;
        }
        // A picture's rows count from the top, and a field's from the bottom.
        let y = self.extent.height() - 1 - cell.y;
        self.pixels.get(self.extent.index(Cell { y, ..cell })).copied()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, load.pipe(show_problem).in_set(Phase::Prepare));
}

/// Reads the picture again whenever its file or the field's size has changed.
fn load(
    session: ActiveSession<(Entity, &FarmSession, Option<&FieldPicture>)>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, session, loaded) = *session;
    let extent = session.field.extent();
    match (&session.setup.picture, loaded) {
        (Some(path), Some(loaded)) if loaded.path == *path && loaded.extent == extent => {}
        (Some(path), _) => {
            let opened = picture::open(path, extent);
            let pixels = opened.clone().unwrap_or_default();
            commands.entity(entity).insert(FieldPicture { path: path.clone(), extent, pixels });
            opened?;
        }
        (None, Some(_)) => _ = commands.entity(entity).remove::<FieldPicture>(),
        (None, None) => {}
    }
    Ok(())
}
