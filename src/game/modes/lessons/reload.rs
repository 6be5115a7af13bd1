//! Noticing that a lesson's file has been saved, and reading it again.

use crate::{
    files::{self, disk},
    game::{
        core::*,
        scene::{ScenePlayer, SceneRequest},
    },
    message::Explain,
    scene::Scene,
};
use bevy::prelude::*;

/// Reads the open lesson's file again when it changes. A file with a mistake is reported once, and
/// the lesson stays as it was.
pub(super) fn reload_changed_file(
    player: Res<ScenePlayer>,
    language: Res<CurrentLanguage>,
    mut polling: FilePolling,
    mut refused_revision: Local<Option<u128>>,
    mut commands: Commands,
) -> RequestResult {
    let Some((path, read_revision)) = player.scene.as_deref().and_then(Scene::file) else {
        return Ok(());
    };
    if !polling.is_due() {
        return Ok(());
    }
    // Some editors take the file away for a moment as they save.
    let Some(revision) = disk::revision(path) else { return Ok(()) };
    if revision == read_revision || Some(revision) == *refused_revision {
        return Ok(());
    }
    polling.redraw();
    let scene = match Scene::open(path) {
        Ok(scene) => scene,
        Err(error) => {
            *refused_revision = Some(revision);
            return Err(error.message());
        }
    };
    commands.request(SceneRequest::Replace(scene.into()));
    let path = files::display_name(path);
    commands.request(Notice::Remark(say!(language, "reloaded", file = files::file_name(&path))));
    Ok(())
}
