//! What each container holds, in ffmpeg's words. The presets are fast ones, because the encoder
//! may share two cores with a software renderer.

#[derive(Clone, Copy, Debug)]
pub(in crate::video) struct Codecs {
    pub(super) container: &'static str,
    pub(super) video: &'static str,
    pub(super) video_options: &'static str,
    pub(super) audio: &'static str,
    /// Seconds by which the audio encoder starts early. Unless the sound is moved on by as much,
    /// WebM moves the first picture off zero to make room.
    pub(super) audio_lead: f64,
    /// For the audio encoder and the finished container.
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
