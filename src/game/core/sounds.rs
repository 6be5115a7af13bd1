//! The sounds made in this frame, for the speaker or for a video.

use crate::sound::{Cue, Sound};
use bevy::prelude::*;

/// How far to the left and to the right the outermost lanes are heard.
const WIDEST_PAN: f32 = 0.75;

/// The sounds that have been asked for, until the speaker or a recording takes them.
#[derive(Resource, Default)]
pub struct SoundQueue(Vec<Cue>);

impl SoundQueue {
    /// Sounds beyond this many are dropped, which keeps the queue short when nothing plays it.
    const MOST: usize = 256;

    /// Queues a sound. `pan` goes from -1, left, to 1, right.
    pub fn play(&mut self, sound: Sound, pan: f32) {
        if self.0.len() < Self::MOST {
            self.0.push(Cue { sound, pan });
        }
    }

    pub fn take(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.0)
    }
}

/// Returns the pan of the lane at `place` among `count`, so that a race is heard from left to
/// right.
pub fn pan_of_lane(place: usize, count: usize) -> f32 {
    if count < 2 { 0.0 } else { 2.0 * WIDEST_PAN * place as f32 / (count - 1) as f32 - WIDEST_PAN }
}
