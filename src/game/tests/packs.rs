//! Packs on the map, and levels that another mode has played.

use super::{panels::*, *};
use crate::{
    game::modes::trails::{PlayLevel, ScriptOnLoan},
    link::{Link, NO_SITE, Solutions, Target},
    pack::{EXAMPLE_PACK, Pack, tests::SAMPLE},
};
use std::sync::Arc;

impl HeadlessGame {
    pub(super) fn add_pack(&mut self, text: &str) {
        self.act(Import::Text(text.into()));
        self.wait_for_work();
        self.frames(3);
    }

    fn shelf(&self) -> &Shelf {
        self.0.world().resource()
    }

    fn play(&mut self, key: &str, script: &str) {
        self.act(Open(self.shelf().level(key).unwrap()));
        self.write_script(script);
        self.run_script();
    }
}

const TO_THE_FLAG: &str = "move(East)\nmove(North)";

#[test]
fn a_pack_joins_the_map_and_its_stars_outlast_a_restart() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.add_pack(SAMPLE);
    game.assert_says("★ 0 / 18");
    game.play("sample/깃발", TO_THE_FLAG);
    game.assert_says("Well flown!");
    let place = game.place();
    drop(game);

    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Import::Text(format!("{NO_SITE}{place}")));
    assert_eq!(game.open_level().text, TO_THE_FLAG);
    game.act(CampaignRequest::Back);
    game.assert_says("★ 3 / 18");
    game.assert_says(&campaign_stars(0));

    let mut stranger = HeadlessGame::on(map::SCREEN);
    stranger.act(Import::Text(format!("{NO_SITE}{place}")));
    assert!(stranger.problem().contains("not on this device"), "{}", stranger.problem());
}

#[test]
fn a_pack_whose_solution_fails_does_not_join_the_map() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.add_pack(&SAMPLE.replace("solution = \"swap(East)\"", "solution = \"pass\""));
    assert!(game.problem().contains("line 64,"), "{}", game.problem());
    assert_eq!(game.shelf().packs().len(), 0);
}

#[test]
fn a_new_version_keeps_every_script_and_the_stars_of_the_levels_that_it_left_alone() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.add_pack(SAMPLE);
    game.play("sample/깃발", TO_THE_FLAG);
    game.play("sample/made", "swap(East)");
    game.write_script("# later");
    game.frames(1);
    drop(game);
    let mut game = HeadlessGame::saving_in(saves.path());
    game.add_pack(
        &SAMPLE.replace(", 99]]", ", 98]]").replace("Fly to the flag", "Land on the flag"),
    );
    drop(game);

    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Open(Trail::Packs));
    game.assert_says("★ 3 / 18");
    assert_eq!(game.shelf().packs().len(), 1);
    let record = game.0.world().resource::<CampaignProgress>().level("sample/made");
    assert_eq!(
        (record.script(), record.other_scripts()),
        (Some("# later"), &["swap(East)".to_owned()][..])
    );
}

#[test]
fn the_students_link_does_not_cost_a_teacher_the_solutions() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.add_pack(SAMPLE);
    let target = Target::Pack(game.shelf().packs()[0].clone(), Solutions::LeftOut);
    game.add_pack(&Link { target, language: None }.address(NO_SITE).unwrap());
    assert!(matches!(&game.shelf().packs()[..], [only] if only.has_solutions()));
}

#[test]
fn two_packs_with_one_title_and_other_levels_both_stay() {
    let pack = |id: &str| {
        format!(
            "version = 1\ntitle = 'Week 3'\n[[level]]\nid = '{id}'\ntask = 'Sort.'\ngoal = 'sort'\nexample = '2 1'"
        )
    };
    let mut game = HeadlessGame::on(map::SCREEN);
    game.add_pack(&pack("a"));
    game.add_pack(&pack("b"));
    assert!(["Week 3/a", "Week 3/b"].iter().all(|key| game.shelf().level(key).is_some()));
}

#[test]
fn a_removed_pack_comes_back_with_its_stars() {
    let mut window = window_on(map::SCREEN);
    window.state_mut().add_pack(SAMPLE);
    window.state_mut().play("sample/깃발", TO_THE_FLAG);
    let pack = window.state().shelf().packs()[0].clone();
    window.state_mut().act(CampaignRequest::Back);
    window.state_mut().act(RemovePack(pack));
    window.run_steps(3);
    window.state().assert_says("Try the example pack");
    window.state_mut().add_pack(SAMPLE);
    window.run_steps(3);
    window.state().assert_says("★ 3 / 18");
}

#[test]
fn a_script_on_loan_is_judged_and_nothing_is_saved() {
    let mut game = HeadlessGame::on(map::SCREEN);
    let loan = ScriptOnLoan {
        author: Some("Minji".into()),
        text: "import way\nway.go()".into(),
        imports: [("way.py".into(), "def go():\n  for _ in range(3):\n    move(East)".into())]
            .into(),
        runs_at_once: true,
        ..default()
    };
    let play = PlayLevel {
        way_back: Some(HOME.into()),
        loan: Some(loan),
        ..campaign_level("first-flight").into()
    };
    game.act(Open(play));
    game.frames(2);
    game.wait_for_work();
    game.frames(2);
    game.assert_says("Minji");
    assert!(game.all::<&ScriptOnLoan>().next().unwrap().has_passed);
    game.act(CampaignRequest::Hint);
    game.write_script("pass");
    game.frames(1);
    assert!(!game.all::<&ScriptOnLoan>().next().unwrap().has_passed);
    assert_eq!(game.0.world().resource::<CampaignProgress>().0, default());
    game.act(CampaignRequest::Next);
    assert_eq!(game.screen(), HOME);
}

#[test]
fn every_level_of_the_example_is_legible_when_it_fails_and_when_it_is_passed() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(PreferenceRequest::ReducedMotion(true));
    let pack = Arc::new(Pack::read("", EXAMPLE_PACK).unwrap());
    for (level, language) in pack.levels().zip(Language::ALL.into_iter().cycle()) {
        game.act(PreferenceRequest::Language(language));
        game.act(Open(level.clone()));
        let wrong = level.starter(language).replace("pass", "return [2, 0]");
        for script in [wrong, solution_of(&level)] {
            game.write_script(&script);
            game.run_script();
            for (width, height) in [(400.0, 552.0), (800.0, 672.0)] {
                game.resize(width, height);
                game.assert_legible(&format!("{level:?} at {width}"));
            }
        }
        game.assert_says(&say!(language, "stay"));
    }
}
