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
pub mod picture;
mod platform;
mod scene;
#[cfg(test)]
mod tests;
mod tiles;
mod ui;

#[cfg(not(web))]
pub(crate) use self::core::Open;
use bevy::prelude::App;
pub use headless::HeadlessGame;
#[cfg(not(web))]
pub use platform::{
    AddPack, ClassWork, PackToEdit,
    engine::find_adapter,
    speaker::find_speaker,
    window::{find_display, run},
};
pub use platform::{
    Launch,
    record::{RecordError, RecordingOptions, record},
};

/// The whole game, apart from its window.
pub fn plugin(app: &mut App) {
    app.add_plugins((picture::plugin, ui::plugin, platform::plugin, modes::plugin));
}

/// The page calls it once, when all is loaded.
#[cfg(web)]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = startGame)]
pub fn start_in_page() {
    platform::window::run(plugin);
}
