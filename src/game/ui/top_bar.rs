//! The bar along the top.

use super::{PanelContext, egui, icons::Icon, logged, settings};
use crate::game::core::*;
use bevy::prelude::InMut;
use egui::{Button, RichText, Ui, vec2};

/// A narrower window has no room for the name beside the tabs.
const ROOM_FOR_THE_NAME: f32 = 900.0;

pub(super) fn tabs(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    let accent = panel.colour(|colours| colours.accent);
    ui.set_height(30.0);
    if ui.available_width() >= ROOM_FOR_THE_NAME {
        ui.label(RichText::new("Tilefarm").heading().size(21.0).color(accent));
        ui.add_space(14.0);
    }
    for info in panel.screens.tabs() {
        let is_open = info.screen == panel.screen().tab;
        let label = match info.other_label.filter(|_| !is_open) {
            Some(other_label) => RichText::new(say!(panel, other_label)).color(accent),
            None => RichText::new(say!(panel, info.tab_id())),
        };
        let tab = Button::selectable(is_open, label.heading()).min_size(vec2(0.0, 30.0));
        if logged(&info.tab_id(), ui.add(tab)).clicked() {
            panel.requests.send(info.screen);
        }
    }
}

/// From right to left.
pub(super) fn buttons(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    if panel.icon_button(ui, "settings", Icon::Settings) {
        panel.dialog.open(settings::show);
    }
    if panel.bar_button(ui, "show-keys") {
        panel.dialog.open(settings::shortcuts);
    }
    if panel.bar_button(ui, "other-language") {
        let other = Language::ALL.into_iter().find(|&language| language != panel.language());
        panel.send(PreferenceRequest::Language(other.unwrap_or_default()));
    }
}

impl PanelContext<'_> {
    pub fn bar_button(&self, ui: &mut Ui, id: &str) -> bool {
        logged(id, ui.add(Button::new(say!(self, id)).min_size(vec2(30.0, 30.0)))).clicked()
    }
}
