//! The ffmpeg encoders and options for each container. The presets are fast ones, because the
//! encoder may share two cores with a software renderer.

#[derive(Clone, Copy, Debug)]
pub(in crate::video) struct Codecs {
    pub(super) container: &'static str,
    pub(super) video: &'static str,
    pub(super) video_options: &'static str,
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
        video: "libx264",
        video_options: "-preset veryfast -crf 18",
        audio: "aac",
        audio_lead: 0.0,
        joining_options: "-b:a 160k -aac_coder fast -movflags +faststart",
    };

    pub(in crate::video) const WEBM: Self = Self {
        container: "webm",
        video: "libvpx-vp9",
        video_options: "-deadline realtime -cpu-used 7 -row-mt 1 -crf 24 -b:v 0",
        audio: "libopus",
        audio_lead: 0.0065,
        joining_options: "-b:a 128k",
    };
}
