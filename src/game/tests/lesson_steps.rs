use super::*;
use crate::{
    farm::Field,
    scene::{Clock, FarmSetup, FarmView, LESSONS, Lesson, Scene, markup},
};

impl HeadlessGame {
    pub(super) fn begin(&mut self, lesson: Lesson) {
        self.act(SceneRequest::Begin(lesson.scene().unwrap().into()));
        self.wait_for_work();
    }

    pub(super) fn step(&self) -> usize {
        self.0.world().resource::<ScenePlayer>().step
    }
}

#[test]
fn every_lesson_plays_to_its_end_and_is_legible_in_both_languages_at_every_shape() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
    for &lesson in LESSONS {
        game.begin(lesson);
        for (number, step) in (1..).zip(lesson.scene().unwrap().steps) {
            let prepared = step.prepare(&Default::default());
            game.act(PlaybackRequest::SetPace(usize::MAX));
            if game.all::<(&Playback, &Active)>().next().is_some() {
                game.settle();
                assert!(game.playback().is_finished());
            }
            for language in Language::ALL {
                game.act(PreferenceRequest::Language(language));
                for (width, height) in
                    [(1024.0, 768.0), (1920.0, 1080.0), (1064.0, 628.0), (1080.0, 1920.0)]
                {
                    game.resize(width, height);
                    let caption =
                        markup::plain(&prepared.fill_in(step.caption.as_ref().unwrap(), language));
                    let [said, caption] =
                        [game.captions().concat(), caption].map(|it| it.replace(' ', ""));
                    assert!(said.contains(&caption), "no {caption} in {said}");
                    game.assert_legible(&format!(
                        "{} {number} in {language:?} at {width}×{height}",
                        lesson.id
                    ));
                }
            }
            // Too small to read, and still no reason to panic.
            game.0.insert_resource(PictureArea::of_video(Vec2::splat(128.0)));
            game.frames(1);
            game.0.insert_resource(PictureArea::default());
            game.press(&[PageDown]);
            game.wait_for_work();
        }
        assert!(game.0.world().resource::<ScenePlayer>().scene.is_none());
    }
}

#[test]
fn space_the_arrows_and_a_clicker_go_forward_and_back() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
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
    let mut game = HeadlessGame::on(lessons::SCREEN);
    game.begin("turtle".parse().unwrap());
    game.act(SceneRequest::GoTo(2));
    game.wait_for_work();
    let before = game.captions();
    game.press(&[KeyT]);
    assert_eq!(game.screen(), race::SCREEN);
    assert_eq!(
        game.all::<(&FarmSession, &Active)>().next().unwrap().0.field,
        Field::of("2 3 4 5 1")
    );
    game.act(FieldRequest::Load(Field::of("9 1")));
    game.act(lessons::SCREEN);
    assert_eq!((game.step(), game.captions()), (2, before));
}

#[test]
fn a_teachers_own_lesson_opens_from_pasted_text() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
    game.act(Import::Text("version = 1\ntitle = \"내 수업\"\n[[step]]\nfield = \"3 1 2\"\ncaption = \"교환 {swaps}번\"".into()));
    game.wait_for_work();
    game.assert_says("교환 2번");
}

#[test]
fn skipping_a_step_cancels_its_search() {
    let board = crate::tiles::Board::random(crate::tiles::Side::MAX, Seed(1));
    let toml = format!(
        "version = 1\ntitle = ''\n[[step]]\nboard = '''{board}'''\nslides = 'best'\nmoves = 30\n[[step]]\nheading = 'Done'"
    );
    let mut game = HeadlessGame::on(lessons::SCREEN);
    game.act(SceneRequest::Begin(Scene::read("slow", &toml, None).unwrap().into()));
    let search =
        game.0.world().resource::<ScenePlayer>().preparing.as_ref().unwrap().job.token.clone();
    assert!(!search.is_cancelled());
    game.act(SceneRequest::Next);
    assert!(search.is_cancelled());
    game.wait_for_work();
    game.assert_says("Done");
}

#[test]
fn a_strategys_script_runs_only_in_a_step_that_needs_its_lines_or_its_clock() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
    let launch = Launch::new(race::SCREEN, Seed(1));
    for (view, clock, is_needed) in [
        (FarmView::Field, Clock::Ticks, false),
        (FarmView::Code, Clock::Ticks, true),
        (FarmView::Field, Clock::GameTicks, true),
    ] {
        let race = FarmSetup::new(launch.series.clone(), launch.racers.clone());
        game.act(SceneRequest::Begin(Scene::of("", FarmSetup { view, clock, ..race }).into()));
        game.wait_for_work();
        let scripts: Vec<_> = game.all::<&Run>().map(|run| run.history().is_some()).collect();
        assert_eq!(scripts, [is_needed; 2], "{view:?} {clock:?}");
    }
}
