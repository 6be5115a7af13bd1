//! A session's playhead, and the requests that move it.

use super::{ActiveSession, Activity, AddRequest, Phase, Preferences, Request, RequestResult};
use bevy::prelude::*;

/// How long a single step, or a slide by hand, takes to watch.
const GLIDE_SECONDS: f64 = 0.2;

/// A scene's step that sets no speed takes this long, but is never slower than the easy speed.
const STEP_SECONDS: f64 = 10.0;
/// One that speeds up would play all that it has played so far in this time.
const SPEEDING_UP_SECONDS: f64 = 4.0;
const LEAD_IN_SECONDS: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    PerSecond(u16),
    PerFrame(u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackRequest {
    PlayOrPause,
    StepForward,
    StepBack,
    ToStart,
    ToEnd,
    Seek(f64),
    Slower,
    Faster,
    /// By its place in [`Playback::paces`].
    SetPace(usize),
}

impl Request for PlaybackRequest {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    Playing,
    GlidingTo(f64),
}

/// Time is counted in slides or commands. At 2.5, the third has taken effect and is half drawn.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Playback {
    time: f64,
    start: f64,
    end: f64,
    /// Whether more is on its way, so that playing waits at the end and does not stop.
    open_ended: bool,
    motion: Motion,
    /// The frame in which a movement starts may follow a long sleep, which must not count.
    just_started: bool,
    paces: &'static [Pace],
    pace: usize,
    /// Units a second at which a person can follow each one.
    easy_speed: f64,
    limits: Option<StepLimits>,
    /// Where a step back and a step forward lead, if not one unit away.
    pub stops: Option<(f64, f64)>,
    /// What one unit is on the clock that the player is shown.
    pub ticks_per_unit: f64,
    /// Whether it was playing, and not stepping or seeking, in this frame.
    played: bool,
    audible: bool,
    moved_by_recorder: bool,
}

/// The part of a run that a scene's step plays, and how fast.
#[derive(Clone, Copy, Debug, PartialEq)]
struct StepLimits {
    span: (f64, f64),
    /// Units a second, if the step gives them.
    speed: Option<f64>,
    /// Seconds still to wait, so that the start is seen before it changes.
    lead_in: f64,
    /// Whether the player's own pace has replaced `speed`.
    pace_chosen: bool,
    starts_slowly: bool,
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
            easy_speed,
            limits: None,
            stops: None,
            ticks_per_unit: 1.0,
            played: false,
            audible: false,
            moved_by_recorder: false,
        }
    }

    pub fn of_slides() -> Self {
        use Pace::*;
        #[rustfmt::skip]
        const PACES: &[Pace] = &[
            PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15), PerSecond(30),
            PerFrame(1), PerFrame(3), PerFrame(10), PerFrame(30), PerFrame(100),
        ];
        Self::new(PACES, PerSecond(2), 1.0)
    }

    pub fn of_commands() -> Self {
        use Pace::*;
        #[rustfmt::skip]
        const PACES: &[Pace] = &[
            PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15),
            PerFrame(1), PerFrame(2), PerFrame(5), PerFrame(10), PerFrame(25), PerFrame(50),
            PerFrame(100), PerFrame(250), PerFrame(1000), PerFrame(2500), PerFrame(10_000),
        ];
        Self::new(PACES, PerFrame(1), 3.0)
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    /// The slides or commands that have taken effect.
    pub fn done(&self) -> usize {
        self.time.ceil() as usize
    }

    /// How far the animation of the latest one has come, up to 1.
    pub fn progress(&self) -> f32 {
        (1.0 - (self.time.ceil() - self.time)) as f32
    }

    /// Where the playhead will rest if it is left alone or paused.
    pub fn destination(&self) -> f64 {
        match self.motion {
            Motion::GlidingTo(target) => target,
            Motion::Still if self.stops.is_some() => self.time,
            _ => self.time.ceil().min(self.end),
        }
    }

    pub fn span(&self) -> (f64, f64) {
        (self.start, self.end)
    }

    pub fn is_playing(&self) -> bool {
        self.motion == Motion::Playing
    }

    pub fn is_finished(&self) -> bool {
        self.time >= self.end && !self.open_ended
    }

    pub fn paces(&self) -> (&'static [Pace], usize) {
        (self.paces, self.pace)
    }

    /// The most units that one slow frame can play at this pace.
    pub fn most_in_a_frame(&self) -> usize {
        match self.paces[self.pace] {
            Pace::PerSecond(units) => units.div_ceil(10).into(),
            Pace::PerFrame(units) => units.into(),
        }
    }

    pub fn set_span(&mut self, start: f64, end: f64, open_ended: bool) {
        let (from, to) = self.limits.map_or((start, end), |limits| limits.span);
        self.start = from.min(end).max(start);
        (self.end, self.open_ended) =
            (to.min(end).max(self.start), open_ended && (self.limits.is_none() || end < to));
        self.time = self.time.clamp(self.start, self.end);
    }

    /// Plays only `span`, from its start.
    pub fn limited_to(mut self, span: (f64, f64), speed: Option<f64>) -> Self {
        self.limits = Some(StepLimits {
            span,
            speed,
            lead_in: LEAD_IN_SECONDS,
            pace_chosen: false,
            starts_slowly: false,
        });
        self.start_over(true);
        self
    }

    /// For a long step whose first actions must be followed, unless it sets a speed.
    pub fn starting_slowly(mut self) -> Self {
        self.limits.iter_mut().for_each(|limits| limits.starts_slowly = true);
        self
    }

    /// Whether a scene's step shows one moment only, as it does to ask what comes next.
    pub fn is_frozen(&self) -> bool {
        self.limits.is_some_and(|limits| limits.span.0 == limits.span.1)
    }

    /// Whether it plays a scene's step, which shows no result before its action.
    pub fn is_of_a_step(&self) -> bool {
        self.limits.is_some()
    }

    pub fn remove_limits(&mut self) {
        self.limits = None;
    }

    /// Units a second, while a scene's step sets them.
    pub fn step_speed(&self) -> Option<f64> {
        let limits = self.limits.filter(|limits| !limits.pace_chosen)?;
        let steady = (self.end - self.start) / STEP_SECONDS;
        let rising = (self.time - self.start) / SPEEDING_UP_SECONDS;
        let usual = if limits.starts_slowly { steady.min(1.0 + rising) } else { steady };
        Some(limits.speed.unwrap_or(usual.max(self.easy_speed)))
    }

    /// Where it rests or is gliding to; `None` while it plays.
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

    /// Puts the playhead at `time`, as if it had played there. False if it was there.
    pub fn move_for_recorder(&mut self, time: f64) -> bool {
        let before = self.time;
        // Rounding must not leave it just short of the end.
        self.rest_at(if time + 1e-6 >= self.end { self.end } else { time });
        self.moved_by_recorder = self.time != before;
        self.moved_by_recorder
    }

    /// Whether it moved forwards in this frame. A jump or a step back makes no sound.
    pub fn is_audible(&self) -> bool {
        self.audible
    }

    pub fn has_just_played(&self) -> bool {
        self.played
    }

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

    /// Animates only the last unit of the way, so a quick second press never waits for the first.
    pub fn glide_to(&mut self, target: f64) {
        let target = target.clamp(self.start, self.end);
        self.time = self.time.clamp(target - 1.0, target + 1.0);
        self.start_motion(Motion::GlidingTo(target));
    }

    fn start_motion(&mut self, motion: Motion) {
        self.motion = motion;
        self.just_started = true;
    }

    fn apply(&mut self, request: PlaybackRequest) {
        match request {
            PlaybackRequest::PlayOrPause if self.is_playing() => self.glide_to(self.destination()),
            PlaybackRequest::PlayOrPause => {
                if self.is_finished() {
                    self.time = self.start;
                }
                self.play();
            }
            PlaybackRequest::StepForward => {
                self.glide_to(self.stops.map_or(self.destination().floor() + 1.0, |(_, next)| next))
            }
            PlaybackRequest::StepBack => {
                self.glide_to(self.stops.map_or(self.destination().ceil() - 1.0, |(last, _)| last))
            }
            PlaybackRequest::ToStart => self.rest_at(self.start),
            PlaybackRequest::ToEnd => self.rest_at(self.end),
            PlaybackRequest::Seek(time) => self.rest_at(time.round()),
            PlaybackRequest::Slower => {
                self.apply(PlaybackRequest::SetPace(self.pace.saturating_sub(1)))
            }
            PlaybackRequest::Faster => self.apply(PlaybackRequest::SetPace(self.pace + 1)),
            PlaybackRequest::SetPace(pace) => {
                self.pace = pace.min(self.paces.len() - 1);
                self.limits.iter_mut().for_each(|limits| limits.pace_chosen = true);
            }
        }
    }

    fn advance(&mut self, seconds: f64, glides: bool) {
        let seconds =
            if std::mem::take(&mut self.just_started) { seconds.min(1.0 / 60.0) } else { seconds };
        match (self.motion, self.paces[self.pace]) {
            (Motion::Still, _) => {}
            (Motion::GlidingTo(target), _) => {
                let distance = if glides { seconds / GLIDE_SECONDS } else { f64::INFINITY };
                self.time = target
                    .clamp(self.time - distance, self.time + distance)
                    .clamp(self.start, self.end);
                if self.time == target.clamp(self.start, self.end) {
                    self.motion = Motion::Still;
                }
            }
            (Motion::Playing, _)
                if let Some(limits) =
                    self.limits.as_mut().filter(|limits| limits.lead_in > 0.0) =>
            {
                limits.lead_in -= seconds
            }
            (Motion::Playing, _) if let Some(speed) = self.step_speed() => {
                self.play_on(self.time + seconds * speed)
            }
            (Motion::Playing, Pace::PerSecond(units)) => {
                self.play_on(self.time + seconds * f64::from(units))
            }
            (Motion::Playing, Pace::PerFrame(units)) => {
                self.play_on(self.time.ceil() + f64::from(units))
            }
        }
    }

    fn play_on(&mut self, time: f64) {
        self.time = time.min(self.end);
        if self.is_finished() {
            self.motion = Motion::Still;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(move_playhead).add_systems(Update, advance.in_set(Phase::Playback));
}

fn move_playhead(
    In(request): In<PlaybackRequest>,
    mut playback: ActiveSession<&mut Playback>,
) -> RequestResult {
    playback.apply(request);
    Ok(())
}

fn advance(
    time: Res<Time>,
    settings: Res<Preferences>,
    mut playback: ActiveSession<&mut Playback>,
    mut activity: ResMut<Activity>,
) {
    playback.played = playback.is_playing();
    let forwards = playback.target().is_none_or(|target| target > playback.time);
    playback.audible = std::mem::take(&mut playback.moved_by_recorder) || forwards;
    if playback.motion != Motion::Still {
        playback.advance(time.delta_secs_f64(), !settings.reduced_motion);
        activity.redraw();
    }
}
