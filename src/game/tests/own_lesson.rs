//! "My lesson": every edit can be undone, a question keeps its answer, and a lesson waits.

use super::{lesson_files::open_scene, panels::*, *};
use crate::{
    scene::{Lesson, Scene, Step},
    store::OwnLesson,
};
use std::sync::Arc;

fn lesson(id: &str) -> Arc<Scene> {
    id.parse::<Lesson>().unwrap().scene().unwrap().into()
}

fn question_of(id: &str) -> Step {
    lesson(id).steps.iter().find(|step| step.quiz.is_some()).unwrap().clone()
}

impl HeadlessGame {
    fn own_lesson(&self) -> OwnLesson {
        self.0.world().resource::<Saved<OwnLesson>>().0.clone()
    }
}

#[test]
fn every_edit_is_undone_in_turn_and_done_again() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
    let edits = requests![
        Open(question_of("turtle")),
        Open(question_of("bubble")),
        EditRequest::Move(-1),
        EditRequest::SetAsks(false),
        EditRequest::SetCaption("Look".into()),
        EditRequest::SetTitle("Week 3".into()),
        EditRequest::Remove,
        EditRequest::Remove,
    ];
    let mut versions = vec![game.own_lesson()];
    for edit in edits {
        game.act(edit);
        assert_ne!(Some(&game.own_lesson()), versions.last());
        versions.push(game.own_lesson());
    }
    for version in versions.iter().rev().skip(1) {
        game.act(EditRequest::Undo);
        assert_eq!(&game.own_lesson(), version);
    }
    for version in &versions[1..] {
        game.act(EditRequest::Redo);
        assert_eq!(&game.own_lesson(), version);
    }
}

#[test]
fn a_question_gets_its_answer_back_even_after_a_restart_and_keeps_no_old_translation() {
    let saves = tempfile::tempdir().unwrap();
    let question = question_of("turtle");
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Open(question.clone()));
    game.act(EditRequest::SetAsks(false));
    game.act(EditRequest::SetCaption("How many?".into()));
    drop(game);

    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(EditRequest::Show);
    game.act(EditRequest::SetAsks(true));
    let step = open_scene(&game).steps[0].clone();
    assert_eq!((step.asks, step.quiz), (true, question.quiz));
    assert_eq!(step.caption.unwrap().get(Language::Korean), "How many?");
}

#[test]
fn a_lesson_waits_through_a_search_tree_and_a_step_added_to_my_lesson() {
    let mut window = window_on(lessons::SCREEN);
    let five_moves = lesson("five-moves");
    window.state_mut().act(SceneRequest::Begin(Arc::clone(&five_moves)));
    window.state_mut().act(SceneRequest::GoTo(1));
    window.state_mut().wait_for_work();
    window.state_mut().act(TryStep);
    window.run_steps(3);
    for way in [
        &["Search tree", "Back (Esc)", "Back to the lesson"][..],
        &["Try it yourself (T)", "Share…", "Add to my lesson", "Back (Esc)"],
    ] {
        for label in way {
            window.press(label);
            window.state_mut().wait_for_work();
            window.run_steps(2);
        }
        let game = window.state_mut();
        assert!(Arc::ptr_eq(&open_scene(game), &five_moves));
        assert_eq!((game.screen(), game.step()), (lessons::SCREEN, 1));
    }
}

#[test]
fn a_built_in_question_keeps_its_answer_whatever_step_follows_it() {
    let turtle = lesson("turtle");
    let index = turtle.steps.iter().position(|step| step.quiz.is_some()).unwrap();
    let answer = |scene: &Scene, index| {
        scene.question(index, &default()).unwrap().answer.unwrap().say(Language::English)
    };
    let mut game = HeadlessGame::on(lessons::SCREEN);
    for (scene, index) in [(Arc::clone(&turtle), index), (lesson("harvest"), 0)] {
        game.act(SceneRequest::Begin(scene));
        game.act(SceneRequest::GoTo(index));
        game.wait_for_work();
        let step = |on_screen: OnScreen| on_screen.step(Language::English);
        let step = game.0.world_mut().run_system_cached(step).unwrap().unwrap();
        game.act(Open(step));
    }
    assert_eq!(answer(&open_scene(&game), 0), answer(&turtle, index));
}
