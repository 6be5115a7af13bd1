//! The search bar.

use super::{named, text_area::TextArea};
use crate::{
    game::{
        core::*,
        ui::{PanelContext, egui, logged},
    },
    script::editing::find,
};
use egui::{
    Key, Modifiers, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};
use std::ops::Range;

/// More matches than this are not marked at once, as on one endless line.
const MOST_MARKED: usize = 200;

#[derive(Clone, Default)]
pub(super) struct Search {
    query: String,
    matches: Vec<Range<usize>>,
    /// The current match is the first at or after this offset.
    from: usize,
    wants_focus: bool,
}

impl Search {
    pub(super) fn opened() -> Self {
        Self { wants_focus: true, ..Self::default() }
    }

    fn current(&self) -> usize {
        self.matches.iter().position(|span| span.start >= self.from).unwrap_or_default()
    }

    /// Each comes with whether it is the current one.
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

    fn step(&mut self, is_forward: bool) {
        let count = self.matches.len().max(1);
        let next = (self.current() + if is_forward { 1 } else { count - 1 }) % count;
        self.from = self.matches.get(next).map_or(self.from, |span| span.start);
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
    let take = |ui: &Ui, modifiers, key| {
        !panel.dialog.is_open() && ui.input_mut(|input| input.consume_key(modifiers, key))
    };
    if take(ui, Modifiers::COMMAND, Key::F) {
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
    let mut step = None;
    for key in [Key::F3].into_iter().chain(is_in_field.then_some(Key::Enter)) {
        let back = take(ui, Modifiers::SHIFT, key).then_some(false);
        step = step.or(back).or(take(ui, Modifiers::NONE, key).then_some(true));
    }
    let mut closes = false;
    let controls = |ui: &mut Ui| {
        closes = panel.sign_button(ui, "editor-find-close", "×");
        for (sign, name, is_forward) in
            [("↓", "editor-find-next", true), ("↑", "editor-find-previous", false)]
        {
            step = step.or(panel.sign_button(ui, name, sign).then_some(is_forward));
        }
        let count = match search.matches.len() {
            0 if search.query.is_empty() => String::new(),
            0 => say!(panel, "editor-find-none"),
            count => say!(panel, "editor-find-count", place = search.current() + 1, count),
        };
        ui.weak(count);
        let field = query_field(ui, panel, id, search);
        let had_keys = field.lost_focus()
            || area.has_focus(ui)
            || ui.memory(|it| it.had_focus_last_frame(area.id()));
        closes |= had_keys
            && area.completion.is_none()
            && ui.input(|input| input.key_pressed(Key::Escape));
    };
    ui.horizontal(|ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), controls));

    search.matches = find(text, &search.query);
    step.inspect(|&is_forward| search.step(is_forward));
    let has_moved = step.is_some() || before != (search.query.clone(), search.from);
    if let Some(span) = search
        .matches
        .get(search.current())
        .filter(|_| has_moved || (closes && !area.has_focus(ui)))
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

fn query_field(
    ui: &mut Ui,
    panel: &PanelContext,
    id: egui::Id,
    search: &mut Search,
) -> egui::Response {
    if std::mem::take(&mut search.wants_focus) {
        // All selected, so that typing replaces it.
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let end = CCursor::new(search.query.chars().count());
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
        state.store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let name = say!(panel, "editor-find");
    let field = TextEdit::singleline(&mut search.query).id(id).hint_text(&name).margin(5);
    logged("editor-find-field", named(ui.add(field.desired_width(f32::INFINITY)), &name))
}
