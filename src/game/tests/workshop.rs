//! The Solver's board and the farm's field: saved, and taken back.

use super::*;
use crate::{
    farm::{Cell, Field, planner::Effort},
    scene::{Clock, FarmView},
    script::Sorter,
    tiles::Board,
};

#[test]
fn the_board_the_fields_and_the_strategies_come_back_after_a_restart() {
    let saves = tempfile::tempdir().unwrap();
    let board = Board::of("2 4/8 1024");
    let script = saves.path().join("mine.py");
    std::fs::write(&script, "swap(East)").unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Open(PuzzleBoard(board.clone(), None)));
    game.act(TileRequest::SetMoves(7));
    game.act(farm::SCREEN);
    game.act(FieldRequest::Load(Field::of("3 1 2")));
    game.act(Open(ScriptFile(script.clone())));
    game.act(race::SCREEN);
    game.act(LaneRequest::SetRacing(Sorter::Planner(Effort::MIN), true));
    game.press(&[KeyN]);
    game.act(RaceRequest::SetClock(Clock::GameTicks));
    game.act(ViewRequest::Show(Some(FarmView::Heat)));
    let race = game.setup();
    drop(game);

    let mut game = HeadlessGame::saving_in(saves.path());
    assert_eq!(game.setup().series, race.series);
    assert_eq!((game.setup().clock, game.setup().view), (Clock::GameTicks, FarmView::Heat));
    assert_eq!((game.setup().sorters.len(), game.setup().effort()), (3, Some(Effort::MIN)));
    game.act(farm::SCREEN);
    assert_eq!(game.setup().series.field(0), Field::of("3 1 2"));
    assert_eq!(game.setup().sorters[0].name(), script.to_str().unwrap());
    game.act(solver::SCREEN);
    assert_eq!(game.board_of_entities(), board);
    game.assert_says("in 7 slides");
    drop(game);

    std::fs::remove_file(script).unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(farm::SCREEN);
    assert_eq!(game.setup().sorters[0].name(), "bubble");
}

#[test]
fn a_board_that_stray_keys_replaced_can_be_taken_back_however_many_they_were() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    let board = Board::of("2 4 8/8 4 2/2 4 8");
    game.act(Open(PuzzleBoard(board.clone(), None)));
    game.press(&[KeyN]);
    game.press(&[KeyB]);
    assert_eq!(game.board_of_entities(), board);
    (0..50).for_each(|_| game.press(&[KeyN]));
    let is_back = |_| {
        game.press(&[KeyB]);
        game.board_of_entities() == board
    };
    assert!((0..21).any(is_back));
}

#[test]
fn a_field_comes_back_with_all_of_its_edits() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.press(&[KeyU]);
    assert!(game.problem().contains("nothing to take back"));
    game.act(FieldRequest::Load(Field::of("1 2 3 4 5 6")));
    (0..3).for_each(|_| game.act(EditFieldRequest::Grow(Cell::default())));
    game.press(&[KeyN]);
    game.press(&[KeyU]);
    assert_eq!(game.setup().series.field(0), Field::of("4 2 3 4 5 6"));
    game.press(&[KeyU]);
    assert_eq!(game.setup().series, Launch::new(farm::SCREEN, Seed(1)).series);
}

#[test]
fn the_coach_rates_a_pasted_board() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.act(Import::Text("2 4 8 0\n4 8 16 0\n8 16 32 0\n16 32 64 0".into()));
    game.press(&[KeyI]);
    game.wait_for_work();
    assert_eq!(game.captions().iter().filter(|it| *it == "Blocked").count(), 3);
    let best = game.find("Best");
    game.click(best, false);
    assert_eq!(game.trace().slides(), [crate::tiles::Slide::Right]);
}

#[test]
fn a_pasted_path_opens_with_the_quotes_that_windows_gives_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("나의 board.txt");
    std::fs::write(&path, "2 4\n8 16").unwrap();
    let mut game = HeadlessGame::on(solver::SCREEN);
    game.act(Import::Text(format!("\"{}\"", path.display())));
    assert_eq!(game.board_of_entities(), Board::of("2 4/8 16"));
}

#[test]
fn a_discarded_script_does_not_come_back() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    let steps = requests![
        farm::SCREEN,
        ScriptRequest::EditRunning,
        ScriptRequest::Run(0),
        ScriptRequest::Discard(0)
    ];
    steps.into_iter().for_each(|step| game.act(step));
    drop(game);
    assert_eq!(HeadlessGame::saving_in(saves.path()).setup().sorters[0].name(), "bubble");
}

#[test]
fn solve_counts_its_moves_from_the_given_board_and_solving_on_is_another_action() {
    for (request, best, path) in [
        (SolverRequest::Solve, "Best tile: 32", "of 5 moves"),
        (SolverRequest::SolveOn, "Best tile: 64", "after slide 5"),
    ] {
        let mut game = HeadlessGame::on(solver::SCREEN);
        game.act(Import::Text("4 4 16 2 2 16 2 4 8 4 2 16 2 2 8 4 8".into()));
        game.press(&[ArrowLeft, ArrowUp, ArrowRight, ArrowDown, ArrowLeft]);
        game.act(request);
        game.wait_for_solver();
        game.rest();
        game.assert_says(best);
        game.assert_says(path);
    }
}
