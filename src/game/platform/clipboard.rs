//! Copying the board or field on screen, and pasting one.

use super::{Import, OnScreen};
use crate::{
    game::{core::*, ui::*},
    message::message,
    puzzles::Shared,
};
use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiContext};
use egui::text_selection::LabelSelectionState;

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
    app.add_shortcut(Shortcut::new("key-clipboard", keys)).add_request(use_clipboard);
}

fn use_clipboard(
    In(request): In<ClipboardRequest>,
    mut clipboard: If<ResMut<EguiClipboard>>,
    mut egui: Single<&mut EguiContext>,
    on_screen: OnScreen,
    mut commands: Commands,
) -> Outcome {
    match (request, on_screen.board_or_field()) {
        // A page cannot read the clipboard. It is handed the text, and opens that.
        (ClipboardRequest::Paste, _) if cfg!(web) => {}
        (ClipboardRequest::Paste, _) => {
            let text = clipboard.get_text().ok_or_else(|| message!("refused-nothing-to-paste"))?;
            commands.request(Import::Text(text));
        }
        // Text that is selected in a notice is copied by egui.
        _ if egui.get_mut().plugin::<LabelSelectionState>().lock().has_selection() => {}
        (_, Some(Shared::Board(board))) => clipboard.set_text(&board.to_string()),
        (_, Some(Shared::Field(field))) => clipboard.set_text(&field.to_string()),
        _ => return Err(message!("refused-nothing-to-copy")),
    }
    Ok(())
}
