//! The playhead that every show has, and the controls that move it.

use super::{Awake, OnStage, Phase};
use bevy::prelude::*;

/// How long a single step, or a slide by hand, takes to watch.
const GLIDE_SECONDS: f64 = 0.2;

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
}

impl Playback {
    fn new(paces: &'static [Pace], usual: Pace) -> Self {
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
        }
    }

    pub(in crate::game) fn of_slides() -> Self {
        use Pace::*;
        Self::new(
            &[PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15), PerSecond(30)],
            PerSecond(2),
        )
    }

    pub(in crate::game) fn of_commands() -> Self {
        use Pace::*;
        #[rustfmt::skip]
        const PACES: &[Pace] = &[
            PerSecond(1), PerSecond(2), PerSecond(4), PerSecond(8), PerSecond(15),
            PerFrame(1), PerFrame(2), PerFrame(5), PerFrame(10), PerFrame(25), PerFrame(50),
            PerFrame(100), PerFrame(250), PerFrame(1000), PerFrame(2500), PerFrame(10_000),
        ];
        Self::new(PACES, PerFrame(1))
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

    pub(in crate::game) fn set_span(&mut self, start: f64, end: f64, open_ended: bool) {
        (self.start, self.end, self.open_ended) = (start, end.max(start), open_ended);
        self.time = self.time.clamp(self.start, self.end);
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
            Transport::StepForward => self.glide_to(self.destination().floor() + 1.0),
            Transport::StepBack => self.glide_to(self.destination().ceil() - 1.0),
            Transport::ToStart => self.rest_at(self.start),
            Transport::ToEnd => self.rest_at(self.end),
            Transport::Seek(time) => self.rest_at(time.round()),
            Transport::Slower => self.pace = self.pace.saturating_sub(1),
            Transport::Faster => self.obey(Transport::SetPace(self.pace + 1)),
            Transport::SetPace(pace) => self.pace = pace.min(self.paces.len() - 1),
        }
    }

    fn advance(&mut self, seconds: f64) {
        let seconds =
            if std::mem::take(&mut self.just_woken) { seconds.min(1.0 / 60.0) } else { seconds };
        match (self.motion, self.paces[self.pace]) {
            (Motion::Still, _) => {}
            (Motion::GlidingTo(target), _) => {
                let stride = seconds / GLIDE_SECONDS;
                self.time = target
                    .clamp(self.time - stride, self.time + stride)
                    .clamp(self.start, self.end);
                if self.time == target.clamp(self.start, self.end) {
                    self.motion = Motion::Still;
                }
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
    mut playback: Single<&mut Playback, With<OnStage>>,
    mut awake: ResMut<Awake>,
) {
    if playback.motion != Motion::Still {
        playback.advance(time.delta_secs_f64());
        awake.stay();
    }
}
