//! Hands frames to an encoder on another thread, so that drawing and encoding overlap.

use super::{
    Encoder, Format, Frame, Output, Picture, Pixels, Resolution, VideoError, VoiceLengths, Written,
    encoders::{self, Ffmpeg},
    gif,
};
use crate::{
    message::message,
    threads::{self, JoinHandle},
};
use std::sync::{
    Arc,
    mpsc::{self, Receiver, SyncSender},
};

/// How many frames may wait for the encoder. Kept low, because a 4K frame takes 33 MB.
const QUEUE_LENGTH: usize = 3;

/// How a recording ended: with the files that it wrote, or with an error.
type RecordingResult = Result<Written, VideoError>;

/// A recording in progress. Dropping it cancels the recording and leaves every file as it was.
pub(crate) struct Recorder {
    resolution: Resolution,
    notes: Vec<String>,
    pub(crate) voices: VoiceLengths,
    /// The encoding thread, or `None` once it has stopped.
    worker: Option<Worker>,
}

/// The thread that encodes, and the queue that feeds it.
struct Worker {
    jobs: SyncSender<Job>,
    thread: JoinHandle<RecordingResult>,
}

/// An order for the encoding thread.
enum Job {
    Encode(Frame),
    Finish,
}

impl Recorder {
    /// Makes every check that can be made before the first frame.
    pub(crate) fn open(output: Output) -> Result<Self, VideoError> {
        Self::open_with(output, Ffmpeg::default())
    }

    /// Like [`Self::open`], but a test can give it a stand-in for ffmpeg.
    pub(super) fn open_with(mut output: Output, ffmpeg: Ffmpeg) -> Result<Self, VideoError> {
        let format = Format::of(&output.path)?;
        let asked = output.resolution.within_limits().map_err(VideoError::BadRequest)?;
        let even = asked.even();
        let mut notes = Vec::new();
        if format.needs_even_sides() && even != asked {
            output.resolution = even;
            notes.push(format!("this format needs even sides, so {asked} becomes {even}"));
        }
        if format == Format::Gif && output.rate.get() > gif::MAX_RATE {
            notes.push(format!(
                "a GIF shows at most {} frames a second, so some are left out; its length is kept",
                gif::MAX_RATE
            ));
        }
        if !matches!(format, Format::Mp4 | Format::WebM) {
            if output.sound.music.is_some() || output.sound.voice.is_some() {
                return Err(VideoError::BadRequest(message!("video-has-no-sound")));
            } else if !output.sound.clips.is_empty() {
                notes.push("this format has no sound, so voice clips are left out".into());
            }
        }
        let encoder = encoders::open(format, &output, ffmpeg)?;
        Self::start(encoder, output.resolution, notes)
    }

    /// Starts the thread that feeds `encoder`.
    pub(super) fn start(
        encoder: Box<dyn Encoder>,
        resolution: Resolution,
        notes: Vec<String>,
    ) -> Result<Self, VideoError> {
        let (jobs, queue) = mpsc::sync_channel(QUEUE_LENGTH);
        let voices = encoder.voices();
        let thread =
            threads::spawn("encoder", move || work(encoder, &queue)).map_err(VideoError::Start)?;
        Ok(Self { resolution, notes, voices, worker: Some(Worker { jobs, thread }) })
    }

    /// Returns the size that frames must have, which can be a pixel less than was requested.
    pub(crate) fn resolution(&self) -> Resolution {
        self.resolution
    }

    /// Returns a note for each way in which the output differs from the request.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    /// Adds one frame, waiting while the queue is full. An encoder's failure is reported a few
    /// frames late, or by [`Self::finish`].
    pub(crate) fn push(&mut self, frame: Frame) -> Result<(), VideoError> {
        let found = frame.pixels.len();
        if found != 4 * self.resolution.area() {
            return Err(VideoError::FrameSize { found, resolution: self.resolution });
        }
        let is_queued = self.send(Job::Encode(frame));
        if !is_queued {
            // The worker has ended early, and its result says why.
            self.stop()?;
        }
        Ok(())
    }

    /// Moves the files into place.
    pub(crate) fn finish(mut self) -> RecordingResult {
        self.send(Job::Finish);
        self.stop()
    }

    /// Queues a job. Returns false if the worker has stopped.
    fn send(&self, job: Job) -> bool {
        self.worker.as_ref().is_some_and(|worker| threads::send(&worker.jobs, job))
    }

    /// Closes the queue, waits for the worker and returns its result.
    fn stop(&mut self) -> RecordingResult {
        let Worker { jobs, thread } = self.worker.take().ok_or(VideoError::Stopped)?;
        drop(jobs);
        threads::join(thread).map_err(VideoError::Crashed)?
    }
}

impl Drop for Recorder {
    /// Waits for the worker, or the process could end before the temporary files are removed.
    fn drop(&mut self) {
        let _given_up = self.stop();
    }
}

/// The encoding thread's loop. A queue that closes before [`Job::Finish`] cancels the recording.
fn work(mut encoder: Box<dyn Encoder>, queue: &Receiver<Job>) -> RecordingResult {
    let mut previous: Option<Pixels> = None;
    while let Job::Encode(frame) = threads::receive(queue).ok_or(VideoError::Stopped)? {
        let same = |pixels: Pixels| Arc::ptr_eq(&pixels, &frame.pixels) || pixels == frame.pixels;
        let picture = if previous.is_some_and(same) { Picture::Unchanged } else { Picture::New };
        encoder.encode(&frame, picture)?;
        previous = Some(frame.pixels);
        threads::share_time();
    }
    if previous.is_some() { encoder.finish() } else { Err(VideoError::NoFrames) }
}
