//! Copying the board or field on screen or any other text, and pasting.

use super::{Import, OnScreen, clipboard_results::Pasted, window};
use crate::{
    game::{core::*, ui::*},
    link::Link,
    message::message,
    puzzles::Shared,
    script::Program,
};
use bevy::prelude::*;
use bevy_egui::EguiContext;
use egui::text_selection::LabelSelectionState;

/// What Ctrl+C and Ctrl+V ask for outside a text field.
#[derive(Clone, Debug)]
enum ClipboardRequest {
    Copy,
    Paste,
}

impl Request for ClipboardRequest {
    fn needs_own_frame(&self) -> bool {
        matches!(self, Self::Paste)
    }
}

pub(super) fn plugin(app: &mut App) {
    let keys = [(KeyCode::KeyC, ClipboardRequest::Copy), (KeyCode::KeyV, ClipboardRequest::Paste)];
    let keys = keys.map(|(key, request)| (UsualKey::Ctrl(key), request));
    app.add_shortcut(Shortcut::new("key-clipboard", keys))
        .add_request(use_clipboard)
        .add_request(paste)
        .add_request(window::ask_to_paste)
        .add_request(window::copy_text);
}

/// Copies the board or field on screen, or reads the clipboard for a paste.
fn use_clipboard(
    In(request): In<ClipboardRequest>,
    egui: Option<Single<&mut EguiContext>>,
    on_screen: OnScreen,
    language: Res<CurrentLanguage>,
    mut commands: Commands,
) -> RequestResult {
    let copy = |text| CopyText { text, remark: say!(language, "grid-copied") };
    let has_selection = egui.is_some_and(|mut egui| {
        egui.get_mut().plugin::<LabelSelectionState>().lock().has_selection()
    });
    match (request, on_screen.board_or_field()) {
        (ClipboardRequest::Paste, _) if window::IS_HANDED_PASTES => {}
        (ClipboardRequest::Paste, _) => commands.request(AskToPaste),
        // Text that is selected in a notice is copied by egui.
        (ClipboardRequest::Copy, _) if has_selection => {}
        (_, Some(Shared::Board(board))) => commands.request(copy(board.to_string())),
        (_, Some(Shared::Field(field))) => commands.request(copy(field.to_string())),
        _ => return Err(message!("refused-nothing-to-copy")),
    }
    Ok(())
}

/// Beside an editor a paste is code, unless it is a message with a link or a share code.
fn paste(
    In(Pasted(text)): In<Pasted>,
    editor: ShownEditor,
    mut editor_input: ResMut<EditorInput>,
    mut commands: Commands,
) -> RequestResult {
    if editor.exists() && !is_a_message_that_shares(&text) {
        editor_input.pasted = Some(text);
    } else {
        commands.request(Import::Text(text));
    }
    Ok(())
}

/// Whether `text` is there to pass on a link or a share code, and is not a script. A script may
/// quote a link too, in a comment or a string. A bare link or code may itself compile, so a
/// text of one word is never taken for a script.
fn is_a_message_that_shares(text: &str) -> bool {
    let shares = |line: &str| Link::is_in(line) || Shared::find_in(line).is_some();
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    if !text.lines().any(|line| !is_comment(line) && shares(line)) {
        return false;
    }
    let is_one_word = !text.trim().contains([' ', '\n', '(']);
    is_one_word || Program::from_text("", text, None).is_err()
}
