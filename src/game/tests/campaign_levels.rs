//! The campaign in the window.

use super::{panels::*, *};
use crate::pack::{PackLevel, campaign};

fn first_chapter() -> Vec<PackLevel> {
    campaign().levels().take(campaign().chapters[0].levels.len()).collect()
}

impl HeadlessGame {
    pub(super) fn open_level(&mut self) -> &OpenLevel {
        self.all::<&OpenLevel>().next().unwrap()
    }

    pub(super) fn write_script(&mut self, text: &str) {
        let world = self.0.world_mut();
        world.resource_scope(|world, mut progress: Mut<CampaignProgress>| {
            let mut open = world.query::<&mut OpenLevel>().single_mut(world).unwrap();
            text.clone_into(&mut open.text);
            open.text_changed(&mut progress);
        });
    }

    pub(super) fn run_script(&mut self) {
        self.act(CampaignRequest::Run);
        self.wait_for_work();
        self.act(PlaybackRequest::ToEnd);
        self.rest();
    }
}

#[test]
fn the_first_chapter_is_played_with_clicks_alone() {
    let clicks: [&[&str]; 5] = [
        &["move(East)", "move(East)"],
        &["move(East)", "move(North)", "move(North)"],
        &["move(North)", "End the block", "move(North)"],
        &["move(East)", "move(East)", "swap(East)"],
        &["swap(North)", "harvest()"],
    ];
    let mut window = window_on(map::SCREEN);
    window.press("Fly to the Flag");
    for (level, clicks) in first_chapter().into_iter().zip(clicks) {
        assert_eq!(window.state_mut().open_level().level.id(), level.id());
        clicks.iter().for_each(|label| window.press(label));
        window.press("Run");
        window.state_mut().rest();
        window.run_steps(2);
        window.state().assert_says(if level.id() == "first-harvest" {
            "Chapter complete!"
        } else {
            "Well flown!"
        });
        window.press("Next");
    }
    window.press("Back (Esc)");
    window.state().assert_says(&campaign_stars(15));
}

#[test]
fn every_level_is_legible_when_it_fails_and_when_it_is_passed() {
    let mut game = HeadlessGame::on(map::SCREEN);
    for (level, language) in campaign().levels().zip(Language::ALL.into_iter().cycle()) {
        game.act(PreferenceRequest::Language(language));
        game.act(Open(level.clone()));
        for script in [level.starter(language), solution_of(&level)] {
            game.write_script(&script);
            game.act(PreferenceRequest::ReducedMotion(true));
            game.act(CampaignRequest::Run);
            game.wait_for_work();
            game.act(PlaybackRequest::ToEnd);
            game.frames(4);
            for (width, height) in [(400.0, 552.0), (800.0, 672.0)] {
                game.resize(width, height);
                game.assert_legible(&format!("{} at {width}", level.id()));
            }
        }
        game.assert_says(&say!(language, "stay"));
    }
}

#[test]
fn a_failure_replays_a_small_field_and_says_why() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(Open(campaign_level("look-first")));
    game.write_script("swap(East)\nharvest()");
    game.run_script();
    let case = game.open_level().verdict.as_ref().unwrap().failure().case.unwrap();
    let failing = case.field().unwrap().field.clone();
    assert_eq!(game.setup().series.field(0), failing);
    game.assert_says("The taller cactus belongs on the right.");
    game.use_control("retry");
    assert!(game.playback().time() == 0.0 && !game.captions().concat().contains("belongs"));
}

#[test]
fn the_script_is_saved_and_a_shown_solution_earns_no_stars() {
    let saves = tempfile::tempdir().unwrap();
    let level = campaign().levels().next().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Open(level.clone()));
    let mut window = window_of(game);
    ["Stuck?", "Show a solution (grey stars only)", "Close", "move(East)", "move(East)"]
        .into_iter()
        .for_each(|it| window.press(it));
    let text = window.state_mut().open_level().text.clone();
    drop(window);

    let mut game = HeadlessGame::saving_in(saves.path());
    assert_eq!(game.open_level().text, text);
    game.run_script();
    game.assert_says("Solved with help");
    game.act(Open(Trail::Campaign));
    game.assert_says(&campaign_stars(0));
}

#[test]
fn the_best_solution_is_kept_and_opening_it_loses_nothing() {
    let saves = tempfile::tempdir().unwrap();
    let level = campaign().levels().next().unwrap();
    let slower = format!("move(West)\nmove(East)\n{}", solution_of(&level));
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Open(level.clone()));
    for script in [&solution_of(&level), &slower] {
        game.write_script(script);
        game.run_script();
    }
    drop(game);

    let mut window = window_of(HeadlessGame::saving_in(saves.path()));
    window.run_steps(3);
    window.press("Open my best");
    assert_eq!(window.state_mut().open_level().text, solution_of(&level));
    window.press("Stuck?");
    window.press("My other saved script");
    assert_eq!(window.state_mut().open_level().text, slower);
}

#[test]
fn a_chapter_is_complete_only_with_its_last_unsolved_level() {
    let mut game = HeadlessGame::on(map::SCREEN);
    for (place, level) in first_chapter().into_iter().enumerate().rev() {
        game.act(Open(level.clone()));
        game.write_script(&solution_of(&level));
        game.run_script();
        game.assert_says(if place == 0 { "Chapter complete!" } else { "Well flown!" });
    }
}
