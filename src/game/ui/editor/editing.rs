//! The keys that do more in code than in egui's plain text: Tab, Enter, Backspace and the like.

use super::{positions::offset_of, text_area::TextArea};
use crate::{game::ui::egui, script::editing};
use egui::{Key, Modifiers, TextBuffer, Ui, text::CharIndex};
use std::ops::Range;

impl TextArea {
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
        } else if selection.is_empty()
            && let Some(edit) = editing::back_a_level(text, selection.end)
            && take(Modifiers::NONE, Key::Backspace)
        {
            Some(edit)
        } else {
            None
        };
        if let Some(edit) = edit {
            self.apply(ui, text, &edit);
        }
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
            // Nothing is inserted, but a count of one moves the cursor past the bracket.
            ")" if editing::closes_bracket(self.0, cursor) => return 1,
            "\n" => editing::new_line(self.0, cursor),
            pasted => pasted.replace("\r\n", "\n").replace('\r', "\n"),
        };
        self.0.insert_text(&typed, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    /// Undo calls this, and must put back exactly what there was, with no indenting.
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
