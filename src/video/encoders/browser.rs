//! The encoders that need no folder. `desktop.rs` says what each item does.

use crate::{
    message::message,
    video::{
        Encoder, Format, Output, VideoError, gif::Gif, stills::LastFrame, web_movie::WebMovie,
    },
};

/// An empty stand-in, because a browser has no ffmpeg to start.
#[derive(Default)]
pub(in crate::video) struct Ffmpeg {}

pub(in crate::video) fn open(
    format: Format,
    output: &Output,
    _: Ffmpeg,
) -> Result<Box<dyn Encoder>, VideoError> {
    match format {
        Format::Gif => Ok(Box::new(Gif::open(output)?)),
        Format::Png => Ok(Box::new(LastFrame::open(output)?)),
        Format::Mp4 | Format::WebM => Ok(Box::new(WebMovie::open(format, output))),
        Format::Frames => Err(VideoError::BadRequest(message!("web-no-format"))),
    }
}
