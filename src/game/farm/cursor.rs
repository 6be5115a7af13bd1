//! A lane's place in its trace and in its code, and the drone whose lines are shown.

use super::{Drone, DronePosition, FarmSet, Lane, Run};
use crate::{
    farm::{Command, DroneId},
    game::core::*,
    scene::Clock,
    script::LineEvent,
};
use bevy::prelude::*;

/// How far to look for the followed drone's next line or action, among those of the others.
pub(super) const SEARCH_LIMIT: usize = 200_000;
/// A step forward stops this far short of its time, so that rounding does not reach into the next
/// action.
const STOP_MARGIN: f64 = 1e-6;

/// Where the playhead is in one lane's trace and code.
#[derive(Component, Default)]
pub struct CodeCursor {
    /// How many steps of the trace have begun by the playhead.
    pub steps_due: usize,
    /// The followed drone's line, as an index into the run's [`LineHistory`].
    pub event: Option<usize>,
    /// The drone whose lines and queue are shown.
    pub followed: DroneId,
    /// How many lines the code has been scrolled by. It goes back to 0 when the line shown changes.
    pub scroll: isize,
    /// The event that was stepped to, and its time. The time alone cannot say which event it is, as
    /// several lines can run at one time.
    pin: Option<(usize, f64)>,
    /// The first event that has not been checked for a breakpoint, and the time then.
    pub(super) unchecked: (usize, f64),
}

/// Chooses the drone whose lines and queue are shown.
#[derive(Clone, Copy, Debug)]
pub enum FollowRequest {
    Drone(DroneId),
    Next,
}

impl Request for FollowRequest {}

impl CodeCursor {
    /// The line that is lit.
    pub fn line(&self, run: &Run) -> Option<LineEvent> {
        run.history()?.event(self.event?)
    }

    /// Whether the cursor is held on a line that was stepped to, or stopped at.
    pub fn is_pinned(&self) -> bool {
        self.pin.is_some()
    }

    /// Whether the run has ended by `time`, and the cursor is not held on one of its last lines.
    pub fn is_at_end(&self, run: &Run, time: f64) -> bool {
        run.is_over_by(time) && !self.is_pinned()
    }

    pub(super) fn unpin(&mut self) {
        self.pin = None;
    }

    /// Finds the step and the line to show: the pinned ones, or else those at the playhead.
    fn follow(&mut self, run: &Run, playback: &Playback) {
        let time = playback.time();
        let pinned_line = match self.pin {
            Some((event, pinned_at)) if pinned_at == time => {
                run.history().and_then(|history| history.event(event))
            }
            _ => None,
        };
        self.steps_due = pinned_line.map_or_else(|| run.position_at(time), |line| line.position);
        let latest = self.pin.map(|(event, _)| event).or_else(|| event_at(run, time));
        let event = latest.and_then(|latest| run.history()?.latest_event_of(self.followed, latest));
        if self.event != event {
            self.event = event;
            self.scroll = 0;
        }
        let has_started = self.is_pinned() || time > 0.0 || playback.is_playing();
        let first_unchecked = match latest {
            Some(latest) if has_started => latest + 1,
            _ => 0,
        };
        self.unchecked = (first_unchecked, time);
    }

    /// Takes the playhead to a line's event, and stays on that line until the playhead moves.
    pub(super) fn pin(&mut self, event: usize, run: &Run, playback: &mut Playback) {
        let Some(line) = run.history().and_then(|history| history.event(event)) else { return };
        debug!(line = line.line, "stopped at a line");
        playback.glide_to(run.time_at(line.position));
        self.pin = playback.target().map(|time| (event, time));
        self.event = Some(event);
        self.followed = line.drone;
        self.scroll = 0;
    }
}

/// Returns the event of the line that takes the next step at `time`, by whichever drone. At the
/// run's ends, it is the first or last line.
pub(super) fn event_at(run: &Run, time: f64) -> Option<usize> {
    let history = run.history()?;
    if time == 0.0 && !run.is_over_by(time) {
        return history.range().next();
    }
    let next = run.position_at(time);
    let is_last_still_drawn =
        next > 0 && run.clock == Clock::Ticks && run.progress(next - 1, time) < 1.0;
    let step = if is_last_still_drawn { next - 1 } else { next };
    history.event_of_step(step).or(history.range().next_back())
}

/// Returns the times to which a step back and a step forward lead. On the game's clock actions do
/// not fall on whole units, so a step goes to the drone's previous or next action.
fn action_stops(run: &Run, drone: DroneId, from: f64) -> (f64, f64) {
    let acts = |&position: &usize| {
        run.trace().step(position).is_some_and(|step| {
            step.drone == drone && !matches!(step.command, Command::Ripen(_) | Command::Wait(_))
        })
    };
    let here = run.position_at(from);
    let previous_action = (0..here).rev().take(SEARCH_LIMIT).find(acts);
    let next_action = (here..run.trace().len()).take(SEARCH_LIMIT).find(acts);
    let previous = previous_action.map_or(from - 1.0, |step| run.start_of(step));
    let next = next_action.map_or(from, |step| run.start_of(step)) + 1.0;
    (previous, next - STOP_MARGIN)
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(follow_drone)
        .add_systems(Update, release_pins.before(FarmSet::Breakpoints).in_set(Phase::Rules))
        .add_systems(Update, (move_cursors, find_stops).chain().in_set(FarmSet::Cursor));
}

fn follow_drone(
    In(request): In<FollowRequest>,
    children: ActiveSession<&Children>,
    mut lanes: Query<(&Lane, &mut CodeCursor)>,
    drones: Query<(&Drone, &DronePosition)>,
) -> RequestResult {
    let mut lanes = lanes.iter_many_mut(*children);
    let Some((lane, mut cursor)) = lanes.fetch_next() else { return Ok(()) };
    cursor.followed = match request {
        FollowRequest::Drone(drone) => drone,
        FollowRequest::Next => {
            let all = drones.iter_many(lane.drones.values());
            let flying: Vec<_> =
                all.filter(|(_, position)| position.0.is_some()).map(|(id, _)| id.0).collect();
            let next = flying.iter().find(|&&drone| drone > cursor.followed);
            next.or(flying.first()).copied().unwrap_or_default()
        }
    };
    cursor.unpin();
    Ok(())
}

/// Unpins the cursors whose playhead has moved. A pin holds only while the playhead rests where the
/// pin has put it.
fn release_pins(
    session: ActiveSession<(&Playback, &Children)>,
    mut cursors: Query<&mut CodeCursor>,
) {
    let (playback, lanes) = *session;
    let mut cursors = cursors.iter_many_mut(lanes);
    while let Some(mut cursor) = cursors.fetch_next() {
        let Some((_, pinned_at)) = cursor.pin else { continue };
        if playback.target() != Some(pinned_at) || playback.has_just_played() {
            cursor.unpin();
        }
    }
}

fn move_cursors(
    session: ActiveSession<(&Playback, &Children)>,
    mut lanes: Query<(&Run, &mut CodeCursor)>,
) {
    let (playback, children) = *session;
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((run, mut cursor)) = lanes.fetch_next() {
        cursor.follow(run, playback);
    }
}

/// Makes a step go from action to action on the game's clock. It does so only for a single lane, as
/// several have no actions in common.
fn find_stops(
    session: ActiveSession<(&mut Playback, &Children)>,
    lanes: Query<(&Run, &CodeCursor)>,
) {
    let (mut playback, children) = session.into_inner();
    let Some((run, cursor)) = lanes.iter_many(children).next() else { return };
    playback.stops = match playback.target() {
        Some(from) if children.len() == 1 && run.clock == Clock::GameTicks => {
            Some(action_stops(run, cursor.followed, from))
        }
        _ => None,
    };
}
