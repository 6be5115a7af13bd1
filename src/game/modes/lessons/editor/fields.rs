//! The controls that the parts of the step's panel share.

use crate::{
    game::{core::*, ui::*},
    scene::{OfferedFigure, Phrase, Step},
};
use egui::TextEdit;

/// The controls of one step's form in this frame. It notes which field was typed in.
pub(super) struct Fields<'a, 'w> {
    pub(super) panel: &'a mut PanelContext<'w>,
    pub(super) typed_in: Option<String>,
}

impl Fields<'_, '_> {
    /// A field for `text`, which has the name `id` and shows the text `<id>-hint` while it is empty.
    /// `number` tells apart fields of the same name.
    pub(super) fn text(
        &mut self,
        ui: &mut Ui,
        id: &str,
        number: Option<usize>,
        field: TextEdit,
    ) -> bool {
        let full_id = number.map_or(id.into(), |number| format!("{id}-{number}"));
        let field = field.id_salt(&full_id).hint_text(say!(self.panel, format!("{id}-hint")));
        let response = outlined(ui, field);
        let is_changed = logged(&full_id, named(response, &say!(self.panel, id))).changed();
        if is_changed {
            self.typed_in = Some(full_id);
        }
        is_changed
    }

    /// A field of so many `rows` for a phrase. Typing sets the words for every language, since a
    /// translation of the old ones would be untrue.
    pub(super) fn phrase(
        &mut self,
        ui: &mut Ui,
        id: &str,
        number: Option<usize>,
        rows: usize,
        phrase: &mut Phrase,
    ) {
        let mut words = phrase.get(self.panel.language()).to_owned();
        let field = match rows {
            1 => text_line(ui, &mut words),
            _ => TextEdit::multiline(&mut words).desired_rows(rows),
        };
        if self.text(ui, id, number, field) {
            *phrase = Phrase::Any(words);
        }
    }

    pub(super) fn checkbox(&self, ui: &mut Ui, id: &str, value: &mut bool) {
        logged(id, ui.checkbox(value, say!(self.panel, id)));
    }

    /// A wide button that says `label`, and opens a menu of the step's figures. Returns the name of
    /// the one that is picked.
    pub(super) fn figure_menu(
        &self,
        ui: &mut Ui,
        id: &str,
        label: String,
        step: &Step,
    ) -> Option<String> {
        let language = self.panel.language();
        let mut picked = None;
        let mut list = |ui: &mut Ui, figures: &[OfferedFigure]| {
            for OfferedFigure { name, meaning, .. } in figures {
                if logged(&format!("figure-{name}"), ui.button(meaning.say(language))).clicked() {
                    picked = Some(name.clone());
                }
            }
        };
        menu(ui, id, wide_button(ui, label), |ui| {
            for figures in
                step.offered_figures(language).chunk_by(|one, next| one.lane == next.lane)
            {
                match &figures[0].lane {
                    Some(lane) => drop(ui.menu_button(lane, |ui| list(ui, figures))),
                    None => list(ui, figures),
                }
            }
        });
        picked
    }
}

fn wide_button(ui: &Ui, label: String) -> egui::Button<'static> {
    egui::Button::new((egui::Atom::grow(), label, egui::Atom::grow()))
        .truncate()
        .min_size(egui::vec2(ui.available_width(), 0.0))
}
