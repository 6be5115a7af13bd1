//! A puzzle's buttons in the top bar, and its side panel.

use super::{OpenPuzzle, PuzzleProgress, PuzzleRequest, name_of, share_text};
use crate::{
    game::{core::*, platform::OpenDialog, ui::*},
    puzzles::{Day, Kind, PuzzleId, levels},
};
use bevy::prelude::*;
use egui::RichText;

pub(super) fn actions(InMut(ui): InMut<Ui>, mut panel: PanelContext, open: Single<&OpenPuzzle>) {
    panel.action(ui, "undo", PlaybackRequest::StepBack);
    panel.action(ui, "retry", PuzzleRequest::Retry);
    if open.solved_in.is_none() {
        let id = if open.is_helped { "hint" } else { "hint-at-a-cost" };
        panel.action(ui, id, PuzzleRequest::Hint);
    }
    if let PuzzleId::Daily { kind, .. } = open.id {
        // The button leads to today's puzzle of the other kind.
        for kind in Kind::ALL.into_iter().filter(|&other| other != kind) {
            panel.action(ui, "other-daily", Open(PuzzleId::Daily { kind, day: Day::today() }));
        }
    }
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    open: Single<&OpenPuzzle>,
    progress: Res<PuzzleProgress>,
) {
    let language = panel.language();
    ui.add_space(4.0);
    ui.label(RichText::new(name_of(&open, language)).heading());
    if let PuzzleId::Level { kind, index } = open.id
        && let Some(level) =
            panel.stepper(ui, "level", index as u8 + 1, 1..=levels(kind).len() as u8)
    {
        panel.send(PuzzleRequest::Open(PuzzleId::Level { kind, index: usize::from(level) - 1 }));
    }
    panel.request_button(ui, "show-me", PuzzleRequest::ShowMe);
    panel.remark(ui, say!(panel, "help-warning"));
    if open.puzzle.kind() == Kind::Flight {
        panel.remark(ui, say!(panel, "flight-controls"));
    }
    panel.copy_button(ui, "share", || share_text(&open, &progress, language));
    OpenDialog::button(ui, &mut panel, "open-code");
}
