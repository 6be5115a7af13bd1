//! The output formats, and how a path selects one.

use super::VideoError;
use crate::{
    files::text::printable,
    message::{Explain, message},
    names,
};
use std::path::{self, Path};

/// The kind of file, or folder, that a recording makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Mp4,
    WebM,
    Gif,
    /// The last frame alone.
    Png,
    /// A folder of numbered PNG files.
    Frames,
}

impl Format {
    const FILES: [Self; 4] = [Self::Mp4, Self::WebM, Self::Gif, Self::Png];

    /// Returns the format that `path` asks for: numbered frames for a folder, or else by its
    /// extension.
    pub(crate) fn of(path: &Path) -> Result<Self, VideoError> {
        if path.to_string_lossy().ends_with(path::is_separator) || path.is_dir() {
            return Ok(Self::Frames);
        }
        let extension = path.extension().filter(|extension| !extension.is_empty());
        let missing = || message!("video-no-extension", path = printable(&path.to_string_lossy()));
        let Some(extension) = extension else { return Err(VideoError::BadRequest(missing())) };
        let extension = extension.to_string_lossy();
        names::find("name-of-video-format", &extension, &Self::FILES, Self::extension)
            .map_err(|unknown| VideoError::BadRequest(unknown.message()))
    }

    /// Returns the extension of the file, or of each file in the folder.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::WebM => "webm",
            Self::Gif => "gif",
            Self::Png | Self::Frames => "png",
        }
    }

    /// Whether the width and height must be even. MP4 and WebM store one colour for every 2×2
    /// pixels.
    pub(super) fn needs_even_sides(self) -> bool {
        matches!(self, Self::Mp4 | Self::WebM)
    }
}
