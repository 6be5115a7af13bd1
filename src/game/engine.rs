//! Bevy, set up the same for the window and for a recording.

use crate::message::{Explain, Message, message};
use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) struct NoAdapter;

impl Explain for NoAdapter {
    fn message(&self) -> Message {
        message!("video-no-adapter")
    }
}

/// Bevy would panic without one.
pub(super) fn check_adapter() -> Result<(), NoAdapter> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    bevy::tasks::block_on(instance.request_adapter(&default())).map(drop).map_err(|_| NoAdapter)
}

pub(super) fn plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        // A window that sleeps between inputs, and a video, must have each frame whole and at once.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        // A recording has its own, which lets it clear up.
        .disable::<TerminalCtrlCHandlerPlugin>()
}
