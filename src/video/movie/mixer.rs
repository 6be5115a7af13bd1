//! Runs ffmpeg on the raw sound files in the staging folder.

use super::Ffmpeg;
use crate::video::soundtrack::SAMPLE_RATE;
use crate::video::{VideoError, staging::Staging};
use std::fs;

/// Anything quieter than this, in LUFS, is taken for silence and is not raised.
const SILENCE: f64 = -69.0;
/// The size of one staged sample. It is two channels of floats, which cannot clip on the way.
pub(super) const SAMPLE_BYTES: u64 = 8;

/// Returns ffmpeg's options for the format of the staged sounds.
pub(super) fn raw_format() -> String {
    format!("-f f32le -ar {SAMPLE_RATE} -ac 2")
}

/// An ffmpeg, and the staging folder that it works in.
#[derive(Clone, Copy)]
pub(super) struct Mixer<'a> {
    pub(super) ffmpeg: &'a Ffmpeg,
    pub(super) staging: &'a Staging,
}

impl Mixer<'_> {
    /// Runs ffmpeg with `options`, and waits for it.
    pub(super) fn run(self, options: &str) -> Result<(), VideoError> {
        self.ffmpeg.start(self.staging.folder(), options.split_whitespace())?.finish()
    }

    /// Turns the staged file `from` into `to` at this loudness, and removes `from`. It applies one
    /// gain throughout, so that ducking is kept. `later_filters` are applied after the gain.
    pub(super) fn level(
        self,
        from: &str,
        to: &str,
        loudness: f64,
        later_filters: &str,
    ) -> Result<(), VideoError> {
        let raw = raw_format();
        let folder = self.staging.folder();
        let measure = "ebur128=metadata=1,ametadata=print:key=lavfi.r128.I:file=loudness";
        self.run(&format!("{raw} -i {from} -af {measure} -f null -"))?;
        let failure = |cause| self.staging.failure(cause);
        let log = fs::read_to_string(folder.join("loudness")).map_err(failure)?;
        let measured =
            log.rsplit_once("lavfi.r128.I=").and_then(|(_, last)| last.trim().parse().ok());
        let audible = measured.filter(|&measured: &f64| measured > SILENCE);
        let gain = audible.map_or(0.0, |measured| loudness - measured);
        self.run(&format!("{raw} -i {from} -af volume={gain}dB{later_filters} {raw} -y {to}"))?;
        fs::remove_file(folder.join(from)).map_err(failure)
    }
}
