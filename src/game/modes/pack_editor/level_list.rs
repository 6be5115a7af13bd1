//! The open pack's title and levels, with the buttons that add and order them.

use super::{
    PackRequest, drafts,
    form::{Form, TextKind},
    proof_panel::draw_status,
    proofs::Proofs,
};
use crate::{
    files,
    game::{core::*, ui::*},
    message::Message,
    pack::PackFile,
    store::LinkedFile,
};
use egui::{Atom, Button, vec2};

/// The height of a level's line, and the room for its mark, in points.
const LINE_HEIGHT: f32 = 32.0;
const MARK_WIDTH: f32 = 18.0;

/// What the list shows besides the pack itself.
pub(super) struct LevelList<'a> {
    pub(super) proofs: &'a Proofs,
    pub(super) linked: Option<&'a LinkedFile>,
    /// Why the linked file cannot be read.
    pub(super) file_problem: Option<&'a Message>,
}

impl LevelList<'_> {
    pub(super) fn show(&self, ui: &mut Ui, form: &mut Form, file: &mut PackFile) {
        if !file.levels.is_empty() {
            let foot = egui::Panel::bottom("order").frame(egui::Frame::NONE).resizable(false);
            foot.show(ui, |ui| order_buttons(ui, form.panel));
        }
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            let id = "maker-pack-title";
            form.phrase(ui, (id, id), TextKind::Title, &mut file.title);
            self.file_note(ui, form, file);
            ui.add_space(4.0);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                self.levels(ui, form, file);
            });
            let label = (Atom::grow(), say!(form.panel, "maker-add-level"), Atom::grow());
            let button = Button::new(label).min_size(vec2(ui.available_width(), LINE_HEIGHT));
            menu(ui, "maker-add-level", button, |ui| {
                menu_line(ui, form.panel, "maker-add-drone", PackRequest::AddDroneLevel);
                menu_line(ui, form.panel, "maker-add-function", PackRequest::AddFunctionLevel);
            });
        });
    }

    /// Says which file the pack is linked with, and whether that has the latest edits.
    fn file_note(&self, ui: &mut Ui, form: &Form, file: &PackFile) {
        let Some(linked) = self.linked else { return };
        let is_saved = *file == linked.contents || drafts::finished(file) == linked.contents;
        let id = if is_saved { "maker-file-saved" } else { "maker-file-behind" };
        let note = say!(form.panel, id, file = files::file_name(&linked.path));
        ui.label(egui::RichText::new(note).small().weak()).on_hover_text(&linked.path);
        if let Some(problem) = self.file_problem {
            form.warning(ui, problem.say(form.panel.language()));
        }
    }

    fn levels(&self, ui: &mut Ui, form: &mut Form, file: &PackFile) {
        let language = form.panel.language();
        let open = form.view.level_index(file);
        for (index, level) in file.levels.iter().enumerate() {
            let begun =
                file.chapters.iter().find(|chapter| Some(&chapter.id) == level.chapter.as_ref());
            if let Some(chapter) = begun {
                form.panel.remark(ui, chapter.title.get(language).to_owned());
            }
            let number = index + 1;
            let title = format!("{number}. {}", drafts::level_title(level, index).get(language));
            let status = self.proofs.status(level);
            let mark = Atom::custom(ui.id().with(("mark", index)), egui::Vec2::splat(MARK_WIDTH));
            let button = Button::selectable(open == Some(index), (&title, Atom::grow(), mark));
            let entry = ui.add(button.truncate().min_size(vec2(ui.available_width(), LINE_HEIGHT)));
            draw_status(ui, form.panel, status, entry.rect.right_center() - vec2(16.0, 0.0));
            let explanation = say!(form.panel, status.text_id());
            let entry = named(entry, &format!("{title}: {explanation}")).on_hover_text(explanation);
            if logged(&format!("maker-level-{number}"), entry).clicked() {
                form.view.open_level(&level.id);
            }
        }
    }
}

fn order_buttons(ui: &mut Ui, panel: &mut PanelContext) {
    ui.add_space(8.0);
    panel.request_pair(
        ui,
        ("maker-earlier", PackRequest::MoveLevel(-1)),
        ("maker-later", PackRequest::MoveLevel(1)),
    );
    panel.request_pair(
        ui,
        ("maker-copy-level", PackRequest::CopyLevel),
        ("maker-delete-level", PackRequest::DeleteLevel),
    );
}
