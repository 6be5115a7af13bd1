//! A teacher's own lesson: in a file, or put together in the window.

use super::{panels::*, *};
use crate::{
    scene::{FarmSetup, Scene},
    store::OwnLessons,
};
use std::sync::Arc;

pub(super) fn open_scene(game: &HeadlessGame) -> Arc<Scene> {
    game.0.world().resource::<ScenePlayer>().scene.clone().unwrap()
}

#[test]
fn a_saved_file_reloads_at_its_step_and_a_mistake_leaves_the_lesson_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let save = |last: &str, age: u64| {
        let toml = format!("version = 1\ntitle = 'x'\n[[step]]\nheading = 'One'\n[[step]]\n{last}");
        std::fs::write(&path, toml).unwrap();
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(age);
        std::fs::File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
    };
    save("heading = 'Two'", 1);
    let mut game = HeadlessGame::on(lessons::SCREEN);
    game.act(Import::File(path.clone()));
    game.act(SceneRequest::Next);
    save("haeding = 'Oops'", 2);
    while game.problem().is_empty() {
        game.frames(1);
    }
    game.wait_for_work();
    assert!(game.problem().contains("line 6"), "{}", game.problem());
    game.assert_says("Two");
    save("heading = 'Changed'", 3);
    while !game.captions().contains(&"Changed".to_owned()) {
        game.frames(1);
    }
    assert_eq!((game.step(), game.problem()), (1, String::new()));
}

#[test]
fn steps_are_added_from_the_screen_captioned_reordered_and_put_back() {
    let mut window = window_on(farm::SCREEN);
    window.state_mut().act(PlaybackRequest::Seek(12.0));
    for screen in [farm::SCREEN, solver::SCREEN] {
        window.state_mut().act(screen);
        window.run_steps(2);
        window.press("Share…");
        window.press("Add to my lesson");
    }
    window.press("Earlier");
    let game = window.state_mut();
    game.act(SceneRequest::Next);
    game.set_caption("After {ticks-so-far} ticks");
    game.wait_for_work();
    game.settle();
    game.assert_says("After 12 ticks");
    game.set_caption("{tiks} stay");
    game.act(EditRequest::Remove);
    assert_eq!(game.0.world().resource::<Saved<OwnLessons>>().all[0].steps.len(), 1);
    game.act(EditRequest::Undo);
    game.wait_for_work();
    game.assert_says("{tiks} stay");
    let saved = Scene::read("saved", &open_scene(game).to_toml().unwrap(), None).unwrap();
    let is_farm =
        |step: usize| saved.steps[step].subject.as_ref().unwrap().get::<FarmSetup>().is_some();
    assert_eq!([0, 1].map(is_farm), [false, true]);
}
