use crate::{
    Seed,
    game::{
        Rehearsal, Screen,
        board::{Arrival, Cell, Table, TableAction, Value},
        intake::Intake,
        keys::Typing,
        notice::Notice,
        stage::{OnStage, Stage, Transport},
    },
    scene::TileView,
    tiles::{Board, Side, Slide, Spot},
};
use bevy::prelude::{KeyCode::*, *};

impl Rehearsal {
    fn puzzle(rows: &str) -> Self {
        let mut game = Self::on(Screen::Solver);
        game.act(TableAction::Load(Board::of(rows)));
        game
    }

    pub(super) fn table(&mut self) -> &Table {
        self.all::<(&Table, &OnStage)>().next().unwrap().0
    }

    /// The tile entities on stage, less those that were absorbed.
    fn tiles(&mut self) -> Vec<(Entity, Spot, Value)> {
        let root = self.all::<(Entity, &OnStage)>().next().unwrap().0;
        let tiles = self.all::<(Entity, &ChildOf, &Cell, &Value, &Arrival)>();
        let live = tiles.filter(|(_, parent, .., arrival)| {
            parent.parent() == root && !matches!(arrival, Arrival::Absorbed { .. })
        });
        live.map(|(entity, _, cell, &value, _)| (entity, cell.0, value)).collect()
    }

    pub(super) fn board_of_entities(&mut self) -> Board {
        let tiles = self.tiles();
        let board = Board::from_tiles(
            self.table().game.side(),
            tiles.iter().map(|&(_, spot, value)| (spot, value.0)),
        );
        assert_eq!(board.tiles().count(), tiles.len(), "two tiles share a cell");
        board
    }

    pub(super) fn wait_for_solver(&mut self) {
        while self.table().solving.is_some() {
            self.frames(1);
        }
        self.settle();
    }
}

#[test]
fn the_entities_match_the_rules_after_every_slide_forwards_and_back() {
    let mut game = Rehearsal::on(Screen::Classic);
    let mut rng = Seed(9).rng();
    for _ in 0..120 {
        game.act(TableAction::Slide(Slide::ALL[rng.below(4)]));
        assert_eq!(game.board_of_entities(), game.table().game.board(usize::MAX));
    }
    let turns = game.table().game.slides().len();
    assert!(turns > 50);
    let back = (0..turns).rev().map(|turn| (Transport::StepBack, turn));
    for (step, turn) in back.chain((1..=turns).map(|turn| (Transport::StepForward, turn))) {
        game.act(step);
        game.settle();
        assert_eq!(game.board_of_entities(), game.table().game.board(turn), "{step:?} to {turn}");
    }
    for turn in (0..30).map(|_| rng.below(turns)) {
        game.act(Transport::Seek(turn as f64));
        assert_eq!(game.board_of_entities(), game.table().game.board(turn));
    }
}

#[test]
fn tiles_merge_once_and_keep_their_entities() {
    let mut game = Rehearsal::puzzle("4 2 2 .");
    let before = game.tiles();
    let entity_at = |tiles: &[(Entity, Spot, Value)], column| {
        tiles.iter().find(|tile| tile.1.column == column).unwrap().0
    };
    game.press(&[ArrowRight]);
    assert_eq!(game.board_of_entities(), Board::of(". . 4 4"));
    assert_eq!(entity_at(&game.tiles(), 2), entity_at(&before, 0));
    assert_eq!(entity_at(&game.tiles(), 3), entity_at(&before, 2));
    game.settle();
    game.press(&[Comma]);
    game.settle();
    assert_eq!(entity_at(&game.tiles(), 1), entity_at(&before, 1));
}

#[test]
fn no_key_is_lost_when_many_come_in_one_frame() {
    let mut game = Rehearsal::puzzle("2 ./. .");
    game.press(&[ArrowRight, KeyS, ArrowLeft, Comma, KeyW, KeyA]);
    assert_eq!(game.table().game.slides(), [Slide::Right, Slide::Down, Slide::Up, Slide::Left]);
    assert_eq!(game.board_of_entities(), Board::of("2 ./. ."));
}

#[test]
fn typing_in_a_text_field_does_not_move_the_board() {
    let mut game = Rehearsal::puzzle("2 ./. .");
    game.0.insert_resource(Typing(true));
    game.press(&[KeyD]);
    assert_eq!(game.table().game.slides(), []);
}

#[test]
fn solve_plays_a_shortest_path_and_a_second_solve_asks_about_the_same_board() {
    let mut game = Rehearsal::puzzle("2 2 2/4 4 4/8 8 8");
    for _ in 0..2 {
        game.act(TableAction::Solve);
        game.wait_for_solver();
        assert_eq!(game.board_of_entities().largest().unwrap().value(), 16);
        game.assert_says("Best tile: 16");
        game.assert_says("In 1 of 5 moves");
    }
}

#[test]
fn a_cancelled_search_says_that_it_proved_nothing() {
    let mut game = Rehearsal::on(Screen::Solver);
    game.act(TableAction::Deal(Side::MAX, Seed(1)));
    game.act(TableAction::SetMoves(30));
    game.act(TableAction::Solve);
    game.act(TableAction::CancelSolve);
    game.wait_for_solver();
    game.assert_says("At least");
}

#[test]
fn solving_from_the_classic_game_leaves_that_game_as_it_was() {
    let mut game = Rehearsal::on(Screen::Classic);
    game.press(&[ArrowLeft, ArrowUp, ArrowRight]);
    let board = game.board_of_entities();
    game.act(TableAction::Solve);
    game.wait_for_solver();
    assert_eq!((game.table().is_classic(), game.table().game.board(0)), (false, board.clone()));
    game.act(Screen::Classic);
    assert_eq!(game.board_of_entities(), board);
}

#[test]
fn a_game_with_no_slide_left_says_so() {
    let mut game = Rehearsal::on(Screen::Classic);
    while game.board_of_entities().can_slide() {
        assert!(!game.captions().concat().contains("No slide is left"));
        game.press(&[ArrowLeft, ArrowDown, ArrowRight, ArrowUp]);
    }
    game.assert_says("No slide is left");
}

#[test]
fn clicks_edit_a_cell() {
    let mut game = Rehearsal::puzzle(". . .");
    game.act(TableAction::SetEditing(true));
    let middle = game.0.world().resource::<Stage>().area.center();
    for (secondary, rows) in
        [(false, ". . ./. 2 ."), (false, ". . ./. 4 ."), (true, ". . ./. 2 ."), (true, ". . .")]
    {
        game.click(middle, secondary);
        assert_eq!(game.board_of_entities(), Board::of(rows));
    }
}

#[test]
fn the_map_counts_the_best_sequences_and_a_click_plays_one() {
    let mut game = Rehearsal::puzzle("2 . ./. . ./2 . 4");
    game.act(TableAction::SetView(TileView::Map));
    game.wait_for_plans();
    let board = game.board_of_entities();
    let sequence =
        |index: usize| (0..5).rev().map(move |slide| Slide::ALL[index >> (2 * slide) & 3]);
    let makes_eight = |&index: &usize| {
        sequence(index)
            .fold(board.clone(), |board, slide| board.slid(slide))
            .largest()
            .unwrap()
            .value()
            == 8
    };
    game.assert_says(&format!(
        "{} of 1,024 sequences reach 8",
        (0..1024).filter(makes_eight).count()
    ));
    let headline = game.find("Each slide picks a quarter. Point to see, click to play.");
    game.click(headline + vec2(100.0, -120.0), false);
    assert_eq!(game.table().game.slides()[0], Slide::Right);
}

#[test]
fn a_wrong_file_is_named_with_its_line_and_cause_and_the_board_stays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("six.txt");
    std::fs::write(&path, "2\n2 4\n6 8\n").unwrap();
    let mut game = Rehearsal::puzzle("2 4/8 16");
    game.act(Intake::File(path));
    let Notice::Problem(problem) = game.0.world().resource::<Notice>() else {
        panic!("no problem shown")
    };
    assert!(
        ["six.txt", "line 3", "powers of two"]
            .iter()
            .all(|part| problem.to_string().contains(part)),
        "{problem}"
    );
    assert_eq!(game.board_of_entities(), Board::of("2 4/8 16"));
}
