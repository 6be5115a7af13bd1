//! Turns frames into a video, a GIF or pictures. Nothing here knows how a frame is drawn.
//!
//! A [`Recorder`] checks everything when it opens, and then feeds one [`Encoder`] on a thread of
//! its own. Encoders write only into a hidden folder, `staging`, whose files are moved into place
//! when they are whole, so a recording that fails or is given up leaves nothing behind.

mod error;
mod format;
mod gif;
mod interrupt;
mod movie;
mod recorder;
mod settings;
mod staging;
mod stills;
#[cfg(test)]
mod tests;

use crate::sound::Cue;
pub(crate) use error::VideoError;
pub(crate) use format::Format;
pub(crate) use interrupt::Interrupt;
pub(crate) use movie::find_ffmpeg;
pub(crate) use recorder::Recorder;
pub(crate) use settings::{FrameRate, Resolution};
use std::{path::PathBuf, sync::Arc};

/// What to record to.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    /// It also chooses the [`Format`].
    pub(crate) path: PathBuf,
    pub(crate) resolution: Resolution,
    pub(crate) rate: FrameRate,
    /// For the metadata of an MP4 or WebM.
    pub(crate) title: String,
}

/// Tightly packed sRGB RGBA, the top row first. Alpha is ignored.
pub(crate) type Pixels = Arc<Vec<u8>>;

/// All that is seen and heard during one frame.
#[derive(Clone)]
pub(crate) struct Frame {
    /// The same `Arc` as the frame before is known to be unchanged without a look at it.
    pub(crate) pixels: Pixels,
    /// The sounds that start with this frame.
    pub(crate) cues: Vec<Cue>,
    pub(crate) caption: Option<String>,
}

/// Whether a frame looks the same as the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Picture {
    New,
    Unchanged,
}

/// Writes one format. Dropped unfinished, it leaves nothing behind.
trait Encoder: Send {
    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError>;

    /// Puts the files in place and names them. At least one frame has been encoded.
    fn finish(self: Box<Self>) -> Result<Vec<PathBuf>, VideoError>;
}

/// Red, green and blue.
type Rgb = [u8; 3];

fn colours(rgba: &[u8]) -> impl Iterator<Item = Rgb> {
    rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue])
}
