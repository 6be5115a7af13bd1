//! The rhythm in which open files are checked for changes.

use super::{Activity, SLOW_POLL};
use bevy::{ecs::system::SystemParam, prelude::*};
use std::time::Duration;

/// Tells a system when it is time to look at its files again.
#[derive(SystemParam)]
pub struct FilePolling<'w, 's> {
    time: Res<'w, Time<Real>>,
    activity: ResMut<'w, Activity>,
    last_check: Local<'s, Duration>,
}

impl FilePolling<'_, '_> {
    /// Whether to look at the files in this frame. Asking also makes a sleeping window wake
    /// regularly.
    pub fn is_due(&mut self) -> bool {
        self.activity.poll_slowly();
        // The wait is half of the window's sleep, so that a window that wakes a little early still
        // looks.
        let is_due = self.time.elapsed() >= *self.last_check + SLOW_POLL / 2;
        if is_due {
            *self.last_check = self.time.elapsed();
        }
        is_due
    }

    /// Wakes the window, to show what has changed.
    pub fn redraw(&mut self) {
        self.activity.redraw();
    }
}
