//! The controls for hints, autoplay and the review of a classic game.

use super::desk::Desk;
use crate::{
    game::{
        board::{CoachAction, Table, cost_of},
        preferences::Preference,
        stage::{Playback, Transport},
        words::say,
    },
    tiles::player::{RatedSlide, Strength},
};
use bevy_egui::egui::Ui;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, table: &Table, playback: &Playback) {
    let coach = &table.coach;
    desk.heading(ui, "coach");
    ui.columns_const(|[left, right]| {
        if desk.button(left, "hint") {
            desk.send(CoachAction::Hint);
        }
        if desk.toggle(right, "autoplay", coach.is_autoplaying()) {
            desk.send(CoachAction::ToggleAutoplay);
        }
    });
    let strengths =
        Strength::ALL.map(|strength| (strength, format!("strength-{}", strength.name())));
    if let Some(strength) = desk.choice(ui, "strength", &desk.settings.strength(), &strengths) {
        desk.send(Preference::Strength(strength));
    }
    match (coach.reviewed_so_far(), coach.mistakes()) {
        (Some(fraction), _) => {
            if desk.button(ui, "cancel-review") {
                desk.send(CoachAction::CloseReview);
            }
            desk.progress_bar(ui, fraction);
        }
        (_, Some(mistakes)) => review(ui, desk, mistakes, playback.done()),
        _ if ui
            .add_enabled_ui(!table.game.slides().is_empty(), |ui| desk.button(ui, "review"))
            .inner =>
        {
            desk.send(CoachAction::Review)
        }
        _ => desk.remark(ui, say!(desk.words, "coach-explained")),
    }
}

fn review(ui: &mut Ui, desk: &mut Desk, mistakes: &[RatedSlide], turn: usize) {
    if desk.toggle(ui, "close-review", true) {
        desk.send(CoachAction::CloseReview);
    }
    let finding = if mistakes.is_empty() { "review-faultless" } else { "review-explained" };
    desk.remark(ui, say!(desk.words, finding));
    desk.list(ui, |ui, desk| {
        for (place, mistake) in mistakes.iter().enumerate() {
            let name = say!(desk.words, "slide-number", number = mistake.turn + 1);
            let (id, cost) = (format!("mistake-{place}"), cost_of(mistake.rating, desk.words));
            if desk.entry(ui, &id, name, cost, mistake.turn == turn).clicked() {
                desk.send(Transport::Seek(mistake.turn as f64));
            }
        }
    });
}
