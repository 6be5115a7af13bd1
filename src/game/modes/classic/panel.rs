//! The side panel of the classic game.

use super::{ClassicRequest, Coach, Records, coach_panel};
use crate::{
    Seed,
    game::{core::*, tiles::*, ui::*},
    store::{BoardRecord, Games},
    tiles::{Side, solver::Limits},
};
use bevy::prelude::*;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&TileSession, &Playback, &MovesAllowed, &Coach)>,
    records: Res<Records>,
) {
    let (TileSession { game, .. }, playback, moves, coach) = *session;
    panel.heading(ui, "game");
    if let Some(side) = panel.stepper(ui, "size", game.side().get(), Games::SIDES) {
        panel.send(ClassicRequest::SetSide(Side::clamped(side), Seed::fresh()));
    }
    if let Some(seed) = game.seed().and_then(|seed| panel.seed(ui, seed)) {
        panel.send(ClassicRequest::NewGame(Some(seed)));
    }
    panel.request_button(ui, "new-game", ClassicRequest::NewGame(None));
    panel.request_pair(
        ui,
        ("undo", PlaybackRequest::StepBack),
        ("redo", PlaybackRequest::StepForward),
    );
    coach_panel::show(ui, &mut panel, coach, playback);
    panel.heading(ui, "solver");
    if let Some(moves) = panel.stepper(ui, "moves-allowed", moves.0, 0..=Limits::MAX_MOVES) {
        panel.send(TileRequest::SetMoves(moves));
    }
    if panel.main_button(ui, "solve") {
        panel.send(ClassicRequest::Solve);
    }
    panel.remark(ui, say!(panel, "solver-copies"));
    if let Some(record) = records.boards.get(&game.side().get()) {
        statistics(ui, &mut panel, record);
    }
}

fn statistics(ui: &mut Ui, panel: &mut PanelContext, record: &BoardRecord) {
    panel.heading(ui, "statistics");
    panel.list(ui, |ui, panel| {
        let counts = [
            ("best-score", record.best_score),
            ("best-assisted", record.best_assisted_score),
            ("games-played", record.games_played),
            ("games-won", record.games_won),
            ("slides-made", record.slides_made),
        ];
        for (id, figure) in [("best-tile", record.best_tile.to_string())]
            .into_iter()
            .chain(counts.map(|(id, count)| (id, grouped(count))))
        {
            panel.row(ui, id, |ui| ui.label(figure));
        }
    });
    if !record.set_aside.is_empty() {
        panel.heading(ui, "earlier-games");
    }
    panel.list(ui, |ui, panel| {
        for (age, game) in record.set_aside.iter().rev().enumerate() {
            let name = say!(panel, "seed-is", seed = game.seed.to_string());
            let slides = say!(panel, "count-slides", count = game.slides.len());
            if panel.entry(ui, &format!("earlier-{age}"), name, slides, false).clicked() {
                panel.send(ClassicRequest::ResumeEarlier(age));
            }
        }
    });
}
