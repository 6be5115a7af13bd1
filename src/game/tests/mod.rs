//! The systems, run without a window.

mod board;
mod field;
mod words;

use super::{
    Launch, Rehearsal, Screen,
    stage::{Canvas, Click, OnStage, Playback},
};
use crate::Seed;
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
};

impl Rehearsal {
    fn on(screen: Screen) -> Self {
        Self::new(Launch::new(screen, Seed(1)))
    }

    fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.0.update());
    }

    /// Runs frames until the playhead rests.
    fn settle(&mut self) {
        let mut before = f64::NAN;
        while std::mem::replace(&mut before, self.playback().time()) != before {
            self.frames(2);
        }
    }

    /// Presses all these keys within one frame.
    fn press(&mut self, keys: &[KeyCode]) {
        for &key_code in keys {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let logical_key = Key::Unidentified(NativeKey::Unidentified);
                let window = Entity::PLACEHOLDER;
                self.0.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
        }
        self.0.update();
    }

    fn click(&mut self, at: Vec2, secondary: bool) {
        let action = self.0.world().resource::<Canvas>().answer(Click { at, secondary });
        self.act(action.expect("something to click"));
    }

    fn playback(&mut self) -> Playback {
        self.all::<(&Playback, &OnStage)>().next().unwrap().0.clone()
    }

    /// Every caption in the scene.
    fn captions(&self) -> Vec<String> {
        self.0
            .world()
            .resource::<Canvas>()
            .labels
            .iter()
            .map(|label| label.wording.text.clone())
            .collect()
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.captions().join(" ").contains(words), "no {words:?} in {:?}", self.captions());
    }
}
