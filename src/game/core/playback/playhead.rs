//! A session's playhead: where it is, what it may reach, and how it moves.

use super::{Pace, PlaybackRequest, pace, step_limits::StepLimits};
use bevy::prelude::*;

/// How long a single step, or a slide by hand, takes to watch.
const GLIDE_SECONDS: f64 = 0.2;
/// A movement's first frame may follow a long sleep, so it counts as at most so many seconds.
const LONGEST_FIRST_FRAME: f64 = 1.0 / 60.0;

/// What a playhead is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    Playing,
    GlidingTo(f64),
}

/// A session's place in its trace. Time is counted in units, each of which is one slide or one
/// command. At 2.5, the third has taken effect and is half drawn.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Playback {
    time: f64,
    start: f64,
    end: f64,
    /// Whether more is on its way, so that playing waits at the end and does not stop.
    open_ended: bool,
    motion: Motion,
    /// Whether the movement has yet to have its first frame.
    just_started: bool,
    paces: &'static [Pace],
    /// The index in `paces` of the chosen pace.
    pace: usize,
    /// Whether the player has chosen the pace, which no suggestion then changes.
    is_pace_chosen: bool,
    /// The speed, in units a second, at which a person can follow each one.
    easy_speed: f64,
    /// What a scene's step allows, if this playhead belongs to one.
    limits: Option<StepLimits>,
    /// Where a step back and a step forward lead, if not one unit away.
    pub stops: Option<(f64, f64)>,
    /// How many ticks of the clock on screen make one unit.
    pub ticks_per_unit: f64,
    /// Whether the playhead was playing, and not stepping or seeking, in this frame.
    played: bool,
    /// Whether the playhead moved forwards in this frame.
    audible: bool,
    /// Whether a recording has moved the playhead since the last frame. Such a move makes sounds,
    /// as playing does.
    moved_by_recorder: bool,
}

impl Playback {
    fn new(paces: &'static [Pace], usual: Pace, easy_speed: f64) -> Self {
        let pace = paces.iter().position(|&pace| pace == usual).unwrap_or_default();
        Self {
            time: 0.0,
            start: 0.0,
            end: 0.0,
            open_ended: false,
            motion: Motion::Still,
            just_started: false,
            paces,
            pace,
            is_pace_chosen: false,
            easy_speed,
            limits: None,
            stops: None,
            ticks_per_unit: 1.0,
            played: false,
            audible: false,
            moved_by_recorder: false,
        }
    }

    /// A playhead for a game of 2048.
    pub fn of_slides() -> Self {
        Self::new(pace::OF_SLIDES, Pace::PerSecond(2), 1.0)
    }

    /// A playhead for a drone. It starts at one command a frame.
    pub fn of_commands() -> Self {
        Self::new(pace::OF_COMMANDS, Pace::PerFrame(1), 3.0)
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    /// How many slides or commands have taken effect.
    pub fn done(&self) -> usize {
        self.time.ceil() as usize
    }

    /// How far the animation of the latest slide or command has come, up to 1.
    pub fn progress(&self) -> f32 {
        (1.0 - (self.time.ceil() - self.time)) as f32
    }

    /// Where the playhead will rest if it is left alone or paused.
    pub fn destination(&self) -> f64 {
        match self.motion {
            Motion::GlidingTo(target) => target,
            // Stops need not fall on whole units, so the time is not rounded up.
            Motion::Still if self.stops.is_some() => self.time,
            _ => self.time.ceil().min(self.end),
        }
    }

    /// The earliest and the latest time that the playhead may reach.
    pub fn span(&self) -> (f64, f64) {
        (self.start, self.end)
    }

    pub fn is_playing(&self) -> bool {
        self.motion == Motion::Playing
    }

    pub fn is_finished(&self) -> bool {
        self.time >= self.end && !self.open_ended
    }

    /// The paces to choose from, and the index of the chosen one.
    pub fn paces(&self) -> (&'static [Pace], usize) {
        (self.paces, self.pace)
    }

    /// Takes the slowest pace that plays at least so many `units` in each frame, unless the player
    /// has chosen one.
    pub fn suggest_pace(&mut self, units: f64) {
        let is_enough =
            |pace: &Pace| matches!(*pace, Pace::PerFrame(own) if f64::from(own) >= units);
        if !self.is_pace_chosen {
            self.pace = self.paces.iter().position(is_enough).unwrap_or(self.paces.len() - 1);
        }
    }

    /// The most units that one slow frame can play at this pace.
    pub fn most_in_a_frame(&self) -> usize {
        self.paces[self.pace].most_in_a_frame()
    }

    /// Says which part of the trace is known, and whether more is coming.
    pub fn set_span(&mut self, start: f64, end: f64, open_ended: bool) {
        let (allowed_start, allowed_end) = self.limits.map_or((start, end), |limits| limits.span);
        self.start = allowed_start.min(end).max(start);
        self.end = allowed_end.min(end).max(self.start);
        self.open_ended = open_ended && (self.limits.is_none() || end < allowed_end);
        self.time = self.time.clamp(self.start, self.end);
    }

    /// Plays only `span`, from its start.
    pub fn limited_to(mut self, span: (f64, f64), speed: Option<f64>) -> Self {
        self.limits = Some(StepLimits::new(span, speed));
        self.start_over(true);
        self
    }

    /// Starts a long step slowly, so that its first actions can be followed.
    pub fn starting_slowly(mut self) -> Self {
        if let Some(limits) = &mut self.limits {
            limits.starts_slowly = true;
        }
        self
    }

    /// The speed in units a second, for as long as a scene's step sets it.
    pub fn step_speed(&self) -> Option<f64> {
        let length = self.end - self.start;
        let played = self.time - self.start;
        self.limits?.speed(length, played, self.easy_speed)
    }

    pub fn remove_limits(&mut self) {
        self.limits = None;
    }

    /// Where the playhead rests or is gliding to. It is `None` while it plays.
    pub fn target(&self) -> Option<f64> {
        match self.motion {
            Motion::Still => Some(self.time),
            Motion::GlidingTo(target) => Some(target),
            Motion::Playing => None,
        }
    }

    pub fn is_open_ended(&self) -> bool {
        self.open_ended
    }

    /// Puts the playhead at `time`, as if it had played there. Returns false if it was there
    /// already.
    pub fn move_for_recorder(&mut self, time: f64) -> bool {
        let before = self.time;
        // Rounding must not leave it just short of the end.
        let is_at_end = time + 1e-6 >= self.end;
        self.rest_at(if is_at_end { self.end } else { time });
        self.moved_by_recorder = self.time != before;
        self.moved_by_recorder
    }

    /// Whether the playhead moved forwards in this frame. A jump or a step back makes no sound.
    pub fn is_audible(&self) -> bool {
        self.audible
    }

    /// Whether the playhead was playing, and not stepping or seeking, in this frame.
    pub fn has_just_played(&self) -> bool {
        self.played
    }

    /// Jumps to `time`, and stops there.
    pub fn rest_at(&mut self, time: f64) {
        self.time = time.clamp(self.start, self.end);
        self.motion = Motion::Still;
    }

    /// Goes back to 0 for something new, whose length is not known yet.
    pub fn start_over(&mut self, playing: bool) {
        self.set_span(0.0, 0.0, true);
        self.start_motion(if playing { Motion::Playing } else { Motion::Still });
    }

    pub fn play(&mut self) {
        self.start_motion(Motion::Playing);
    }

    /// Moves to `target`. Only the last unit of the way is animated, so a quick second press never
    /// waits for the first.
    pub fn glide_to(&mut self, target: f64) {
        let target = target.clamp(self.start, self.end);
        self.time = self.time.clamp(target - 1.0, target + 1.0);
        self.start_motion(Motion::GlidingTo(target));
    }

    fn start_motion(&mut self, motion: Motion) {
        self.motion = motion;
        self.just_started = true;
    }

    pub(super) fn apply(&mut self, request: PlaybackRequest) {
        match request {
            PlaybackRequest::PlayOrPause if self.is_playing() => self.glide_to(self.destination()),
            PlaybackRequest::PlayOrPause => {
                if self.is_finished() {
                    self.time = self.start;
                }
                self.play();
            }
            PlaybackRequest::StepForward => {
                let one_on = self.destination().floor() + 1.0;
                self.glide_to(self.stops.map_or(one_on, |(_, next)| next));
            }
            PlaybackRequest::StepBack => {
                let one_back = self.destination().ceil() - 1.0;
                self.glide_to(self.stops.map_or(one_back, |(previous, _)| previous));
            }
            PlaybackRequest::ToStart => self.rest_at(self.start),
            PlaybackRequest::ToEnd => self.rest_at(self.end),
            PlaybackRequest::Seek(time) => self.rest_at(time.round()),
            PlaybackRequest::Slower => self.set_pace(self.pace.saturating_sub(1)),
            PlaybackRequest::Faster => self.set_pace(self.pace + 1),
            PlaybackRequest::SetPace(pace) => self.set_pace(pace),
        }
    }

    fn set_pace(&mut self, pace: usize) {
        self.pace = pace.min(self.paces.len() - 1);
        self.is_pace_chosen = true;
        if let Some(limits) = &mut self.limits {
            limits.pace_chosen = true;
        }
    }

    /// Moves on by one frame of so many seconds, and returns whether the playhead was in motion.
    /// Without `glides`, a step arrives at once.
    pub(super) fn advance(&mut self, mut seconds: f64, glides: bool) -> bool {
        let goes_forwards = self.target().is_none_or(|target| target > self.time);
        self.played = self.is_playing();
        self.audible = self.moved_by_recorder || goes_forwards;
        self.moved_by_recorder = false;
        if self.motion == Motion::Still {
            return false;
        }
        if self.just_started {
            self.just_started = false;
            seconds = seconds.min(LONGEST_FIRST_FRAME);
        }
        match self.motion {
            Motion::GlidingTo(target) if glides => self.glide(target, seconds / GLIDE_SECONDS),
            Motion::GlidingTo(target) => self.glide(target, f64::INFINITY),
            _ => self.play_for(seconds),
        }
        true
    }

    fn glide(&mut self, target: f64, most_units: f64) {
        let reached = target.clamp(self.time - most_units, self.time + most_units);
        self.time = reached.clamp(self.start, self.end);
        if self.time == target.clamp(self.start, self.end) {
            self.motion = Motion::Still;
        }
    }

    fn play_for(&mut self, seconds: f64) {
        if let Some(limits) = &mut self.limits
            && limits.lead_in > 0.0
        {
            limits.lead_in -= seconds;
            return;
        }
        let time = match self.step_speed() {
            Some(speed) => self.time + seconds * speed,
            None => self.paces[self.pace].time_after(self.time, seconds),
        };
        self.time = time.min(self.end);
        if self.is_finished() {
            self.motion = Motion::Still;
        }
    }
}
