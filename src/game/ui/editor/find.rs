//! The search bar.

use super::text_area::TextArea;
use crate::{
    game::{
        core::*,
        ui::{PanelContext, egui, logged, named, text_line},
    },
    script::editing::find,
};
use egui::{
    Key, Modifiers, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};
use std::ops::Range;

/// At most this many matches are marked at once. One endless line could have many more.
const MOST_MARKED: usize = 200;

/// An open search: what is sought, where it occurs, and which match is the current one.
#[derive(Clone, Default)]
pub(super) struct Search {
    query: String,
    matches: Vec<Range<usize>>,
    /// The current match is the first at or after this offset.
    from: usize,
    wants_focus: bool,
}

/// The way to go from the current match.
#[derive(Clone, Copy)]
enum Step {
    Next,
    Previous,
}

impl Search {
    pub(super) fn opened() -> Self {
        Self { wants_focus: true, ..Self::default() }
    }

    /// Returns the index of the current match. After the last match comes the first.
    fn current(&self) -> usize {
        self.matches.iter().position(|span| span.start >= self.from).unwrap_or_default()
    }

    /// Lists the matches that touch `part`, each with whether it is the current one.
    pub(super) fn matches_within(
        &self,
        part: Range<usize>,
    ) -> impl Iterator<Item = (Range<usize>, bool)> {
        let current = self.current();
        let all = self.matches.iter().enumerate();
        all.filter(move |(_, span)| span.end >= part.start && span.start <= part.end)
            .map(move |(index, span)| (span.clone(), index == current))
            .take(MOST_MARKED)
    }

    fn step(&mut self, step: Step) {
        let count = self.matches.len().max(1);
        let next = match step {
            Step::Next => (self.current() + 1) % count,
            Step::Previous => (self.current() + count - 1) % count,
        };
        if let Some(span) = self.matches.get(next) {
            self.from = span.start;
        }
    }
}

/// Opens the bar on Ctrl+F, and shows it while it is open.
pub(super) fn show(
    ui: &mut Ui,
    panel: &PanelContext,
    open: &mut Option<Search>,
    area: &mut TextArea,
    text: &str,
) {
    if take_key(ui, panel, Modifiers::COMMAND, Key::F) {
        let search = open.get_or_insert_default();
        let selection = area.selection(ui, text);
        let selected = &text[selection.clone()];
        if !selected.is_empty() && !selected.contains('\n') {
            search.query = selected.into();
        }
        search.from = selection.start;
        search.wants_focus = true;
    }
    let Some(search) = open else { return };
    let id = area.id().with("search");
    let before = (search.query.clone(), search.from);
    let is_in_field = ui.memory(|memory| memory.has_focus(id));
    let mut step = read_step_keys(ui, panel, is_in_field);
    let mut closes = false;
    let controls = |ui: &mut Ui| {
        closes = panel.sign_button(ui, "editor-find-close", "×");
        for (sign, name, way) in
            [("↓", "editor-find-next", Step::Next), ("↑", "editor-find-previous", Step::Previous)]
        {
            if panel.sign_button(ui, name, sign) {
                step.get_or_insert(way);
            }
        }
        let count_text = match search.matches.len() {
            0 if search.query.is_empty() => String::new(),
            0 => say!(panel, "editor-find-none"),
            count => say!(panel, "editor-find-count", place = search.current() + 1, count),
        };
        ui.weak(count_text);
        let field = query_field(ui, panel, id, search);
        let had_keyboard = field.lost_focus()
            || area.has_focus(ui)
            || ui.memory(|memory| memory.had_focus_last_frame(area.id()));
        // While the list of names is open, Esc closes that instead.
        closes |= had_keyboard
            && area.completion.is_none()
            && ui.input(|input| input.key_pressed(Key::Escape));
    };
    ui.horizontal(|ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), controls));

    search.matches = find(text, &search.query);
    if let Some(step) = step {
        search.step(step);
    }
    let has_moved = step.is_some() || before != (search.query.clone(), search.from);
    let returns_to_code = closes && !area.has_focus(ui);
    if (has_moved || returns_to_code)
        && let Some(span) = search.matches.get(search.current())
    {
        area.select(ui, text, span.clone());
    }
    if has_moved {
        ui.ctx().request_repaint();
    }
    if closes {
        *open = None;
        area.focus(ui);
    }
}

/// Takes a key before egui sees it, unless a dialog has the keyboard. Returns whether it was pressed.
fn take_key(ui: &Ui, panel: &PanelContext, modifiers: Modifiers, key: Key) -> bool {
    !panel.dialog.is_open() && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// F3 goes to the next match, as does Enter in the search's field. With Shift, they go back.
fn read_step_keys(ui: &Ui, panel: &PanelContext, is_in_field: bool) -> Option<Step> {
    let keys: &[Key] = if is_in_field { &[Key::F3, Key::Enter] } else { &[Key::F3] };
    let mut step = None;
    for &key in keys {
        // Shift comes first, because a plain key also matches with Shift held.
        if take_key(ui, panel, Modifiers::SHIFT, key) {
            step.get_or_insert(Step::Previous);
        }
        if take_key(ui, panel, Modifiers::NONE, key) {
            step.get_or_insert(Step::Next);
        }
    }
    step
}

/// Shows the field that the search is typed in.
fn query_field(
    ui: &mut Ui,
    panel: &PanelContext,
    id: egui::Id,
    search: &mut Search,
) -> egui::Response {
    if std::mem::take(&mut search.wants_focus) {
        // The old query is selected, so that typing replaces it.
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let end = CCursor::new(search.query.chars().count());
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
        state.store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let name = say!(panel, "editor-find");
    let field = text_line(ui, &mut search.query).id(id).hint_text(&name).margin(5);
    logged("editor-find-field", named(ui.add(field.desired_width(f32::INFINITY)), &name))
}
