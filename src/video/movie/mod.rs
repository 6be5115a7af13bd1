//! MP4 and WebM, through ffmpeg.
//!
//! A process has only one standard input, so ffmpeg runs twice. The first run encodes the streamed
//! pictures while the sound goes to a file, and the second joins the two. Both work on fixed names
//! inside the staging folder, so ffmpeg never has to parse the video's path.

mod chapters;
mod choice;
mod codecs;
mod ffmpeg;
mod mix;
mod side_file;
mod soundtrack;
mod subtitles;
mod yuv;

use super::{Encoder, Frame, Output, Picture, VideoError, VoiceLengths, Written, staging::Staging};
use chapters::Chapters;
use choice::Encoding;
pub(super) use codecs::Codecs;
pub(super) use ffmpeg::Ffmpeg;
use ffmpeg::Process;
use mix::{Mix, Mixer};
use soundtrack::Soundtrack;
use subtitles::Subtitles;
use yuv::Yuv420;

const PICTURES: &str = "pictures";
const SOUND: &str = "sound";
const JOINED: &str = "joined";

/// Far more than a title needs, and well within what a command line holds.
const MAX_TITLE_CHARACTERS: usize = 500;

/// Returns ffmpeg's version and the encoders to use, or an error if either is missing.
pub(crate) fn find_ffmpeg() -> Result<String, VideoError> {
    let ffmpeg = Ffmpeg::default();
    let encoder = |codecs| {
        let encoding = Encoding::choose(&ffmpeg, codecs, Default::default(), Default::default());
        encoding.map(|encoding| encoding.encoder.name)
    };
    let (mp4, webm) = (encoder(Codecs::MP4)?, encoder(Codecs::WEBM)?);
    Ok(format!("{}, with {mp4} for MP4 and {webm} for WebM", ffmpeg.version()?))
}

pub(super) struct Movie {
    // Fields are dropped in order: ffmpeg must have ended before its folder is removed.
    pictures: Process,
    soundtrack: Soundtrack,
    mix: Option<Mix>,
    staging: Staging,
    subtitles: Subtitles,
    chapters: Chapters,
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
        let Output { path, resolution, rate, title, sound } = output;
        let staging = Staging::for_file(path)?;
        let encoding = Encoding::choose(&ffmpeg, codecs, *resolution, *rate)?;
        let options = format!("{} -f {} {PICTURES}", encoding.options(), codecs.container);
        let title = title.replace(char::is_control, " ");
        let has_own_sound = sound.music.iter().chain(&sound.voice).chain(&sound.clips).count() > 0;
        let mixer = Mixer { ffmpeg: &ffmpeg, staging: &staging };
        Ok(Self {
            mix: has_own_sound.then(|| Mix::open(sound, mixer)).transpose()?,
            chapters: Chapters::new(*rate, &title),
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

    fn join_pictures_and_sound(&mut self) -> Result<(), VideoError> {
        let effects = format!("{} -i {SOUND}", Soundtrack::ffmpeg_options());
        let mixer = Mixer { ffmpeg: &self.ffmpeg, staging: &self.staging };
        let sound = match self.mix.take() {
            Some(mix) => mix.finish(&effects, self.soundtrack.samples(), mixer)?,
            None => effects,
        };
        let Codecs { container, audio, audio_lead, joining_options, .. } = self.codecs;
        let options = format!(
            "-f {container} -i {PICTURES} -itsoffset {audio_lead} {sound} \
             -c:v copy -c:a {audio} {joining_options} -f {container}"
        );
        let title = format!("title={}", self.title);
        let arguments = options.split_whitespace().chain(["-metadata", &title, JOINED]);
        self.ffmpeg.start(self.staging.folder(), arguments)?.finish()
    }
}

impl Encoder for Movie {
    fn voices(&self) -> VoiceLengths {
        self.mix.as_ref().map(|mix| mix.lengths.clone()).unwrap_or_default()
    }

    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError> {
        if picture == Picture::New {
            self.latest.convert(&frame.pixels);
        }
        self.pictures.feed(self.latest.bytes())?;
        self.subtitles.add_frame(frame.caption.as_deref());
        if let Some(title) = &frame.starts.chapter {
            self.chapters.add(self.soundtrack.frames(), title);
        }
        if let (Some(mix), Some(clip)) = (&mut self.mix, frame.starts.clip) {
            let started = mix.start_clip(clip, self.soundtrack.samples(), &self.staging);
            started.map_err(|cause| self.staging.failure(cause))?;
        }
        self.soundtrack.add_frame(&frame.cues).map_err(|cause| self.staging.failure(cause))
    }

    fn finish(mut self: Box<Self>) -> Result<Written, VideoError> {
        self.pictures.finish()?;
        self.soundtrack.finish().map_err(|cause| self.staging.failure(cause))?;
        self.join_pictures_and_sound()?;
        let Self { soundtrack, staging, subtitles, chapters, .. } = *self;
        // Windows will not remove a folder that holds an open file.
        drop(soundtrack);
        // The video goes first, so that no trouble with the files beside it can cost it.
        let mut written = Written::from(staging.publish(JOINED)?);
        side_file::update(&mut written, "srt", subtitles.to_srt());
        side_file::update(&mut written, "chapters.txt", chapters.to_text());
        Ok(written)
    }
}
