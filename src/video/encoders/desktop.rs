//! The encoders of every format.

pub(in crate::video) use crate::video::movie::Ffmpeg;
use crate::video::{
    Encoder, Format, Output, VideoError,
    gif::Gif,
    movie::{Codecs, Movie},
    numbered_frames::NumberedFrames,
    stills::LastFrame,
};

/// Opens the encoder that writes `output` in `format`. Only MP4 and WebM use `ffmpeg`.
pub(in crate::video) fn open(
    format: Format,
    output: &Output,
    ffmpeg: Ffmpeg,
) -> Result<Box<dyn Encoder>, VideoError> {
    match format {
        Format::Gif => Ok(Box::new(Gif::open(output)?)),
        Format::Png => Ok(Box::new(LastFrame::open(output)?)),
        Format::Mp4 => Ok(Box::new(Movie::open(output, Codecs::MP4, ffmpeg)?)),
        Format::WebM => Ok(Box::new(Movie::open(output, Codecs::WEBM, ffmpeg)?)),
        Format::Frames => Ok(Box::new(NumberedFrames::open(output)?)),
    }
}
