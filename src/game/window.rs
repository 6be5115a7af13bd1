//! The window: whether one can open, opening it, and letting it sleep.

use super::{
    Launch,
    engine::{self, NoAdapter},
    keeping, keys,
    notice::Notice,
    panel,
    preferences::Preferences,
    record::{self, Errand},
    speaker,
    stage::Awake,
    workbench::{FILE_CHECK, Workbench},
};
use crate::{message::message, store};
use bevy::{
    prelude::*,
    window::{Monitor, RequestRedraw, WindowMode, WindowResizeConstraints, WindowResized},
    winit::{UpdateMode, WinitPlugin, WinitSettings},
};
use std::time::Duration;

/// How long an idle window sleeps between frames.
const SLEEP: Duration = Duration::from_secs(3);

/// Whether the scene has the whole screen, with no panels.
#[derive(Resource, Default)]
pub(super) struct Presenting(pub(super) bool);

/// Why no window could open.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "there is no display to open a window on. Start the game from a desktop session, or install \
         xvfb and run it under `xvfb-run`. The text commands, such as `solve` and `sort`, need none"
    )]
    NoDisplay,
    #[error(transparent)]
    NoAdapter(#[from] NoAdapter),
    #[error(
        "the window could not open: {0}\nCheck that the display is running. On Debian and Ubuntu, \
         the game needs the packages libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2"
    )]
    Refused(String),
    #[error("the game stopped with an error")]
    Stopped,
}

/// Runs the game until its window is closed.
pub(crate) fn play(launch: Launch) -> Result<(), WindowError> {
    display_name()?;
    engine::find_adapter()?;
    let mut app = App::new();
    without_panicking(|| _ = app.add_plugins(plugins())).map_err(WindowError::Refused)?;
    app.init_resource::<Presenting>()
        .add_plugins((super::scene, keys::plugin, panel::plugin, record::plugin, speaker::plugin))
        .add_systems(Last, (redraw_while_awake, follow_the_settings, fit_the_screen));
    match store::data_folder() {
        Some(folder) => keeping::restore(&mut app, folder),
        None => _ = app.insert_resource(Notice::Problem(message!("system-no-home"))),
    }
    let world = app.world_mut();
    if let Some((width, height)) = world.resource::<Preferences>().window {
        world
            .query::<&mut Window>()
            .iter_mut(world)
            .for_each(|mut window| window.resolution.set(width as f32, height as f32));
    }
    launch.set_up(world);
    if app.run().is_success() { Ok(()) } else { Err(WindowError::Stopped) }
}

fn plugins() -> impl PluginGroup {
    let window = Window {
        title: "Tilefarm".into(),
        name: Some("tilefarm".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 720.0,
            min_height: 520.0,
            ..default()
        },
        ..default()
    };
    engine::plugins().set(WindowPlugin {
        primary_window: Some(window),
        close_when_requested: false,
        ..default()
    })
}

/// The one that winit will choose.
fn display_name() -> Result<String, WindowError> {
    if cfg!(any(windows, target_os = "macos")) {
        return Ok("the desktop".into());
    }
    let named = |(variable, system)| {
        let name = std::env::var_os(variable).filter(|name| !name.is_empty())?;
        Some(format!("{system} {}", name.display()))
    };
    let variables =
        [("WAYLAND_DISPLAY", "Wayland"), ("WAYLAND_SOCKET", "Wayland"), ("DISPLAY", "X11")];
    variables.into_iter().find_map(named).ok_or(WindowError::NoDisplay)
}

/// Connects to it, which a process can do only once.
pub(crate) fn find_display() -> Result<String, WindowError> {
    let name = display_name()?;
    without_panicking(|| _ = App::new().add_plugins(WinitPlugin::default()))
        .map_err(WindowError::Refused)?;
    Ok(name)
}

/// Bevy and winit panic when a display refuses them or a library is missing, and offer no way to
/// ask first. Returns the panic's message.
fn without_panicking(work: impl FnOnce()) -> Result<(), String> {
    let usual_report = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
    std::panic::set_hook(usual_report);
    outcome.map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        // winit puts the place in its own source before the cause.
        message
            .rsplit_once("error: ")
            .map_or(message, |(_, cause)| cause.trim_end_matches(" })"))
            .into()
    })
}

/// Frames follow each other while anything moves, with or without focus, and stop otherwise.
fn redraw_while_awake(
    mut awake: ResMut<Awake>,
    bench: Res<Workbench>,
    errand: Option<Res<Errand>>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let resting = UpdateMode::reactive_low_power(if bench.has_files() || errand.is_some() {
        FILE_CHECK
    } else {
        SLEEP
    });
    *settings = WinitSettings { focused_mode: resting, unfocused_mode: resting };
    if awake.spend_frame() {
        redraw.write(RequestRedraw);
    }
}

/// On a projector, the usual or the last size may be larger than the screen. Done once.
fn fit_the_screen(
    screens: Query<&Monitor>,
    mut window: Single<&mut Window>,
    mut done: Local<bool>,
) {
    let room = |screen: &Monitor| screen.physical_size().as_vec2() / screen.scale_factor as f32;
    let Some(room) = screens.iter().map(room).reduce(Vec2::max).filter(|_| !*done) else { return };
    *done = true;
    if window.size().cmpgt(room).any() {
        // The size is for a desktop that cannot maximise, or for when the player undoes that.
        let size = window.size().min(0.9 * room);
        window.resolution.set(size.x, size.y);
        window.set_maximized(true);
        debug!(width = size.x, "fitted to the screen");
    }
}

fn follow_the_settings(
    presenting: Res<Presenting>,
    mut settings: ResMut<Preferences>,
    mut window: Single<&mut Window>,
    mut resizes: MessageReader<WindowResized>,
) {
    let full = presenting.0 || settings.full_screen;
    if full == (window.mode == WindowMode::Windowed) {
        window.mode = if full {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
    if let Some(resized) = resizes.read().last().filter(|_| !full) {
        settings.window = Some((resized.width as u32, resized.height as u32));
    }
}
