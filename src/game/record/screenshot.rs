//! One key saves the scene, without the panels, as a PNG.

use super::RecordAction;
use crate::{
    files,
    game::{
        notice::Notice,
        stage::{Awake, Stage},
        words::{Words, say},
    },
    message::Explain,
};
use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use std::{io, path::PathBuf};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|action: On<RecordAction>, mut commands: Commands| {
        if matches!(*action, RecordAction::Screenshot) {
            commands.spawn(Screenshot::primary_window()).observe(save);
        }
    });
    app.add_systems(
        Update,
        (|mut awake: ResMut<Awake>| awake.stay()).run_if(any_with_component::<Screenshot>),
    );
}

/// The first name that is free, in that one of the user's folders or else in the current one.
pub(in crate::game) fn free_path(
    folder: fn(&directories::UserDirs) -> Option<&std::path::Path>,
    extension: &str,
) -> PathBuf {
    let usual = directories::UserDirs::new()
        .and_then(|user| Some(folder(&user)?.to_owned()))
        .filter(|folder| folder.is_dir());
    let folder = usual.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    (1..)
        .map(|number| folder.join(format!("tilefarm-{number}.{extension}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}

fn save(
    captured: On<ScreenshotCaptured>,
    stage: Res<Stage>,
    words: Res<Words>,
    mut notice: ResMut<Notice>,
) {
    let (path, area) =
        (free_path(directories::UserDirs::picture_dir, "png"), stage.area.as_urect());
    let write = || -> io::Result<()> {
        let scene = captured.image.clone().try_into_dynamic().map_err(io::Error::other)?.crop_imm(
            area.min.x,
            area.min.y,
            area.width(),
            area.height(),
        );
        scene.to_rgb8().save(&path).map_err(io::Error::other)
    };
    let name = files::display_name(&path);
    *notice = write().map_or_else(
        |cause| Notice::Problem(files::about(&path, cause.message())),
        |()| Notice::Remark(say!(words, "saved-to", path = &name)),
    );
    debug!(?notice, "screenshot");
}
