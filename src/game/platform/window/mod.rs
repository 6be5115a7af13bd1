//! The window, or the canvas of a web page: what the game adds for it, and letting it sleep.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

mod letters;

use super::{Launch, Saves, Saving, gamepads, record, speaker};
use crate::game::{
    core::*,
    ui::{self, Presenting},
};
use bevy::{
    app::Plugins,
    prelude::*,
    window::{RequestRedraw, WindowMode, WindowResized},
    winit::{UpdateMode, WinitSettings},
};
use std::time::Duration;
pub use system::*;

/// How long an idle window sleeps. It must wake to keep the music on and to report a failed save.
const SLEEP: Duration = Duration::from_secs(4);

/// Adds the game, and all that it needs in a window. Call it once Bevy's own plugins are in.
fn add_game<M>(app: &mut App, game: impl Plugins<M>, launch: Launch) {
    Saves::add_to(app);
    app.insert_resource(launch)
        .add_plugins(game)
        .add_plugins((ui::window_plugin, record::screenshot::plugin))
        .add_plugins((speaker::plugin, gamepads::plugin, letters::plugin))
        .add_systems(PreUpdate, redraw_after_resize.run_if(on_message::<WindowResized>))
        .add_systems(Last, (redraw_while_active.after(Saving), fill_the_screen));
}

/// A resize wakes the window for one frame, and the layout needs several.
fn redraw_after_resize(mut activity: ResMut<Activity>) {
    activity.redraw();
}

/// Frames follow each other while anything moves, with or without focus, and stop otherwise.
fn redraw_while_active(
    mut activity: ResMut<Activity>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let resting =
        UpdateMode::reactive_low_power(if activity.is_polling() { SLOW_POLL } else { SLEEP });
    *settings = WinitSettings { focused_mode: resting, unfocused_mode: resting };
    // `benches/window.rs` times these lines.
    trace!("frame");
    if activity.take_frame() {
        redraw.write(RequestRedraw);
    }
}

/// Puts the window in or out of full screen, as the settings and presenting ask.
fn fill_the_screen(
    presenting: Res<Presenting>,
    settings: Res<Preferences>,
    mut window: Single<&mut Window>,
) {
    let full = presenting.0 || settings.full_screen;
    let is_full = window.mode != WindowMode::Windowed;
    if full != is_full {
        window.mode = if full {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
