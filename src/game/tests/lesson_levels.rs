//! A lesson's step that is a level: solving it, coming back, and putting it in a lesson.

use super::{lesson_files::open_scene, own_lesson::press, panels::*, *};
use crate::{
    link::{Link, Target},
    pack::Pack,
};
use egui_kittest::kittest::Queryable;

const SAMPLE: &str = include_str!("../../../tests/samples/scene-levels-v1.toml");

fn has_solutions(address: &str) -> bool {
    let Target::Scene(scene, _) = Link::read(address).unwrap().unwrap().target else { panic!() };
    scene.has_solutions()
}

#[test]
fn a_learner_solves_a_level_and_comes_back_to_the_lesson_even_after_a_reload() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Import::Text(SAMPLE.into()));
    game.act(SceneRequest::GoTo(3));
    game.wait_for_work();
    game.assert_says("Swap the {two} cacti.");
    game.assert_legible("a level's card");
    game.use_control("level-step-solve");
    assert_eq!(game.screen(), campaign::SCREEN);
    game.write_script("swap(East)");
    game.frames(1);
    let place = game.place();
    drop(game);
    assert!(!has_solutions(&format!("https://example.org/{place}")));

    let mut game = HeadlessGame::saving_in(saves.path());
    game.follow(&place[1..]);
    game.use_control("level-step-solve");
    assert_eq!(game.open_level().text, "swap(East)");
    game.act(CampaignRequest::Run);
    game.rest();
    game.act(CampaignRequest::Next);
    game.rest();
    assert_eq!((game.screen(), game.step()), (lessons::SCREEN, 3));
    game.use_control("level-step-go-on");
    game.assert_says("For the quick");
    game.act(SceneRequest::Next);
    game.assert_says("0 of 1 right · 1 of 3 solved");
    game.assert_legible("the score");
}

#[test]
fn a_teacher_adds_levels_that_follow_their_pack_and_shares_them_without_solutions() {
    let pack =
        SAMPLE[SAMPLE.find("[[pack]]").unwrap()..].replace("[[pack]]", "").replace("pack.", "");
    let add = |toml: &str| AddPack {
        pack: Pack::read("a", toml).unwrap().into(),
        level: Some("top-row".into()),
    };
    let mut window = window_on(lessons::SCREEN);
    window.state_mut().act(PreferenceRequest::ToggleDetails);
    window.state_mut().act(add(&pack));
    window.state_mut().rest();
    window.run_steps(3);
    press(
        &mut window,
        &["Share…", "Add to my lesson", "Add a step", "A level to solve…", "double "],
    );
    let keys = Vec::from_iter(open_scene(window.state()).levels().iter().map(|level| level.key()));
    assert_eq!(keys, ["week-3/top-row", "week-3/double"]);

    window.state_mut().act(add(&pack.replace("twice", "two times")));
    window.state_mut().rest();
    window.state_mut().act(lessons::SCREEN);
    window.state_mut().rest();
    window.state().assert_says("two times");

    let place = window.state().place();
    window.state_mut().follow(&place[1..]);
    window.run_steps(3);
    window.get_by_label("Remove this step");
    press(&mut window, &["Share…"]);
    assert!(!has_solutions(&window.get_by_label("Link").value().unwrap()));
    press(&mut window, &["Put the levels’ solutions in the link"]);
    assert!(has_solutions(&window.get_by_label("Link").value().unwrap()));
}
