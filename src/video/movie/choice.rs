//! Chooses a video encoder. One that ffmpeg lists may still lack its library or its hardware, or
//! refuse the size, so each is tried on a frame.

use super::{Codecs, Ffmpeg, Yuv420, codecs::VideoEncoder};
use crate::{
    message::Explain,
    video::{FrameRate, Resolution, VideoError},
};
use std::path::Path;

/// A video encoder, with the size and rate of the pictures that it is fed.
pub(super) struct Encoding {
    pub(super) encoder: VideoEncoder,
    resolution: Resolution,
    rate: FrameRate,
}

impl Encoding {
    /// Returns the best encoder of `codecs` that this ffmpeg has and that works.
    pub(super) fn choose(
        ffmpeg: &Ffmpeg,
        codecs: Codecs,
        resolution: Resolution,
        rate: FrameRate,
    ) -> Result<Self, VideoError> {
        let listed = ffmpeg.encoders()?;
        let is_listed = |wanted: &str| listed.iter().any(|name| name == wanted);
        let candidates: Vec<_> =
            codecs.video.iter().filter(|encoder| is_listed(encoder.name)).collect();
        if !candidates.is_empty() && !is_listed(codecs.audio) {
            return Err(VideoError::NoEncoder(codecs.audio.into()));
        }
        let mut first_failure = None;
        for &encoder in candidates {
            let encoding = Self { encoder, resolution, rate };
            let Err(error) = encoding.try_a_frame(ffmpeg) else { return Ok(encoding) };
            first_failure.get_or_insert(VideoError::BrokenEncoder(encoder.name, error.message()));
        }
        let names = codecs.video.iter().map(|encoder| encoder.name).collect::<Vec<_>>();
        Err(first_failure.unwrap_or(VideoError::NoEncoder(names.join("`, `"))))
    }

    /// Returns ffmpeg's options for encoding its standard input, all but the output.
    pub(super) fn options(&self) -> String {
        let Self { encoder, resolution: Resolution { width, height }, rate } = *self;
        format!(
            "-f rawvideo -video_size {width}x{height} -framerate {rate} {colours} -i pipe:0 \
             {encoder} {colours}",
            colours = Yuv420::FFMPEG_OPTIONS,
            encoder = encoder.options(self.resolution, rate),
        )
    }

    /// Encodes one blank frame and throws the result away.
    fn try_a_frame(&self, ffmpeg: &Ffmpeg) -> Result<(), VideoError> {
        let options = self.options() + " -f null -";
        let mut process = ffmpeg.start(Path::new("."), options.split_whitespace())?;
        process.feed(Yuv420::new(self.resolution).bytes())?;
        process.finish()
    }
}
