//! MP4 and WebM, through ffmpeg.
//!
//! A process has only one standard input, so ffmpeg runs twice. The first run encodes the streamed
//! pictures while the sound goes to a file, and the second joins the two. Both work on fixed names
//! inside the staging folder, so ffmpeg never has to parse the path that it writes to.

mod chapters;
mod choice;
mod codecs;
mod ffmpeg;
mod mix;
mod mixer;
mod side_file;
mod sound_file;
mod spans;
mod subtitles;
mod yuv;

use super::{
    Encoder, Frame, Output, Picture, StepStart, VideoError, VoiceLengths, Written,
    soundtrack::{SAMPLE_RATE, Soundtrack},
    staging::{Staging, refuse_input},
};
use crate::{files::inputs, message::message};
use chapters::Chapters;
use choice::Encoding;
pub(super) use codecs::Codecs;
pub(super) use ffmpeg::Ffmpeg;
use ffmpeg::Process;
use mix::Mix;
use mixer::Mixer;
use side_file::SideFile;
use std::fs::File;
use subtitles::Subtitles;
use yuv::Yuv420;

const PICTURES: &str = "pictures";
const SOUND: &str = "sound";
const JOINED: &str = "joined";

/// A title is cut to this length, which is far more than it needs and well within what a command
/// line holds.
const MAX_TITLE_CHARACTERS: usize = 500;

/// Returns ffmpeg's version and the encoders to use, or an error if either is missing.
pub(crate) fn find_ffmpeg() -> Result<String, VideoError> {
    let ffmpeg = Ffmpeg::default();
    let encoder = |codecs| {
        let encoding = Encoding::choose(&ffmpeg, codecs, Default::default(), Default::default());
        encoding.map(|encoding| encoding.encoder.name)
    };
    let mp4 = encoder(Codecs::MP4)?;
    let webm = encoder(Codecs::WEBM)?;
    Ok(format!("{}, with {mp4} for MP4 and {webm} for WebM", ffmpeg.version()?))
}

/// The encoder of an MP4 or WebM file, with its sound, subtitles and chapters.
pub(super) struct Movie {
    // Fields are dropped in order: ffmpeg must have ended before its folder is removed.
    pictures: Process,
    soundtrack: Soundtrack<File>,
    mix: Option<Mix>,
    staging: Staging,
    subtitles: Subtitles,
    chapters: Chapters,
    /// The latest picture, which is fed again for each frame that does not change it.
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
        sound.files().for_each(inputs::remember);
        let staging = Staging::for_file(path)?;
        for ending in [side_file::SUBTITLES, side_file::CHAPTERS] {
            refuse_input(&path.with_extension(ending))?;
        }
        let encoding = Encoding::choose(&ffmpeg, codecs, *resolution, *rate)?;
        let options = format!("{} -f {} {PICTURES}", encoding.options(), codecs.container);
        let title = title.replace(char::is_control, " ");
        let has_own_sound = sound.files().next().is_some();
        let mixer = Mixer { ffmpeg: &ffmpeg, staging: &staging };
        let mix = if has_own_sound { Some(Mix::open(sound, mixer)?) } else { None };
        Ok(Self {
            mix,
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

    /// Begins the subtitle, chapter and voice clip of a scene's step.
    fn start_step(&mut self, starts: &StepStart) {
        self.subtitles.start_step();
        if let Some(title) = &starts.chapter {
            self.chapters.add(self.soundtrack.frames(), title);
        }
        if let (Some(mix), Some(clip)) = (&mut self.mix, starts.clip) {
            mix.start_clip(clip, self.soundtrack.samples());
        }
    }

    /// Makes the second run of ffmpeg, which also puts `comment` into the metadata.
    fn join_pictures_and_sound(&mut self, comment: &str) -> Result<(), VideoError> {
        let effects = format!("-f s16le -ar {SAMPLE_RATE} -ac 2 -i {SOUND}");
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
        let comment = format!("comment={comment}");
        let metadata = ["-metadata", &title, "-metadata", &comment];
        let arguments = options.split_whitespace().chain(metadata).chain([JOINED]);
        self.ffmpeg.start(self.staging.folder(), arguments)?.finish()
    }
}

impl Encoder for Movie {
    fn voices(&self) -> VoiceLengths {
        self.mix.as_ref().map(Mix::lengths).unwrap_or_default()
    }

    fn encode(&mut self, frame: &Frame, picture: Picture) -> Result<(), VideoError> {
        if picture == Picture::New {
            self.latest.convert(&frame.pixels);
        }
        self.pictures.feed(self.latest.bytes())?;
        if let Some(starts) = &frame.starts {
            self.start_step(starts);
        }
        self.subtitles.add_frame(frame.caption.as_deref());
        self.soundtrack.add_frame(&frame.cues).map_err(|cause| self.staging.failure(cause))
    }

    fn finish(mut self: Box<Self>) -> Result<Written, VideoError> {
        self.pictures.finish()?;
        self.soundtrack.finish().map_err(|cause| self.staging.failure(cause))?;
        let chapters = self.chapters.to_text(self.soundtrack.frames());
        let has_lost_chapters = chapters.is_none() && self.chapters.has_several();
        let beside = |ending, content| SideFile {
            path: self.staging.target().with_extension(ending),
            content,
        };
        let side_files = [
            beside(side_file::SUBTITLES, self.subtitles.to_srt()),
            beside(side_file::CHAPTERS, chapters),
        ];
        self.join_pictures_and_sound(&side_file::comment(&side_files))?;
        let older_metadata =
            self.ffmpeg.metadata(self.staging.target(), self.codecs.container).unwrap_or_default();
        let Self { soundtrack, staging, .. } = *self;
        // Windows will not remove a folder that holds an open file.
        drop(soundtrack);
        // The video goes first, so that no trouble with the files beside it can cost it.
        let mut written = Written::from(staging.publish(JOINED)?);
        for file in side_files {
            file.update(&older_metadata, &mut written);
        }
        if has_lost_chapters {
            written.add_note(message!(
                "video-too-few-chapters",
                count = chapters::LEAST_COUNT,
                seconds = chapters::LEAST_SECONDS
            ));
        }
        Ok(written)
    }
}
