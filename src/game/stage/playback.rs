//! The playhead that every show has, and the controls that move it.

use super::{Awake, OnStage, Phase};
use crate::game::preferences::Preferences;
use bevy::prelude::*;

/// How long a single step, or a slide by hand, takes to watch.
const GLIDE_SECONDS: f64 = 0.2;

/// A step of a scene that gives no speed takes this long, unless that would be slower than a stroll.
const STEP_SECONDS: f64 = 10.0;
const LEAD_IN_SECONDS: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Pace {
    PerSecond(u16),
    PerFrame(u16),
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Transport {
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    Playing,
    GlidingTo(f64),
}

/// Time is counted in slides or commands. At 2.5, the third has taken effect and is half drawn.
#[derive(Component, Clone, Debug, PartialEq)]
pub(in crate::game) struct Playback {
    time: f64,
    start: f64,
    end: f64,
    /// Whether more is on its way, so that playing waits at the end and does not stop.
    open_ended: bool,
    motion: Motion,
    /// The frame in which a movement starts may follow a long sleep, which must not count.
    just_woken: bool,
    paces: &'static [Pace],
    pace: usize,
    /// Units a second at which each can be followed.
    stroll: f64,
    direction: Option<Direction>,
    /// Where a step back and a step forward lead, if not one unit away.
    pub(in crate::game) stops: Option<(f64, f64)>,
    /// What one unit is on the clock that the player is shown.
    pub(in crate::game) ticks_a_unit: f64,
    /// Whether it is playing that brought the playhead here in this frame.
    played: bool,
    audible: bool,
    conducted: bool,
}

/// What a scene's step asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Direction {
    stretch: (f64, f64),
    /// Units a second, if the step gives them.
    speed: Option<f64>,
    /// Seconds still to wait, so that the start is seen before it changes.
    lead_in: f64,
    /// Whether the player has chosen a pace of their own since.
    overruled: bool,
}

impl Playback {
    fn new(paces: &'static [Pace], usual: Pace, stroll: f64) -> Self {
        let pace = paces.iter().position(|&pace| pace == usual).unwrap_or_default();
        Self {
            time: 0.0,
            start: 0.0,
            end: 0.0,
            open_ended: false,
            motion: Motion::Still,
            just_woken: false,
            paces,
            pace,
            stroll,
            direction: None,
            stops: None,
            ticks_a_unit: 1.0,
            played: false,
            audible: false,
            conducted: false,
        }
    }

    pub(in crate::game) fn of_slides() -> Self {
        use Pace::*;
        #[rustfmt::skip]
        const PACES: &[Pace] = &[
            PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15), PerSecond(30),
            PerFrame(1), PerFrame(3), PerFrame(10), PerFrame(30), PerFrame(100),
        ];
        Self::new(PACES, PerSecond(2), 1.0)
    }

    pub(in crate::game) fn of_commands() -> Self {
        use Pace::*;
        #[rustfmt::skip]
        const PACES: &[Pace] = &[
            PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15),
            PerFrame(1), PerFrame(2), PerFrame(5), PerFrame(10), PerFrame(25), PerFrame(50),
            PerFrame(100), PerFrame(250), PerFrame(1000), PerFrame(2500), PerFrame(10_000),
        ];
        Self::new(PACES, PerFrame(1), 3.0)
    }

    pub(in crate::game) fn time(&self) -> f64 {
        self.time
    }

    /// The slides or commands that have taken effect.
    pub(in crate::game) fn done(&self) -> usize {
        self.time.ceil() as usize
    }

    /// How much of the last of them is drawn, up to 1.
    pub(in crate::game) fn progress(&self) -> f32 {
        (1.0 - (self.time.ceil() - self.time)) as f32
    }

    /// Where the playhead will rest if it is left alone or paused.
    pub(in crate::game) fn destination(&self) -> f64 {
        match self.motion {
            Motion::GlidingTo(target) => target,
            Motion::Still if self.stops.is_some() => self.time,
            _ => self.time.ceil().min(self.end),
        }
    }

    pub(in crate::game) fn span(&self) -> (f64, f64) {
        (self.start, self.end)
    }

    pub(in crate::game) fn is_playing(&self) -> bool {
        self.motion == Motion::Playing
    }

    pub(in crate::game) fn is_finished(&self) -> bool {
        self.time >= self.end && !self.open_ended
    }

    pub(in crate::game) fn paces(&self) -> (&'static [Pace], usize) {
        (self.paces, self.pace)
    }

    /// How far ahead it must be able to play, so that even a slow frame keeps the pace.
    pub(in crate::game) fn most_in_a_frame(&self) -> usize {
        match self.paces[self.pace] {
            Pace::PerSecond(units) => units.div_ceil(10).into(),
            Pace::PerFrame(units) => units.into(),
        }
    }

    pub(in crate::game) fn set_span(&mut self, start: f64, end: f64, open_ended: bool) {
        let (from, to) = self.direction.map_or((start, end), |direction| direction.stretch);
        self.start = from.min(end).max(start);
        (self.end, self.open_ended) =
            (to.min(end).max(self.start), open_ended && (self.direction.is_none() || end < to));
        self.time = self.time.clamp(self.start, self.end);
    }

    /// Plays only this stretch, from its start.
    pub(in crate::game) fn directed(mut self, stretch: (f64, f64), speed: Option<f64>) -> Self {
        self.direction =
            Some(Direction { stretch, speed, lead_in: LEAD_IN_SECONDS, overruled: false });
        self.start_over(true);
        self
    }

    /// Whether a scene's step shows one moment only, as it does to ask what comes next.
    pub(in crate::game) fn is_held(&self) -> bool {
        self.direction.is_some_and(|direction| direction.stretch.0 == direction.stretch.1)
    }

    pub(in crate::game) fn undirected(&self) -> Self {
        Self { direction: None, ..*self }
    }

    /// Units a second, while a scene's step sets them.
    pub(in crate::game) fn directed_speed(&self) -> Option<f64> {
        let direction = self.direction.filter(|direction| !direction.overruled)?;
        Some(direction.speed.unwrap_or(((self.end - self.start) / STEP_SECONDS).max(self.stroll)))
    }

    /// Where it rests or is gliding to; `None` while it plays.
    pub(in crate::game) fn target(&self) -> Option<f64> {
        match self.motion {
            Motion::Still => Some(self.time),
            Motion::GlidingTo(target) => Some(target),
            Motion::Playing => None,
        }
    }

    pub(in crate::game) fn is_open_ended(&self) -> bool {
        self.open_ended
    }

    /// Puts the playhead at `time`, as if it had played there. False if it was there.
    pub(in crate::game) fn conduct(&mut self, time: f64) -> bool {
        let before = self.time;
        // Rounding must not leave it just short of the end.
        self.rest_at(if time + 1e-6 >= self.end { self.end } else { time });
        self.conducted = self.time != before;
        self.conducted
    }

    /// Whether it went forwards in this frame at a pace, and not by a jump. Only that is heard.
    pub(in crate::game) fn is_audible(&self) -> bool {
        self.audible
    }

    pub(in crate::game) fn has_just_played(&self) -> bool {
        self.played
    }

    pub(in crate::game) fn rest_at(&mut self, time: f64) {
        self.time = time.clamp(self.start, self.end);
        self.motion = Motion::Still;
    }

    /// Goes back to 0 for something new, whose length is not known yet.
    pub(in crate::game) fn start_over(&mut self, playing: bool) {
        self.set_span(0.0, 0.0, true);
        self.set_off(if playing { Motion::Playing } else { Motion::Still });
    }

    pub(in crate::game) fn play(&mut self) {
        self.set_off(Motion::Playing);
    }

    /// Animates only the last unit of the way, so a quick second press never waits for the first.
    pub(in crate::game) fn glide_to(&mut self, target: f64) {
        let target = target.clamp(self.start, self.end);
        self.time = self.time.clamp(target - 1.0, target + 1.0);
        self.set_off(Motion::GlidingTo(target));
    }

    fn set_off(&mut self, motion: Motion) {
        (self.motion, self.just_woken) = (motion, true);
    }

    fn obey(&mut self, transport: Transport) {
        match transport {
            Transport::PlayOrPause if self.is_playing() => self.glide_to(self.destination()),
            Transport::PlayOrPause => {
                if self.is_finished() {
                    self.time = self.start;
                }
                self.play();
            }
            Transport::StepForward => {
                self.glide_to(self.stops.map_or(self.destination().floor() + 1.0, |(_, next)| next))
            }
            Transport::StepBack => {
                self.glide_to(self.stops.map_or(self.destination().ceil() - 1.0, |(last, _)| last))
            }
            Transport::ToStart => self.rest_at(self.start),
            Transport::ToEnd => self.rest_at(self.end),
            Transport::Seek(time) => self.rest_at(time.round()),
            Transport::Slower => self.obey(Transport::SetPace(self.pace.saturating_sub(1))),
            Transport::Faster => self.obey(Transport::SetPace(self.pace + 1)),
            Transport::SetPace(pace) => {
                self.pace = pace.min(self.paces.len() - 1);
                self.direction.iter_mut().for_each(|direction| direction.overruled = true);
            }
        }
    }

    fn advance(&mut self, seconds: f64, glides: bool) {
        let seconds =
            if std::mem::take(&mut self.just_woken) { seconds.min(1.0 / 60.0) } else { seconds };
        match (self.motion, self.paces[self.pace]) {
            (Motion::Still, _) => {}
            (Motion::GlidingTo(target), _) => {
                let stride = if glides { seconds / GLIDE_SECONDS } else { f64::INFINITY };
                self.time = target
                    .clamp(self.time - stride, self.time + stride)
                    .clamp(self.start, self.end);
                if self.time == target.clamp(self.start, self.end) {
                    self.motion = Motion::Still;
                }
            }
            (Motion::Playing, _)
                if let Some(direction) =
                    self.direction.as_mut().filter(|direction| direction.lead_in > 0.0) =>
            {
                direction.lead_in -= seconds
            }
            (Motion::Playing, _) if let Some(speed) = self.directed_speed() => {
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
    app.add_observer(obey).add_systems(Update, advance.in_set(Phase::Clock));
}

fn obey(transport: On<Transport>, mut playback: Single<&mut Playback, With<OnStage>>) {
    playback.obey(*transport);
}

fn advance(
    time: Res<Time>,
    settings: Res<Preferences>,
    mut playback: Single<&mut Playback, With<OnStage>>,
    mut awake: ResMut<Awake>,
) {
    playback.played = playback.is_playing();
    let forwards = playback.target().is_none_or(|target| target > playback.time);
    playback.audible = std::mem::take(&mut playback.conducted) || forwards;
    if playback.motion != Motion::Still {
        playback.advance(time.delta_secs_f64(), !settings.reduced_motion);
        awake.stay();
    }
}
