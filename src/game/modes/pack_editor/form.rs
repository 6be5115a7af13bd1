//! The controls that the editor's pages share.

use super::{editing::View, proofs::Proof};
use crate::{
    game::{core::*, ui::*},
    pack::Flaw,
    phrase::Phrase,
};
use egui::{RichText, TextEdit, TextStyle};

/// What a page needs in this frame besides the level that it changes.
pub(super) struct Form<'a, 'w> {
    pub(super) panel: &'a mut PanelContext<'w>,
    pub(super) view: &'a mut View,
    /// The latest proof of the open level.
    pub(super) proof: Option<&'a Proof>,
}

/// How a text's field looks.
#[derive(Clone, Copy)]
pub(super) enum TextKind {
    Title,
    Sentences,
}

impl<'a> Form<'a, '_> {
    pub(super) fn flaw(&self) -> Option<&'a Flaw> {
        self.proof?.flaw.as_ref()
    }

    /// Shows the level's mistake here, if it is in one of these keys.
    pub(super) fn mistake(&self, ui: &mut Ui, keys: &[&str]) {
        let Some(flaw) = self.flaw().filter(|flaw| keys.contains(&flaw.key)) else { return };
        let cause = flaw.cause.as_sentence(self.panel.language()).replace('`', "");
        let words = match flaw.line {
            Some(line) => say!(self.panel, "maker-on-line", line, cause),
            None => cause,
        };
        self.warning(ui, words);
    }

    /// Shows words on a red card.
    pub(super) fn warning(&self, ui: &mut Ui, words: String) {
        let fill = self.panel.colour(|colours| colours.wash(colours.bad));
        egui::Frame::new().fill(fill).corner_radius(7).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(egui::Label::new(words).wrap());
        });
    }

    /// Shows the heading `id`, and under it the remark `<id>-explained`.
    pub(super) fn section(&self, ui: &mut Ui, id: &str) {
        self.panel.heading(ui, id);
        self.panel.remark(ui, say!(self.panel, format!("{id}-explained")));
    }

    /// Shows the code of a level's `key`, with its mistake under it.
    pub(super) fn code(&mut self, ui: &mut Ui, key: &str, code: &mut String) {
        let line = self.flaw().filter(|flaw| flaw.key == key).and_then(|flaw| flaw.line);
        self.panel.code_field(ui, &format!("maker-{key}"), code, line);
        ui.push_id(key, |ui| self.mistake(ui, &[key]));
    }

    /// Like [`Self::code`], for a key that the level lacks while its field is empty.
    pub(super) fn optional_code(&mut self, ui: &mut Ui, key: &str, code: &mut Option<String>) {
        let mut text = code.clone().unwrap_or_default();
        self.code(ui, key, &mut text);
        if text != code.as_deref().unwrap_or_default() {
            *code = (!text.is_empty()).then_some(text);
        }
    }

    /// Shows a field for `phrase`, which is named by the text `name` and known to tests as `id`. A
    /// second field takes the other language, if that is wanted or already written.
    pub(super) fn phrase(
        &self,
        ui: &mut Ui,
        (id, name): (&str, &str),
        kind: TextKind,
        phrase: &mut Phrase,
    ) {
        let language = self.panel.language();
        let other = Language::ALL.into_iter().find(|&other| other != language).unwrap_or_default();
        let has_both = matches!(phrase, Phrase::Both { .. });
        let mut words = phrase.get(language).to_owned();
        let mut translation = if has_both { phrase.get(other).to_owned() } else { String::new() };
        let name = say!(self.panel, name);
        let mut has_changed = self.text(ui, id, &name, kind, &mut words);
        if has_both || self.view.is_bilingual {
            let name = say!(self.panel, "maker-translation", name);
            has_changed |= self.text(ui, &format!("{id}-other"), &name, kind, &mut translation);
        }
        if has_changed {
            *phrase = match language {
                _ if translation.is_empty() => Phrase::Any(words),
                Language::English => Phrase::Both { en: words, ko: translation },
                Language::Korean => Phrase::Both { en: translation, ko: words },
            };
        }
    }

    /// Shows one text field, and returns whether it was typed in.
    fn text(&self, ui: &mut Ui, id: &str, name: &str, kind: TextKind, text: &mut String) -> bool {
        let field = match kind {
            TextKind::Title => text_line(ui, text)
                .font(TextStyle::Heading)
                .text_color(self.panel.colour(|colours| colours.accent))
                .hint_text(RichText::new(name).heading()),
            TextKind::Sentences => TextEdit::multiline(text).desired_rows(2).hint_text(name),
        };
        let field = field.id(ui.make_persistent_id(id));
        logged(id, named(outlined(ui, field), name)).changed()
    }

    /// Shows one of several choices, and returns whether it has just been picked.
    pub(super) fn radio(&self, ui: &mut Ui, id: &str, is_chosen: bool) -> bool {
        logged(id, ui.radio(is_chosen, say!(self.panel, id))).clicked() && !is_chosen
    }

    /// Shows `contents` under a heading that folds them away. It stays open while `is_needed`.
    pub(super) fn fold(
        &mut self,
        ui: &mut Ui,
        id: &str,
        is_needed: bool,
        contents: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let header = egui::CollapsingHeader::new(say!(self.panel, id)).id_salt(id);
        let header = header.open(is_needed.then_some(true));
        logged(id, header.show_unindented(ui, |ui| contents(ui, self)).header_response);
    }
}

/// Returns the frame of a card that stands on the desert.
pub(super) fn card(panel: &PanelContext) -> egui::Frame {
    egui::Frame::new()
        .fill(panel.colour(|colours| colours.paper))
        .corner_radius(14)
        .inner_margin(12)
}
