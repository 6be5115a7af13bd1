//! The side panel of the solver's screen.

use super::{BoardEditor, Search, SolverRequest};
use crate::{
    game::{core::*, platform::OpenDialog, tiles::*, ui::*},
    scene::{ContestSetup, SearchSetup, Subject, TileStart, TileView},
    script::TilePlayer,
    tiles::{Contestant, Side, solver::Limits},
};
use bevy::prelude::*;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    board: ActiveSession<(&TileSession, &BoardEditor, &BoardView)>,
    solver: ActiveSession<(&MovesAllowed, &Search, &SolverAnswer)>,
    playback: ActiveSession<&Playback>,
) {
    let (session, editor, view) = *board;
    let (moves, search, answer) = *solver;
    let side = session.game.side();
    panel.heading(ui, "solver");
    let is_running = search.token().is_some();
    let label = if is_running {
        ("cancel", say!(panel, "cancel"))
    } else {
        ("solve", say!(panel, "solve-in", moves = moves.0))
    };
    if panel.big_button_saying(ui, label, panel.colours().accent) {
        panel.send(if is_running { SolverRequest::Cancel } else { SolverRequest::Solve });
    }
    if ui.add_enabled_ui(playback.destination() > 0.0, |ui| panel.button(ui, "solve-on")).inner {
        panel.send(SolverRequest::SolveOn);
    }
    if let Some(moves) = panel.stepper(ui, "moves-allowed", moves.0, 0..=Limits::MAX_MOVES) {
        panel.send(TileRequest::SetMoves(moves));
    }
    if let Some(token) = search.token() {
        panel.progress_bar(ui, token.fraction());
    }
    let remark = match &answer.0 {
        _ if is_running => {
            let boards = search.so_far().map_or(0, |so_far| so_far.nodes);
            say!(panel, "boards-so-far", boards)
        }
        Some(answer) => say!(panel, "boards-tried", boards = answer.solution.nodes),
        None => say!(panel, "solver-explained"),
    };
    panel.remark(ui, remark);

    let start = || TileStart::Board(session.game.board(0));
    let (watches_search, plays_greedy) = panel.pair(ui, "watch-search", "against-greedy");
    if watches_search {
        panel.open_or_refuse(SearchSetup::new(start(), moves.0, false).map(Subject::from));
    } else if plays_greedy {
        let players = [Contestant::Greedy, Contestant::Best].map(TilePlayer::BuiltIn).into();
        panel.open_or_refuse(ContestSetup::new(start(), players, moves.0).map(Subject::from));
    }

    panel.heading(ui, "board");
    if let Some(side) = panel.stepper(ui, "size", side.get(), 1..=Side::MAX.get()) {
        panel.send(SolverRequest::Deal(Side::clamped(side), editor.seed));
    }
    if let Some(seed) = panel.seed(ui, editor.seed) {
        panel.send(SolverRequest::Deal(side, seed));
    }
    panel.request_pair(
        ui,
        ("random", SolverRequest::Reroll),
        ("take-back", SolverRequest::TakeBack),
    );
    if OpenDialog::beside_edit_button(ui, &mut panel, editor.editing) {
        panel.send(SolverRequest::SetEditing(!editor.editing));
    }

    panel.heading(ui, "coach");
    panel.request_button(ui, "best-slide", SolverRequest::Hint);
    panel.strength_choice(ui);

    panel.heading(ui, "view");
    let views = TileView::ALL.map(|view| (view, format!("view-{}", view.name())));
    if let Some(view) = panel.choice(ui, "view", &view.0, &views) {
        panel.send(SolverRequest::SetView(view));
    }
}
