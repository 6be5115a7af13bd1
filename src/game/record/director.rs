//! Takes a scene through its steps by the frame number, and hands each frame to the recorder.

use super::camera::{Exposure, Studio};
use crate::{
    Seed,
    game::{
        Launch, Screen,
        action::Action,
        course::{Course, CourseAction},
        engine::{self, NoAdapter},
        field::Run,
        is_working,
        palette::Theme,
        sounds::Sounds,
        stage::{Awake, OnStage, Playback},
        words::{Words, grouped},
    },
    language::Language,
    message::{Explain, Message, message},
    scene::{Scene, Shot},
    script::ScriptError,
    sound::Cue,
    video::{Format, Frame, Interrupt, Output, Pixels, Recorder, VideoError},
};
use bevy::{prelude::*, time::TimeUpdateStrategy};
use std::{path::PathBuf, sync::Arc, time::Duration};

/// Longer than any animation, so that one update of this length ends them all.
const SETTLING: f64 = 60.0;

/// Well past the longest sort that a built-in strategy makes.
const MOST_ACTIONS: u64 = 8_000_000;

pub(crate) struct Filming {
    pub(crate) scene: Scene,
    pub(crate) output: Output,
    pub(crate) seconds: Option<f64>,
    pub(crate) language: Language,
    pub(crate) dark: bool,
    /// Draws even the frames that have not changed: the benchmark's baseline.
    pub(crate) draw_every_frame: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum RecordError {
    Video(#[from] VideoError),
    NoAdapter(#[from] NoAdapter),
    Script(ScriptError),
    Endless(String),
    AdapterLost,
    Cancelled,
}

impl Explain for RecordError {
    fn message(&self) -> Message {
        match self {
            Self::Video(error) => error.message(),
            Self::NoAdapter(error) => error.message(),
            Self::Script(error) => error.message(),
            Self::Endless(actions) => message!("video-endless", actions),
            Self::AdapterLost => message!("video-adapter-lost"),
            Self::Cancelled => message!("video-cancelled"),
        }
    }
}

impl RecordError {
    pub(crate) fn is_bad_input(&self) -> bool {
        matches!(self, Self::Script(_) | Self::Endless(_))
            || matches!(self, Self::Video(error) if error.is_bad_input())
    }
}

/// Returns the files written. `report` is told the fraction done.
pub(crate) fn record(
    filming: Filming,
    interrupt: &Interrupt,
    mut note: impl FnMut(&str),
    report: impl Fn(f32),
) -> Result<Vec<PathBuf>, RecordError> {
    let only_the_end = Format::of(&filming.output.path)? == Format::Png;
    let rate = f64::from(filming.output.rate.get());
    let recorder = Recorder::open(filming.output)?;
    recorder.notes().iter().for_each(|text| note(text));
    engine::find_adapter()?;
    let mut studio = Studio::new(
        Launch { language: Some(filming.language), ..Launch::new(Screen::Lessons, Seed(0)) },
        recorder.resolution(),
    );
    studio.app.insert_resource(Theme::of(filming.dark));
    let scene = Arc::new(filming.scene.titled());
    let mut director = Director {
        studio,
        recorder,
        interrupt,
        scene,
        on_stage: None,
        start: 0.0,
        developing: None,
        last: None,
    };

    let (mut shots, captions): (Vec<_>, Vec<_>) = (0..director.scene.steps.len())
        .map(|step| director.rehearse(step))
        .collect::<Result<_, _>>()?;
    filming.seconds.inspect(|&seconds| Shot::fit(&mut shots, seconds));
    let natural: f64 = shots.iter().map(Shot::seconds).sum();
    let frames = if only_the_end {
        1
    } else {
        (filming.seconds.unwrap_or(natural) * rate).round().max(1.0) as u64
    };
    // What the runs could not give or take, the whole film does, by going faster or slower.
    let frame_seconds = natural / frames as f64;

    let (mut step, mut step_start) = (0, 0.0);
    for frame in 0..frames {
        let is_last = frame + 1 == frames;
        let now = if is_last { f64::INFINITY } else { frame as f64 * frame_seconds };
        while step + 1 < shots.len() && now >= step_start + shots[step].seconds() {
            (step, step_start) = (step + 1, step_start + shots[step].seconds());
        }
        director.open(step)?;
        let time = director.start + shots[step].played_by(now - step_start);
        director.run_up_to(time + 1.0)?;
        let changed = director.advance(time, frame_seconds, is_last, filming.draw_every_frame);
        director.shoot(changed, captions[step].clone())?;
        report((frame + 1) as f32 / frames as f32);
    }
    director.hand_over()?;
    Ok(director.recorder.finish()?)
}

struct Director<'a> {
    studio: Studio,
    recorder: Recorder,
    interrupt: &'a Interrupt,
    scene: Arc<Scene>,
    on_stage: Option<usize>,
    /// Where on its playhead that step begins.
    start: f64,
    /// The frame before this one. It has no exposure if it looks like the one before it.
    developing: Option<(Option<Exposure>, Vec<Cue>, Option<String>)>,
    last: Option<Pixels>,
}

impl Director<'_> {
    fn world(&mut self) -> &mut World {
        self.studio.app.world_mut()
    }

    fn playback(&mut self) -> Option<Mut<'_, Playback>> {
        let world = self.world();
        let show = world.query_filtered::<Entity, With<OnStage>>().single(world).ok()?;
        world.get_mut(show)
    }

    fn update(&mut self, seconds: f64) {
        self.world()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
        self.studio.app.update();
    }

    fn check_interrupt(&self) -> Result<(), RecordError> {
        if self.interrupt.is_raised() { Err(RecordError::Cancelled) } else { Ok(()) }
    }

    /// Sets a step up and waits for all its work. No time passes, so no frame depends on how long that takes.
    fn open(&mut self, step: usize) -> Result<(), RecordError> {
        if self.on_stage.replace(step) == Some(step) {
            return Ok(());
        }
        let actions = [CourseAction::Begin(Arc::clone(&self.scene)), CourseAction::GoTo(step)];
        self.world().write_message_batch(actions.map(Action::from));
        // The first updates also carry new pictures and letters to the renderer.
        let mut quiet_updates = 0;
        while quiet_updates < 3 {
            self.check_interrupt()?;
            self.update(0.0);
            quiet_updates = if is_working(self.world()) { 0 } else { quiet_updates + 1 };
        }
        self.start = self.playback().map_or(0.0, |playback| playback.span().0);
        self.world().resource_mut::<Awake>().stay();
        Ok(())
    }

    /// Waits until the step is known as far as `time`, or to its end, and returns how far it is known.
    /// A script with more history than can be kept goes on only as the playhead does.
    fn run_up_to(&mut self, time: f64) -> Result<f64, RecordError> {
        loop {
            self.check_interrupt()?;
            let Some(mut playback) = self.playback() else { return Ok(0.0) };
            let (_, known) = playback.span();
            if known >= time || !playback.is_open_ended() {
                return Ok(known);
            }
            playback.rest_at(known);
            self.update(0.0);
        }
    }

    /// Finds how long a step is, and that it can be played, before any frame is written.
    fn rehearse(&mut self, step: usize) -> Result<(Shot, Option<String>), RecordError> {
        self.open(step)?;
        let end = self.run_up_to(MOST_ACTIONS as f64)?;
        let world = self.world();
        if let Some(error) = world.query::<&Run>().iter(world).find_map(Run::error) {
            return Err(RecordError::Script(error.clone()));
        }
        if self.playback().is_some_and(|playback| playback.is_open_ended()) {
            return Err(RecordError::Endless(grouped(MOST_ACTIONS)));
        }
        // Running ahead has moved the playhead, and may have forgotten the start.
        self.on_stage = None;
        let language = self.world().resource::<Words>().language;
        let caption = self.world().resource::<Course>().caption(language);
        Ok((Shot::of(&self.scene.steps[step], end - self.start, caption.as_deref()), caption))
    }

    /// Moves the scene on by one frame. False if nothing in it moves, and then nothing is drawn.
    fn advance(&mut self, time: f64, seconds: f64, is_last: bool, in_any_case: bool) -> bool {
        if self.playback().is_some_and(|mut playback| playback.conduct(time)) {
            self.world().resource_mut::<Awake>().stay();
        }
        let changed = self.world().resource_mut::<Awake>().spend_frame() || in_any_case;
        if changed {
            self.update(seconds);
        }
        if changed && is_last {
            (0..2).for_each(|_| self.update(SETTLING));
        }
        changed
    }

    fn shoot(&mut self, changed: bool, caption: Option<String>) -> Result<(), RecordError> {
        self.check_interrupt()?;
        let exposure =
            changed.then(|| self.studio.expose().ok_or(RecordError::AdapterLost)).transpose()?;
        let cues = self.world().resource_mut::<Sounds>().take();
        self.hand_over()?;
        self.developing = Some((exposure, cues, caption));
        Ok(())
    }

    fn hand_over(&mut self) -> Result<(), RecordError> {
        let Some((exposure, cues, caption)) = self.developing.take() else { return Ok(()) };
        if let Some(exposure) = exposure {
            self.last = self.studio.develop(exposure);
        }
        let pixels = self.last.clone().ok_or(RecordError::AdapterLost)?;
        Ok(self.recorder.push(Frame { pixels, cues, caption })?)
    }
}
