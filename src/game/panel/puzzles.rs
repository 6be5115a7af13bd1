//! The controls for the puzzles.

use super::{Dialog, desk::Desk};
use crate::{
    game::{
        field::FarmAction,
        palette,
        puzzles::{Achievements, Challenge, PuzzleAction, Puzzles, name_of, share_text},
        stage::Transport,
        words::say,
    },
    puzzles::{Day, Kind, PuzzleId, levels},
};
use bevy_egui::egui::{RichText, Ui};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, puzzles: &Puzzles, achievements: &Achievements) {
    match &puzzles.challenge {
        Some(challenge) => playing(ui, desk, challenge, achievements),
        None => choosing(ui, desk, puzzles.kind, achievements),
    }
}

fn choosing(ui: &mut Ui, desk: &mut Desk, chosen: Kind, achievements: &Achievements) {
    desk.heading(ui, "tab-puzzles");
    desk.list(ui, |ui, desk| {
        for kind in Kind::ALL {
            if desk
                .entry(
                    ui,
                    kind.message(),
                    say!(desk.words, kind.message()),
                    String::new(),
                    kind == chosen,
                )
                .clicked()
            {
                desk.send(PuzzleAction::ShowMap(Some(kind)));
            }
        }
    });
    desk.remark(ui, say!(desk.words, format!("{}-explained", chosen.message())));
    if desk.main_button(ui, "play-level") {
        desk.send(PuzzleAction::Open(achievements.first_unsolved(chosen)));
    }
    if desk.button(ui, "play-daily") {
        desk.send(PuzzleAction::Open(PuzzleId::Daily { kind: chosen, day: Day::today() }));
    }
    if desk.button(ui, "open-code") {
        *desk.dialog = Dialog::open();
    }
}

fn playing(ui: &mut Ui, desk: &mut Desk, challenge: &Challenge, achievements: &Achievements) {
    ui.add_space(4.0);
    ui.label(RichText::new(name_of(challenge, desk.words)).heading());
    if let PuzzleId::Level { kind, index } = challenge.id
        && let Some(level) =
            desk.stepper(ui, "level", index as u8 + 1, 1..=levels(kind).len() as u8)
    {
        desk.send(PuzzleAction::Open(PuzzleId::Level { kind, index: usize::from(level) - 1 }));
    }
    match desk.pair(ui, "undo", "retry") {
        (true, _) => desk.send(Transport::StepBack),
        (_, true) => desk.send(PuzzleAction::Retry),
        _ => {}
    }
    match desk.pair(ui, "hint", "show-me") {
        (true, _) => desk.send(PuzzleAction::Hint),
        (_, true) => desk.send(PuzzleAction::ShowMe),
        _ => {}
    }
    let flying = challenge.puzzle.kind() == Kind::Flight;
    if challenge.solved_in.is_some() && desk.main_button(ui, "next-level") {
        desk.send(PuzzleAction::Next);
    } else if challenge.solved_in.is_none()
        && flying
        && desk.big_button(ui, "harvest", palette::GOLD)
    {
        desk.send(FarmAction::Harvest);
    }
    if flying {
        desk.remark(ui, say!(desk.words, "flight-controls"));
    }
    desk.copy_button(ui, "share", |desk| share_text(challenge, achievements, desk.words));
    if desk.button(ui, "level-map") {
        desk.send(PuzzleAction::ShowMap(None));
    }
}
