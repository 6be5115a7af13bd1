//! Whether anything is going on, so that an idle window can sleep and a recording can wait.

use super::{Job, Screen};
use crate::progress::ProgressToken;
use bevy::prelude::*;
use std::time::Duration;

/// How often a sleeping window wakes while [`Activity::poll_slowly`] is asked for.
pub const SLOW_POLL: Duration = Duration::from_millis(500);
/// How many frames a change needs to pass through the panels, layout and text.
const FRAMES_AFTER_A_CHANGE: u8 = 3;
/// How many frames a new window draws before it may sleep.
const FRAMES_AT_START: u8 = 10;

/// The reasons that systems have given for the window to stay awake.
#[derive(Resource)]
pub struct Activity {
    frames_to_draw: u8,
    working: bool,
    polling: bool,
    /// The long jobs that are running. Their owners list them again in every frame.
    pub long_jobs: Vec<LongJob>,
}

/// Work that the player can see and cancel from any screen.
pub struct LongJob {
    /// The text id of the job's name.
    pub name: &'static str,
    /// The screen that the job belongs to, which shows the job in its own way.
    pub screen: Screen,
    /// How much of the work is done, from 0 to 1.
    pub fraction: f32,
    pub token: ProgressToken,
}

impl Activity {
    /// Keeps frames coming until a change has reached the screen.
    pub fn redraw(&mut self) {
        self.frames_to_draw = FRAMES_AFTER_A_CHANGE;
    }

    /// Says, for this frame, that the picture is waiting for background work.
    pub fn wait_for_work(&mut self) {
        self.working = true;
        self.redraw();
    }

    /// Like [`Self::wait_for_work`], for work that needs every core more than its progress needs
    /// smooth frames. The window wakes as soon as a job ends.
    pub fn wait_quietly(&mut self) {
        self.working = true;
        self.poll_slowly();
    }

    /// Says, for this frame, that something outside the game may change without waking the window.
    pub fn poll_slowly(&mut self) {
        self.polling = true;
    }

    /// Lists `job` for this frame, if it is still running.
    pub fn list_job<T, R>(&mut self, name: &'static str, screen: Screen, job: &Job<T, R>) {
        if job.is_running() {
            self.list_work(name, screen, &job.token);
        }
    }

    /// Lists the work that reports to `token` for this frame, unless it has been cancelled.
    pub fn list_work(&mut self, name: &'static str, screen: Screen, token: &ProgressToken) {
        if !token.is_cancelled() {
            let fraction = token.fraction();
            self.long_jobs.push(LongJob { name, screen, fraction, token: token.clone() });
            self.poll_slowly();
        }
    }

    pub fn is_working(&self) -> bool {
        self.working
    }

    pub fn wants_frame(&self) -> bool {
        self.frames_to_draw > 0
    }

    pub fn is_polling(&self) -> bool {
        self.polling
    }

    /// Returns whether another frame must be drawn, and counts that frame as drawn.
    pub fn take_frame(&mut self) -> bool {
        let wanted = self.wants_frame();
        self.frames_to_draw = self.frames_to_draw.saturating_sub(1);
        wanted
    }
}

pub(super) fn plugin(app: &mut App) {
    let long_jobs = Vec::new();
    app.insert_resource(Activity {
        frames_to_draw: FRAMES_AT_START,
        working: false,
        polling: false,
        long_jobs,
    });
    app.add_systems(First, start_frame);
}

/// Forgets what was said for the last frame. A system that still has work says so again.
fn start_frame(mut activity: ResMut<Activity>) {
    activity.working = false;
    activity.polling = false;
    activity.long_jobs.clear();
}
