//! The bar along the top.

use super::{
    Dialog, ShowItem,
    desk::{Desk, located},
    icons::Icon,
    recording::Recording,
};
use crate::{
    game::{
        course::Course, preferences::Preference, record::RecordAction, stage::Screen, words::say,
    },
    language::Language,
};
use bevy_egui::egui::{self, Button, RichText, Ui, vec2};

/// A narrower window has no room for the name beside the tabs.
const ROOM_FOR_THE_NAME: f32 = 900.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, course: &Course, show: &ShowItem) {
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        if ui.available_width() >= ROOM_FOR_THE_NAME {
            ui.label(
                RichText::new("Tilefarm")
                    .heading()
                    .size(21.0)
                    .color(desk.colour(|colours| colours.accent)),
            );
            ui.add_space(14.0);
        }
        for screen in Screen::TABS {
            let waits =
                screen == Screen::Lessons && desk.screen != screen && course.scene.is_some();
            let label = match waits {
                true => RichText::new(say!(desk.words, "back-to-lesson"))
                    .color(desk.colour(|colours| colours.accent)),
                false => RichText::new(say!(desk.words, screen.tab())),
            };
            let tab = Button::selectable(screen.tab() == desk.screen.tab(), label.heading())
                .min_size(vec2(0.0, 30.0));
            if located(screen.tab(), ui.add(tab)).clicked() {
                desk.send(screen);
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if desk.icon_button(ui, "settings", Icon::Settings) {
                *desk.dialog = Dialog::Settings;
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
                desk.send(Preference::Language(other.unwrap_or_default()));
            }
            record(ui, desk, course, show);
        });
    });
}

fn record(ui: &mut Ui, desk: &mut Desk, course: &Course, show: &ShowItem) {
    let words = desk.words;
    let button = |id: &str| Button::new(say!(words, id)).min_size(vec2(0.0, 30.0));
    let can_record = show.table.is_some()
        || show.paddock.is_some()
        || show.study.is_some()
        || (desk.screen == Screen::Lessons && course.scene.is_some());
    if let Some(done) = desk.recorded {
        let cancelled = located("cancel-recording", ui.add(button("cancel"))).clicked();
        let bar = egui::ProgressBar::new(done)
            .show_percentage()
            .fill(desk.colour(|colours| colours.wash(colours.accent)));
        ui.add(bar.desired_width(ui.available_width().clamp(40.0, 180.0)));
        desk.actions.extend(cancelled.then_some(RecordAction::Cancel.into()));
    } else if can_record
        && located("record", ui.add(button("record"))).clicked()
        && let Some(scene) = show.scene(desk, course)
    {
        *desk.dialog = Dialog::Record(Recording::of(scene));
    }
}
