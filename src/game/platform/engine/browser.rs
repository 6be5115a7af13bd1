//! WebGL2. `desktop.rs` says what each item does.

use super::{NoAdapter, log_plugin, render_plugin};
use crate::{page, threads};
use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderApp, RenderStartup, render_resource::PollType, renderer::RenderDevice,
        settings::RenderResources,
    },
};
use std::{
    sync::{OnceLock, mpsc::Receiver},
    time::Duration,
};

/// The page's renderer. A recording borrows it, since WebGL gives none without a canvas.
static RENDERER: OnceLock<RenderResources> = OnceLock::new();

pub fn plugins() -> PluginGroupBuilder {
    // The page has its own field for typing, so bevy_egui would report its one missing at each touch.
    let ours = if page::is_tested() { "debug" } else { "error" };
    let log = log_plugin(Level::ERROR, &format!(",bevy_egui::text_agent=off,tilefarm={ours}"));
    DefaultPlugins.set(log).set(render_plugin(default()))
}

/// Keeps the page's renderer once it has started, for a recording to borrow.
pub fn share_renderer(app: &mut App) {
    let remember = |world: &mut World| {
        fn copy<R: Resource + Clone>(world: &World) -> R {
            world.resource::<R>().clone()
        }
        RENDERER.get_or_init(|| {
            RenderResources(copy(world), copy(world), copy(world), copy(world), copy(world))
        });
    };
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, remember);
}

pub fn for_a_recording() -> Result<PluginGroupBuilder, NoAdapter> {
    let renderer = RENDERER.get().ok_or(NoAdapter)?.clone();
    let plugins = DefaultPlugins.set(render_plugin(renderer.into()));
    Ok(plugins.disable::<LogPlugin>().disable::<PanicHandlerPlugin>())
}

/// WebGL cannot be waited for, only asked again.
pub async fn wait_for_adapter<T>(
    device: &RenderDevice,
    _: PollType,
    result: &Receiver<T>,
) -> Option<T> {
    loop {
        device.poll(PollType::Poll).ok()?;
        if let Ok(sent) = result.try_recv() {
            return Some(sent);
        }
        threads::pause(Duration::from_millis(1)).await;
    }
}
