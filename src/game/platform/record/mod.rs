//! Recording. A scene is played without a window, frame by frame, and read back for the encoders.
//! The window records by starting a second copy of the program.

mod dialog;
mod frames;
mod offscreen;
mod process;
pub(super) mod screenshot;

use crate::game::ui::{AddScreen, Slot};
pub use {frames::*, offscreen::*, process::*};

pub(super) fn plugin(app: &mut bevy::prelude::App) {
    app.add_plugins(process::plugin).add_panel(Slot::TopBar, dialog::button);
}
