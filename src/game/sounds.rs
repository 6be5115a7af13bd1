//! The sounds that the scene has made this frame, for the speaker or for a video.

use crate::sound::{Cue, Sound};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub(super) struct Sounds(Vec<Cue>);

impl Sounds {
    /// If nobody listens they are dropped at this many.
    const MOST: usize = 256;

    /// `pan` goes from -1, left, to 1, right.
    pub(super) fn play(&mut self, sound: Sound, pan: f32) {
        if self.0.len() < Self::MOST {
            self.0.push(Cue { sound, pan });
        }
    }

    pub(super) fn take(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.0)
    }
}

/// Where lane `place` of `count` is heard.
pub(super) fn pan_of_lane(place: usize, count: usize) -> f32 {
    if count < 2 { 0.0 } else { 1.5 * place as f32 / (count - 1) as f32 - 0.75 }
}
