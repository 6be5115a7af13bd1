//! A user's music or speech. Raw sound takes 23 MB a minute, so only what is heard is decoded.

use super::mixer::{Mixer, SAMPLE_BYTES, raw_format};
use crate::{
    files::{self, display_name, text::LoadError},
    message::{Explain, Message, message},
    video::VideoError,
};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// A length is measured on a rough copy, of one byte a millisecond.
const ROUGH_BYTES_PER_SECOND: u32 = 1000;

/// A file that is known to hold sound.
pub(super) struct SoundFile {
    /// The path as the user gave it, for messages.
    name: PathBuf,
    /// Where to read it, which for a pipe is a copy.
    path: PathBuf,
    /// The sound's length, as far as it was measured.
    pub(super) seconds: f64,
}

impl SoundFile {
    /// Decodes about `most_seconds` of the file, since the length in its header may be wrong.
    pub(super) fn open(name: &Path, most_seconds: u32, mixer: Mixer) -> Result<Self, VideoError> {
        let unreadable = |cause: io::Error| {
            VideoError::BadRequest(files::about(name, LoadError::from(cause).message()))
        };
        let path = readable_twice(name, mixer.staging.folder()).map_err(unreadable)?;
        let mut sound = Self { name: name.to_owned(), path, seconds: 0.0 };
        let format = format!("-f u8 -ar {ROUGH_BYTES_PER_SECOND} -ac 1");
        let most_bytes = most_seconds * ROUGH_BYTES_PER_SECOND;
        sound.convert(&format, most_bytes.into(), "rough", mixer)?;
        let rough = fs::metadata(mixer.staging.folder().join("rough"));
        let bytes = rough.map_err(|cause| mixer.staging.failure(cause))?.len();
        if bytes == 0 {
            return Err(sound.refusal(message!("video-sound-empty")));
        }
        sound.seconds = bytes as f64 / f64::from(ROUGH_BYTES_PER_SECOND);
        Ok(sound)
    }

    /// Writes the sound's first `samples`, and perhaps a few more, to the staged file `to` at this
    /// loudness.
    pub(super) fn decode(
        &self,
        samples: u64,
        to: &str,
        loudness: f64,
        mixer: Mixer,
    ) -> Result<(), VideoError> {
        self.convert(&raw_format(), samples * SAMPLE_BYTES, "decoded", mixer)?;
        mixer.level("decoded", to, loudness, "")
    }

    /// Writes about `bytes` of the sound, in `format`, to the staged file `to`. The limit is a size
    /// and not a time, because the timestamps of joined files jump.
    fn convert(&self, format: &str, bytes: u64, to: &str, mixer: Mixer) -> Result<(), VideoError> {
        let options = format!("-map 0:a:0 -fs {bytes} {format} -y {to}");
        match mixer.ffmpeg.convert(mixer.staging.folder(), &self.path, &options) {
            Err(VideoError::Ffmpeg(cause)) => Err(self.refusal(cause)),
            other => other,
        }
    }

    /// Returns the error that this file cannot be read as sound.
    fn refusal(&self, cause: Message) -> VideoError {
        VideoError::BadRequest(message!("video-not-sound", path = display_name(&self.name), cause))
    }
}

/// Returns a path with the bytes of `file`. Those of a pipe are first copied into `folder`.
#[cfg(unix)]
fn readable_twice(file: &Path, folder: &Path) -> io::Result<PathBuf> {
    use std::{io::Read, os::unix::fs::FileTypeExt};
    /// The largest that a WAV file can be. It keeps an endless pipe from filling the disk.
    const MOST_BYTES: u64 = 1 << 32;
    if !file.metadata()?.file_type().is_fifo() {
        return file.canonicalize();
    }
    let (mut copy, path) = tempfile::NamedTempFile::new_in(folder)?.keep()?;
    io::copy(&mut fs::File::open(file)?.take(MOST_BYTES), &mut copy)?;
    Ok(path)
}

#[cfg(not(unix))]
fn readable_twice(file: &Path, _folder: &Path) -> io::Result<PathBuf> {
    file.canonicalize()
}
