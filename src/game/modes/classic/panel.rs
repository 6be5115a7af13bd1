//! The side panel of the classic game.

use super::{ClassicRequest, Coach, Records, coach_panel};
use crate::{
    Seed,
    game::{core::*, tiles::*, ui::*},
    scene::{ContestSetup, Subject, TileStart},
    script::TilePlayer,
    store::{BoardRecord, Games},
    tiles::{Contestant, Side},
};
use bevy::prelude::*;

/// How many contestants the Compare players button takes. This leaves out the two deeper coaches.
const COMPARED_PLAYERS: usize = 4;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&TileSession, &Playback, &Coach)>,
    records: Res<Records>,
) {
    let (TileSession { game, .. }, playback, coach) = *session;
    // A phone shows only the top of the panel.
    if is_narrow(ui.ctx()) && coach_panel::show_review(ui, &mut panel, coach, playback) {
        return;
    }
    panel.heading(ui, "game");
    if let Some(side) = panel.stepper(ui, "size", game.side().get(), Games::SIDES) {
        panel.send(ClassicRequest::SetSide(Side::clamped(side), Seed::fresh()));
    }
    if let Some(seed) = game.seed().and_then(|seed| panel.seed(ui, seed)) {
        panel.send(ClassicRequest::NewGame(Some(seed)));
    }
    coach_panel::show(ui, &mut panel, coach, playback);
    let solve = ui.scope(|ui| panel.button(ui, "solve-copy"));
    solve.response.on_hover_text(say!(panel, "solver-copies"));
    if solve.inner {
        panel.send(ClassicRequest::Solve);
    }
    if let Some(seed) = game.seed()
        && panel.button(ui, "compare-players")
    {
        let start = TileStart::Classic(game.side(), seed);
        let players = Contestant::IN_A_GAME.map(TilePlayer::BuiltIn)[..COMPARED_PLAYERS].into();
        let contest = ContestSetup::new(start, players, MovesAllowed::default().0);
        panel.open_or_refuse(contest.map(Subject::from));
    }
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
        panel.row(ui, "best-tile", |ui| ui.label(record.best_tile.to_string()));
        for (id, count) in counts {
            panel.row(ui, id, |ui| ui.label(grouped(count)));
        }
    });
    if !record.set_aside.is_empty() {
        earlier_games(ui, panel, record);
    }
}

/// The menu of earlier games, the latest first.
fn earlier_games(ui: &mut Ui, panel: &mut PanelContext, record: &BoardRecord) {
    let menu = egui::ComboBox::from_id_salt("earlier").selected_text(say!(panel, "earlier-games"));
    let menu = menu.width(ui.available_width()).show_ui(ui, |ui| {
        for (age, game) in record.set_aside.iter().rev().enumerate() {
            let slides = say!(panel, "count-slides", count = game.slides.len());
            let seed = say!(panel, "seed-is", seed = game.seed.to_string());
            let name = format!("{seed} · {slides}");
            ui.horizontal(|ui| {
                if panel.sign_button(ui, "discard", "×") {
                    ask_to_discard(panel, age, name.clone());
                }
                if logged(&format!("earlier-{age}"), ui.selectable_label(false, name)).clicked() {
                    panel.send(ClassicRequest::ResumeEarlier(age));
                }
            });
        }
    });
    panel.named("earlier-games", menu.response);
}

fn ask_to_discard(panel: &mut PanelContext, age: usize, name: String) {
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "discard-game");
        ui.label(&name);
        if panel.confirm(ui, "discard", None) {
            panel.send(ClassicRequest::DiscardEarlier(age));
            ui.close();
        }
    });
}
