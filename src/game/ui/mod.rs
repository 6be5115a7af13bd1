//! The egui shell around the picture: the top bar, the timeline, dialogs, the theme and the keys.
//!
//! It knows no mode. A mode describes its screen with [`AddScreen::add_screen`], and puts its
//! panels into the shell's [`Slot`]s with [`AddScreen::add_panel`]. Panels send requests, and hold
//! no rules.

mod dialog;
mod egui_input;
mod icons;
mod key_pointer;
mod keys;
mod pointer;
mod screens;
mod settings;
mod shell;
mod slider;
mod theme;
mod timeline;
mod toast;
mod top_bar;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};
pub use {
    bevy_egui::egui::{self, Ui},
    dialog::*,
    keys::*,
    screens::*,
    shell::*,
    theme::colour,
    timeline::TimelineMarks,
    widgets::*,
};

/// The part that needs no window.
pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>().init_resource::<Dialog>();
    app.add_plugins((keys::plugin, shell::plugin));
}

/// Puts the shell in the window.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), egui_input::plugin))
        .add_systems(EguiPrimaryContextPass, (theme::apply, shell::show_in_window).chain());
}
