//! The bar along the top.

use super::{
    Dialog,
    desk::{Desk, located},
    icons::Icon,
};
use crate::{
    game::{action::Action, course::Course, stage::Screen, words::say},
    language::Language,
};
use bevy_egui::egui::{self, Button, RichText, Ui, vec2};

impl Screen {
    fn message(self) -> &'static str {
        match self {
            Self::Classic => "tab-classic",
            Self::Puzzle => "tab-puzzle",
            Self::Farm => "tab-farm",
            Self::Race | Self::Trials => "tab-race",
            Self::Lessons => "tab-lessons",
        }
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, course: &Course) {
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.label(
            RichText::new("Tilefarm")
                .heading()
                .size(21.0)
                .color(desk.colour(|colours| colours.accent)),
        );
        ui.add_space(14.0);
        for screen in Screen::TABS {
            let waits =
                screen == Screen::Lessons && desk.screen != screen && course.scene.is_some();
            let label = match waits {
                true => RichText::new(say!(desk.words, "back-to-lesson"))
                    .color(desk.colour(|colours| colours.accent)),
                false => RichText::new(say!(desk.words, screen.message())),
            };
            let tab =
                Button::selectable(screen.message() == desk.screen.message(), label.heading())
                    .min_size(vec2(0.0, 30.0));
            if located(screen.message(), ui.add(tab)).clicked() {
                desk.send(screen);
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if desk.icon_button(ui, "switch-theme", Icon::Theme) {
                desk.send(Action::SetTheme(desk.theme.other()));
            }
            let button = |ui: &mut Ui, id| {
                located(id, ui.add(Button::new(say!(desk.words, id)).min_size(vec2(30.0, 30.0))))
                    .clicked()
            };
            let (keys, other_language) = (button(ui, "show-keys"), button(ui, "other-language"));
            if keys {
                *desk.dialog = Dialog::Shortcuts;
            }
            if other_language {
                let other =
                    Language::ALL.into_iter().find(|&language| language != desk.words.language);
                desk.send(Action::SetLanguage(other.unwrap_or_default()));
            }
        });
    });
}
