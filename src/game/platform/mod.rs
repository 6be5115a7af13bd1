//! Where the game meets the system: the window, sound, saves, files and recording.
//!
//! Only `file_chooser`, `speaker` and `gamepads` know the system's dialogs and devices. Where a
//! browser differs, a module has a `desktop.rs` and a `browser.rs` with the same items.

mod clipboard;
mod clipboard_results;
mod current;
pub mod engine;
mod file_chooser;
mod gamepads;
mod import;
mod launch;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod open_dialog;
mod path_field;
pub mod record;
mod save_dialog;
mod saves;
mod share_dialog;
mod shelf;
pub mod speaker;
mod transfer;
pub mod window;

use crate::game::core::AddRequest;
use bevy::prelude::*;
#[cfg(test)]
pub use {clipboard_results::Pasted, transfer::AddSaves};
pub use {
    current::*, import::*, launch::*, open_dialog::*, save_dialog::*, saves::*, share_dialog::*,
    shelf::*, transfer::SavesImported,
};

/// Adds the part of the platform that needs no window.
pub fn plugin(app: &mut App) {
    app.init_resource::<Place>().add_request(window::show_licences).add_plugins((
        saves::plugin,
        shelf::plugin,
        launch::plugin,
        import::plugin,
        open_dialog::plugin,
        clipboard::plugin,
        record::plugin,
        share_dialog::plugin,
        transfer::plugin,
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        memory::plugin,
    ));
}
