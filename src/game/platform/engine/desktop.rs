//! Vulkan, Metal or Direct3D, and OpenGL where there is none of those.

use super::{NoAdapter, log_plugin, render_plugin};
use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::schedule::SingleThreadedExecutor,
    log::Level,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::PollType,
        renderer::{
            RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue,
            WgpuWrapper,
        },
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use std::sync::{Arc, mpsc::Receiver};
use wgpu::{Adapter, AdapterInfo, Backend, Backends, Instance, InstanceDescriptor};

/// Returns Bevy's own plugins, set up for this game.
pub fn plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(log_plugin(Level::ERROR, ""))
        .set(render_plugin(default()))
        .add(OneThreadPlugin)
        .disable::<PipelinedRenderingPlugin>()
        // A recording handles Ctrl+C itself, to remove its unfinished files.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Makes `plugins` draw with the best adapter. It asks for one first, because Bevy panics if there
/// is none.
pub fn for_a_window(plugins: PluginGroupBuilder) -> Result<PluginGroupBuilder, NoAdapter> {
    Ok(match best_adapter()?.backend {
        Backend::Gl => plugins.add_before::<RenderPlugin>(OpenGlPlugin).disable::<RenderPlugin>(),
        backend => plugins.set(render_through(backend)),
    })
}

/// Returns Bevy's plugins for a recording, which draw with the best adapter.
pub fn for_a_recording() -> Result<PluginGroupBuilder, NoAdapter> {
    Ok(plugins().set(render_through(best_adapter()?.backend)))
}

/// Waits for the work that `until` names, and returns what its callback has sent.
pub async fn wait_for_adapter<T>(
    device: &RenderDevice,
    until: PollType,
    result: &Receiver<T>,
) -> Option<T> {
    device.poll(until).ok()?;
    result.recv().ok()
}

/// Returns the graphics adapter's name.
pub fn find_adapter() -> Result<String, NoAdapter> {
    let AdapterInfo { name, backend, device_type, .. } = best_adapter()?;
    let kind = if device_type == wgpu::DeviceType::Cpu { ", in software" } else { "" };
    let interface = if backend == Backend::Gl { "OpenGL".into() } else { format!("{backend:?}") };
    Ok(format!("{name}, through {interface}{kind}"))
}

fn render_through(backend: Backend) -> RenderPlugin {
    render_plugin(WgpuSettings { backends: Some(backend.into()), ..default() }.into())
}

/// Finds the adapter to draw with. A broken driver may offer an adapter that gives no device. The
/// next one is then tried.
fn best_adapter() -> Result<AdapterInfo, NoAdapter> {
    let instance = Instance::new(InstanceDescriptor::new_without_display_handle_from_env());
    let works = |adapter: &Adapter| {
        let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
        block_on(adapter.request_device(&wanted)).is_ok()
    };
    let any_that_works =
        || block_on(instance.enumerate_adapters(Backends::all())).into_iter().find(works);
    let adapter = adapter_of(&instance).filter(works).or_else(any_that_works).ok_or(NoAdapter)?;
    Ok(adapter.get_info())
}

/// Returns the adapter that Bevy would choose.
fn adapter_of(instance: &Instance) -> Option<Adapter> {
    let like_bevy = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::HighPerformance,
        ..default()
    };
    block_on(instance.request_adapter(&like_bevy)).ok()
}

/// Runs every schedule on one thread. Our systems are so small that handing them to other threads
/// takes longer than running them.
struct OneThreadPlugin;

impl Plugin for OneThreadPlugin {
    fn build(&self, _: &mut App) {}

    /// By now, every plugin has made its schedules.
    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

/// Starts the renderer on OpenGL, which can draw into a window only if it is given the display.
/// Bevy does not give it that.
struct OpenGlPlugin;

impl Plugin for OpenGlPlugin {
    fn build(&self, app: &mut App) {
        let renderer = app.world().get_resource().and_then(opengl_renderer);
        app.add_plugins(render_plugin(renderer.unwrap_or_default()));
    }
}

fn opengl_renderer(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let usual = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends: Backends::GL, ..usual });
    let adapter = adapter_of(&instance)?;
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
