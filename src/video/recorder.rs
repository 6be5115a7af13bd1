//! Checks a recording's settings, and hands its frames to an encoder.

use super::{
    Encoder, Format, Frame, Output, Resolution, VideoError, VoiceLengths, Written,
    encoders::{self, Ffmpeg},
    feed::Feed,
    gif,
};
use crate::message::message;

/// A recording in progress. Dropping it cancels the recording and leaves every file as it was.
pub(crate) struct Recorder {
    resolution: Resolution,
    notes: Vec<String>,
    pub(crate) voices: VoiceLengths,
    feed: Feed,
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

    /// Starts to feed `encoder`.
    pub(super) fn start(
        encoder: Box<dyn Encoder>,
        resolution: Resolution,
        notes: Vec<String>,
    ) -> Result<Self, VideoError> {
        let voices = encoder.voices();
        Ok(Self { resolution, notes, voices, feed: Feed::start(encoder)? })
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
        self.feed.push(frame)
    }

    /// Moves the files into place.
    pub(crate) fn finish(self) -> Result<Written, VideoError> {
        self.feed.finish()
    }
}
