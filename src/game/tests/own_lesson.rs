//! The lesson editor: every edit can be undone, a question keeps its answer, and a lesson waits.

use super::{lesson_files::open_scene, panels::*, *};
use crate::{
    game::ui::egui::accesskit::Role,
    scene::{Lesson, Phrase, Scene, Step, StepForm, Words},
    store::OwnLessons,
};
use egui_kittest::{Harness, kittest::Queryable};
use std::sync::Arc;

fn lesson(id: &str) -> Arc<Scene> {
    id.parse::<Lesson>().unwrap().scene().unwrap().into()
}

fn question_of(id: &str) -> Step {
    lesson(id).steps.iter().find(|step| step.quiz.is_some()).unwrap().clone()
}

impl HeadlessGame {
    pub(super) fn own_lesson(&self) -> OwnLessons {
        self.0.world().resource::<Saved<OwnLessons>>().0.clone()
    }

    pub(super) fn set_caption(&mut self, words: &str) {
        self.act(captioned(words));
    }
}

fn captioned(words: &str) -> EditRequest {
    let words = Words { caption: Phrase::Any(words.into()), ..default() };
    EditRequest::Write { form: Box::new(StepForm { words, ..default() }), typed_in: None }
}

pub(super) fn press(window: &mut Harness<'static, HeadlessGame>, labels: &[&str]) {
    for label in labels {
        window.get_all_by_label(label).next_back().unwrap().click();
        window.run_steps(3);
        window.state_mut().wait_for_work();
        window.run_steps(2);
    }
}

/// Types in the field that is the `place`th to have this name.
fn type_in(window: &mut Harness<'static, HeadlessGame>, name: &str, place: usize, words: &str) {
    window.get_all_by_label(name).nth(place).unwrap().focus();
    window.run_steps(2);
    window.get_all_by_label(name).nth(place).unwrap().type_text(words);
    window.run_steps(3);
    window.state_mut().wait_for_work();
    window.run_steps(2);
}

fn window_with_field(game: HeadlessGame) -> Harness<'static, HeadlessGame> {
    let toml = "version = 1\ntitle = ''\n[[step]]\nfield = '3 2 1'";
    let mut window = window_of(game);
    window.state_mut().act(Open(Scene::read("a", toml, None).unwrap().steps.remove(0)));
    window.state_mut().wait_for_work();
    window.run_steps(3);
    window
}

fn click_cell(window: &mut Harness<'static, HeadlessGame>, column: u32) {
    let game = window.state_mut();
    let (grid, _) = game.0.world().resource::<Pointable>().grids[0];
    game.click(grid.centre(uvec2(column, 0)), false);
    game.wait_for_work();
    window.run_steps(2);
}

#[test]
fn a_question_written_in_the_panel_is_answered_by_a_student_and_marked_after_a_rewording() {
    let mut window = window_with_field(HeadlessGame::on(lessons::SCREEN));
    press(&mut window, &["This step is a question"]);
    type_in(&mut window, "This step’s question", 0, "How many swaps?");
    press(&mut window, &["Answer!"]);
    type_in(&mut window, "A choice", 0, "Two");
    type_in(&mut window, "A choice", 1, "Three");
    press(&mut window, &["This choice is right", "Explain"]);
    type_in(&mut window, "The explanation", 0, "It takes");
    press(&mut window, &["Add a computed number", "Swaps in all", "Point at something"]);
    click_cell(&mut window, 2);
    type_in(&mut window, "The arrow’s label", 0, "Home");
    window.state().assert_says("It takes 3");

    let mut student = HeadlessGame::on(lessons::SCREEN);
    student.follow(&window.state().place()[1..]);
    student.wait_for_work();
    student.assert_says("How many swaps?");
    student.use_control("choice-2");
    student.settle();
    for words in ["Right! Three", "It takes 3", "Home"] {
        student.assert_says(words);
    }

    window.state_mut().act(EditRequest::SetTitle("Renamed".into()));
    window.state_mut().act(Open(question_of("turtle")));
    window.state_mut().act(EditRequest::Move(-1));
    let teachers = open_scene(window.state());
    let question = &teachers.questions(&default())[1];
    let answers = student.0.world().resource::<Saved<crate::store::Answers>>();
    let guess = answers.lessons[teachers.key()].questions[&question.key].guess.as_ref().unwrap();
    assert!(question.judge(guess, Language::English).is_right);
}

#[test]
fn what_is_half_written_outlasts_a_restart_and_a_change_of_kind() {
    let saves = tempfile::tempdir().unwrap();
    let mut window = window_with_field(HeadlessGame::saving_in(saves.path()));
    press(&mut window, &["This step is a question", "Answer!"]);
    type_in(&mut window, "A choice", 0, "Only {one}");
    press(&mut window, &["How the learner answers", "A click on a cell"]);
    click_cell(&mut window, 1);
    window.get_by_label("Answer: the one from row 1, column 2");
    press(&mut window, &["This step is a question"]);
    let place = window.state().place();
    drop(window);

    let mut window = window_of(HeadlessGame::saving_in(saves.path()));
    window.state_mut().follow(&place[1..]);
    window.run_steps(3);
    press(
        &mut window,
        &["This step is a question", "Answer", "How the learner answers", "Choices"],
    );
    let choice = window.get_all_by_role_and_label(Role::TextInput, "A choice").next().unwrap();
    assert_eq!(choice.value().unwrap(), "Only {one}");
}

#[test]
fn lessons_are_made_chosen_deleted_and_brought_back() {
    let mut window = window_with_field(HeadlessGame::on(lessons::SCREEN));
    type_in(&mut window, "The lesson’s title", 0, "Week 1");
    press(&mut window, &["My lessons", "New lesson"]);
    window.state().assert_says("no steps yet");
    press(&mut window, &["Add a step", "Words or a question"]);
    type_in(&mut window, "This step’s heading", 0, "Welcome");
    window.state().assert_says("Welcome");
    let both = window.state().own_lesson();
    press(&mut window, &["My lessons", "Delete this lesson"]);
    assert_eq!(open_scene(window.state()).title.get(Language::English), "Week 1");
    press(&mut window, &["My lessons", "Delete this lesson"]);
    window.state().assert_says("Choose a lesson");
    press(&mut window, &["Undo", "Undo"]);
    assert_eq!(window.state().own_lesson(), both);
    window.state().assert_says("Welcome");
}

#[test]
fn every_edit_is_undone_in_turn_and_done_again() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
    let edits = requests![
        Open(question_of("turtle")),
        Open(question_of("bubble")),
        EditRequest::Move(-1),
        captioned("Look"),
        EditRequest::SetTitle("Week 3".into()),
        EditRequest::Remove,
        EditRequest::Remove,
        EditRequest::NewLesson,
        EditRequest::DeleteLesson,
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
fn a_caption_from_version_2_gets_back_the_answer_that_it_had_as_a_question() {
    let step = |keys| format!("version = 1\ntitle = ''\n[[step]]\nfield = '2 1'\n{keys}");
    let mut own = crate::store::OwnStep::new(step("caption = 'New words'"));
    own.before_switch = Some(step("question = 'Old words'\nanswer = '{swaps}'"));
    let mut window = window_on(lessons::SCREEN);
    let world = window.state_mut().0.world_mut();
    world.resource_mut::<Saved<OwnLessons>>().current_mut().steps.push(own);
    press(&mut window, &["My lessons", "This step is a question"]);
    let question = &open_scene(window.state()).questions(&default())[0];
    assert_eq!(question.text.get(Language::English), "New words");
    assert_eq!(question.answer.say(Language::English), "1");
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

#[test]
fn a_shared_lesson_starts_at_its_first_step_unless_another_is_chosen() {
    let mut window = window_on(lessons::SCREEN);
    window.state_mut().follow("lesson=turtle&step=3");
    window.state_mut().act(PreferenceRequest::ToggleDetails);
    window.run_steps(3);
    press(&mut window, &["Share…"]);
    let link = |window: &Harness<'static, HeadlessGame>| {
        let mut values = window.get_all_by_role(Role::TextInput).filter_map(|field| field.value());
        values.find_map(|value| Some(value.split_once('#')?.1.to_owned())).unwrap()
    };
    assert_eq!(link(&window), "lesson=turtle&lang=en");
    press(&mut window, &["The step that the link opens at", "Start at step 2"]);
    assert_eq!(link(&window), "lesson=turtle&step=2&lang=en");
    assert_eq!(window.state().place(), "#lesson=turtle&step=3");
}

#[test]
fn a_copy_of_a_built_in_lesson_has_the_same_answers_and_the_same_video() {
    let answers = |scene: &Scene| {
        let questions = scene.questions(&default()).into_iter();
        Vec::from_iter(questions.map(|question| question.answer.say(Language::Korean)))
    };
    let captions = |scene: &Scene| {
        let (video, _) = scene.clone().for_video(None);
        Vec::from_iter(video.steps.into_iter().map(|step| step.caption))
    };
    let mut game = HeadlessGame::on(lessons::SCREEN);
    for id in ["merge-once", "turtle", "bubble", "depth-first"] {
        game.act(EditRequest::Copy(lesson(id)));
        assert_eq!(answers(&open_scene(&game)), answers(&lesson(id)));
        assert_eq!(captions(&open_scene(&game)), captions(&lesson(id)));
    }
    assert_eq!(game.own_lesson().all.len(), 4);
}
