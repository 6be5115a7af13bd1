//! The output formats, and how a path selects one.

use super::VideoError;
use crate::{
    files::text::printable,
    message::{Explain, message},
    names,
};
use std::path::{self, Path};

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

    pub(crate) fn of(path: &Path) -> Result<Self, VideoError> {
        if path.to_string_lossy().ends_with(path::is_separator) || path.is_dir() {
            return Ok(Self::Frames);
        }
        let extension = path.extension().filter(|extension| !extension.is_empty());
        let missing = || message!("video-no-extension", path = printable(&path.to_string_lossy()));
        let extension =
            extension.ok_or_else(|| VideoError::BadRequest(missing()))?.to_string_lossy();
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

    /// MP4 and WebM store one colour for every 2×2 pixels.
    pub(super) fn needs_even_sides(self) -> bool {
        matches!(self, Self::Mp4 | Self::WebM)
    }
}
