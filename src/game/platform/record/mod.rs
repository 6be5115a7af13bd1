//! Recording. A scene is played without a window, frame by frame, and read back for the encoders.

mod dialog;
mod fade;
mod frames;
mod offer;
mod offscreen;
mod options;
mod running;
pub(super) mod screenshot;
mod spec;
mod timing;

use crate::game::ui::{AddScreen, Slot};
pub use {frames::*, offscreen::*, options::*, running::*, spec::*};

pub(super) fn plugin(app: &mut bevy::prelude::App) {
    app.add_plugins(running::plugin).add_panel(Slot::TopBar, dialog::button);
}
