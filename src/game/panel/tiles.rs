//! The controls for 2048 and its solver.

use super::{coach, desk::Desk};
use crate::{
    Seed,
    game::{
        board::{ClassicAction, Records, Table, TableAction},
        stage::{Playback, Transport},
        words::{grouped, say},
    },
    scene::TileView,
    store::Games,
    tiles::{Side, solver::Limits},
};
use bevy_egui::egui::Ui;

pub(super) fn classic(
    ui: &mut Ui,
    desk: &mut Desk,
    table: &Table,
    playback: &Playback,
    records: &Records,
) {
    let side = table.game.side();
    desk.heading(ui, "game");
    if let Some(side) = desk.stepper(ui, "size", side.get(), Games::SIDES) {
        desk.send(ClassicAction::SetSide(Side::clamped(side), Seed::fresh()));
    }
    desk.seed(ui, table.seed).into_iter().for_each(|seed| desk.send(ClassicAction::NewGame(seed)));
    if desk.button(ui, "new-game") {
        desk.send(TableAction::Reroll);
    }
    match desk.pair(ui, "undo", "redo") {
        (true, _) => desk.send(Transport::StepBack),
        (_, true) => desk.send(Transport::StepForward),
        _ => {}
    }
    coach::show(ui, desk, table, playback);
    solver(ui, desk, table);
    let Some(record) = records.of(side) else { return };
    desk.heading(ui, "statistics");
    desk.list(ui, |ui, desk| {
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
            desk.row(ui, id, |ui| ui.label(figure));
        }
    });
    if !record.set_aside.is_empty() {
        desk.heading(ui, "earlier-games");
    }
    desk.list(ui, |ui, desk| {
        for (age, game) in record.set_aside.iter().rev().enumerate() {
            let name = say!(desk.words, "seed-is", seed = game.seed.to_string());
            if desk
                .entry(
                    ui,
                    &format!("earlier-{age}"),
                    name,
                    say!(desk.words, "count-slides", count = game.slides.len()),
                    false,
                )
                .clicked()
            {
                desk.send(ClassicAction::TakeBack(age));
            }
        }
    });
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, table: &Table) {
    let side = table.game.side();
    desk.heading(ui, "board");
    if let Some(side) = desk.stepper(ui, "size", side.get(), 1..=Side::MAX.get()) {
        desk.send(TableAction::Deal(Side::clamped(side), table.seed));
    }
    desk.seed(ui, table.seed).into_iter().for_each(|seed| desk.send(TableAction::Deal(side, seed)));
    if desk.button(ui, "new-board") {
        desk.send(TableAction::Reroll);
    }
    if desk.open_or_edit(ui, table.editing) {
        desk.send(TableAction::SetEditing(!table.editing));
    }
    solver(ui, desk, table);
    desk.heading(ui, "view");
    let views = TileView::ALL.map(|view| (view, format!("view-{}", view.name())));
    desk.choice(ui, "view", &table.view, &views)
        .into_iter()
        .for_each(|view| desk.send(TableAction::SetView(view)));
}

fn solver(ui: &mut Ui, desk: &mut Desk, table: &Table) {
    desk.heading(ui, "solver");
    if let Some(moves) = desk.stepper(ui, "moves-allowed", table.moves, 0..=Limits::MAX_MOVES) {
        desk.send(TableAction::SetMoves(moves));
    }
    match &table.solving {
        None if desk.main_button(ui, "solve") => desk.send(TableAction::Solve),
        None => {}
        Some(solving) => {
            if desk.main_button(ui, "cancel") {
                desk.send(TableAction::CancelSolve);
            }
            desk.progress_bar(ui, solving.progress.fraction());
            desk.remark(ui, say!(desk.words, "boards-so-far", boards = solving.progress.nodes()));
            return;
        }
    }
    desk.remark(
        ui,
        match &table.answer {
            Some(answer) => say!(desk.words, "boards-tried", boards = answer.solution.nodes),
            None if table.is_classic() => say!(desk.words, "solver-copies"),
            None => say!(desk.words, "solver-explained"),
        },
    );
}
