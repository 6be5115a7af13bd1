//! The farm's side panel, and the pace at which a field is played.

use super::{panels::*, *};
use crate::farm::{Extent, Preset};
use egui_kittest::kittest::Queryable;

impl HeadlessGame {
    /// Makes a random square field, and returns the pace at which it would be played.
    fn pace_on(&mut self, side: u8) -> Pace {
        let extent = Extent::clamped(side, side);
        self.act(FieldRequest::Generate(FieldSpec {
            extent,
            preset: Preset::Random,
            seed: Seed(1),
        }));
        self.wait_for_work();
        self.frames(2);
        let (paces, chosen) = self.playback().paces();
        paces[chosen]
    }
}

#[test]
fn a_large_field_is_sorted_within_a_minute_unless_the_player_has_chosen_a_pace() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    let Pace::PerFrame(commands) = game.pace_on(32) else { panic!("a pace by the second") };
    let (_, length) = game.playback().span();
    let seconds = length / f64::from(commands) / 60.0;
    assert!((20.0..=60.0).contains(&seconds), "{length} commands take {seconds} s");
    assert_eq!(game.pace_on(12), Pace::PerFrame(1));

    game.act(PlaybackRequest::Faster);
    assert_eq!([game.pace_on(32), game.pace_on(4)], [Pace::PerFrame(2); 2]);
}

#[test]
fn the_buttons_keep_their_places_whatever_the_panel_says() {
    let mut window = window_on(farm::SCREEN);
    let mut places = Vec::new();
    let planner = LaneRequest::Choose("planner".parse().unwrap());
    for request in requests![PlaybackRequest::ToStart, PlaybackRequest::ToEnd, planner] {
        window.state_mut().act(request);
        window.run_steps(3);
        places.push(["Harvest", "Field", "Code", "View"].map(|it| window.get_by_label(it).rect()));
    }
    assert_eq!(places, [places[0]; 3]);
}

#[test]
fn the_rest_of_the_panel_is_one_click_away() {
    let mut window = window_on(farm::SCREEN);
    for (section, control) in
        [("Field", "Shuffle"), ("Code", "New script"), ("View", "Follow the drone")]
    {
        assert!(window.query_by_label(control).is_none(), "{control}");
        window.press(section);
        window.get_by_label(control);
    }
    assert!(window.query_by_label("Shuffle").is_none());
}
