//! The game in Bevy. It holds no rules: it plays what [`crate::tiles`] and [`crate::farm`] work out.
//!
//! Each folder imports only those below it in this list. `docs/architecture.md` has the map.
//!
//! ```text
//! modes  →  platform  →  ui  →  scene  →  tiles, farm  →  draw  →  core
//! ```

mod core;
mod draw;
mod farm;
mod headless;
pub mod modes;
mod platform;
mod scene;
#[cfg(test)]
mod tests;
mod tiles;
mod ui;

use bevy::prelude::App;
pub use {
    headless::HeadlessGame,
    platform::{
        Launch,
        engine::find_adapter,
        record::{RecordError, RecordingOptions, record},
        speaker::find_speaker,
        window::{find_display, run},
    },
};

/// All that it takes to play a scene and draw it. A recording needs no more.
pub fn picture(app: &mut App) {
    app.add_plugins((self::core::plugin, draw::plugin, tiles::plugin, farm::plugin, scene::plugin));
}

/// The whole game, apart from its window.
pub fn plugin(app: &mut App) {
    app.add_plugins((picture, ui::plugin, platform::plugin, modes::plugin));
}
