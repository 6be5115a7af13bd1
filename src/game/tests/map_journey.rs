//! The map: where it opens, the ways along it, and its story.

use super::{panels::*, *};
use crate::{game::ui::egui, pack::campaign};
use egui_kittest::kittest::Queryable;

const SIZES: [(f32, f32); 5] =
    [(390.0, 730.0), (844.0, 342.0), (800.0, 552.0), (1280.0, 672.0), (3840.0, 2040.0)];

fn chapter(number: usize) -> String {
    format!("Chapter {number} of ")
}

impl HeadlessGame {
    /// Records a pass with every star in each of the campaign's first `count` levels.
    fn solve_levels(&mut self, count: usize) {
        let mut progress = self.0.world_mut().resource_mut::<CampaignProgress>();
        for level in campaign().levels().take(count) {
            progress.level_mut(&level.key()).record(0, "pass");
        }
        progress.last_open = None;
    }

    fn show_map(&mut self, request: impl Into<AnyRequest>) {
        self.act(request.into());
        self.frames(1);
        self.rest();
    }
}

#[test]
fn the_map_opens_where_the_player_is() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.solve_levels(campaign().chapters[1].levels.end);
    game.show_map(Open(Trail::Campaign));
    game.assert_says(&chapter(3));

    game.act(Open(campaign_level("first-flight")));
    game.show_map(CampaignRequest::Back);
    game.assert_says(&chapter(1));
}

#[test]
fn a_chapter_tells_its_ending_only_once_it_is_solved() {
    let first = &campaign().chapters[0];
    let ending = first.file.ending.as_ref().unwrap().get(Language::English);
    let mut game = HeadlessGame::on(map::SCREEN);
    for (solved, is_told) in [(first.levels.end - 1, false), (first.levels.end, true)] {
        game.solve_levels(solved);
        game.show_map(Open(Trail::Campaign));
        game.show_map(map::Turn::To(0));
        game.assert_says(first.file.summary.as_ref().unwrap().get(Language::English));
        assert_eq!(game.captions().join(" ").contains(ending), is_told);
    }
    game.solve_levels(usize::MAX);
    game.show_map(Open(Trail::Campaign));
    game.assert_says("The end");
}

#[test]
fn every_chapter_is_legible_with_its_ending_at_every_size() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(PreferenceRequest::ReducedMotion(true));
    game.solve_levels(usize::MAX);
    for language in Language::ALL {
        game.act(PreferenceRequest::Language(language));
        for index in 0..campaign().chapters.len() {
            game.show_map(map::Turn::To(index));
            for (width, height) in SIZES {
                game.resize(width, height);
                game.assert_legible(&format!("chapter {index} at {width}"));
            }
        }
    }
}

#[test]
fn every_level_of_a_long_pack_with_no_chapters_can_be_reached() {
    let level =
        |id| format!("[[level]]\nid = 'n{id}'\ntask = 'Sort.'\ngoal = 'sort'\nexample = '2 1'\n");
    for count in [1, 100] {
        let levels: String = (0..count).map(level).collect();
        let mut game = HeadlessGame::on(map::SCREEN);
        game.act(PreferenceRequest::ReducedMotion(true));
        game.add_pack(&format!("version = 1\ntitle = 'Long'\n{levels}"));
        game.resize(390.0, 730.0);
        game.frames(2);
        for id in 0..count {
            if game.place_of_control(&format!("n{id}")).is_none() {
                game.use_control("next-chapter");
                game.frames(2);
                game.assert_legible(&format!("level {id}"));
            }
            assert!(game.place_of_control(&format!("n{id}")).is_some(), "level {id}");
        }
    }
}

#[test]
fn the_rail_the_keys_the_wheel_and_a_swipe_all_turn_the_map() {
    let mut window = window_on(map::SCREEN);
    window.state_mut().act(PreferenceRequest::ReducedMotion(true));
    window.press("3. Rising Bubbles");
    window.get_by_label_contains(&chapter(3));
    window.state_mut().press(&[PageUp]);
    window.run_steps(3);
    window.get_by_label_contains(&chapter(2));

    let from = egui::pos2(700.0, 400.0);
    window.event(egui::Event::PointerMoved(from));
    window.event(egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Line,
        delta: egui::vec2(0.0, -1.0),
        phase: egui::TouchPhase::Move,
        modifiers: default(),
    });
    window.run_steps(6);
    window.get_by_label_contains(&chapter(3));

    window.drag_at(from);
    window.drop_at(from - egui::vec2(200.0, 0.0));
    window.run_steps(4);
    window.get_by_label_contains(&chapter(4));
}
