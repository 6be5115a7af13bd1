//! The bar along the top.

use super::{
    Dialog,
    desk::{Desk, located},
    icons::Icon,
};
use crate::game::{action::Action, stage::Screen, words::say};
use bevy_egui::egui::{self, Button, RichText, Ui, vec2};

impl Screen {
    fn message(self) -> &'static str {
        match self {
            Self::Classic => "tab-classic",
            Self::Puzzle => "tab-puzzle",
            Self::Farm => "tab-farm",
        }
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.label(
            RichText::new("Tilefarm")
                .heading()
                .size(21.0)
                .color(desk.colour(|colours| colours.accent)),
        );
        ui.add_space(14.0);
        for screen in Screen::ALL {
            let label = RichText::new(say!(desk.words, screen.message())).heading();
            let tab = Button::selectable(screen == desk.screen, label).min_size(vec2(0.0, 30.0));
            if located(screen.message(), ui.add(tab)).clicked() {
                desk.send(screen);
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if desk.icon_button(ui, "switch-theme", Icon::Theme) {
                desk.send(Action::SetTheme(desk.theme.other()));
            }
            let keys = Button::new(say!(desk.words, "show-keys")).min_size(vec2(0.0, 30.0));
            if located("show-keys", ui.add(keys)).clicked() {
                *desk.dialog = Dialog::Shortcuts;
            }
        });
    });
}
