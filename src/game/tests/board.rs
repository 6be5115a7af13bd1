use super::*;
use crate::{
    scene::TileView,
    tiles::{Board, Game, Side, Slide, Spot},
};

impl HeadlessGame {
    fn puzzle(rows: &str) -> Self {
        let mut game = Self::on(solver::SCREEN);
        game.act(Open(PuzzleBoard(Board::of(rows), None)));
        game
    }

    pub(super) fn trace(&mut self) -> &Game {
        &self.all::<(&TileSession, &Active)>().next().unwrap().0.game
    }

    /// The tile entities on screen, less those that were absorbed.
    fn tiles(&mut self) -> Vec<(Entity, Spot, TileValue)> {
        let root = self.all::<(Entity, &Active)>().next().unwrap().0;
        let tiles = self.all::<(Entity, &ChildOf, &TilePosition, &TileValue, &Arrival)>();
        let live = tiles.filter(|(_, parent, .., arrival)| {
            parent.parent() == root && !matches!(arrival, Arrival::Absorbed { .. })
        });
        live.map(|(entity, _, cell, &value, _)| (entity, cell.0, value)).collect()
    }

    pub(super) fn board_of_entities(&mut self) -> Board {
        let tiles = self.tiles();
        let board = Board::from_tiles(
            self.trace().side(),
            tiles.iter().map(|&(_, spot, value)| (spot, value.0)),
        );
        assert_eq!(board.tiles().count(), tiles.len(), "two tiles share a cell");
        board
    }

    pub(super) fn wait_for_solver(&mut self) {
        self.wait_for_work();
        self.settle();
    }
}

#[test]
fn the_entities_match_the_rules_after_every_slide_forwards_and_back() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    let mut rng = Seed(9).rng();
    for _ in 0..120 {
        game.act(ClassicRequest::Slide(Slide::ALL[rng.below(4)]));
        assert_eq!(game.board_of_entities(), game.trace().board(usize::MAX));
    }
    let turns = game.trace().slides().len();
    assert!(turns > 50);
    let back = (0..turns).rev().map(|turn| (PlaybackRequest::StepBack, turn));
    for (step, turn) in back.chain((1..=turns).map(|turn| (PlaybackRequest::StepForward, turn))) {
        game.act(step);
        game.settle();
        assert_eq!(game.board_of_entities(), game.trace().board(turn), "{step:?} to {turn}");
    }
    for turn in (0..30).map(|_| rng.below(turns)) {
        game.act(PlaybackRequest::Seek(turn as f64));
        assert_eq!(game.board_of_entities(), game.trace().board(turn));
    }
}

#[test]
fn tiles_merge_once_and_keep_their_entities() {
    let mut game = HeadlessGame::puzzle("4 2 2 .");
    let before = game.tiles();
    let entity_at = |tiles: &[(Entity, Spot, TileValue)], column| {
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
    let mut game = HeadlessGame::puzzle("2 ./. .");
    game.press(&[ArrowRight, KeyS, ArrowLeft, Comma, KeyW, KeyA]);
    assert_eq!(game.trace().slides(), [Slide::Right, Slide::Down, Slide::Up, Slide::Left]);
    assert_eq!(game.board_of_entities(), Board::of("2 ./. ."));
}

#[test]
fn typing_in_a_text_field_does_not_move_the_board() {
    let mut game = HeadlessGame::puzzle("2 ./. .");
    game.0.insert_resource(Typing(true));
    game.press(&[KeyD]);
    assert_eq!(game.trace().slides(), []);
}

#[test]
fn solve_plays_a_shortest_path_and_a_second_solve_asks_about_the_same_board() {
    let mut game = HeadlessGame::puzzle("2 2 2/4 4 4/8 8 8");
    for _ in 0..2 {
        game.act(SolverRequest::Solve);
        game.wait_for_solver();
        assert_eq!(game.board_of_entities().largest().unwrap().value(), 16);
        game.assert_says("Best tile: 16");
        game.assert_says("In 1 of 5 moves");
    }
}

#[test]
fn a_cancelled_search_says_that_it_proved_nothing() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    game.act(SolverRequest::Deal(Side::MAX, Seed(1)));
    game.act(TileRequest::SetMoves(30));
    game.act(SolverRequest::Solve);
    game.act(SolverRequest::Cancel);
    game.wait_for_solver();
    game.assert_says("At least");
}

#[test]
fn solving_from_the_classic_game_leaves_that_game_as_it_was() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.press(&[ArrowLeft, ArrowUp, ArrowRight]);
    let board = game.board_of_entities();
    game.act(ClassicRequest::Solve);
    game.wait_for_solver();
    assert_eq!((game.trace().seed().is_some(), game.trace().board(0)), (false, board.clone()));
    game.act(classic::SCREEN);
    assert_eq!(game.board_of_entities(), board);
}

#[test]
fn a_game_with_no_slide_left_says_so() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    while game.board_of_entities().can_slide() {
        assert!(!game.captions().concat().contains("No slide is left"));
        game.press(&[ArrowLeft, ArrowDown, ArrowRight, ArrowUp]);
    }
    game.assert_says("No slide is left");
}

#[test]
fn clicks_edit_a_cell() {
    let mut game = HeadlessGame::puzzle(". . .");
    game.act(SolverRequest::SetEditing(true));
    let middle = game.0.world().resource::<PictureArea>().rect.center();
    for (secondary, rows) in
        [(false, ". . ./. 2 ."), (false, ". . ./. 4 ."), (true, ". . ./. 2 ."), (true, ". . .")]
    {
        game.click(middle, secondary);
        assert_eq!(game.board_of_entities(), Board::of(rows));
    }
}

#[test]
fn the_map_counts_the_best_sequences_and_a_click_plays_one() {
    let mut game = HeadlessGame::puzzle("2 . ./. . ./2 . 4");
    game.act(SolverRequest::SetView(TileView::Map));
    game.wait_for_work();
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
    assert_eq!(game.trace().slides()[0], Slide::Right);
}

#[test]
fn a_wrong_file_is_named_with_its_line_and_cause_and_the_board_stays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("six.txt");
    std::fs::write(&path, "2\n2 4\n6 8\n").unwrap();
    let mut game = HeadlessGame::puzzle("2 4/8 16");
    game.act(Import::File(path));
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

#[test]
fn with_the_slide_system_off_neither_the_tiles_nor_the_picture_move() {
    let mut game = HeadlessGame::puzzle("4 4/. .");
    game.0.configure_sets(Update, SlideSystem.run_if(|| false));
    game.press(&[ArrowRight]);
    game.settle();
    assert_eq!(game.trace().board(1), Board::of(". 8/. ."));
    assert_eq!(game.board_of_entities(), Board::of("4 4/. ."));
    game.assert_says("Slides 0 Largest 4");
}

#[test]
fn the_slide_system_works_on_the_components_and_the_picture_shows_them() {
    let mut game = HeadlessGame::puzzle("2 4/. .");
    game.press(&[ArrowDown, Home]);
    let (two, ..) = game.tiles().into_iter().find(|tile| tile.2.0.value() == 2).unwrap();
    game.0.world_mut().get_mut::<TileValue>(two).unwrap().0 = crate::tiles::Tile::WINNING;
    game.press(&[Period]);
    assert_eq!(game.board_of_entities(), Board::of(". ./2048 4"));
    game.assert_says("Slides 1 Largest 2048");
}

#[test]
fn a_new_board_drops_the_search_of_the_old_one() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    game.act(SolverRequest::Deal(Side::MAX, Seed(1)));
    game.act(TileRequest::SetMoves(30));
    game.act(SolverRequest::Solve);
    let is_searching =
        |game: &mut HeadlessGame| game.all::<&Search>().any(|it| it.token().is_some());
    assert!(is_searching(&mut game));
    game.act(SolverRequest::Deal(Side::MAX, Seed(1)));
    game.frames(1);
    assert!(!is_searching(&mut game));
}
