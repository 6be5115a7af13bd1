use crate::{
    farm::Field,
    game::{
        Rehearsal, Screen,
        course::{Course, CourseAction},
        field::{FarmAction, Paddock},
        intake::Intake,
        preferences::Preference,
        stage::{OnStage, Stage, Transport},
    },
    language::Language,
    scene::{LESSONS, Lesson},
};
use bevy::prelude::{KeyCode::*, Vec2};

impl Rehearsal {
    fn begin(&mut self, lesson: Lesson) {
        self.act(CourseAction::Begin(lesson.scene().unwrap().into()));
        self.wait_for_plans();
    }

    fn step(&self) -> usize {
        self.0.world().resource::<Course>().step
    }
}

#[test]
fn every_lesson_plays_to_its_end_and_is_legible_in_both_languages_at_every_shape() {
    let mut game = Rehearsal::on(Screen::Lessons);
    for &lesson in LESSONS {
        game.begin(lesson);
        for (number, step) in (1..).zip(lesson.scene().unwrap().steps) {
            let worked = step.work_out();
            game.act(Transport::SetPace(usize::MAX));
            game.settle();
            assert!(game.playback().is_finished());
            for language in Language::ALL {
                game.act(Preference::Language(language));
                for (width, height) in
                    [(1024.0, 768.0), (1920.0, 1080.0), (1064.0, 628.0), (1080.0, 1920.0)]
                {
                    game.resize(width, height);
                    game.assert_says(&worked.fill_in(step.caption.as_ref().unwrap(), language));
                    game.assert_legible(&format!(
                        "{} {number} in {language:?} at {width}×{height}",
                        lesson.id
                    ));
                }
            }
            // Too small to read, and still no reason to panic.
            game.0.insert_resource(Stage::of_video(Vec2::splat(128.0)));
            game.frames(1);
            game.0.insert_resource(Stage::default());
            game.press(&[PageDown]);
            game.wait_for_plans();
        }
        assert!(game.0.world().resource::<Course>().scene.is_none());
    }
}

#[test]
fn space_the_arrows_and_a_clicker_go_forward_and_back() {
    let mut game = Rehearsal::on(Screen::Lessons);
    game.begin(LESSONS[0]);
    for (key, step) in [
        (Space, 1),
        (ArrowRight, 2),
        (PageDown, 3),
        (PageUp, 2),
        (ArrowLeft, 1),
        (ArrowUp, 0),
        (PageUp, 0),
    ] {
        game.press(&[key]);
        assert_eq!(game.step(), step, "{key:?}");
    }
}

#[test]
fn a_teacher_tries_a_step_with_another_field_and_comes_back_to_it_unchanged() {
    let mut game = Rehearsal::on(Screen::Lessons);
    game.begin("turtle".parse().unwrap());
    game.act(CourseAction::GoTo(2));
    game.wait_for_plans();
    let before = game.captions();
    game.press(&[KeyT]);
    assert_eq!(*game.0.world().resource::<Screen>(), Screen::Race);
    assert_eq!(game.all::<(&Paddock, &OnStage)>().next().unwrap().0.field, Field::of("2 3 4 5 1"));
    game.act(FarmAction::Load(Field::of("9 1")));
    game.press(&[Digit6]);
    assert_eq!((game.step(), game.captions()), (2, before));
}

#[test]
fn a_teachers_own_lesson_opens_from_pasted_text() {
    let mut game = Rehearsal::on(Screen::Lessons);
    game.act(Intake::Text("version = 1\ntitle = \"내 수업\"\n[[step]]\nfield = \"3 1 2\"\ncaption = \"교환 {swaps}번\"".into()));
    game.wait_for_plans();
    game.assert_says("교환 2번");
}
