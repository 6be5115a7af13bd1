//! MP4 and WebM, through ffmpeg.
//!
//! A process has only one standard input, so ffmpeg runs twice. The first run encodes the streamed
//! pictures while the sound goes to a file, and the second joins the two. Both work on fixed names
//! inside the staging folder, so ffmpeg never has to parse a user's path.

mod codecs;
mod ffmpeg;
mod soundtrack;
mod subtitles;
mod yuv;

use super::{Encoder, Frame, Output, Picture, Resolution, VideoError, staging::Staging};
pub(super) use codecs::Codecs;
pub(super) use ffmpeg::Ffmpeg;
use ffmpeg::Process;
use soundtrack::Soundtrack;
use std::path::PathBuf;
use subtitles::Subtitles;
use yuv::Yuv420;

const PICTURES: &str = "pictures";
const SOUND: &str = "sound";
const SUBTITLES: &str = "subtitles";
const JOINED: &str = "joined";

/// Far more than a title needs, and well within what a command line holds.
const MAX_TITLE_CHARACTERS: usize = 500;

/// Returns ffmpeg's version, or an error if it is missing or lacks an encoder.
pub(crate) fn find_ffmpeg() -> Result<String, VideoError> {
    let ffmpeg = Ffmpeg::default();
    for codecs in [Codecs::MP4, Codecs::WEBM] {
        ffmpeg.check_encoders([codecs.video, codecs.audio])?;
    }
    Ok(format!("{}, with the encoders for MP4 and WebM", ffmpeg.version()?))
}

pub(super) struct Movie {
    // Fields are dropped in order: ffmpeg must have ended before its folder is removed.
    pictures: Process,
    soundtrack: Soundtrack,
    staging: Staging,
    subtitles: Subtitles,
    latest: Yuv420,
    ffmpeg: Ffmpeg,
    codecs: Codecs,
    title: String,
}

impl Movie {
    pub(super) fn open(
        output: &Output,
        codecs: Codecs,
        ffmpeg: Ffmpeg,
    ) -> Result<Self, VideoError> {
        let Output { path, resolution, rate, title } = output;
        let staging = Staging::for_file(path)?;
        ffmpeg.check_encoders([codecs.video, codecs.audio])?;
        let Resolution { width, height } = resolution;
        let Codecs { container, video, video_options, .. } = codecs;
        let options = format!(
            "-f rawvideo -video_size {width}x{height} -framerate {rate} {colours} -i pipe:0 \
             -c:v {video} {video_options} {colours} -f {container} {PICTURES}",
            colours = Yuv420::FFMPEG_OPTIONS,
        );
        let title = title.replace(char::is_control, " ");
        Ok(Self {
            pictures: ffmpeg.start(staging.folder(), options.split_whitespace())?,
            soundtrack: Soundtrack::new(staging.create(SOUND)?, *rate),
            staging,
            subtitles: Subtitles::new(*rate),
            latest: Yuv420::new(*resolution),
            ffmpeg,
            codecs,
            title: title.chars().take(MAX_TITLE_CHARACTERS).collect(),
        })
    }

    fn join_pictures_and_sound(&self) -> Result<(), VideoError> {
        let Codecs { container, audio, audio_lead, joining_options, .. } = self.codecs;
        let options = format!(
            "-f {container} -i {PICTURES} {} -itsoffset {audio_lead} -i {SOUND} \
             -c:v copy -c:a {audio} {joining_options} -f {container}",
            Soundtrack::ffmpeg_options(),
        );
        let title = format!("title={}", self.title);
        let arguments = options.split_whitespace().chain(["-metadata", &title, JOINED]);
        self.ffmpeg.start(self.staging.folder(), arguments)?.finish()
    }
}

impl Encoder for Movie {
    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError> {
        if picture == Picture::New {
            self.latest.convert(&frame.pixels);
        }
        self.pictures.feed(self.latest.bytes())?;
        self.subtitles.add_frame(frame.caption.as_deref());
        self.soundtrack.add_frame(&frame.cues).map_err(|cause| self.staging.failure(cause))
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<PathBuf>, VideoError> {
        self.pictures.finish()?;
        self.soundtrack.finish().map_err(|cause| self.staging.failure(cause))?;
        self.join_pictures_and_sound()?;
        let Self { soundtrack, staging, subtitles, .. } = *self;
        // Windows will not remove a folder that holds an open file.
        drop(soundtrack);
        let mut written = Vec::new();
        if let Some(srt) = subtitles.to_srt() {
            let path = staging.target().with_extension("srt");
            staging.write(SUBTITLES, srt.as_bytes())?;
            staging.move_to(SUBTITLES, &path)?;
            written.push(path);
        }
        written.insert(0, staging.publish(JOINED)?);
        Ok(written)
    }
}
