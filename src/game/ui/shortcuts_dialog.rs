//! The dialog that lists the open screen's shortcuts, where each key can be changed.

use super::{Dialog, PanelContext, Shortcut, egui, logged, requests::ShowShortcuts, widest_dialog};
use crate::game::core::*;
use bevy::prelude::{App, In, ResMut};
use egui::{Button, Ui, vec2};

/// The width of one column of shortcuts, in points.
const COLUMN_WIDTH: f32 = 540.0;
/// The height that the list leaves for the rest of the dialog, in points.
const HEIGHT_AROUND_LIST: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_request(open);
}

fn open(_: In<ShowShortcuts>, mut dialog: ResMut<Dialog>) -> RequestResult {
    dialog.open(show);
    Ok(())
}

fn show(ui: &mut Ui, panel: &mut PanelContext) {
    panel.heading(ui, "shortcuts");
    panel.remark(ui, say!(panel, "shortcuts-explained"));
    let window = ui.ctx().content_rect().size();
    let fits_two_columns = window.x >= 2.0 * COLUMN_WIDTH + 60.0;
    let column_count = if fits_two_columns { 2 } else { 1 };
    ui.set_width((column_count as f32 * COLUMN_WIDTH).min(widest_dialog(ui)));
    let mut shortcuts = panel.screens.shortcuts(panel.screen().screen, &panel.settings);
    // A key that goes to the editor is no shortcut on this screen, so it is not listed.
    for shortcut in &mut shortcuts {
        shortcut.bindings.retain(|binding| !panel.editor.takes(&binding.chord));
    }
    shortcuts.retain(|shortcut| !shortcut.bindings.is_empty());
    let area = egui::ScrollArea::vertical().max_height(window.y - HEIGHT_AROUND_LIST);
    area.min_scrolled_height(window.y - HEIGHT_AROUND_LIST).show(ui, |ui| {
        ui.columns(column_count, |columns| {
            let parts = shortcuts.chunks(shortcuts.len().div_ceil(columns.len()).max(1));
            for (ui, part) in columns.iter_mut().zip(parts) {
                ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
                ui.spacing_mut().interact_size = vec2(20.0, 20.0);
                ui.spacing_mut().button_padding = vec2(6.0, 1.0);
                for shortcut in part {
                    shortcut_row(ui, panel, shortcut);
                }
            }
        });
    });
    ui.add_space(6.0);
    let (resets, closes) = panel.pair(ui, "usual-keys", "close");
    if resets {
        panel.send(PreferenceRequest::ResetKeys);
    } else if closes {
        ui.close();
    }
}

/// Shows a shortcut's keys and its meaning. A click on a key waits for the key that replaces it.
fn shortcut_row(ui: &mut Ui, panel: &mut PanelContext, shortcut: &Shortcut) {
    ui.horizontal(|ui| {
        for binding in &shortcut.bindings {
            let waiting = panel.rebinding.0.as_ref() == Some(&binding.id);
            let cap = if waiting { say!(panel, "press-a-key") } else { binding.chord.cap() };
            let response = logged(&binding.id, ui.add(Button::new(cap).selected(waiting)));
            if response.clicked() {
                response.surrender_focus();
                panel.rebinding.0 = Some(binding.id.clone());
            }
        }
        ui.add_space((0.36 * COLUMN_WIDTH - ui.min_rect().width()).max(6.0));
        ui.add(egui::Label::new(say!(panel, shortcut.meaning)).truncate());
    });
}
