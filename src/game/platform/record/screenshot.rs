//! One key saves the picture, without the panels, as a PNG.

use crate::{
    files::{
        self,
        disk::{self, UserFolder},
    },
    game::{
        core::*,
        draw::PictureArea,
        platform::saved_notice,
        ui::{AddScreen, Shortcut},
    },
    message::Explain,
    video::{Resolution, to_png},
};
use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use std::{io, path::PathBuf};

/// Asks for the picture to be saved in the user's folder of pictures.
#[derive(Clone, Debug)]
struct TakeScreenshot;

impl Request for TakeScreenshot {}

pub fn plugin(app: &mut App) {
    app.add_shortcut(Shortcut::one("key-screenshot", KeyCode::F12, TakeScreenshot));
    app.add_request(take_screenshot);
    app.add_systems(Update, keep_drawing.run_if(any_with_component::<Screenshot>));
}

fn take_screenshot(_: In<TakeScreenshot>, mut commands: Commands) -> RequestResult {
    commands.spawn(Screenshot::primary_window()).observe(save);
    Ok(())
}

/// A screenshot arrives some frames after it is asked for, so the window must not sleep meanwhile.
fn keep_drawing(mut activity: ResMut<Activity>) {
    activity.redraw();
}

/// The first unused `tilefarm-N` name in the user's `folder`.
pub fn free_path(folder: UserFolder, extension: &str) -> PathBuf {
    let folder = disk::user_folder(folder);
    (1..)
        .map(|number| folder.join(format!("tilefarm-{number}.{extension}")))
        .find(|path| !disk::exists(path))
        .unwrap_or_default()
}

/// Cuts the picture out of the captured window, and writes it to a file.
fn save(
    captured: On<ScreenshotCaptured>,
    picture: Res<PictureArea>,
    language: Res<CurrentLanguage>,
    mut notice: ResMut<Notice>,
) {
    let path = free_path(UserFolder::Pictures, "png");
    let area = picture.rect.as_urect();
    let write = || -> io::Result<()> {
        let window = captured.image.clone().try_into_dynamic().map_err(io::Error::other)?;
        let cropped = window.crop_imm(area.min.x, area.min.y, area.width(), area.height());
        let size = Resolution { width: cropped.width(), height: cropped.height() };
        disk::save(&path, &to_png(&cropped.to_rgba8(), size, png::Compression::Balanced)?)
    };

    *notice = match write() {
        Ok(()) => saved_notice(&path, language.0),
        Err(cause) => Notice::Warning(files::about(&path, cause.message())),
    };
    debug!(?notice, "screenshot");
}
