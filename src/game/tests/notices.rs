//! What the game says is true, and goes when its cause does.

use super::{panels::*, *};
use crate::{
    farm::Field,
    script::{Example, Program, Rules},
};
use egui_kittest::kittest::Queryable;

#[test]
fn an_error_goes_when_it_is_mended_and_does_not_follow_the_player() {
    let level = crate::pack::campaign().levels().next().unwrap();
    for next in requests![CampaignRequest::Run, HOME] {
        let mut game = HeadlessGame::on(map::SCREEN);
        game.act(Open(level.clone()));
        game.write_script("move(East");
        game.act(CampaignRequest::Run);
        game.act(PreferenceRequest::Language(Language::Korean));
        assert!(game.problem().contains("Line 1"), "{}", game.problem());
        game.write_script(&solution_of(&level));
        game.act(next);
        assert_eq!(game.problem(), "");
    }
}

#[test]
fn a_failed_save_is_never_called_saved_and_each_full_disk_is_told_of() {
    let saves = tempfile::tempdir().unwrap();
    // No file can be written under this name while it is a folder.
    let in_the_way = saves.path().join("unfinished.tmp");
    let mut game = HeadlessGame::saving_in(saves.path());
    let would_lose_work =
        |game: &HeadlessGame| game.0.world().resource::<Saves>().would_lose_work();
    game.act(Open(campaign_level("first-flight")));
    for text in ["# first", "# second"] {
        assert!(!would_lose_work(&game));
        std::fs::create_dir(&in_the_way).unwrap();
        game.write_script(text);
        game.frames(1);
        assert!(would_lose_work(&game));
        game.act(PlaybackRequest::ToStart);
        assert!(game.problem().starts_with("Nothing can be saved"), "{}", game.problem());
        game.act(CampaignRequest::Save);
        assert!(game.problem().starts_with("Your script could not be saved"));
        game.act(PlaybackRequest::ToStart);
        assert!(game.problem().starts_with("Nothing can be saved"), "{}", game.problem());

        std::fs::remove_dir(&in_the_way).unwrap();
        game.act(CampaignRequest::Save);
        assert!(
            matches!(game.0.world().resource(), Notice::Remark(text) if text.contains("is saved"))
        );
    }
}

#[test]
fn ticks_here_are_not_shown_beside_another_field() {
    let mut window = window_on(farm::SCREEN);
    window.state_mut().act(FieldRequest::Load(Field::of("2 1")));
    window.state_mut().act(PlaybackRequest::ToEnd);
    window.run_steps(3);
    window.get_by_label_contains("Ticks here");
    window.state_mut().act(ScriptRequest::Example(Example::FullField, Rules::CactusSingle));
    window.run_steps(3);
    assert!(window.query_by_label_contains("Ticks here").is_none());
}

#[test]
fn a_script_that_only_computes_is_seen_to_run() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(LaneRequest::Run(
        Program::from_text("busy.py", "while True:\n    pass", None).unwrap(),
        None,
    ));
    game.frames(1);
    game.assert_says("The script is running");
}

#[test]
fn a_harvest_before_the_swap_leaves_the_first_start_a_way_on() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.act(TutorialStep::Cacti);
    game.press(&[KeyH]);
    game.rest();
    game.use_control("tutorial-swap-button");
    game.rest();
    game.use_control("harvest");
    game.assert_says("The more at once");
}
