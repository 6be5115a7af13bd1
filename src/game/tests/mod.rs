//! The systems, run without a window.

/// A list of requests of different types.
macro_rules! requests {
    ($($request:expr),+ $(,)?) => { vec![$(AnyRequest::from($request)),+] };
}

mod background_work;
mod board;
mod bots;
mod campaign_levels;
mod class_table;
mod classic_game;
mod coach;
mod crane;
mod drones;
mod editor;
mod farm_bests;
mod farm_components;
mod farm_panel;
mod films;
mod front_door;
mod imports;
mod kept_work;
mod keyboard;
mod layers;
mod lesson_files;
mod lesson_levels;
mod lesson_questions;
mod lesson_steps;
mod links;
mod map_journey;
mod notices;
pub(super) mod overlays;
mod own_2048;
mod own_lesson;
mod pack_editor;
mod packs;
mod panels;
mod phone;
mod pictures;
mod planner;
mod puzzle_levels;
mod races;
mod random_requests;
mod ranking;
mod refusals;
mod save_folders;
mod script_runs;
mod texts;
mod typing;
mod winning;
mod workshop;

use super::{
    HeadlessGame, Launch,
    core::{Open, *},
    draw::{Cut, *},
    farm::*,
    modes::{
        campaign::{self, CampaignRequest, OpenLevel},
        class::{self, Basis, ClassRequest, ClassTable},
        classic::{self, *},
        farm,
        homework::AskToHandIn,
        lessons::{self, *},
        map,
        puzzles::{self, *},
        race::{self, RaceRequest},
        scripts::*,
        solver::{self, *},
        trails::Trail,
        tutorial::{self, TutorialStep},
    },
    platform::*,
    scene::{QuizRequest, ScenePlayer, SceneRequest},
    tiles::*,
    ui::{MenuOpen, PictureControls, Rebinding, Screens, Typing},
};
use crate::Seed;
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::{KeyCode::*, *},
};

fn campaign_level(id: &str) -> crate::pack::PackLevel {
    crate::pack::campaign().level(id).unwrap()
}

/// Returns what the map says of the campaign's stars.
fn campaign_stars(earned: usize) -> String {
    format!("★ {earned} / {}", 3 * crate::pack::campaign().levels().count())
}

fn solution_of(level: &crate::pack::Level) -> String {
    level.file.solution.clone().unwrap()
}

fn key_input((key_code, logical_key): &(KeyCode, Key), state: ButtonState) -> KeyboardInput {
    let key_code = *key_code;
    let logical_key = logical_key.clone();
    let window = Entity::PLACEHOLDER;
    KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }
}

impl HeadlessGame {
    fn launch(launch: Launch) -> Self {
        Self::with(super::plugin, launch)
    }

    fn screen(&self) -> Screen {
        **self.0.world().resource::<State<Screen>>()
    }

    /// The problem that the notice shows, in English. Empty if it shows none.
    fn problem(&self) -> String {
        let (Notice::Problem(problem) | Notice::Warning(problem)) = self.0.world().resource()
        else {
            return String::new();
        };
        problem.to_string()
    }

    fn on(screen: Screen) -> Self {
        Self::launch(Launch::new(screen, Seed(1)))
    }

    fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.0.update());
    }

    /// Runs frames until the playhead rests.
    fn settle(&mut self) {
        while self.playback().target() != Some(self.playback().time()) {
            self.frames(1);
        }
    }

    /// Presses all these keys within one frame.
    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.chord(&[(key, Key::Unidentified(NativeKey::Unidentified))]);
        }
        self.0.update();
    }

    /// Presses these keys in turn and lets them go. Each is a position, and what the layout makes of it.
    fn chord(&mut self, keys: &[(KeyCode, Key)]) {
        let down = keys.iter().map(|key| key_input(key, ButtonState::Pressed));
        let up = keys.iter().rev().map(|key| key_input(key, ButtonState::Released));
        self.0.world_mut().write_message_batch(down.chain(up));
    }

    fn press_with_ctrl(&mut self, key: KeyCode) {
        self.chord(&[
            (ControlLeft, Key::Control),
            (key, Key::Unidentified(NativeKey::Unidentified)),
        ]);
        self.0.update();
    }

    /// Clicks a control on the picture, or else the picture itself.
    fn click(&mut self, at: Vec2, secondary: bool) {
        if self.0.world().resource::<PictureControls>().request_at(at).is_some() {
            return self.click_overlay(at);
        }
        let action = self.0.world().resource::<Hotspots>().click(Click { at, secondary });
        self.act(action.expect("something to click"));
    }

    /// Clicks the control on the picture that has this id, and waits for what it starts.
    #[track_caller]
    fn use_control(&mut self, id: &str) {
        let place = self
            .place_of_control(id)
            .unwrap_or_else(|| panic!("no {id:?} in {:?}", self.captions()));
        self.click_overlay(place);
        self.wait_for_work();
    }

    /// Runs frames until every animation has ended.
    fn rest(&mut self) {
        self.wait_for_work();
        while self.0.world_mut().resource_mut::<Activity>().take_frame() {
            self.frames(1);
        }
    }

    fn playback(&mut self) -> Playback {
        self.all::<(&Playback, &Active)>().next().unwrap().0.clone()
    }

    /// Every line of text in the picture and on it, with its place.
    fn texts(&self) -> Vec<(String, Rect)> {
        let painted = self.0.world().resource::<Canvas>().labels.iter();
        let painted = painted.map(|label| (label.content.text.clone(), label.area));
        painted.chain(self.0.world().resource::<overlays::Overlays>().texts.clone()).collect()
    }

    fn captions(&self) -> Vec<String> {
        self.texts().into_iter().map(|(text, _)| text).collect()
    }

    /// Puts the pointer there, and returns the words of the tooltip that it brings.
    fn tip_at(&mut self, point: Vec2) -> String {
        self.0.world_mut().resource_mut::<Pointer>().place = Some(point);
        self.frames(1);
        self.0.world().resource::<Hotspots>().tip.clone().unwrap_or_default().0
    }

    fn resize(&mut self, width: f32, height: f32) {
        self.0.world_mut().resource_mut::<PictureArea>().rect = Rect::new(0.0, 0.0, width, height);
        self.frames(1);
    }

    /// No caption is cut short, outside the picture or over another.
    #[track_caller]
    fn assert_legible(&self, context: &str) {
        let world = self.0.world();
        let picture = world.resource::<PictureArea>().rect;
        // A menu or a card covers the picture under it.
        let is_covered = world.resource::<MenuOpen>().0;
        let texts = if is_covered {
            world.resource::<overlays::Overlays>().texts.clone()
        } else {
            self.texts()
        };
        // Letters do not fill the height of their line.
        let ink = |area: Rect| area.padded(1.0, 0.12 * area.height());
        for (index, (text, area)) in texts.iter().enumerate() {
            assert!(
                !text.ends_with('…') && picture.union(*area) == picture,
                "{context}: {text:?} is clipped"
            );
            let overlapped = texts[..index]
                .iter()
                .find(|(_, other)| !ink(*other).intersect(ink(*area)).is_empty());
            assert!(overlapped.is_none(), "{context}: {text:?} lies over {overlapped:?}");
        }
    }

    /// The middle of the last caption that says just this.
    #[track_caller]
    fn find(&self, text: &str) -> Vec2 {
        let found = self.texts().into_iter().rfind(|(words, _)| words == text);
        let (_, area) = found.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.captions()));
        area.center()
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.captions().join(" ").contains(words), "no {words:?} in {:?}", self.captions());
    }
}
