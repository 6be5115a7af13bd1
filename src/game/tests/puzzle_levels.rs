use super::*;
use crate::{
    farm::{Cell, Command, Direction, Farm},
    puzzles::{Day, Kind, Puzzle, PuzzleId, levels, shortest_plan},
    tiles::Slide,
};

impl HeadlessGame {
    fn level(kind: Kind, index: usize) -> Self {
        let mut game = Self::on(classic::SCREEN);
        game.act(PuzzleRequest::Open(PuzzleId::Level { kind, index }));
        game
    }

    fn open(&mut self) -> &OpenPuzzle {
        self.all::<&OpenPuzzle>().next().unwrap()
    }

    fn best(&self, id: &PuzzleId) -> Option<usize> {
        self.0.world().resource::<PuzzleProgress>().best_steps(id)
    }

    fn assert_helps_with(&mut self, words: &str) {
        self.wait_for_work();
        self.assert_says(words);
    }

    /// Presses the keys of a shortest solution to the puzzle on screen.
    fn solve_by_keys(&mut self) {
        let keys: Vec<_> = match &self.open().puzzle {
            Puzzle::Slides(puzzle) => puzzle
                .way_from(&puzzle.board, puzzle.par)
                .unwrap()
                .into_iter()
                .map(|slide| [ArrowUp, ArrowDown, ArrowLeft, ArrowRight][slide as usize])
                .collect(),
            Puzzle::Flight(puzzle) => {
                let key = |command| match command {
                    Command::Move(way) => [ArrowUp, ArrowRight, ArrowDown, ArrowLeft][way as usize],
                    Command::Swap(way) => [KeyW, KeyD, KeyS, KeyA][way as usize],
                    _ => unreachable!(),
                };
                shortest_plan(&Farm::planted(&puzzle.field), &default())
                    .unwrap()
                    .into_iter()
                    .map(key)
                    .chain([KeyH])
                    .collect()
            }
        };
        self.press(&keys);
        self.frames(2);
    }
}

#[test]
fn every_level_is_legible_and_earns_three_stars_when_played_at_par() {
    let mut game = HeadlessGame::on(puzzles::SCREEN);
    for kind in Kind::ALL {
        game.act(PuzzleRequest::Open(PuzzleId::Level { kind, index: 0 }));
        for (index, level) in levels(kind).iter().enumerate() {
            game.act(PreferenceRequest::Language(Language::ALL[index % 2]));
            for (width, height) in [(584.0, 508.0), (1650.0, 965.0)] {
                game.resize(width, height);
                game.assert_legible(&format!("{kind:?} {index} at {width}"));
            }
            game.solve_by_keys();
            assert_eq!(
                game.best(&PuzzleId::Level { kind, index }),
                Some(level.par().into()),
                "{kind:?} {index}"
            );
            game.press(&[KeyN]);
        }
        game.wait_for_work();
        game.assert_says(&format!("★ {0} / {0}", 3 * levels(kind).len()));
        game.assert_legible("the map");
    }
}

#[test]
fn a_result_is_kept_however_quickly_the_next_level_follows() {
    let mut game = HeadlessGame::level(Kind::Flight, 0);
    game.press(&[KeyD, KeyH, KeyN, ArrowRight, KeyD, KeyH, KeyL]);
    game.frames(6);
    assert_eq!(
        [0, 1].map(|index| game.best(&PuzzleId::Level { kind: Kind::Flight, index })),
        [Some(1), Some(2)]
    );
}

#[test]
fn an_undo_in_the_instant_of_the_harvest_records_nothing_under_par() {
    let mut game = HeadlessGame::level(Kind::Flight, 0);
    game.press(&[KeyD]);
    game.settle();
    game.press(&[KeyH, KeyU]);
    game.settle();
    assert_eq!(game.best(&PuzzleId::Level { kind: Kind::Flight, index: 0 }), None);
}

#[test]
fn slides_run_out_and_undo_gives_them_back() {
    let mut game = HeadlessGame::level(Kind::Slides, 20);
    let Puzzle::Slides(puzzle) = &levels(Kind::Slides)[20] else { panic!() };
    (0..6).for_each(|_| game.press(&[ArrowLeft, ArrowDown, ArrowRight, ArrowUp]));
    assert_eq!(game.trace().slides().len(), usize::from(puzzle.moves_allowed));
    game.rest();
    game.assert_says(&format!("and the goal is {}.", puzzle.target));
    game.press(&[KeyU]);
    game.settle();
    game.assert_says("one slide left");
}

#[test]
fn a_hint_gives_the_next_step_from_where_the_player_is() {
    let mut game = HeadlessGame::level(Kind::Flight, 3);
    game.press(&[KeyI]);
    game.assert_helps_with("Hint: fly ←. That solves it in 2 more.");
    game.act(FlyRequest::Towards(Cell { x: 5, y: 0 }));
    assert!(!game.captions().concat().contains("Hint"));
    game.press(&[KeyI]);
    game.assert_helps_with("Hint: swap ←");
}

#[test]
fn show_me_solves_it_and_earns_nothing() {
    for kind in Kind::ALL {
        let mut game = HeadlessGame::level(kind, 6);
        game.act(PuzzleRequest::ShowMe);
        game.assert_helps_with("a shortest way");
        game.settle();
        game.frames(2);
        let solved_in = game.open().solved_in;
        assert_eq!(
            (solved_in, game.best(&PuzzleId::Level { kind, index: 6 })),
            (Some(levels(kind)[6].par().into()), None)
        );
    }
}

#[test]
fn an_early_harvest_a_swap_off_the_edge_and_a_detour_cost_what_they_should() {
    let mut game = HeadlessGame::level(Kind::Flight, 0);
    let id = PuzzleId::Level { kind: Kind::Flight, index: 0 };
    game.press(&[KeyH]);
    game.act(FlyRequest::Do(Command::Swap(Direction::West)));
    game.act(PuzzleRequest::Steer(Slide::Up));
    assert_eq!((game.best(&id), game.position()), (None, 0));
    game.press(&[ArrowRight, ArrowRight, KeyD, KeyH]);
    game.frames(1);
    game.assert_says("3 used · best possible 1");
    assert_eq!(game.best(&id), Some(3));
}

#[test]
fn the_daily_starts_a_streak_and_its_line_opens_the_same_puzzle_in_another_copy() {
    let mut game = HeadlessGame::on(puzzles::SCREEN);
    game.act(PuzzleRequest::Open(PuzzleId::Daily { kind: Kind::Flight, day: Day::today() }));
    game.solve_by_keys();
    let (open, _) = game.all::<(Entity, &OpenPuzzle)>().next().unwrap();
    let progress = game.0.world().resource();
    let open = game.0.world().get::<OpenPuzzle>(open).unwrap();
    let line = share_text(open, progress, Language::English);
    assert!(line.contains("★★★") && line.contains("Streak: 1 day"), "{line}");

    let mut other = HeadlessGame::on(farm::SCREEN);
    other.act(Import::Text(line));
    assert_eq!(other.open().puzzle, open.puzzle);
}

#[test]
fn a_result_is_kept_when_a_paste_follows_it_in_one_frame() {
    let mut game = HeadlessGame::level(Kind::Flight, 0);
    game.press(&[KeyD]);
    game.settle();
    game.0.world_mut().resource_mut::<Requests>().send(HarvestRequest);
    game.act(Import::Text(
        crate::puzzles::Shared::Board(crate::tiles::Board::of("2 2/. .")).code(),
    ));
    game.wait_for_work();
    let best = game.best(&PuzzleId::Level { kind: Kind::Flight, index: 0 });
    assert_eq!((game.screen(), best), (solver::SCREEN, Some(1)));
}

#[test]
fn copying_show_me_after_a_retry_earns_no_stars_and_no_streak() {
    let id = PuzzleId::Daily { kind: Kind::Slides, day: Day::today() };
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.act(Open(id.clone()));
    game.act(PuzzleRequest::ShowMe);
    game.rest();
    game.act(PuzzleRequest::Retry);
    game.solve_by_keys();
    game.rest();
    game.assert_says("Solved with help");
    game.assert_legible("the result");
    let progress = game.0.world().resource::<PuzzleProgress>();
    assert_eq!((game.best(&id), progress.streak(Kind::Slides, Day::today())), (None, 0));
    assert!(progress.best_steps_with_help(&id).is_some());
}

#[test]
fn help_by_way_of_a_share_code_or_the_solver_is_marked_too() {
    let id = PuzzleId::Level { kind: Kind::Slides, index: 5 };
    let level = &levels(Kind::Slides)[5];
    let Puzzle::Slides(puzzle) = level else { panic!() };
    let code = crate::puzzles::Shared::Puzzle(level.clone()).code();
    for detour in [
        requests![Import::Text(code), PuzzleRequest::Hint],
        requests![Open(PuzzleBoard(puzzle.board.clone(), Some(5)))],
    ] {
        let mut game = HeadlessGame::level(Kind::Slides, 5);
        detour.into_iter().for_each(|request| game.act(request));
        game.wait_for_work();
        game.act(PuzzleRequest::Open(id.clone()));
        game.solve_by_keys();
        assert_eq!((game.open().solved_in.is_some(), game.best(&id)), (true, None));
        assert_eq!(game.0.world().resource::<PuzzleProgress>().attempt.as_ref().unwrap().steps, "");
    }
}

#[test]
fn arrows_on_the_result_card_do_not_fly_the_drone() {
    let mut game = HeadlessGame::level(Kind::Flight, 0);
    game.press(&[KeyD, KeyH]);
    game.rest();
    game.press(&[ArrowRight]);
    game.assert_says("Perfect!");
}

#[test]
fn each_puzzle_keeps_its_own_attempt_through_others_help_and_a_restart() {
    let saves = tempfile::tempdir().unwrap();
    let level = PuzzleId::Level { kind: Kind::Flight, index: 30 };
    let daily = PuzzleId::Daily { kind: Kind::Flight, day: Day::today() };
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Open(level.clone()));
    game.press(&[ArrowRight, ArrowRight, ArrowRight]);
    game.act(PuzzleRequest::ShowMe);
    game.rest();
    game.act(Open(daily.clone()));
    game.press(&[ArrowRight, ArrowUp, KeyI]);
    game.rest();
    drop(game);

    let mut game = HeadlessGame::saving_in(saves.path());
    for (id, steps) in [(daily, 2), (level, 3)] {
        game.act(Open(id));
        assert_eq!((game.position(), game.open().is_helped), (steps, true));
    }
}

#[test]
fn steps_made_with_help_stay_marked_on_a_later_day_and_a_retry_is_clean() {
    let mut game = HeadlessGame::level(Kind::Flight, 30);
    let id = PuzzleId::Level { kind: Kind::Flight, index: 30 };
    game.press(&[ArrowRight, KeyI]);
    game.rest();
    game.press(&[KeyN]);
    game.0.world_mut().resource_mut::<PuzzleProgress>().help.clear();
    game.act(Open(id));
    assert!(game.open().is_helped);
    game.act(PuzzleRequest::Retry);
    assert_eq!((game.position(), game.open().is_helped), (0, false));
}

#[test]
fn a_hint_on_a_solved_puzzle_is_no_help() {
    let mut game = HeadlessGame::level(Kind::Flight, 0);
    game.press(&[KeyD, KeyH]);
    game.rest();
    game.press(&[KeyI]);
    game.rest();
    game.assert_says("Perfect!");
    assert!(!game.open().is_helped);
}

#[test]
fn the_daily_from_a_friends_link_earns_a_streak_and_shows_help_already_taken() {
    for is_helped in [false, true] {
        let id = PuzzleId::Daily { kind: Kind::Slides, day: Day::today() };
        let mut game = HeadlessGame::on(classic::SCREEN);
        if is_helped {
            game.0.world_mut().resource_mut::<PuzzleProgress>().note_help(&id, Day::today());
        }
        game.follow(&format!(
            "code={}",
            crate::puzzles::Shared::Puzzle(id.puzzle().unwrap()).code()
        ));
        assert_eq!(game.open().is_helped, is_helped);
        game.solve_by_keys();
        let streak = game.0.world().resource::<PuzzleProgress>().streak(Kind::Slides, Day::today());
        assert_eq!(streak, usize::from(!is_helped));
    }
}

#[test]
fn todays_other_puzzle_is_todays_even_from_yesterdays() {
    use super::panels::*;
    let mut window = window_on(classic::SCREEN);
    let day = Day::today().previous().unwrap();
    window.state_mut().act(Open(PuzzleId::Daily { kind: Kind::Slides, day }));
    window.run_steps(2);
    window.press("Today’s other puzzle");
    assert_eq!(
        window.state_mut().open().id,
        PuzzleId::Daily { kind: Kind::Flight, day: Day::today() }
    );
}

#[test]
fn ones_own_steps_after_show_me_are_not_called_a_shortest_way() {
    let mut game = HeadlessGame::level(Kind::Flight, 30);
    game.act(PuzzleRequest::ShowMe);
    game.rest();
    game.act(PlaybackRequest::ToStart);
    game.press(&[ArrowRight]);
    assert!(!game.captions().concat().contains("a shortest way"));
}

#[test]
fn the_harvest_key_does_not_stop_a_solution_on_a_board() {
    let mut game = HeadlessGame::level(Kind::Slides, 20);
    game.act(PuzzleRequest::ShowMe);
    game.wait_for_work();
    game.press(&[KeyH]);
    assert!(game.playback().is_playing());
}

#[test]
fn only_a_dailys_card_has_the_streak_and_a_button_that_copies_its_line() {
    let mut game = HeadlessGame::level(Kind::Slides, 0);
    game.solve_by_keys();
    game.rest();
    assert!(game.place_of_control("next-level").is_some());
    assert_eq!(game.place_of_control("share-result"), None);

    let daily = |day| PuzzleId::Daily { kind: Kind::Slides, day };
    let yesterday = daily(Day::today().previous().unwrap());
    game.0.world_mut().resource_mut::<PuzzleProgress>().record(&yesterday, 9);
    game.act(PuzzleRequest::Open(daily(Day::today())));
    game.solve_by_keys();
    game.rest();
    for (width, height) in [(1280.0, 670.0), (390.0, 700.0)] {
        game.resize(width, height);
        game.frames(2);
        game.assert_says("Streak: 2 days");
        game.assert_legible("a daily's card");
    }
    let button = game.place_of_control("share-result").unwrap();
    let request = game.0.world().resource::<PictureControls>().request_at(button);
    let request = format!("{request:?}");
    let code = crate::puzzles::Shared::Puzzle(game.open().puzzle.clone()).code();
    for part in ["CopyText", "★★★", "Streak: 2 days", &code] {
        assert!(request.contains(part), "{request}");
    }
}
