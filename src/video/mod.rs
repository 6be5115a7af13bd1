//! Turns frames into a video, a GIF or pictures. Nothing here knows how a frame is drawn.
//!
//! A [`Recorder`] checks everything when it opens, and then feeds one [`Encoder`].
//! Encoders write into a hidden folder (see `staging`), and move the files into place when
//! they are complete, so a failed or cancelled recording leaves nothing behind.

mod encoders;
mod error;
mod feed;
mod format;
mod gif;
#[cfg(not(web))]
mod movie;
#[cfg(not(web))]
mod numbered_frames;
mod recorder;
mod settings;
mod soundtrack;
mod staging;
mod stills;
#[cfg(test)]
mod tests;
#[cfg(web)]
mod web_movie;

use crate::{message::Message, sound::Cue};
pub(crate) use error::VideoError;
pub(crate) use feed::wait_for_encoder;
pub(crate) use format::Format;
#[cfg(not(web))]
pub(crate) use movie::find_ffmpeg;
#[cfg(all(feature = "game", not(web)))]
pub(crate) use numbered_frames::read_frame;
pub(crate) use recorder::Recorder;
pub(crate) use settings::{FrameRate, Resolution};
use std::{path::PathBuf, sync::Arc};
#[cfg(feature = "game")]
pub(crate) use stills::to_png;

/// The destination and settings of a recording.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    /// Where to write. The extension chooses the [`Format`].
    pub(crate) path: PathBuf,
    pub(crate) resolution: Resolution,
    pub(crate) rate: FrameRate,
    /// The title in the metadata of an MP4 or WebM.
    pub(crate) title: String,
    pub(crate) sound: UserSounds,
}

/// The user's own sound files, to mix with the game's sounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct UserSounds {
    pub(crate) music: Option<PathBuf>,
    /// Speech that starts with the video.
    pub(crate) voice: Option<PathBuf>,
    /// Speech that a [`StepStart`] starts.
    pub(crate) clips: Vec<PathBuf>,
}

impl UserSounds {
    fn files(&self) -> impl Iterator<Item = &std::path::Path> {
        self.music.iter().chain(&self.voice).chain(&self.clips).map(PathBuf::as_path)
    }
}

/// How long the user's speech lasts, in seconds. It is empty for a format with no sound.
#[derive(Clone, Debug, Default)]
pub(crate) struct VoiceLengths {
    /// The length of [`UserSounds::voice`].
    pub(crate) whole: Option<f64>,
    /// The length of each of [`UserSounds::clips`].
    pub(crate) clips: Vec<f64>,
}

/// What begins with the first frame of a scene's step.
#[derive(Clone, Debug, Default)]
pub(crate) struct StepStart {
    pub(crate) chapter: Option<String>,
    /// An index into [`UserSounds::clips`].
    pub(crate) clip: Option<usize>,
}

/// Tightly packed sRGB RGBA, the top row first. Alpha is ignored.
pub(crate) type Pixels = Arc<Vec<u8>>;

/// One frame's picture, sounds and caption.
#[derive(Clone)]
pub(crate) struct Frame {
    /// Reuse the previous frame's `Arc` for an unchanged picture, to save comparing the pixels.
    pub(crate) pixels: Pixels,
    /// The sounds that start with this frame.
    pub(crate) cues: Vec<Cue>,
    pub(crate) caption: Option<String>,
    /// `None` unless this is the first frame of a step.
    pub(crate) starts: Option<StepStart>,
}

/// What a finished recording has left.
#[derive(Debug)]
pub(crate) struct Written {
    /// The video, and then any subtitles and chapters.
    pub(crate) files: Vec<PathBuf>,
    /// What became of the subtitles and chapters, if they did not simply go into place.
    pub(crate) note: Option<Message>,
}

impl Written {
    /// Adds `note` below any earlier one.
    fn add_note(&mut self, note: Message) {
        self.note = Some(match self.note.take() {
            Some(earlier) => earlier.above(note),
            None => note,
        });
    }
}

impl From<PathBuf> for Written {
    fn from(video: PathBuf) -> Self {
        Self { files: vec![video], note: None }
    }
}

/// Whether a frame looks the same as the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Picture {
    New,
    Unchanged,
}

/// A writer of one format. Dropping it before `finish` leaves no files behind.
trait Encoder: Send {
    /// Returns how long the user's speech lasts, so that the recording can wait for it.
    fn voices(&self) -> VoiceLengths {
        VoiceLengths::default()
    }

    /// Adds one frame. `picture` says whether the work on its pixels can be skipped.
    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError>;

    /// Moves the files into place. Called after at least one frame.
    fn finish(self: Box<Self>) -> Result<Written, VideoError>;
}

/// A colour as its red, green and blue levels.
type Rgb = [u8; 3];

/// Returns the colour of each pixel, without its alpha.
fn colours(rgba: &[u8]) -> impl Iterator<Item = Rgb> {
    rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue])
}

/// Returns the CRC-32, by which a file that Tilefarm wrote is known to be unchanged.
fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
