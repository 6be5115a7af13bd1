//! Changes to the text beyond egui's own: the block keys, and edits that can be undone.

use super::text_area::TextArea;
use crate::{
    game::ui::egui,
    script::editing::{self, Edit},
};
use egui::{
    Key, Modifiers, TextBuffer, Ui,
    text::{CCursor, CCursorRange, CharIndex},
    text_edit::TextEditState,
};
use std::ops::Range;

/// egui counts characters, and the text's logic bytes.
pub(super) fn offset_of(text: &str, index: CharIndex) -> usize {
    text.char_indices().nth(index.0).map_or(text.len(), |(offset, _)| offset)
}

pub(super) fn cursor_at(text: &str, offset: usize) -> CCursor {
    CCursor::new(text[..text.floor_char_boundary(offset)].chars().count())
}

impl TextArea {
    fn load(&self, ui: &Ui) -> TextEditState {
        TextEditState::load(ui.ctx(), self.id()).unwrap_or_default()
    }

    /// At the end of the text, until the player has put the cursor somewhere.
    pub(super) fn selection(&self, ui: &Ui, text: &str) -> Range<usize> {
        let range = self.load(ui).cursor.char_range().map(|range| range.as_sorted_char_range());
        range
            .map_or(text.len()..text.len(), |it| offset_of(text, it.start)..offset_of(text, it.end))
    }

    pub(super) fn select(&mut self, ui: &Ui, text: &str, selection: Range<usize>) {
        let mut state = self.load(ui);
        let [start, end] = [selection.start, selection.end].map(|offset| cursor_at(text, offset));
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

    /// Takes the keys that work on whole lines, before egui sees them.
    pub(super) fn read_block_keys(&mut self, ui: &Ui, text: &mut String) {
        let take = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let selection = self.selection(ui, text);
        // Shift+Tab comes first, because a plain key also matches with Shift held.
        let edit = if take(Modifiers::SHIFT, Key::Tab) {
            Some(editing::outdent(text, selection))
        } else if take(Modifiers::NONE, Key::Tab) {
            Some(editing::indent(text, selection))
        } else if take(Modifiers::COMMAND, Key::Slash) {
            Some(editing::toggle_comment(text, selection))
        } else if selection.is_empty() {
            editing::back_a_level(text, selection.end)
                .filter(|_| take(Modifiers::NONE, Key::Backspace))
        } else {
            None
        };
        edit.inspect(|edit| self.apply(ui, text, edit));
    }
}

/// Text in which Enter keeps the indentation, and `)` steps over one that is already there.
pub(super) struct Indenting<'a>(pub(super) &'a mut String);

impl TextBuffer for Indenting<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        self.0
    }

    fn insert_text(&mut self, typed: &str, at: CharIndex) -> usize {
        let cursor = offset_of(self.0, at);
        let typed = match typed {
            ")" if editing::closes_bracket(self.0, cursor) => return 1,
            "\n" => editing::new_line(self.0, cursor),
            pasted => pasted.replace("\r\n", "\n").replace('\r', "\n"),
        };
        self.0.insert_text(&typed, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    /// Undo comes this way, and must put back exactly what there was.
    fn replace_with(&mut self, text: &str) {
        text.clone_into(self.0);
    }

    fn type_id(&self) -> std::any::TypeId {
        std::any::TypeId::of::<Indenting<'static>>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enter_indents_a_paste_gets_plain_line_ends_and_a_bracket_is_not_doubled() {
        for (before, at, typed, after) in [
            ("if 값:", 5, "\n", "if 값:\n    "),
            ("", 0, "a\r\nb", "a\nb"),
            ("f(값)", 3, ")", "f(값)"),
            ("f(g(값)", 5, ")", "f(g(값))"),
        ] {
            let mut text = before.to_owned();
            Indenting(&mut text).insert_text(typed, CharIndex(at));
            assert_eq!(text, after);
        }
    }
}
