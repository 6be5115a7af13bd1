//! A lane's place in its trace and in its code: stepping by line, breakpoints, the drone followed.

use super::{Drone, DronePosition, FarmSession, FarmSet, Lane, Run};
use crate::{
    farm::{Command, DroneId},
    game::core::*,
    message::message,
    scene::Clock,
    script::{FileId, LineEvent, LineHistory},
};
use bevy::prelude::*;

/// How far to look for the followed drone's next line or action, among those of the others.
const SEARCH_LIMIT: usize = 200_000;

#[derive(Component, Default)]
pub struct CodeCursor {
    /// How many steps of the trace have begun by the playhead.
    pub steps_due: usize,
    /// The followed drone's line, as an index into the run's [`LineHistory`].
    pub event: Option<usize>,
    pub followed: DroneId,
    /// Lines that the code has been scrolled by, until the line shown changes.
    pub scroll: isize,
    /// The event that was stepped to, and its time. Time alone cannot tell it, as lines share times.
    pin: Option<(usize, f64)>,
    /// The first event that has not been checked for a breakpoint, and the time then.
    unchecked: (usize, f64),
}

#[derive(Clone, Copy, Debug)]
pub enum CodeRequest {
    NextLine,
    PreviousLine,
    ToggleBreakpoint(FileId, u32),
    /// On the line that is lit.
    ToggleBreakpointHere,
    Follow(DroneId),
    FollowNext,
    Scroll(isize),
}

impl Request for CodeRequest {}

impl CodeCursor {
    /// The line that is lit.
    pub fn line(&self, run: &Run) -> Option<LineEvent> {
        run.history()?.event(self.event?)
    }

    pub fn is_pinned(&self) -> bool {
        self.pin.is_some()
    }

    /// Whether the run has ended, its last line too.
    pub fn is_at_end(&self, run: &Run, time: f64) -> bool {
        run.is_over_by(time) && !self.is_pinned()
    }

    fn pin(&mut self, event: usize, run: &Run, playback: &mut Playback) {
        let Some(line) = run.history().and_then(|history| history.event(event)) else { return };
        debug!(line = line.line, "stopped at a line");
        playback.glide_to(run.time_at(line.position));
        self.pin = playback.target().map(|time| (event, time));
        self.event = Some(event);
        self.followed = line.drone;
        self.scroll = 0;
    }

    fn step(&mut self, forward: bool, run: &Run, playback: &mut Playback) {
        let Some((history, here)) = run.history().zip(self.event) else { return };
        let is_own =
            |&event: &usize| history.event(event).is_some_and(|line| line.drone == self.followed);
        let found = match forward {
            true => (here + 1..history.range().end).take(SEARCH_LIMIT).find(is_own),
            // At the end the last line has run, so one line back is that line about to run.
            false if self.is_at_end(run, playback.time()) => Some(here),
            false => here
                .checked_sub(1)
                .and_then(|before| history.latest_event_of(self.followed, before)),
        };
        match found {
            Some(event) => self.pin(event, run, playback),
            None if forward && run.is_complete() => {
                self.pin = None;
                playback.glide_to(run.duration());
            }
            None => {}
        }
    }

    /// Pins the first line with a breakpoint that playing has passed, up to the event `reached`.
    fn stop_at_breakpoint(
        &mut self,
        reached: usize,
        run: &Run,
        session: &FarmSession,
        playback: &mut Playback,
    ) {
        let Some(history) = run.history().filter(|_| !session.breakpoints.is_empty()) else {
            return;
        };
        let (unchecked, then) = self.unchecked;
        let first = if playback.time() < then { history.range().start } else { unchecked };
        let breaks = |&event: &usize| {
            history
                .event(event)
                .is_some_and(|line| session.breakpoints.contains(&(line.file, line.line)))
        };
        if let Some(event) = (first..=reached).find(breaks) {
            self.pin(event, run, playback);
            playback.rest_at(playback.destination());
        }
    }

    /// Finds the step and the line to show: the pinned ones, or else those at the playhead.
    fn follow(&mut self, reached: Option<usize>, run: &Run, playback: &Playback) {
        let time = playback.time();
        let pinned =
            self.pin.and_then(|(event, at)| run.history()?.event(event).filter(|_| at == time));
        self.steps_due = pinned.map_or_else(|| run.position_at(time), |line| line.position);
        let latest = self.pin.map(|(event, _)| event).or(reached);
        let event = latest.and_then(|latest| run.history()?.latest_event_of(self.followed, latest));
        if std::mem::replace(&mut self.event, event) != event {
            self.scroll = 0;
        }
        let unstarted = !self.is_pinned() && time == 0.0 && !playback.is_playing();
        self.unchecked = (latest.filter(|_| !unstarted).map_or(0, |latest| latest + 1), time);
    }
}

/// The line that takes the next step, by whichever drone; at the ends, the first or last line.
fn event_at(history: &LineHistory, run: &Run, time: f64, position: usize) -> Option<usize> {
    if time == 0.0 && !run.is_over_by(time) {
        return history.range().next();
    }
    let drawing = position
        .checked_sub(1)
        .filter(|&last| run.clock == Clock::Ticks && run.progress(last, time) < 1.0);
    history.event_of_step(drawing.unwrap_or(position)).or(history.range().next_back())
}

/// On the game's clock actions do not fall on whole units, so a step goes to the drone's next.
fn action_stops(run: &Run, drone: DroneId, from: f64) -> (f64, f64) {
    let acts = |&position: &usize| {
        run.trace().step(position).is_some_and(|step| {
            step.drone == drone && !matches!(step.command, Command::Ripen(_) | Command::Wait(_))
        })
    };
    let here = run.position_at(from);
    let last =
        (0..here).rev().take(SEARCH_LIMIT).find(acts).map_or(from - 1.0, |step| run.start_of(step));
    let next = (here..run.trace().len())
        .take(SEARCH_LIMIT)
        .find(acts)
        .map_or(from, |step| run.start_of(step))
        + 1.0;
    // Rounding must not reach into the action that follows at once.
    (last, next - 1e-6)
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(step_code).add_systems(Update, move_cursors.in_set(FarmSet::Cursor));
}

fn step_code(
    In(request): In<CodeRequest>,
    session: ActiveSession<(&mut FarmSession, &mut Playback, &Children)>,
    mut lanes: Query<(&Run, &Lane, &mut CodeCursor)>,
    drones: Query<(&Drone, &DronePosition)>,
    mut commands: Commands,
) -> RequestResult {
    let (mut session, mut playback, children) = session.into_inner();
    let mut lanes = lanes.iter_many_mut(children);
    let Some((run, lane, mut cursor)) = lanes.fetch_next() else { return Ok(()) };
    match request {
        CodeRequest::NextLine | CodeRequest::PreviousLine | CodeRequest::ToggleBreakpointHere
            if run.history().is_none() =>
        {
            return Err(message!("refused-no-lines"));
        }
        CodeRequest::NextLine => cursor.step(true, run, &mut playback),
        CodeRequest::PreviousLine => cursor.step(false, run, &mut playback),
        CodeRequest::ToggleBreakpoint(file, line) => {
            _ = session.breakpoints.remove(&(file, line))
                || session.breakpoints.insert((file, line))
        }
        CodeRequest::Follow(drone) => (cursor.followed, cursor.pin) = (drone, None),
        CodeRequest::ToggleBreakpointHere => {
            if let Some(lit) = cursor.line(run) {
                commands.request(CodeRequest::ToggleBreakpoint(lit.file, lit.line));
            }
        }
        CodeRequest::FollowNext => {
            let flying = || {
                drones.iter_many(lane.drones.values()).filter_map(|(id, at)| at.0.and(Some(id.0)))
            };
            let next = flying().find(|&drone| drone > cursor.followed).or(flying().next());
            commands.request(CodeRequest::Follow(next.unwrap_or_default()));
        }
        CodeRequest::Scroll(lines) => cursor.scroll = lines,
    }
    Ok(())
}

fn move_cursors(
    session: ActiveSession<(&FarmSession, &mut Playback, &Children)>,
    mut lanes: Query<(&Run, &mut CodeCursor)>,
) {
    let (session, mut playback, children) = session.into_inner();
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((run, mut cursor)) = lanes.fetch_next() {
        let now = playback.time();
        let has_played = playback.has_just_played();
        cursor.pin.take_if(|&mut (_, time)| playback.target() != Some(time) || has_played);
        let reached =
            run.history().and_then(|history| event_at(history, run, now, run.position_at(now)));
        if let Some(reached) = reached.filter(|_| has_played) {
            cursor.stop_at_breakpoint(reached, run, session, &mut playback);
        }
        cursor.follow(reached, run, &playback);
        let alone_in_game_time = run.clock == Clock::GameTicks && !session.is_race();
        playback.stops = playback
            .target()
            .filter(|_| alone_in_game_time)
            .map(|from| action_stops(run, cursor.followed, from));
    }
}
