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
use std::time::Duration;

/// A file with a mistake is reported once, and the lesson stays as it was.
pub(super) fn reload_changed_file(
    player: Res<ScenePlayer>,
    (time, mut last_check, mut refused): (Res<Time<Real>>, Local<Duration>, Local<Option<u128>>),
    (language, mut activity): (Res<CurrentLanguage>, ResMut<Activity>),
    mut commands: Commands,
) -> RequestResult {
    let Some((path, read)) = player.scene.as_deref().and_then(Scene::file) else { return Ok(()) };
    activity.poll_slowly();
    if time.elapsed() < *last_check + SLOW_POLL / 2 {
        return Ok(());
    }
    *last_check = time.elapsed();
    // Some editors take the file away for a moment as they save.
    let now = disk::revision(path).filter(|&now| now != read && Some(now) != *refused);
    if now.is_none() {
        return Ok(());
    }
    activity.redraw();
    let scene =
        Scene::open(path).inspect_err(|_| *refused = now).map_err(|error| error.message())?;
    commands.request(SceneRequest::Replace(scene.into()));
    let path = files::display_name(path);
    commands.request(Notice::Remark(say!(language, "reloaded", file = files::file_name(&path))));
    Ok(())
}
