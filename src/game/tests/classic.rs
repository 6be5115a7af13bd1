use crate::{
    Seed,
    game::{
        Launch, Rehearsal, Screen,
        action::Action,
        board::{ClassicAction, Records, TableAction, Value},
        keeping,
        notice::Notice,
        preferences::Preference,
        stage::Transport,
        words::Words,
        workbench::{ScriptAction, Workbench},
    },
    language::Language,
    store::BoardRecord,
    tiles::{Board, Side, Slide},
};
use bevy::prelude::{KeyCode::*, *};
use std::path::Path;

const ROUND: [KeyCode; 4] = [ArrowLeft, ArrowDown, ArrowRight, ArrowUp];

impl Rehearsal {
    /// The game as `tilefarm` alone opens it. Dropping it writes what is waiting.
    pub(super) fn saving_in(folder: &Path) -> Self {
        let launch =
            Launch { resume: true, language: None, ..Launch::new(Screen::Classic, Seed(1)) };
        Self::with(launch, |app| keeping::restore(app, folder.into()))
    }

    fn rounds(&mut self, count: usize) {
        (0..count).for_each(|_| self.press(&ROUND));
        self.settle();
    }

    pub(super) fn record(&self) -> BoardRecord {
        self.0.world().resource::<Records>().of(Side::CLASSIC).unwrap().clone()
    }
}

#[test]
fn a_new_game_by_a_stray_key_can_be_taken_back() {
    let mut game = Rehearsal::on(Screen::Classic);
    game.rounds(5);
    let board = game.board_of_entities();
    game.press(&[KeyN, KeyN]);
    game.assert_says("Press B");
    game.press(&[KeyB]);
    assert_eq!(game.board_of_entities(), board);
}

#[test]
fn each_size_has_its_own_game_and_statistics() {
    let mut game = Rehearsal::on(Screen::Classic);
    game.rounds(5);
    let (board, played) = (game.board_of_entities(), game.table().game.clone());
    game.act(ClassicAction::SetSide(Side::clamped(6), Seed(2)));
    game.rounds(20);
    game.act(ClassicAction::SetSide(Side::CLASSIC, Seed(3)));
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
    let mut game = Rehearsal::on(Screen::Classic);
    game.rounds(8);
    let (played, honest) = (game.table().game.clone(), game.record().best_score);
    game.act(Transport::Seek(5.0));
    game.act(TableAction::Slide(played.slides()[5]));
    assert_eq!(game.table().game.slides(), played.slides());
    assert!(!game.captions().concat().contains("with help"));

    let other = Slide::ALL.into_iter().find(|&slide| {
        slide != played.slides()[6] && played.board(6).slid(slide) != played.board(6)
    });
    game.act(TableAction::Slide(other.unwrap()));
    game.rounds(20);
    game.assert_says("with help");
    assert!(game.record().best_score == honest && game.record().best_assisted_score > honest);
    game.press(&[KeyB]);
    assert_eq!(game.board_of_entities(), played.board(usize::MAX));
}

#[test]
fn a_slide_that_changes_nothing_adds_no_tile_and_nudges() {
    let mut game = Rehearsal::on(Screen::Solver);
    game.act(TableAction::Load(Board::of("2 ./. .")));
    let place = |game: &mut Rehearsal| {
        game.all::<(&Value, &Transform)>().map(|(_, place)| place.translation.x).sum::<f32>()
    };
    let at_rest = place(&mut game);
    game.press(&[ArrowLeft]);
    game.frames(4);
    assert!(place(&mut game) < at_rest - 1.0 && game.table().game.slides().is_empty());
    game.frames(20);
    assert_eq!(place(&mut game), at_rest);
}

#[test]
fn a_key_that_is_rebound_takes_over_and_the_job_that_it_had_gets_the_old_key() {
    let mut game = Rehearsal::on(Screen::Solver);
    game.act(TableAction::Load(Board::of("2 ./. .")));
    game.act(Action::Rebind("key-slide/KeyD".into()));
    game.press(&[KeyS]);
    assert_eq!(game.table().game.slides(), []);
    game.press(&[KeyS, KeyD]);
    assert_eq!(game.table().game.slides(), [Slide::Right, Slide::Down]);
}

#[test]
fn the_game_its_redo_the_settings_and_unsaved_script_text_are_there_next_time() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = Rehearsal::saving_in(saves.path());
    game.rounds(6);
    game.press(&[KeyU, KeyU]);
    game.settle();
    let (board, slides) = (game.board_of_entities(), game.table().game.slides().to_vec());
    game.act(Preference::Language(Language::Korean));
    game.act(Screen::Farm);
    game.act(ScriptAction::EditRunning);
    game.0.world_mut().resource_mut::<Workbench>().drafts[0].text = "if 반쯤(:".into();
    game.frames(1);
    drop(game);

    for _ in 0..2 {
        let mut game = Rehearsal::saving_in(saves.path());
        let world = game.0.world();
        assert_eq!(
            (*world.resource::<Screen>(), world.resource::<Words>().language),
            (Screen::Farm, Language::Korean)
        );
        assert_eq!(world.resource::<Workbench>().drafts[0].text, "if 반쯤(:");
        game.act(Screen::Classic);
        assert_eq!(
            (game.board_of_entities(), game.table().game.slides()),
            (board.clone(), &slides[..])
        );
        game.act(Screen::Farm);
    }
}

#[test]
fn edits_come_back_in_their_file_unless_it_has_changed_meanwhile() {
    let saves = tempfile::tempdir().unwrap();
    let script = saves.path().join("mine.py");
    std::fs::write(&script, "pass").unwrap();
    let mut game = Rehearsal::saving_in(saves.path());
    game.act(ScriptAction::Open(script.clone()));
    game.0.world_mut().resource_mut::<Workbench>().drafts[0].text = "# edits".into();
    game.frames(1);
    drop(game);
    let drafts = || {
        let mut game = Rehearsal::saving_in(saves.path());
        game.act(ScriptAction::Open(script.clone()));
        let drafts = game.0.world().resource::<Workbench>().drafts.iter();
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
    let mut game = Rehearsal::saving_in(saves.path());
    game.rounds(3);
    let board = game.board_of_entities();
    drop(game);
    std::fs::write(saves.path().join("games.json"), "{ torn").unwrap();
    let mut game = Rehearsal::saving_in(saves.path());
    assert!(
        matches!(game.0.world().resource::<Notice>(), Notice::Problem(text) if text.to_string().contains("games.json"))
    );
    assert_eq!(game.board_of_entities(), board);
}
