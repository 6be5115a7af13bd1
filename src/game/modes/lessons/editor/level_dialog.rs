//! The dialog that adds a level of the campaign, or of a pack on the map, as a step.

use super::EditRequest;
use crate::{
    game::{core::*, ui::*},
    pack::{Pack, campaign},
    scene::Step,
};
use std::sync::Arc;

/// Opens the dialog. It lists one pack at a time, and starts with the latest of `on_map`.
pub(super) fn open(panel: &mut PanelContext, on_map: Vec<Arc<Pack>>) {
    let packs: Vec<_> = on_map.into_iter().rev().chain([Arc::clone(campaign())]).collect();
    let mut chosen = 0;
    panel.dialog.open(move |ui, panel| {
        let language = panel.language();
        panel.heading(ui, "level-step-choose");
        if packs.len() > 1 {
            let title = |index: usize| packs[index].title.get(language);
            let menu = egui::ComboBox::from_id_salt("pack").width(ui.available_width()).truncate();
            panel.named("level-step-pack", menu.show_index(ui, &mut chosen, packs.len(), title));
        }
        let tallest = 0.5 * ui.ctx().content_rect().height();
        let area = egui::ScrollArea::vertical().id_salt(chosen).max_height(tallest);
        let picked = area.show(ui, |ui| level_list(ui, panel, &packs[chosen])).inner;
        if let Some(step) = picked {
            panel.send(EditRequest::Insert(step.into()));
            ui.close();
        }
        if panel.button(ui, "cancel") {
            ui.close();
        }
    });
}

/// Lists a pack's levels, and returns a step for the one that is clicked.
fn level_list(ui: &mut Ui, panel: &mut PanelContext, pack: &Arc<Pack>) -> Option<Step> {
    let language = panel.language();
    let mut picked = None;
    panel.list(ui, |ui, panel| {
        for level in pack.levels() {
            let chapter = pack.chapter_of(level.index()).map(|it| it.file.title.get(language));
            let id = format!("pick-level-{}", level.id());
            let title = level.title(language).into();
            let entry = panel.entry(ui, &id, title, chapter.unwrap_or_default().into(), false);
            if entry.on_hover_text(level.file.task.get(language)).clicked() {
                picked = Some(Step::of_level(level));
            }
        }
    });
    picked
}
