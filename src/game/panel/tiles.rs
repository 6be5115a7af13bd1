//! The controls for 2048 and its solver.

use super::desk::Desk;
use crate::{
    game::{
        board::{Table, TableAction},
        words::say,
    },
    scene::TileView,
    tiles::{Side, solver::Limits},
};
use bevy_egui::egui::{ProgressBar, Ui};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, table: &Table) {
    let (side, classic) = (table.game.side(), table.is_classic());
    desk.heading(ui, if classic { "game" } else { "board" });
    let sides = 1..=Side::MAX.get();
    if let Some(side) = desk.stepper(ui, "size", side.get(), sides) {
        desk.send(TableAction::Deal(Side::clamped(side), table.seed));
    }
    if let Some(seed) = desk.seed(ui, table.seed) {
        desk.send(TableAction::Deal(side, seed));
    }
    if desk.button(ui, if classic { "new-game" } else { "new-board" }) {
        desk.send(TableAction::Reroll);
    }
    if desk.open_or_edit(ui, table.editing) {
        desk.send(TableAction::SetEditing(!table.editing));
    }
    solver(ui, desk, table);
    if !classic {
        desk.heading(ui, "view");
        let views = TileView::ALL.map(|view| (view, format!("view-{}", view.name())));
        desk.choice(ui, "view", &table.view, &views)
            .into_iter()
            .for_each(|view| desk.send(TableAction::SetView(view)));
    }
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
            ui.add(
                ProgressBar::new(solving.progress.fraction())
                    .desired_height(8.0)
                    .fill(desk.colour(|colours| colours.accent)),
            );
            if let Some(best) = solving.progress.best() {
                desk.remark(ui, say!(desk.words, "best-yet", best = best.to_string()));
            }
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
