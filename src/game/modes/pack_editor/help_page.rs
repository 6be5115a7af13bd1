//! What a student reads: a level's title and task, its hints and its starter.

use super::form::{Form, TextKind};
use crate::{
    game::{core::*, ui::*},
    pack::{LevelFile, MOST_HINTS},
    phrase::Phrase,
};

pub(super) fn title_and_task(ui: &mut Ui, form: &mut Form, level: &mut LevelFile) {
    let before = level.title.clone().unwrap_or_default();
    let mut title = before.clone();
    form.phrase(ui, ("maker-title", "maker-title"), TextKind::Title, &mut title);
    if title != before {
        level.title = Some(title);
    }
    form.phrase(ui, ("maker-task", "maker-task"), TextKind::Sentences, &mut level.task);
}

pub(super) fn show(ui: &mut Ui, form: &mut Form, level: &mut LevelFile) {
    form.section(ui, "maker-hints");
    let mut removed = None;
    for (index, hint) in level.hints.iter_mut().enumerate() {
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - row_height(ui) - ui.spacing().item_spacing.x - 2.0;
            ui.vertical(|ui| {
                ui.set_width(width);
                form.phrase(
                    ui,
                    (&format!("maker-hint-{}", index + 1), "maker-hint"),
                    TextKind::Sentences,
                    hint,
                );
            });
            if ui.horizontal(|ui| form.panel.sign_button(ui, "maker-remove-hint", "×")).inner {
                removed = Some(index);
            }
        });
    }
    if let Some(index) = removed {
        level.hints.remove(index);
    }
    if level.hints.len() < MOST_HINTS && form.panel.button(ui, "maker-add-hint") {
        level.hints.push(Phrase::default());
    }

    ui.add_space(6.0);
    form.section(ui, "maker-starter");
    starter(ui, form, &mut level.starter);

    ui.add_space(6.0);
    form.section(ui, "maker-languages");
    let label = say!(form.panel, "maker-bilingual");
    logged("maker-bilingual", ui.checkbox(&mut form.view.is_bilingual, label));
}

/// Shows the starter. If a file gave each language its own, only the window's language is edited.
fn starter(ui: &mut Ui, form: &mut Form, starter: &mut Option<Phrase>) {
    match (&mut *starter, form.panel.language()) {
        (Some(Phrase::Both { en: code, .. }), Language::English)
        | (Some(Phrase::Both { ko: code, .. }), Language::Korean) => form.code(ui, "starter", code),
        (shared, language) => {
            let mut code = shared.as_ref().map(|code| code.get(language).to_owned());
            form.optional_code(ui, "starter", &mut code);
            *shared = code.map(Phrase::Any);
        }
    }
}
