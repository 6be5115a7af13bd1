//! Work that goes on after its tab is left.

use super::{panels::*, *};
use crate::{
    farm::{Extent, Preset, planner::Effort},
    script::Sorter,
    tiles::{Board, Side, solver::Limits},
};
use egui_kittest::kittest::Queryable;

#[test]
fn long_work_shows_on_another_tab_and_is_cancelled_there() {
    let board = Board::random(Side::clamped(20), Seed(1));
    let spec = FieldSpec { extent: Extent::clamped(64, 64), preset: Preset::Random, seed: Seed(1) };
    let planner = LaneRequest::Choose(Sorter::Planner(Effort::MAX));
    for (name, requests) in [
        ("Solving a board…", requests![Open(PuzzleBoard(board, Some(Limits::MAX_MOVES)))]),
        ("Planning a flight…", requests![farm::SCREEN, FieldRequest::Generate(spec), planner]),
    ] {
        let mut window = window_on(classic::SCREEN);
        requests.into_iter().for_each(|request| window.state_mut().act(request));
        window.run_steps(3);
        assert!(window.query_by_label(name).is_none(), "its own screen shows it otherwise");
        window.press("Back (Esc)");
        window.get_by_label(name);
        let token = window.state().0.world().resource::<Activity>().long_jobs[0].token.clone();
        window.press("Cancel");
        assert!(token.is_cancelled() && window.query_by_label(name).is_none(), "{name}");
    }
}
