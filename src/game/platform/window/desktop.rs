//! A desktop's window: whether one can open, and opening and closing it.

use super::add_game;
use crate::{
    game::{
        core::*,
        platform::{
            Import, Launch, Saves,
            clipboard_results::{Pasted, notice_of_copy},
            engine::{self, NoAdapter},
        },
        ui::{AskToPaste, CopyText, Dialog, ShowLicences, TransferRequest, egui},
    },
    message::message,
    threads,
};
use bevy::{
    app::{PluginGroupBuilder, Plugins},
    prelude::*,
    window::{Monitor, WindowCloseRequested, WindowMode, WindowResizeConstraints, WindowResized},
    winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent},
};
use bevy_egui::EguiClipboard;

/// The site that links lead to unless the settings name another. Only a release's build has one.
pub fn usual_site() -> String {
    option_env!("TILEFARM_SITE").unwrap_or_default().into()
}

/// Puts a text on the clipboard. It reads the text back, since the clipboard reports no failure.
pub fn copy_text(
    In(CopyText { text, remark }): In<CopyText>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut notice: ResMut<Notice>,
) -> RequestResult {
    let is_copied = clipboard.is_some_and(|mut clipboard| {
        clipboard.set_text(&text);
        clipboard.get_text() == Some(text)
    });
    *notice = notice_of_copy(remark, is_copied);
    Ok(())
}

pub fn show_licences(_: In<ShowLicences>, mut dialog: ResMut<Dialog>) -> RequestResult {
    const TEXTS: [&str; 2] = [
        include_str!("../../../../LICENSE-MIT"),
        include_str!("../../../../assets/fonts/LICENSE.txt"),
    ];
    dialog.open(|ui, panel| {
        panel.heading(ui, "licences-heading");
        ui.label(say!(panel, "licences-explained"));
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for paragraph in TEXTS.into_iter().flat_map(|text| text.split("\n\n")) {
                panel.remark(ui, paragraph.replace('\n', " "));
            }
        });
        if panel.button(ui, "close") {
            ui.close();
        }
    });
    Ok(())
}

/// Why no window could open.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on. Start the game from a desktop session, or install \
         xvfb and run it under `xvfb-run`. The text commands, such as `solve` and `sort`, need none"
    )]
    NoDisplay,
    #[error(transparent)]
    NoAdapter(#[from] NoAdapter),
    #[error(
        "the window could not open. Check that the display is running. On Debian and Ubuntu, the \
         game needs the packages libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2\nDetails: {0}"
    )]
    Refused(String),
    #[error("the game stopped with an error")]
    Stopped,
}

/// Runs `game` until its window is closed.
pub fn run<M>(game: impl Plugins<M>, launch: Launch) -> Result<(), WindowError> {
    let outcome = open_and_run(game, launch);
    #[cfg(windows)]
    if let Err(error) = &outcome {
        crate::game::platform::file_chooser::show_if_no_console(error);
    }
    outcome
}

fn open_and_run<M>(game: impl Plugins<M>, launch: Launch) -> Result<(), WindowError> {
    display_name()?;
    let plugins = engine::for_a_window(plugins())?;
    let mut app = App::new();
    without_panicking(|| _ = app.add_plugins(plugins)).map_err(WindowError::Refused)?;
    add_game(&mut app, game, launch);
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    threads::wake_with(move || _ = waker.send_event(WinitUserEvent::WakeUp));
    app.add_request(quit)
        .add_systems(Update, (open_dropped_files, close_when_asked).in_set(Phase::Input))
        .add_systems(Last, (remember_the_size, fit_the_screen));
    let world = app.world_mut();
    if let Some((width, height)) = world.resource::<Preferences>().window {
        for mut window in world.query::<&mut Window>().iter_mut(world) {
            window.resolution.set(width as f32, height as f32);
        }
    }

    if app.run().is_success() { Ok(()) } else { Err(WindowError::Stopped) }
}

fn plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Tilefarm".into(),
        name: Some("tilefarm".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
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

/// Names the display that winit will choose.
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

/// Returns the display's name if it can be connected to. A process can connect only once.
pub fn find_display() -> Result<String, WindowError> {
    let name = display_name()?;
    without_panicking(|| _ = App::new().add_plugins(WinitPlugin::default()))
        .map_err(WindowError::Refused)?;
    Ok(name)
}

/// Runs `work`, and returns the message of any panic. Bevy and winit panic when a display refuses
/// them or a library is missing, and offer no way to ask first.
fn without_panicking(work: impl FnOnce()) -> Result<(), String> {
    let usual_report = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
    std::panic::set_hook(usual_report);
    outcome.map_err(|panic| threads::panic_text(&*panic).into())
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut requests: ResMut<Requests>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.send(Import::File(path_buf.clone()));
        }
    }
}

/// Asks to end the game, whether or not the player's work is saved.
#[derive(Clone, Debug)]
struct Quit;

impl Request for Quit {}

/// Quits when the window is closed, but asks first if that would lose any work.
fn close_when_asked(
    mut closes: MessageReader<WindowCloseRequested>,
    saves: Option<Res<Saves>>,
    mut dialog: ResMut<Dialog>,
    mut requests: ResMut<Requests>,
) {
    if closes.read().count() == 0 {
        return;
    }
    if saves.is_some_and(|saves| !saves.would_lose_work()) {
        requests.send(Quit);
        return;
    }
    dialog.open(|ui, panel| {
        panel.heading(ui, "unsaved-work");
        ui.label(say!(panel, "unsaved-work-explained"));
        panel.request_button(ui, "export-saves", TransferRequest::Export);
        if panel.confirm(ui, "quit-anyway", None) {
            panel.send(Quit);
        }
    });
}

fn quit(_: In<Quit>, mut exit: MessageWriter<AppExit>) -> RequestResult {
    exit.write(AppExit::Success);
    Ok(())
}

/// Shrinks the window to the screen, once. On a projector, the usual or the last size may be larger
/// than the screen.
fn fit_the_screen(
    screens: Query<&Monitor>,
    mut window: Single<&mut Window>,
    mut done: Local<bool>,
) {
    if *done {
        return;
    }
    let size_of_screen =
        |screen: &Monitor| screen.physical_size().as_vec2() / screen.scale_factor as f32;
    let Some(room) = screens.iter().map(size_of_screen).reduce(Vec2::max) else { return };
    *done = true;
    if window.size().cmpgt(room).any() {
        // The size is for a desktop that cannot maximise, or for when the player undoes that.
        let size = window.size().min(0.9 * room);
        window.resolution.set(size.x, size.y);
        window.set_maximized(true);
        debug!(width = size.x, "fitted to the screen");
    }
}

fn remember_the_size(
    mut settings: ResMut<Preferences>,
    window: Single<&Window>,
    mut resizes: MessageReader<WindowResized>,
) {
    if let Some(resized) = resizes.read().last()
        && window.mode == WindowMode::Windowed
    {
        settings.window = Some((resized.width as u32, resized.height as u32));
    }
}

/// Whether a paste arrives by itself, as in a page, so that the clipboard need not be read.
pub const IS_HANDED_PASTES: bool = false;

/// Reads the clipboard, and pastes its text.
pub fn ask_to_paste(
    _: In<AskToPaste>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut commands: Commands,
) -> RequestResult {
    let text = clipboard.and_then(|mut clipboard| clipboard.get_text());
    commands.request(Pasted(text.ok_or_else(|| message!("refused-nothing-to-paste"))?));
    Ok(())
}
