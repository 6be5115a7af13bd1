//! The list of names that opens under a word as it is typed.

use super::{
    colouring::FONT_SIZE,
    reference,
    text_area::{TextArea, rect_of},
};
use crate::{
    game::ui::{PanelContext, egui},
    script::editing::{Completions, Entry, complete},
};
use egui::{Button, Event, Key, Modifiers, Rect, RichText, Ui, text_edit::TextEditOutput, vec2};

const ROWS: usize = 6;
const WIDTH: f32 = 290.0;
/// With this much room under the word, the list opens downwards.
const ROOM: f32 = 250.0;

#[derive(Clone)]
pub(super) struct Completion {
    found: Completions,
    chosen: usize,
    /// Where it was last shown.
    rect: Rect,
}

impl Completion {
    fn of(found: Completions) -> Self {
        Self { found, chosen: 0, rect: Rect::NOTHING }
    }
}

impl TextArea {
    /// Takes the list's keys, before egui sees them.
    pub(super) fn read_completion_keys(&mut self, ui: &Ui, text: &mut String) {
        let take = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if take(Modifiers::CTRL, Key::Space) {
            self.completion =
                complete(text, self.selection(ui, text).end, true).map(Completion::of);
        }
        let is_plain = ui.input(|input| input.modifiers.is_none());
        let Some(completion) = self.completion.as_mut().filter(|_| is_plain) else { return };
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

    fn accept_completion(&mut self, ui: &Ui, text: &mut String) {
        if let Some(Completion { found, chosen, .. }) = self.completion.take()
            && let Some(candidate) = found.candidates.get(chosen)
        {
            self.apply(ui, text, &candidate.edit(text, found.word));
        }
    }

    pub(super) fn show_completion(
        &mut self,
        ui: &Ui,
        panel: &PanelContext,
        text: &mut String,
        output: &TextEditOutput,
    ) {
        if output.response.changed() {
            let has =
                |wanted: fn(&Event) -> bool| ui.input(|input| input.events.iter().any(wanted));
            let goes_on = has(|event| matches!(event, Event::Text(_)))
                || self.completion.is_some()
                    && has(|event| matches!(event, Event::Key { key: Key::Backspace, .. }));
            let found = goes_on.then(|| complete(text, self.selection(ui, text).end, false));
            self.completion = found.flatten().map(Completion::of);
        }
        let Some(mut completion) = self.completion.take() else { return };
        let word = completion.found.word.clone();
        // A click on the list takes the focus from the text.
        let is_pointed_at =
            ui.ctx().pointer_interact_pos().is_some_and(|at| completion.rect.contains(at));
        if self.selection(ui, text) != (word.end..word.end)
            || !(self.has_focus(ui) || is_pointed_at)
        {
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
        let (pivot, at) = if ui.ctx().content_rect().bottom() - word.bottom() >= ROOM {
            (egui::Align2::LEFT_TOP, word.left_bottom())
        } else {
            (egui::Align2::LEFT_BOTTOM, word.left_top())
        };
        let area = egui::Area::new(self.id().with("completion")).order(egui::Order::Foreground);
        let shown = area.pivot(pivot).fixed_pos(at).fade_in(false).show(ui.ctx(), |ui| {
            egui::Frame::menu(ui.style()).show(ui, |ui| list(ui, panel, &mut completion)).inner
        });
        self.completion = Some(Completion { rect: shown.response.rect, ..completion });
        if shown.inner {
            self.accept_completion(ui, text);
            self.focus(ui);
        }
    }
}

/// Returns whether a name was clicked.
fn list(ui: &mut Ui, panel: &PanelContext, completion: &mut Completion) -> bool {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 18.0;
    let Completion { found, chosen, .. } = completion;
    let mut is_clicked = false;
    let first = (*chosen + 1).saturating_sub(ROWS);
    for (index, candidate) in found.candidates.iter().enumerate().skip(first).take(ROWS) {
        let name = RichText::new(&candidate.name).monospace().size(FONT_SIZE - 1.0);
        let key = RichText::new(if index == *chosen { "Tab" } else { "" }).small().weak();
        let row =
            Button::selectable(index == *chosen, name).right_text(key).sense(egui::Sense::CLICK);
        if ui.add(row.truncate().min_size(vec2(WIDTH, 0.0))).clicked() {
            *chosen = index;
            is_clicked = true;
        }
    }
    if let Some(entry) = found.candidates.get(*chosen).and_then(|it| Entry::named(&it.name)) {
        ui.separator();
        reference::explain(ui, panel, entry);
    }
    is_clicked
}
