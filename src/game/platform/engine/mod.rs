//! Bevy, set up the same for the window and for a recording.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

use crate::message::{Explain, Message, message};
use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, settings::RenderCreation},
};
pub use system::*;

/// Silences two harmless errors. Wayland's title bar reports one if the desktop does not say
/// whether it is dark. The reader of gamepads reports the other after the game has been suspended.
const LOG_FILTER: &str = "sctk_adwaita=off,gilrs=off,gilrs_core=off";

/// The error that the system has no graphics adapter that works.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct NoAdapter;

impl Explain for NoAdapter {
    fn message(&self) -> Message {
        message!("video-no-adapter")
    }
}

fn log_plugin(level: Level, filter: &str) -> LogPlugin {
    LogPlugin { level, filter: format!("{LOG_FILTER}{filter}"), ..default() }
}

/// Compiles each pipeline before the frame that needs it. A window that sleeps between inputs, and
/// a video, must have each frame whole and at once.
fn render_plugin(render_creation: RenderCreation) -> RenderPlugin {
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}
