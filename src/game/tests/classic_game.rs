use super::*;
use crate::{
    game::ui::name_of,
    scene::Scene,
    store::{BoardRecord, SavedGame},
    tiles::{Board, Game, Side, Slide},
};
use std::path::Path;

const ROUND: [KeyCode; 4] = [ArrowLeft, ArrowDown, ArrowRight, ArrowUp];

impl HeadlessGame {
    /// The game as `tilefarm` and then Continue open it. Dropping it writes what is waiting.
    pub(super) fn saving_in(folder: &Path) -> Self {
        let launch = Launch { language: None, ..Launch::new(HOME, Seed(1)) };
        let folder = folder.to_owned();
        let saves = move |app: &mut App| _ = app.insert_resource(Saves::in_folder(folder.clone()));
        let mut game = Self::with((saves, crate::game::plugin), launch);
        let world = game.0.world();
        let last = world.resource::<Screens>().last_open(world.resource()).map(|tab| tab.screen);
        game.act(last.unwrap_or(classic::SCREEN));
        game.wait_for_work();
        game
    }

    fn rounds(&mut self, count: usize) {
        (0..count).for_each(|_| self.press(&ROUND));
        self.settle();
    }

    pub(super) fn record(&self) -> BoardRecord {
        self.0.world().resource::<Records>().boards[&Side::CLASSIC.get()].clone()
    }
}

#[test]
fn a_new_game_by_a_stray_key_can_be_taken_back() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.rounds(5);
    let board = game.board_of_entities();
    game.press(&[KeyN, KeyN]);
    game.assert_says("Press B");
    game.press(&[KeyB]);
    assert_eq!(game.board_of_entities(), board);
}

#[test]
fn a_new_game_with_no_slide_is_there_next_time() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(ClassicRequest::NewGame(Some(Seed(77))));
    drop(game);
    assert_eq!(HeadlessGame::saving_in(saves.path()).trace().seed(), Some(Seed(77)));
}

#[test]
fn a_gain_rises_clear_of_a_long_score() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.act(ClassicRequest::SetSide(Side::clamped(8), Seed(1)));
    game.rounds(300);
    assert!(game.trace().position(usize::MAX).score > 10_000);
    for (width, height) in [(1280.0, 670.0), (700.0, 670.0), (390.0, 700.0)] {
        game.resize(width, height);
        let mut has_gained = false;
        for key in ROUND {
            game.press(&[key]);
            for _ in 0..12 {
                game.frames(5);
                game.assert_legible(&format!("at {width}"));
                has_gained |= game.captions().iter().any(|it| it.starts_with('+'));
            }
        }
        // The squarest picture has no room for a gain.
        assert_eq!(has_gained, width != 700.0, "at {width}");
    }
}

#[test]
fn each_size_has_its_own_game_and_statistics() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.rounds(5);
    let board = game.board_of_entities();
    let played = game.trace().clone();
    game.act(ClassicRequest::SetSide(Side::clamped(6), Seed(2)));
    game.rounds(20);
    game.act(ClassicRequest::SetSide(Side::CLASSIC, Seed(3)));
    assert_eq!(game.board_of_entities(), board);
    let record = game.record();
    assert_eq!((record.games_played, record.slides_made), (1, played.slides().len() as u64));
    assert_eq!(
        (record.best_score, record.best_tile),
        (played.position(usize::MAX).score, board.largest().unwrap().value())
    );
}

#[test]
fn looking_back_is_free_but_playing_otherwise_is_marked_and_keeps_the_old_line() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.rounds(8);
    let played = game.trace().clone();
    let honest = game.record().best_score;
    game.act(PlaybackRequest::Seek(5.0));
    game.act(ClassicRequest::Slide(played.slides()[5]));
    assert_eq!(game.trace().slides(), played.slides());
    assert!(!game.captions().concat().contains("with help"));

    let other = Slide::ALL.into_iter().find(|&slide| {
        slide != played.slides()[6] && played.board(6).slid(slide) != played.board(6)
    });
    game.act(ClassicRequest::Slide(other.unwrap()));
    game.rounds(20);
    game.assert_says("with help");
    assert!(game.record().best_score == honest && game.record().best_assisted_score > honest);
    game.press(&[KeyB]);
    assert_eq!(game.board_of_entities(), played.board(usize::MAX));
}

#[test]
fn a_slide_that_changes_nothing_adds_no_tile_and_nudges() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    game.act(Open(PuzzleBoard(Board::of("2 ./. ."), None)));
    let place = |game: &mut HeadlessGame| {
        game.all::<(&TileValue, &Transform)>().map(|(_, place)| place.translation.x).sum::<f32>()
    };
    let at_rest = place(&mut game);
    game.press(&[ArrowLeft]);
    game.frames(4);
    assert!(place(&mut game) < at_rest - 1.0 && game.trace().slides().is_empty());
    game.frames(20);
    assert_eq!(place(&mut game), at_rest);
}

#[test]
fn a_key_that_is_rebound_takes_over_and_the_job_that_it_had_gets_the_old_key() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    game.act(Open(PuzzleBoard(Board::of("2 ./. ."), None)));
    game.0.insert_resource(Rebinding(Some("key-slide/KeyD".into())));
    game.press(&[KeyS]);
    assert_eq!(game.trace().slides(), []);
    game.press(&[KeyS, KeyD]);
    assert_eq!(game.trace().slides(), [Slide::Right, Slide::Down]);
}

#[test]
fn the_game_its_redo_the_settings_and_unsaved_script_text_are_there_next_time() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.rounds(6);
    game.press(&[KeyU, KeyU]);
    game.settle();
    let board = game.board_of_entities();
    let slides = game.trace().slides().to_vec();
    game.act(PreferenceRequest::Language(Language::Korean));
    game.act(farm::SCREEN);
    game.act(ScriptRequest::EditRunning);
    game.0.world_mut().resource_mut::<OpenScripts>().drafts[0].text = "if 반쯤(:".into();
    game.frames(1);
    drop(game);

    for _ in 0..2 {
        let mut game = HeadlessGame::saving_in(saves.path());
        let world = game.0.world();
        assert_eq!(
            (game.screen(), world.resource::<CurrentLanguage>().0),
            (farm::SCREEN, Language::Korean)
        );
        assert_eq!(world.resource::<OpenScripts>().drafts[0].text, "if 반쯤(:");
        game.act(classic::SCREEN);
        assert_eq!((game.board_of_entities(), game.trace().slides()), (board.clone(), &slides[..]));
        game.act(farm::SCREEN);
    }
}

#[test]
fn edits_come_back_in_their_file_unless_it_has_changed_meanwhile() {
    let saves = tempfile::tempdir().unwrap();
    let script = saves.path().join("mine.py");
    std::fs::write(&script, "pass").unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Import::File(script.clone()));
    game.0.world_mut().resource_mut::<OpenScripts>().drafts[0].text = "# edits".into();
    game.frames(1);
    drop(game);
    let drafts = || {
        let mut game = HeadlessGame::saving_in(saves.path());
        game.act(Import::File(script.clone()));
        let drafts = game.0.world().resource::<OpenScripts>().drafts.iter();
        drafts
            .map(|draft| format!("{} {} {}", draft.short_name(), draft.text, draft.path.is_some()))
            .collect::<Vec<_>>()
    };
    assert_eq!(drafts(), ["mine.py # edits true"]);
    std::fs::write(&script, "# newer").unwrap();
    assert_eq!(drafts(), ["mine-edited.py # edits false", "mine.py # newer true"]);
}

#[test]
fn the_player_is_told_of_a_damaged_save_and_plays_on_from_its_good_copy() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.rounds(3);
    let board = game.board_of_entities();
    drop(game);
    std::fs::write(saves.path().join("games.json"), "{ torn").unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    assert!(
        matches!(game.0.world().resource::<Notice>(), Notice::Warning(text) if text.to_string().contains("games.json"))
    );
    assert_eq!(game.board_of_entities(), board);
}

#[test]
fn keys_have_the_names_that_released_settings_hold() {
    let unnamed = Unidentified(bevy::input::keyboard::NativeKeyCode::Xkb(248));
    assert_eq!(
        [KeyU, ArrowLeft, Digit1, NumpadAdd, F5, Space, unnamed].map(name_of),
        ["KeyU", "ArrowLeft", "Digit1", "NumpadAdd", "F5", "Space", "Unidentified(Xkb(248))"]
    );
    let mut game = HeadlessGame::on(solver::SCREEN);
    game.act(Open(PuzzleBoard(Board::of("2 ./. ."), None)));
    let old = [("key-slide/KeyD", "KeyJ"), ("key-slide/KeyS", "Unidentified(Xkb(248))")];
    game.0.world_mut().resource_mut::<Preferences>().keys =
        old.map(|(id, key)| (id.into(), key.into())).into();
    game.press(&[KeyJ, unnamed]);
    assert_eq!(game.trace().slides(), [Slide::Right, Slide::Down]);
}

#[test]
fn a_game_saved_as_a_scene_opens_with_its_moves_and_the_players_own_is_set_aside() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.rounds(6);
    let played = game.trace().clone();
    let as_scene = |on_screen: OnScreen| on_screen.scene(Language::English).unwrap().to_toml();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    std::fs::write(&path, game.0.world_mut().run_system_cached(as_scene).unwrap().unwrap())
        .unwrap();

    let mut other = HeadlessGame::launch(Launch::new(classic::SCREEN, Seed(2)));
    other.rounds(2);
    let own = other.board_of_entities();
    other.act(farm::SCREEN);
    (0..25).for_each(|_| other.act(Import::File(path.clone())));
    assert_eq!(other.record().set_aside.len(), 1);
    assert!(other.0.world().resource::<Preferences>().details, "the timeline is hidden");
    assert_eq!((other.screen(), other.trace().slides()), (classic::SCREEN, played.slides()));
    assert_eq!(other.board_of_entities(), played.board(usize::MAX));
    other.assert_says("with help");
    other.press(&[KeyB]);
    assert_eq!(other.board_of_entities(), own);
}

#[test]
fn every_kind_of_saved_board_opens_with_its_moves() {
    for (keys, screen, slides) in [
        ("line = '2 2 4 0'\nslides = 'left right'", solver::SCREEN, 2),
        ("board = '2 2/4 8'\nslides = 'greedy'\nmoves = 1", solver::SCREEN, 1),
        ("classic = 12\nslides = 'left down'", lessons::SCREEN, 2),
    ] {
        let scene =
            Scene::read("saved", &format!("version = 1\ntitle = ''\n[[step]]\n{keys}"), None);
        let mut game = HeadlessGame::on(farm::SCREEN);
        game.act(Open(scene.unwrap().steps[0].subject.clone().unwrap()));
        game.wait_for_work();
        assert_eq!((game.screen(), game.trace().slides().len()), (screen, slides), "{keys}");
    }
}

#[test]
fn a_long_game_is_replayed_in_the_background_and_keys_pressed_meanwhile_wait_for_it() {
    let side = Side::clamped(8);
    let seed = Seed(5);
    let mut long = Game::classic(side, seed);
    long.play_all(&[Slide::Left, Slide::Down, Slide::Right, Slide::Up].repeat(1000));
    let slides = long.slides().to_vec();
    let turn = long.slides().len();
    let mut game = HeadlessGame::on(classic::SCREEN);
    let saved = SavedGame { seed, slides: slides.into(), turn, assisted: true };
    game.0.world_mut().resource_mut::<Records>().boards.entry(8).or_default().game = Some(saved);

    game.0.world_mut().resource_mut::<Requests>().send(ClassicRequest::SetSide(side, Seed(1)));
    game.act(ClassicRequest::Slide(Slide::Left));
    assert_eq!(game.trace().slides(), []);
    game.assert_says("Opening your game");
    game.wait_for_work();
    assert!(turn > 3000 && long.play(turn, Slide::Left));
    assert_eq!(game.board_of_entities(), long.board(turn + 1));
}

#[test]
fn a_key_that_follows_a_tabs_key_in_one_frame_is_for_the_new_screen() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    let puzzle = game.trace().clone();
    game.press(&[Digit1, ArrowLeft, ArrowDown]);
    game.wait_for_work();
    assert_eq!(
        (game.trace().slides().to_vec(), game.screen()),
        (vec![Slide::Left, Slide::Down], classic::SCREEN)
    );
    game.act(solver::SCREEN);
    assert_eq!(game.trace().slides(), puzzle.slides());
}

#[test]
fn a_game_whose_replay_fails_is_set_aside_and_not_saved_over() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    let long =
        SavedGame { seed: Seed(1), slides: [Slide::Left; 3000].into(), turn: 0, assisted: false };
    game.0.world_mut().resource_mut::<Records>().boards.entry(4).or_default().game =
        Some(long.clone());
    let (session, _) = game.all::<(Entity, &Coach)>().next().unwrap();
    let replay = Replay(Job::waiting_for(async |_| panic!("out of luck")), 0);
    game.0.world_mut().entity_mut(session).insert((Loading, replay));
    game.wait_for_work();
    game.rounds(1);
    assert_eq!(game.record().set_aside, [long]);
}

#[test]
fn a_finished_game_that_was_reviewed_comes_back_finished() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(ClassicRequest::SetSide(Side::clamped(3), Seed(1)));
    assert!(!game.captions().join(" ").contains("make 2048"), "no 3×3 board can hold it");
    game.rounds(60);
    let end = game.board_of_entities();
    game.press(&[KeyR]);
    game.wait_for_work();
    assert!(!end.can_slide() && game.board_of_entities() != end);
    drop(game);
    let mut game = HeadlessGame::saving_in(saves.path());
    assert_eq!(game.board_of_entities(), end);
    game.press(&[KeyR]);
    game.wait_for_work();
    game.act(CoachRequest::CloseReview);
    assert_eq!(game.board_of_entities(), end);
}
