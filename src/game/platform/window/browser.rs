//! The canvas of a web page, and what the page hands to the game. `desktop.rs` says what each item does.

#[path = "controls.rs"]
mod controls;

use super::add_game;
use crate::{
    Seed,
    game::{
        core::*,
        platform::{
            Import, Launch, Place, Saves, Saving,
            clipboard_results::{Pasted, notice_of_copy},
            engine,
            transfer::AddSaves,
        },
        ui::{AskToPaste, CopyText, Dialog, Presenting, ShowLicences},
    },
    message::{catalogue, message},
    page,
    store::{self, Bundle},
};
use bevy::{
    app::Plugins,
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiContext, EguiOutput};
use std::{
    cell::{OnceCell, RefCell},
    sync::Arc,
};
use wasm_bindgen::prelude::wasm_bindgen;

/// The first few frames are blank, while shaders and letters reach the renderer.
const BLANK_FRAMES: u32 = 4;

pub const IS_HANDED_PASTES: bool = true;

thread_local! {
    /// The requests that the page has made since the last frame.
    static INBOX: RefCell<Vec<AnyRequest>> = RefCell::default();
    /// What to say if the copy that is under way succeeds.
    static COPY_REMARK: RefCell<String> = RefCell::default();
    static WAKER: OnceCell<EventLoopProxy<WinitUserEvent>> = OnceCell::default();
}

pub fn usual_site() -> String {
    page::address()
}

pub fn copy_text(In(CopyText { text, remark }): In<CopyText>) -> RequestResult {
    COPY_REMARK.set(remark);
    page::copy_text(&text);
    Ok(())
}

pub fn ask_to_paste(_: In<AskToPaste>) -> RequestResult {
    page::read_clipboard();
    Ok(())
}

pub fn show_licences(_: In<ShowLicences>) -> RequestResult {
    page::show_licences();
    Ok(())
}

/// Returns at once. The page's events drive the game from then on.
pub fn run<M>(game: impl Plugins<M>) {
    if page::is_touch_screen() {
        catalogue::speak_of_touch();
    }
    let window = Window {
        title: "Tilefarm".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides both, so that an embedded game does not take a course page's keys.
        prevent_default_event_handling: false,
        focused: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        engine::plugins().set(WindowPlugin { primary_window: Some(window), ..default() }),
    )
    .add_plugins(engine::share_renderer);
    let link = Some(page::address()).filter(|address| crate::link::Link::is_in(address));
    let launch = Launch { language: None, code: link, ..Launch::new(HOME, Seed::fresh()) };
    add_game(&mut app, game, launch);
    // A browser grants the full screen only after a click.
    app.world_mut().resource_mut::<Preferences>().full_screen = false;
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    WAKER.with(|cell| _ = cell.set(waker));
    app.add_plugins(controls::plugin)
        .add_request(close_dialog)
        .add_request(show_in_page)
        .add_systems(Update, open_what_came.in_set(Phase::Input))
        .add_systems(
            Last,
            (show_when_drawn, follow_typing, show_place, guard_unsaved_work.after(Saving)),
        )
        .run();
}

/// Asks for a frame, after something that winit does not hear of.
#[wasm_bindgen]
pub fn wake() {
    WAKER.with(|cell| {
        if let Some(waker) = cell.get() {
            _ = waker.send_event(WinitUserEvent::WakeUp);
        }
    });
}

/// Opens a file or a folder that was dropped or pasted, once `addFile` has its contents.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(path: String) {
    hand_over(Import::File(path.into()));
}

/// Opens the page's address when its fragment changes, as it does on Back. No link means home.
#[wasm_bindgen(js_name = openAddress)]
pub fn open_address(link: Option<String>) {
    hand_over(CloseDialog);
    hand_over(Presenting(false));
    match link {
        Some(link) => hand_over(Import::Text(link)),
        None => hand_over(HOME),
    }
}

/// Tells the game that the browser has left full screen, as it does on Esc.
#[wasm_bindgen(js_name = leaveFullScreen)]
pub fn leave_full_screen() {
    hand_over(ShowInPage);
}

#[wasm_bindgen(js_name = setReducedMotion)]
pub fn set_reduced_motion(is_reduced: bool) {
    hand_over(PreferenceRequest::ReducedMotion(is_reduced));
}

/// Opens dropped text.
#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    hand_over(Import::Text(text));
}

#[wasm_bindgen(js_name = pasteText)]
pub fn paste_text(text: String) {
    hand_over(Pasted(text));
}

/// The page's answer to [`ask_to_paste`], if the browser gives it no text.
#[wasm_bindgen(js_name = refusePaste)]
pub fn refuse_paste() {
    hand_over(Notice::Problem(message!("web-paste-refused")));
}

/// The page's answer to [`copy_text`].
#[wasm_bindgen(js_name = reportCopy)]
pub fn report_copy(is_copied: bool) {
    debug!(is_copied, "copy ended");
    hand_over(notice_of_copy(COPY_REMARK.take(), is_copied));
}

/// Keeps a request from the page for the next frame, and asks for that frame.
fn hand_over(request: impl Into<AnyRequest>) {
    INBOX.with_borrow_mut(|inbox| inbox.push(request.into()));
    wake();
}

/// Closes the dialog that is open, if any.
#[derive(Clone, Debug)]
struct CloseDialog;

impl Request for CloseDialog {}

fn close_dialog(_: In<CloseDialog>, mut dialog: ResMut<Dialog>) -> RequestResult {
    *dialog = Dialog::default();
    Ok(())
}

/// Ends whatever had asked for the full screen.
#[derive(Clone, Debug)]
struct ShowInPage;

impl Request for ShowInPage {}

fn show_in_page(
    _: In<ShowInPage>,
    mut presenting: ResMut<Presenting>,
    mut settings: ResMut<Preferences>,
) -> RequestResult {
    presenting.0 = false;
    settings.full_screen = false;
    Ok(())
}

/// Keeps the page's address in step with the game. Until the visitor is somewhere, the address
/// stays that of the link by which they came.
fn show_place(place: Res<Place>) {
    let is_nowhere_yet = place.is_added() && place.0.is_empty();
    if place.is_changed() && !is_nowhere_yet {
        page::set_fragment(&place.0);
    }
}

fn open_what_came(mut requests: ResMut<Requests>) {
    requests.extend(INBOX.take());
}

fn show_when_drawn(mut frames: Local<u32>) {
    *frames = frames.saturating_add(1);
    if *frames == BLANK_FRAMES {
        page::show_game();
        add_stray_saves();
    }
}

/// See [`store::merge_texts`].
#[wasm_bindgen(js_name = mergeSaves)]
pub fn merge_saves(base: Option<String>, ours: &str, theirs: &str) -> Option<String> {
    store::merge_texts(base.as_deref(), ours, theirs)
}

/// Adds what a tab of an earlier release has saved in local storage, where no merge sees it.
fn add_stray_saves() {
    let Ok(empty_bundle) = Bundle::default().to_text() else { return };
    let Some(text) = page::take_stray_saves(&empty_bundle) else { return };
    match Bundle::from_text(&text) {
        Ok(bundle) => hand_over(AddSaves { bundle: Arc::new(bundle), with_settings: false }),
        Err(problem) => hand_over(Notice::Problem(problem)),
    }
}

/// A canvas gets no input method and no phone keyboard, so the page lends it a text field.
fn follow_typing(egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = egui.into_inner();
    match &output.platform_output.ime {
        Some(ime) => {
            let place = ime.cursor_rect.min * context.get_mut().zoom_factor();
            page::start_typing(place.x, place.y);
        }
        None => page::stop_typing(),
    }
}

/// Makes the browser ask before the page is left, while any work is unsaved.
fn guard_unsaved_work(saves: Res<Saves>) {
    page::warn_on_leaving(saves.store.has_unsaved_work());
}
