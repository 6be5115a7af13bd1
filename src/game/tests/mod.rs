//! The systems, run without a window.

mod board;
mod classic;
mod coach;
mod field;
mod lessons;
mod monkey;
mod planner;
mod puzzles;
mod race;
mod scripts;
mod words;

use super::{
    Launch, Rehearsal, Screen,
    stage::{Canvas, Click, Cut, Label, OnStage, Playback, Stage},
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
        while self.playback().target() != Some(self.playback().time()) {
            self.frames(1);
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

    fn resize(&mut self, width: f32, height: f32) {
        self.0.world_mut().resource_mut::<Stage>().area = Rect::new(0.0, 0.0, width, height);
        self.frames(1);
    }

    /// No caption is cut short, outside the stage or over another.
    #[track_caller]
    fn assert_legible(&self, context: &str) {
        let (labels, stage) =
            (&self.0.world().resource::<Canvas>().labels, self.0.world().resource::<Stage>().area);
        for (index, label) in labels.iter().enumerate() {
            let text = &label.wording.text;
            assert!(
                !text.ends_with('…') && stage.union(label.area) == stage,
                "{context}: {text:?} is clipped"
            );
            // Letters do not fill the height of their line.
            let ink = |label: &Label| label.area.padded(1.0, 0.12 * label.area.height());
            let overlapped =
                labels[..index].iter().find(|other| !ink(other).intersect(ink(label)).is_empty());
            assert!(
                overlapped.is_none(),
                "{context}: {text:?} lies over {:?}",
                overlapped.map(|other| &other.wording.text)
            );
        }
    }

    /// The middle of the first caption that says just this.
    #[track_caller]
    fn find(&self, text: &str) -> Vec2 {
        let labels = &self.0.world().resource::<Canvas>().labels;
        labels
            .iter()
            .find(|label| label.wording.text == text)
            .unwrap_or_else(|| panic!("no {text:?} in {:?}", self.captions()))
            .area
            .center()
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.captions().join(" ").contains(words), "no {words:?} in {:?}", self.captions());
    }
}
