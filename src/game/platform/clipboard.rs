//! Copying the board or field on screen or any other text, and pasting.

use super::{Import, OnScreen, window};
use crate::{
    game::{core::*, ui::*},
    link::Link,
    message::message,
    puzzles::Shared,
    script::Program,
};
use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiContext};
use egui::text_selection::LabelSelectionState;

/// A text that was pasted while no text field had the focus.
#[derive(Clone, Debug)]
pub struct Pasted(pub String);

impl Request for Pasted {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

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
        .add_request(window::copy_text);
}

fn use_clipboard(
    In(request): In<ClipboardRequest>,
    clipboard: Option<ResMut<EguiClipboard>>,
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
        (ClipboardRequest::Paste, _) => {
            let text = clipboard.and_then(|mut clipboard| clipboard.get_text());
            let text = text.ok_or_else(|| message!("refused-nothing-to-paste"))?;
            commands.request(Pasted(text));
        }
        // Text that is selected in a notice is copied by egui.
        _ if has_selection => {}
        (_, Some(Shared::Board(board))) => commands.request(copy(board.to_string())),
        (_, Some(Shared::Field(field))) => commands.request(copy(field.to_string())),
        _ => return Err(message!("refused-nothing-to-copy")),
    }
    Ok(())
}

/// Beside an editor a paste is code, unless it is a message with a link or a share code.
fn paste(
    In(Pasted(text)): In<Pasted>,
    (editor, mut editor_input): (ShownEditor, ResMut<EditorInput>),
    mut commands: Commands,
) -> RequestResult {
    if editor.exists() && !is_a_message_that_shares(&text) {
        editor_input.pasted = Some(text);
    } else {
        commands.request(Import::Text(text));
    }
    Ok(())
}

/// A script may quote a link too, in a comment or a string. A bare link or code may compile.
fn is_a_message_that_shares(text: &str) -> bool {
    let shares = |line: &str| Link::is_in(line) || Shared::find_in(line).is_some();
    text.lines().any(|line| !line.trim_start().starts_with('#') && shares(line))
        && (!text.trim().contains([' ', '\n', '(']) || Program::from_text("", text, None).is_err())
}

/// What to tell the player once the system has taken a text, or has refused it.
pub(super) fn notice_of_copy(remark: String, is_copied: bool) -> Notice {
    if is_copied { Notice::Remark(remark) } else { Notice::Problem(message!("copy-refused")) }
}
