//! The side panel of the puzzles.

use super::{
    ChosenKind, OpenPuzzle, PuzzleProgress, PuzzleRequest, first_unsolved, name_of, share_text,
};
use crate::{
    game::{core::*, draw::palette, farm::FarmRequest, platform::OpenDialog, ui::*},
    puzzles::{Day, Kind, PuzzleId, levels},
};
use bevy::prelude::*;
use egui::RichText;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    open: Option<Single<&OpenPuzzle>>,
    (chosen, progress): (Res<ChosenKind>, Res<PuzzleProgress>),
) {
    match open {
        Some(open) => playing(ui, &mut panel, &open, &progress),
        None => choosing(ui, &mut panel, chosen.0, &progress),
    }
}

fn choosing(ui: &mut Ui, panel: &mut PanelContext, chosen: Kind, progress: &PuzzleProgress) {
    panel.heading(ui, "tab-puzzles");
    panel.list(ui, |ui, panel| {
        for kind in Kind::ALL {
            let name = say!(panel, kind.message());
            if panel.entry(ui, kind.message(), name, String::new(), kind == chosen).clicked() {
                panel.send(PuzzleRequest::ShowMap(Some(kind)));
            }
        }
    });
    panel.remark(ui, say!(panel, format!("{}-explained", chosen.message())));
    if panel.main_button(ui, "play-level") {
        panel.send(PuzzleRequest::Open(first_unsolved(chosen, progress)));
    }
    if panel.button(ui, "play-daily") {
        panel.send(PuzzleRequest::Open(PuzzleId::Daily { kind: chosen, day: Day::today() }));
    }
    OpenDialog::button(ui, panel, "open-code");
}

fn playing(ui: &mut Ui, panel: &mut PanelContext, open: &OpenPuzzle, progress: &PuzzleProgress) {
    ui.add_space(4.0);
    ui.label(RichText::new(name_of(open, panel.language())).heading());
    if let PuzzleId::Level { kind, index } = open.id
        && let Some(level) =
            panel.stepper(ui, "level", index as u8 + 1, 1..=levels(kind).len() as u8)
    {
        panel.send(PuzzleRequest::Open(PuzzleId::Level { kind, index: usize::from(level) - 1 }));
    }
    panel.request_pair(ui, ("undo", PlaybackRequest::StepBack), ("retry", PuzzleRequest::Retry));
    panel.request_pair(ui, ("hint", PuzzleRequest::Hint), ("show-me", PuzzleRequest::ShowMe));
    let flying = open.puzzle.kind() == Kind::Flight;
    if open.solved_in.is_some() && panel.main_button(ui, "next-level") {
        panel.send(PuzzleRequest::Next);
    } else if open.solved_in.is_none() && flying && panel.big_button(ui, "harvest", palette::GOLD) {
        panel.send(FarmRequest::Harvest);
    }
    if flying {
        panel.remark(ui, say!(panel, "flight-controls"));
    }
    let language = panel.language();
    panel.copy_button(ui, "share", || share_text(open, progress, language));
    panel.request_button(ui, "level-map", PuzzleRequest::ShowMap(None));
}
