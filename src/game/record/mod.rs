//! Recording. The scene that fills the window is run again without one, frame by frame, and read
//! back for the encoders. The window records by starting a second copy of the program.

mod camera;
mod director;
mod errand;
mod screenshot;

pub(crate) use director::{Filming, RecordError, record};
pub(super) use errand::{Errand, Order, RecordAction};
pub(super) use screenshot::free_path;

pub(super) fn plugin(app: &mut bevy::prelude::App) {
    app.add_plugins((errand::plugin, screenshot::plugin));
}
