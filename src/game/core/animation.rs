//! The time since something appeared, for an animation that plays once.

use super::{Activity, Preferences};
use bevy::{ecs::system::SystemParam, prelude::*};

/// An animation's first frame may follow a long sleep, so it counts as at most so many seconds.
const LONGEST_FIRST_FRAME: f32 = 0.1;

/// A system parameter that moves the clocks of one-off animations on.
#[derive(SystemParam)]
pub struct Animation<'w> {
    time: Res<'w, Time>,
    settings: Res<'w, Preferences>,
    activity: ResMut<'w, Activity>,
}

impl Animation<'_> {
    /// Moves `seconds` on towards `length`, and keeps frames coming until it is there. With
    /// reduced motion it is there at once.
    pub fn advance(&mut self, seconds: &mut f32, length: f32) {
        if *seconds < length {
            let step = if *seconds == 0.0 {
                self.time.delta_secs().min(LONGEST_FIRST_FRAME)
            } else {
                self.time.delta_secs()
            };
            *seconds = if self.settings.reduced_motion {
                length
            } else {
                // The clock must leave 0, which marks the first frame.
                (*seconds + step.max(f32::EPSILON)).min(length)
            };
            self.activity.redraw();
        }
    }
}
