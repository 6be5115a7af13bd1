//! The editor's buttons in the top bar: the menu of packs and files, Undo, Redo and Share.

use super::{PackRequest, drafts::pack_title, history::History};
use crate::{
    game::{core::*, platform::OpenDialog, ui::*},
    store::OwnPacks,
};
use bevy::prelude::{InMut, Res};

/// The width of the menu, in points.
const MENU_WIDTH: f32 = 280.0;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    packs: Res<Saved<OwnPacks>>,
    history: Res<History>,
) {
    let panel = &mut panel;
    let button = egui::Button::new(say!(panel, "maker-packs")).min_size(egui::vec2(64.0, 32.0));
    menu(ui, "maker-packs", button, |ui| lines(ui, panel, &packs));
    ui.add_enabled_ui(!history.earlier.is_empty(), |ui| {
        panel.action(ui, "undo", PackRequest::Undo)
    });
    ui.add_enabled_ui(!history.later.is_empty(), |ui| panel.action(ui, "redo", PackRequest::Redo));
    if packs.current().is_some() {
        panel.main_action(ui, "maker-share", PackRequest::Share);
    }
}

fn lines(ui: &mut Ui, panel: &mut PanelContext, packs: &OwnPacks) {
    ui.set_width(MENU_WIDTH);
    for (index, pack) in packs.all.iter().enumerate() {
        let title = pack_title(&pack.file).get(panel.language()).to_owned();
        let count = say!(panel, "maker-level-count", count = pack.file.levels.len());
        let is_open = packs.current_index() == Some(index);
        if panel.entry(ui, &format!("maker-pack-{}", index + 1), title, count, is_open).clicked() {
            panel.send(PackRequest::ChoosePack(pack.key.clone()));
        }
    }
    if !packs.all.is_empty() {
        ui.separator();
    }
    menu_line(ui, panel, "maker-new-pack", PackRequest::NewPack);
    menu_line(ui, panel, "maker-copy-example", PackRequest::CopyExample);
    if logged("maker-open", ui.button(say!(panel, "maker-open"))).clicked() {
        OpenDialog::open(panel);
    }
    let Some(pack) = packs.current() else { return };
    ui.separator();
    menu_line(ui, panel, "maker-save", PackRequest::Save);
    if packs.files.contains_key(&pack.key) {
        menu_line(ui, panel, "maker-save-as", PackRequest::SaveAs);
    }
    menu_line(ui, panel, "maker-delete-pack", PackRequest::DeletePack);
}
