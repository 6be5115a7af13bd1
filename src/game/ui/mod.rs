//! The egui shell around the picture: the top bar, the timeline, dialogs, the theme and the keys.
//!
//! It knows no mode. A mode describes its screen with [`AddScreen::add_screen`], and puts its
//! panels into the shell's [`Slot`]s with [`AddScreen::add_panel`]. Panels send requests, and hold
//! no rules.

mod background_work;
mod chord;
mod dialog;
mod editor;
mod editor_input;
mod egui_input;
mod focus;
mod fonts;
mod gamepad;
mod icons;
mod input_queue;
mod key_pointer;
mod keyboard;
mod keys;
mod number_fields;
mod overlay;
mod panel_context;
mod panels;
mod pointer;
mod requests;
mod responses;
mod running;
mod screens;
mod sections;
mod settings;
mod shell;
mod shortcut_table;
mod shortcuts;
mod shortcuts_dialog;
mod sizes;
mod slider;
mod theme;
mod timeline;
mod toast;
mod top_bar;
mod transition;
mod widgets;

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass, render::EGUI_SHADER_HANDLE};
pub use {
    bevy_egui::egui::{self, Ui},
    chord::{Chord, UsualKey},
    dialog::widest_dialog,
    editor::{CodeEditor, is_typing_on_small_screen},
    editor_input::{EditorInput, EditorOpen, ShownEditor},
    focus::*,
    gamepad::PadPress,
    overlay::{
        Overlay, OverlayContext, PictureControls, ScreenReader, Weight, draw_picture, show_overlays,
    },
    panel_context::{Dialog, PanelContext},
    requests::{AskToPaste, CopyText, GoBack, ShowLicences, TransferRequest},
    responses::{logged, named},
    screens::*,
    shortcuts::*,
    sizes::{
        BIG_BUTTON_HEIGHT, ROW_HEIGHT, is_for_fingers, is_narrow, row_height, target_size,
        text_line,
    },
    theme::colour,
    timeline::TimelineMarks,
    top_bar::TitleInBar,
    widgets::{menu, menu_line, outlined},
};
#[cfg(test)]
pub use {chord::name_of, shell::show_shell, theme::restyle};

/// Adds the part of the shell that needs no window.
pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>().init_resource::<Dialog>();
    app.add_plugins((
        editor_input::plugin,
        keys::plugin,
        gamepad::plugin,
        key_pointer::plugin,
        shortcuts_dialog::plugin,
        shell::plugin,
    ));
}

/// Puts the shell in the window.
pub fn window_plugin(app: &mut App) {
    // Choosing among textures for each pixel is slow in software, and we have only a few.
    let egui = EguiPlugin { bindless_mode_array_size: None };
    app.add_plugins((egui, input_queue::plugin, egui_input::plugin))
        .add_systems(EguiPrimaryContextPass, (theme::apply, shell::show_in_window).chain());
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "egui.wgsl", Shader::from_wgsl);
}
