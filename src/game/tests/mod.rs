//! The systems, run without a window.

/// A list of requests of different types.
macro_rules! requests {
    ($($request:expr),+ $(,)?) => { vec![$(AnyRequest::from($request)),+] };
}

mod background_work;
mod board;
mod campaign_levels;
mod classic_game;
mod coach;
mod drones;
mod editor;
mod front_door;
mod imports;
mod kept_work;
mod keyboard;
mod layers;
mod lesson_files;
mod lesson_questions;
mod lesson_steps;
mod links;
mod notices;
mod own_lesson;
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
mod workshop;

use super::{
    HeadlessGame, Launch,
    core::{Open, *},
    draw::{Cut, *},
    farm::*,
    modes::{
        campaign::{self, CampaignRequest, OpenLevel},
        classic::{self, *},
        farm::{self, StrategyRequest},
        lessons::{self, *},
        map,
        puzzles::{self, *},
        race::{self, RaceRequest},
        scripts::*,
        solver::{self, *},
        trails::{CampaignLevel, Trail},
        tutorial::{self, TutorialStep},
    },
    platform::*,
    scene::{QuizRequest, ScenePlayer, SceneRequest},
    tiles::*,
    ui::{Rebinding, Screens, Typing},
};
use crate::Seed;
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::{KeyCode::*, *},
};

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

    fn click(&mut self, at: Vec2, secondary: bool) {
        let action = self.0.world().resource::<Canvas>().click(Click { at, secondary });
        self.act(action.expect("something to click"));
    }

    /// Clicks the control in the picture that has this id, and waits for what it starts.
    #[track_caller]
    fn use_control(&mut self, id: &str) {
        let controls = &self.0.world().resource::<Canvas>().controls;
        let control = controls.iter().rfind(|control| control.id == id);
        let place =
            control.unwrap_or_else(|| panic!("no {id:?} in {:?}", self.captions())).area.center();
        self.click(place, false);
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

    /// Every caption in the picture.
    fn captions(&self) -> Vec<String> {
        self.0
            .world()
            .resource::<Canvas>()
            .labels
            .iter()
            .map(|label| label.content.text.clone())
            .collect()
    }

    fn resize(&mut self, width: f32, height: f32) {
        self.0.world_mut().resource_mut::<PictureArea>().rect = Rect::new(0.0, 0.0, width, height);
        self.frames(1);
    }

    /// No caption is cut short, outside the picture or over another.
    #[track_caller]
    fn assert_legible(&self, context: &str) {
        let labels = &self.0.world().resource::<Canvas>().labels;
        let picture = self.0.world().resource::<PictureArea>().rect;
        // A modal card covers the picture under it.
        let has_modal = labels.iter().any(Label::is_modal);
        let labels: Vec<_> = labels.iter().filter(|label| label.is_modal() == has_modal).collect();
        for (index, label) in labels.iter().enumerate() {
            let text = &label.content.text;
            assert!(
                !text.ends_with('…') && picture.union(label.area) == picture,
                "{context}: {text:?} is clipped"
            );
            // Letters do not fill the height of their line.
            let ink = |label: &Label| label.area.padded(1.0, 0.12 * label.area.height());
            let overlapped =
                labels[..index].iter().find(|other| !ink(other).intersect(ink(label)).is_empty());
            assert!(
                overlapped.is_none(),
                "{context}: {text:?} lies over {:?}",
                overlapped.map(|other| &other.content.text)
            );
        }
    }

    /// The middle of the first caption that says just this.
    #[track_caller]
    fn find(&self, text: &str) -> Vec2 {
        let labels = &self.0.world().resource::<Canvas>().labels;
        labels
            .iter()
            .find(|label| label.content.text == text)
            .unwrap_or_else(|| panic!("no {text:?} in {:?}", self.captions()))
            .area
            .center()
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.captions().join(" ").contains(words), "no {words:?} in {:?}", self.captions());
    }
}
