//! The ffmpeg encoders and options for each container. The presets are fast ones, because the
//! encoder may share two cores with a software renderer.

use crate::video::{FrameRate, Resolution};

/// One of ffmpeg's video encoders, and the options that it is run with.
#[derive(Clone, Copy, Debug)]
pub(super) struct VideoEncoder {
    pub(super) name: &'static str,
    options: &'static str,
    /// Whether it is given a bit rate, for want of a quality scale that works on every machine.
    needs_bit_rate: bool,
}

impl VideoEncoder {
    const fn by_quality(name: &'static str, options: &'static str) -> Self {
        Self { name, options, needs_bit_rate: false }
    }

    const fn by_bit_rate(name: &'static str, options: &'static str) -> Self {
        Self { name, options, needs_bit_rate: true }
    }

    /// Returns ffmpeg's options that choose this encoder and set its quality.
    pub(super) fn options(self, resolution: Resolution, rate: FrameRate) -> String {
        /// This gives enough bits for sharp text: about 12 Mbit/s for 1080p30.
        const PIXELS_PER_BIT: u64 = 5;
        /// A lower frame rate gets the bits of this one.
        const LEAST_COUNTED_RATE: u32 = 30;
        const LEAST_BIT_RATE: u64 = 2_000_000;
        const MOST_BIT_RATE: u64 = 50_000_000;
        let Self { name, options, needs_bit_rate } = self;
        let pixels_a_second =
            resolution.area() as u64 * u64::from(rate.get().max(LEAST_COUNTED_RATE));
        let bits = (pixels_a_second / PIXELS_PER_BIT).clamp(LEAST_BIT_RATE, MOST_BIT_RATE);
        let bit_rate = if needs_bit_rate { format!("-b:v {bits}") } else { String::new() };
        format!("-c:v {name} {options} {bit_rate}")
    }
}

/// A container format, and the video and audio encoders that go with it.
#[derive(Clone, Copy, Debug)]
pub(in crate::video) struct Codecs {
    pub(super) container: &'static str,
    /// The encoders that will do, the best first.
    pub(super) video: &'static [VideoEncoder],
    pub(super) audio: &'static str,
    /// The audio encoder's start-up delay, in seconds. The sound is shifted by as much, or else
    /// WebM would move the first picture off time zero.
    pub(super) audio_lead: f64,
    /// Options for the second ffmpeg run, which encodes the audio and writes the container.
    pub(super) joining_options: &'static str,
}

impl Codecs {
    pub(in crate::video) const MP4: Self = Self {
        container: "mp4",
        video: &[
            VideoEncoder::by_quality("libx264", "-preset veryfast -crf 18"),
            VideoEncoder::by_bit_rate("libopenh264", ""),
            VideoEncoder::by_bit_rate("h264_videotoolbox", "-allow_sw 1"),
            VideoEncoder::by_bit_rate("h264_mf", ""),
            VideoEncoder::by_bit_rate("h264_nvenc", ""),
            VideoEncoder::by_bit_rate("h264_qsv", ""),
            VideoEncoder::by_bit_rate("h264_amf", ""),
            VideoEncoder::by_bit_rate("h264_v4l2m2m", ""),
        ],
        audio: "aac",
        audio_lead: 0.0,
        joining_options: "-b:a 160k -aac_coder fast -movflags +faststart",
    };

    pub(in crate::video) const WEBM: Self = Self {
        container: "webm",
        video: &[VideoEncoder::by_quality(
            "libvpx-vp9",
            "-deadline realtime -cpu-used 7 -row-mt 1 -crf 24 -b:v 0",
        )],
        audio: "libopus",
        audio_lead: 0.0065,
        joining_options: "-b:a 128k",
    };
}
