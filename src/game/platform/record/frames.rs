//! Takes a scene through its steps by the frame number, and hands each frame to the recorder.

use super::{OffscreenRenderer, PendingFrame, RecordError, RecordingOptions, fade, timing::Timing};
use crate::{
    game::{
        core::*,
        draw::SystemFonts,
        farm::Run,
        scene::{Audience, ScenePlayer, SceneRequest},
        tiles::ContestSession,
    },
    interrupt::Interrupt,
    scene::{Scene, Shot},
    sound::Cue,
    threads,
    video::{self, Format, Frame, Pixels, Recorder, StepStart, Written},
};
use bevy::{app::Plugins, prelude::*, time::TimeUpdateStrategy};
use std::{ops::Range, sync::Arc, time::Duration};

/// This many seconds is longer than any animation, so that one update of this length ends them all.
const SETTLING: f64 = 60.0;

/// A run with more actions than this counts as endless. It is well past the longest sort that a
/// built-in strategy makes.
const MOST_ACTIONS: u64 = 8_000_000;
/// A step is ready after this many updates in a row with no work going on.
const QUIET_UPDATES: u32 = 3;
/// The last frame gets this many further updates, each as long as [`SETTLING`].
const SETTLING_UPDATES: u32 = 2;

/// Records with the plugins in `picture`, and returns the files written. `note` is told of anything
/// that the user should know, and `report` of the fraction done.
pub async fn record<M>(
    picture: impl Plugins<M>,
    options: RecordingOptions,
    interrupt: &Interrupt,
    mut note: impl FnMut(&str),
    report: impl Fn(f32),
) -> Result<Written, RecordError> {
    let only_the_end = Format::of(&options.output.path)? == Format::Png;
    let rate = f64::from(options.output.rate.get());
    let (scene, steps) = options.scene.for_video(options.steps);
    let scene = Arc::new(scene);
    let mut output = options.output;
    output.sound.clips =
        scene.steps[steps.clone()].iter().filter_map(|step| step.voice.clone()).collect();
    let recorder = Recorder::open(output)?;
    for text in recorder.notes().iter() {
        note(text);
    }
    let mut renderer = OffscreenRenderer::new(picture, recorder.resolution())?;
    renderer.app.insert_resource(CurrentLanguage(options.language));
    renderer.app.world_mut().resource_mut::<Preferences>().dark = options.dark;
    renderer.app.insert_resource(Audience::Film { step_numbers: options.step_numbers });
    let mut recording = Recording {
        renderer,
        recorder,
        interrupt,
        scene,
        steps,
        open_step: None,
        start: 0.0,
        unsent: None,
        last: None,
        before_the_cut: None,
    };

    if only_the_end {
        recording.take_still(&mut note).await?;
    } else {
        recording.film(options.seconds, rate, options.draw_every_frame, &mut note, report).await?;
    }
    recording.send_frame().await?;
    let written = recording.recorder.finish()?;
    video::wait_for_encoder().await?;
    Ok(written)
}

/// Tells of the letters that no font has. Call it after measuring the steps, which lays their texts
/// out and so seeks a font for each letter.
fn note_missing_letters(mut note: impl FnMut(&str)) {
    if let Some(text) = SystemFonts::shared().note_on_missing(0) {
        note(&text.to_string());
    }
}

/// A recording under way: the game that draws the frames, the recorder that takes them, and how far
/// they have come.
struct Recording<'a> {
    renderer: OffscreenRenderer,
    recorder: Recorder,
    interrupt: &'a Interrupt,
    scene: Arc<Scene>,
    steps: Range<usize>,
    open_step: Option<usize>,
    /// Where on its playhead the open step begins.
    start: f64,
    unsent: Option<Unsent>,
    /// The picture that was last read back. It is sent again while nothing changes.
    last: Option<Pixels>,
    /// The last picture of the step before, while it fades out.
    before_the_cut: Option<Pixels>,
}

/// The latest frame, which the renderer may still be drawing.
struct Unsent {
    /// The picture on its way back, or `None` if nothing had changed.
    image: Option<PendingFrame>,
    cues: Vec<Cue>,
    caption: Option<String>,
    starts: Option<StepStart>,
    seconds_into_step: f64,
}

impl Recording<'_> {
    /// Captures the end of the last step. No other step is run.
    async fn take_still(&mut self, note: impl FnMut(&str)) -> Result<(), RecordError> {
        let step = self.steps.end.saturating_sub(1);
        let shot = self.measure(step).await?;
        note_missing_letters(note);
        let time = self.seek(step, &shot, f64::INFINITY).await?;
        let (is_last, must_draw) = (true, true);
        let changed = self.advance(time, SETTLING, is_last, must_draw).await;
        self.capture(changed, None, f64::INFINITY).await
    }

    /// Captures every frame of a video that lasts as long as is `wanted`, or as its steps take.
    async fn film(
        &mut self,
        wanted: Option<f64>,
        rate: f64,
        draw_every_frame: bool,
        mut note: impl FnMut(&str),
        report: impl Fn(f32),
    ) -> Result<(), RecordError> {
        let mut shots = Vec::new();
        for step in self.steps.clone() {
            shots.push(self.measure(step).await?);
        }
        note_missing_letters(&mut note);
        let timing =
            Timing::new(&self.scene, self.steps.clone(), shots, &self.recorder.voices, wanted);
        let Timing { shots, clips, seconds, cuts_speech } = timing.map_err(RecordError::TooLong)?;
        if cuts_speech {
            note("the video is shorter than the speech in it, which is cut off");
        }
        let frames = (seconds * rate).round().max(1.0) as u64;
        // If the runs alone cannot be fitted to the length, the whole video goes faster or slower.
        let frame_seconds = shots.iter().map(Shot::seconds).sum::<f64>() / frames as f64;

        let mut shot = 0;
        let mut shot_start = 0.0;
        for frame in 0..frames {
            let is_last = frame + 1 == frames;
            let now = if is_last { f64::INFINITY } else { frame as f64 * frame_seconds };
            while shot + 1 < shots.len() && now >= shot_start + shots[shot].seconds() {
                shot_start += shots[shot].seconds();
                shot += 1;
            }
            let step = self.steps.start + shot;
            let is_new_step = self.open_step != Some(step);
            let time = self.seek(step, &shots[shot], now - shot_start).await?;
            let changed = self.advance(time, frame_seconds, is_last, draw_every_frame).await;
            let starts = is_new_step.then(|| StepStart {
                chapter: self.step_text(ScenePlayer::chapter),
                clip: clips[shot],
            });
            self.capture(changed, starts, now - shot_start).await?;
            report((frame + 1) as f32 / frames as f32);
        }
        Ok(())
    }

    /// One of the open step's texts, in the video's language.
    fn step_text(&self, text: fn(&ScenePlayer, Language) -> Option<String>) -> Option<String> {
        let world = self.renderer.app.world();
        text(world.resource(), world.resource::<CurrentLanguage>().0)
    }

    /// Readies a step for `seconds` into its shot, and returns the playhead's time then.
    async fn seek(&mut self, step: usize, shot: &Shot, seconds: f64) -> Result<f64, RecordError> {
        self.open(step).await?;
        let time = self.start + shot.played_by(seconds);
        // The move that is under way at `time` ends within one more unit.
        self.run_up_to(time + 1.0).await?;
        Ok(time)
    }

    fn world(&mut self) -> &mut World {
        self.renderer.app.world_mut()
    }

    fn playback(&mut self) -> Option<Mut<'_, Playback>> {
        let world = self.world();
        let session = world.query_filtered::<Entity, With<Active>>().single(world).ok()?;
        world.get_mut(session)
    }

    /// Runs one frame of the game, in which so many seconds pass.
    async fn update(&mut self, seconds: f64) {
        let duration = Duration::from_secs_f64(seconds);
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(duration));
        self.renderer.app.update();
        // In a browser, the page and the loading of shaders go on between two updates.
        threads::pause(Duration::ZERO).await;
    }

    fn check_interrupt(&self) -> Result<(), RecordError> {
        if self.interrupt.is_raised() { Err(RecordError::Cancelled) } else { Ok(()) }
    }

    /// Sets a step up and waits for all its work. No time passes, so no frame depends on how long
    /// that takes.
    async fn open(&mut self, step: usize) -> Result<(), RecordError> {
        if self.open_step == Some(step) {
            return Ok(());
        }
        self.open_step = Some(step);
        let mut requests = self.renderer.app.world_mut().resource_mut::<Requests>();
        requests.send(SceneRequest::Begin(Arc::clone(&self.scene)));
        requests.send(SceneRequest::GoTo(step));
        // The first updates also carry new pictures and letters to the renderer.
        let mut quiet_updates = 0;
        while quiet_updates < QUIET_UPDATES {
            self.check_interrupt()?;
            self.update(0.0).await;
            if let Notice::Problem(problem) = self.world().resource::<Notice>() {
                return Err(RecordError::Failed(problem.clone()));
            }
            if self.world().resource::<Activity>().is_working() {
                quiet_updates = 0;
            } else {
                quiet_updates += 1;
            }
        }
        self.start = self.playback().map_or(0.0, |playback| playback.span().0);
        self.world().resource_mut::<Activity>().redraw();
        Ok(())
    }

    /// Waits until the step is known as far as `time`, or to its end, and returns how far it is known.
    /// A script with more history than can be kept goes on only as the playhead does.
    async fn run_up_to(&mut self, time: f64) -> Result<f64, RecordError> {
        loop {
            self.check_interrupt()?;
            let Some(mut playback) = self.playback() else { return Ok(0.0) };
            let (_, known) = playback.span();
            if known >= time || !playback.is_open_ended() {
                return Ok(known);
            }
            playback.rest_at(known);
            self.update(0.0).await;
        }
    }

    /// Finds how long a step is, and that it can be played, before any frame is written.
    async fn measure(&mut self, step: usize) -> Result<Shot, RecordError> {
        self.open(step).await?;
        let end = self.run_up_to(MOST_ACTIONS as f64).await?;
        let world = self.world();
        if let Some(error) = world.query::<&Run>().iter(world).find_map(Run::error) {
            return Err(RecordError::Script(error.clone()));
        }
        if self.playback().is_some_and(|playback| playback.is_open_ended()) {
            return Err(RecordError::Endless(grouped(MOST_ACTIONS)));
        }
        // Running ahead has moved the playhead, and may have forgotten the start.
        self.open_step = None;
        let world = self.world();
        let mut runs = world.query::<&Run>();
        let first_sorted =
            runs.iter(world).filter(|run| run.sorts()).map(Run::duration).reduce(f64::min);
        let mut contests = world.query::<&ContestSession>();
        let contest_decided = contests.iter(world).find_map(ContestSession::decided_at);
        let won = first_sorted.or(contest_decided);
        let caption = self.step_text(ScenePlayer::caption);
        let shot = Shot::of(&self.scene.steps[step], end - self.start, caption.as_deref());
        Ok(shot.won_at(won.map(|time| time - self.start)))
    }

    /// Moves the picture on by one frame. Returns whether it was drawn, which it is only if
    /// something in it moves, or with `must_draw`.
    async fn advance(&mut self, time: f64, seconds: f64, is_last: bool, must_draw: bool) -> bool {
        let has_moved =
            self.playback().is_some_and(|mut playback| playback.move_for_recorder(time));
        if has_moved {
            self.world().resource_mut::<Activity>().redraw();
        }
        let changed = self.world().resource_mut::<Activity>().take_frame() || must_draw;
        if changed {
            // An update costs more the longer it is, as Bevy runs its fixed steps to catch up.
            self.update(seconds.min(SETTLING)).await;
        }
        if changed && is_last {
            for _ in 0..SETTLING_UPDATES {
                self.update(SETTLING).await;
            }
        }
        changed
    }

    /// Asks for this frame's picture, and sends the frame before it while this one is being drawn.
    async fn capture(
        &mut self,
        changed: bool,
        starts: Option<StepStart>,
        seconds_into_step: f64,
    ) -> Result<(), RecordError> {
        self.check_interrupt()?;
        let image = if changed {
            Some(self.renderer.request_frame().ok_or(RecordError::AdapterLost)?)
        } else {
            None
        };
        let cues = self.world().resource_mut::<SoundQueue>().take();
        self.send_frame().await?;
        let caption = self.step_text(ScenePlayer::subtitle);
        self.unsent = Some(Unsent { image, cues, caption, starts, seconds_into_step });
        Ok(())
    }

    /// Hands the frame that is waiting to the recorder, once it has been drawn.
    async fn send_frame(&mut self) -> Result<(), RecordError> {
        let Some(Unsent { image, cues, caption, starts, seconds_into_step }) = self.unsent.take()
        else {
            return Ok(());
        };
        if starts.is_some() {
            self.before_the_cut = self.last.clone();
        }
        if let Some(image) = image {
            self.last = self.renderer.wait_for_frame(image).await;
        }
        let pixels = self.last.clone().ok_or(RecordError::AdapterLost)?;
        let faded = self
            .before_the_cut
            .as_ref()
            .and_then(|earlier| fade::between(earlier, &pixels, seconds_into_step));
        let pixels = faded.unwrap_or(pixels);
        self.recorder.push(Frame { pixels, cues, caption, starts })?;
        Ok(video::wait_for_encoder().await?)
    }
}
