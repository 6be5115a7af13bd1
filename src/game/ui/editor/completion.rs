//! Completing a word as it is typed: when the list of names opens, where it goes, and its keys.

use super::{
    completion_list::{self, Completion},
    positions::rect_of,
    text_area::TextArea,
};
use crate::{
    game::ui::{PanelContext, egui},
    script::editing::complete,
};
use egui::{Event, Key, Modifiers, Ui, text_edit::TextEditOutput, vec2};

/// With this many points of room under the word, the list opens downwards.
const ROOM_TO_OPEN_DOWN: f32 = 250.0;

impl TextArea {
    /// Takes the list's keys, before egui sees them.
    pub(super) fn read_completion_keys(&mut self, ui: &Ui, text: &mut String) {
        let take = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if take(Modifiers::CTRL, Key::Space) {
            let cursor = self.selection(ui, text).end;
            let is_asked_for = true;
            self.completion = complete(text, cursor, is_asked_for).map(Completion::of);
        }
        if !ui.input(|input| input.modifiers.is_none()) {
            return;
        }
        let Some(completion) = &mut self.completion else { return };
        let take = |key| take(Modifiers::NONE, key);
        let count = completion.found.candidates.len();
        if take(Key::ArrowDown) {
            completion.chosen = (completion.chosen + 1) % count;
        } else if take(Key::ArrowUp) {
            completion.chosen = (completion.chosen + count - 1) % count;
        } else if take(Key::Escape) {
            self.completion = None;
        } else if take(Key::Tab) || take(Key::Enter) {
            self.accept_completion(ui, text);
        }
    }

    /// Puts the chosen name in place of the word, and closes the list.
    fn accept_completion(&mut self, ui: &Ui, text: &mut String) {
        if let Some(Completion { found, chosen, .. }) = self.completion.take()
            && let Some(candidate) = found.candidates.get(chosen)
        {
            self.apply(ui, text, &candidate.edit(text, found.word));
        }
    }

    /// Finds the names anew after a change to the text. Typing opens the list, Backspace keeps it
    /// open, and any other change closes it.
    fn update_completion(&mut self, ui: &Ui, text: &str) {
        let has = |wanted: fn(&Event) -> bool| ui.input(|input| input.events.iter().any(wanted));
        let has_typed = has(|event| matches!(event, Event::Text(_)));
        let has_erased = has(|event| matches!(event, Event::Key { key: Key::Backspace, .. }));
        if has_typed || (has_erased && self.completion.is_some()) {
            let cursor = self.selection(ui, text).end;
            let is_asked_for = false;
            self.completion = complete(text, cursor, is_asked_for).map(Completion::of);
        } else {
            self.completion = None;
        }
    }

    /// Shows the list beside its word, or closes it if the cursor or the focus has left.
    pub(super) fn show_completion(
        &mut self,
        ui: &Ui,
        panel: &PanelContext,
        text: &mut String,
        output: &TextEditOutput,
    ) {
        if output.response.changed() {
            self.update_completion(ui, text);
        }
        let Some(mut completion) = self.completion.take() else { return };
        let word = completion.found.word.clone();
        // A click on the list takes the focus from the text, and must not close the list.
        let is_pointed_at =
            ui.ctx().pointer_interact_pos().is_some_and(|at| completion.rect.contains(at));
        let is_at_end_of_word = self.selection(ui, text) == (word.end..word.end);
        let is_in_use = self.has_focus(ui) || is_pointed_at;
        if !is_at_end_of_word || !is_in_use {
            return;
        }
        // Esc closes the list, and leaves the focus where it is.
        let keys = egui::EventFilter {
            tab: true,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id(), keys));

        let word = rect_of(output, word).expand2(vec2(12.0, 2.0));
        let (pivot, at) = if ui.ctx().content_rect().bottom() - word.bottom() >= ROOM_TO_OPEN_DOWN {
            (egui::Align2::LEFT_TOP, word.left_bottom())
        } else {
            (egui::Align2::LEFT_BOTTOM, word.left_top())
        };
        let area = egui::Area::new(self.id().with("completion")).order(egui::Order::Foreground);
        let shown = area.pivot(pivot).fixed_pos(at).fade_in(false).show(ui.ctx(), |ui| {
            egui::Frame::menu(ui.style())
                .show(ui, |ui| completion_list::show(ui, panel, &mut completion))
                .inner
        });
        self.completion = Some(Completion { rect: shown.response.rect, ..completion });
        let is_name_clicked = shown.inner;
        if is_name_clicked {
            self.accept_completion(ui, text);
            self.focus(ui);
        }
    }
}
