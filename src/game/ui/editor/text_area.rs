//! What a field of code remembers: its focus, its selection, its undo history and where to scroll.
//! `code_view.rs` shows it.

use super::{
    colouring::Colouring,
    completion_list::Completion,
    positions::{cursor_at, offset_of},
};
use crate::{
    game::ui::egui,
    script::editing::{Edit, line_at},
};
use egui::{Id, Ui, text::CCursorRange, text_edit::TextEditState};
use std::ops::Range;

/// One field of code, with what it keeps between frames. The text itself belongs to the caller.
#[derive(Clone, Default)]
pub(super) struct TextArea {
    /// The id under which egui keeps the field's cursor and undo history.
    pub(super) id: Option<Id>,
    pub(super) completion: Option<Completion>,
    /// The line that was last edited, until the cursor leaves it.
    pub(super) typed_line: Option<u32>,
    pub(super) colouring: Colouring,
    pub(super) scroll_target: Option<ScrollTarget>,
    /// The field's height in the last frame, which tells when it shrinks.
    pub(super) height: f32,
}

/// A place in the text that is to be brought into view.
#[derive(Clone, Copy)]
pub(super) enum ScrollTarget {
    Line(u32),
    Offset(usize),
}

impl TextArea {
    pub(super) fn id(&self) -> Id {
        self.id.unwrap_or(Id::NULL)
    }

    pub(super) fn has_focus(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id()))
    }

    pub(super) fn focus(&self, ui: &Ui) {
        ui.memory_mut(|memory| memory.request_focus(self.id()));
    }

    /// Brings the byte at `offset` into view when the field is next shown.
    pub(super) fn reveal(&mut self, offset: usize) {
        self.scroll_target = Some(ScrollTarget::Offset(offset));
    }

    pub(super) fn reveal_line(&mut self, line: u32) {
        self.scroll_target = Some(ScrollTarget::Line(line));
    }

    /// Remembers that the player is editing the line that `cursor` is in.
    pub(super) fn note_typing(&mut self, text: &str, cursor: usize) {
        self.typed_line = Some(line_at(text, cursor));
    }

    /// The cursor, while it is still in the line that was last edited.
    pub(super) fn typing_at(&self, ui: &Ui, text: &str) -> Option<usize> {
        let line = self.typed_line?;
        if !self.has_focus(ui) && self.completion.is_none() {
            return None;
        }
        let cursor = self.selection(ui, text).end;
        (line_at(text, cursor) == line).then_some(cursor)
    }

    /// Returns egui's own state of the field.
    fn load(&self, ui: &Ui) -> TextEditState {
        TextEditState::load(ui.ctx(), self.id()).unwrap_or_default()
    }

    /// Returns the selected bytes. The cursor is at the end of the text until the player puts it
    /// somewhere.
    pub(super) fn selection(&self, ui: &Ui, text: &str) -> Range<usize> {
        let Some(range) = self.load(ui).cursor.char_range() else { return text.len()..text.len() };
        let letters = range.as_sorted_char_range();
        offset_of(text, letters.start)..offset_of(text, letters.end)
    }

    /// Selects these bytes, and brings them into view.
    pub(super) fn select(&mut self, ui: &Ui, text: &str, selection: Range<usize>) {
        let mut state = self.load(ui);
        let start = cursor_at(text, selection.start);
        let end = cursor_at(text, selection.end);
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ui.ctx(), self.id());
        self.reveal(selection.end);
    }

    /// Makes `text` a point that undo comes back to.
    fn remember(&self, ui: &Ui, text: &str) {
        let mut state = self.load(ui);
        let mut undoer = state.undoer();
        let cursor = state.cursor.char_range();
        undoer.add_undo(&(cursor.unwrap_or_default(), text.to_owned()));
        state.set_undoer(undoer);
        state.store(ui.ctx(), self.id());
    }

    /// Makes an edit in such a way that undo can take it back.
    pub(super) fn apply(&mut self, ui: &Ui, text: &mut String, edit: &Edit) {
        self.remember(ui, text);
        edit.apply(text);
        self.select(ui, text, edit.selection.clone());
        self.note_typing(text, edit.selection.end);
        self.completion = None;
    }

    /// Takes in a change that something else has made, and that ends at `end`.
    pub(super) fn take_in_change(&mut self, ui: &Ui, old: &str, new: &str, end: usize) {
        self.remember(ui, old);
        self.select(ui, new, end..end);
        self.completion = None;
        self.typed_line = None;
    }
}
