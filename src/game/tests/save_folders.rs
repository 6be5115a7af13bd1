//! A player's save folder in the window: launchers, files of functions, verdicts and notes.

use super::{panels::*, *};
use crate::{farm::Field, game::ui::egui, scene::Scene, script::Rules};
use egui_kittest::kittest::Queryable;

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

impl HeadlessGame {
    fn run_to_the_end(&mut self) {
        self.wait_for_work();
        self.act(PlaybackRequest::ToEnd);
        self.frames(2);
    }
}

#[test]
fn a_folder_lists_its_files_and_a_file_of_functions_starts_with_the_one_chosen() {
    let folder = folder_of(&[
        ("cactus.py", "def row():\n\tplant(Entities.Cactus)\n\tquick_print('planted', size)\n"),
        ("board.py", "leaderboard_run(Leaderboards.Cactus, 'cactus', 8)"),
    ]);
    let mut window = window_on(classic::SCREEN);
    window.state_mut().act(Import::File(folder.path().into()));
    while window.query_by_label_contains("starts cactus.py on cactus").is_none() {
        window.step();
    }
    window.run_steps(3);
    window.press("cactus.py");
    window.get_by_label_contains("only defines functions");
    window.press("row");
    let sets = window.get_by_role(egui::accesskit::Role::MultilineTextInput);
    sets.focus();
    window.step();
    window.event(egui::Event::Text("size = 8".into()));
    window.press("Run");
    let game = window.state_mut();
    game.run_to_the_end();
    game.assert_says("planted 8");
    game.assert_says("It ended before the goal");

    let scene = Scene::of("", game.setup()).to_toml().unwrap();
    assert!(scene.contains("call = \"row\"\nset = [\"size=8\"]"), "{scene}");
    assert_eq!(Scene::read("saved", &scene, None).unwrap().to_toml().unwrap(), scene);
}

#[test]
fn a_launcher_shows_the_file_that_it_starts_with_the_boards_verdict() {
    let endless =
        format!("{}\nwhile True:\n\tdo_a_flip()", Rules::CactusSingle.full_field_script());
    for (script, verdict) in [
        (Rules::CactusSingle.full_field_script(), "The leaderboard would accept it"),
        (&endless, "but has not ended"),
    ] {
        let launcher = "leaderboard_run(Leaderboards.Cactus_Single, 'farm', 8)";
        let folder = folder_of(&[("farm.py", script), ("go.py", launcher)]);
        let mut game = HeadlessGame::on(farm::SCREEN);
        game.act(Import::File(folder.path().join("go.py")));
        game.act(PlaybackRequest::Seek(0.0));
        assert!(!game.captions().join(" ").contains(verdict));
        while !game.captions().join(" ").contains(verdict) {
            game.act(PlaybackRequest::ToEnd);
        }
        game.assert_says("farm.py");
    }
}

#[test]
fn a_note_stands_beside_the_code_with_its_line() {
    let folder = folder_of(&[("mine.py", "pass\nquick_print(get_world_size())")]);
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(FieldRequest::Load(Field::of("2 3 4 5 1")));
    game.act(Import::File(folder.path().join("mine.py")));
    game.run_to_the_end();
    game.assert_says("mine.py:2: this field is not square");
}
