//! Why a recording was refused or failed, and what to do about it.

use super::Resolution;
use crate::{UnknownName, files::text::printable};
use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

const WITHOUT_FFMPEG: &str = "or record a .gif, a .png or a folder of frames, which need nothing";

#[derive(Debug, thiserror::Error)]
pub(crate) enum VideoError {
    #[error(transparent)]
    UnknownExtension(#[from] UnknownName),
    #[error(
        "`{}` does not say which format: end it in .mp4, .webm, .gif or .png, or in / for frames",
        shown(.0)
    )]
    NoExtension(PathBuf),
    #[error(transparent)]
    Resolution(#[from] super::settings::SettingError),
    /// Found before the first frame.
    #[error("cannot write `{}`: {cause}; {}", shown(.path), remedy(.cause))]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("could not finish `{}`: {cause}; {}", shown(.path), remedy(.cause))]
    Write { path: PathBuf, cause: io::Error },

    #[error(
        "MP4 and WebM need ffmpeg, which cannot be run ({0}); install it (`apt install ffmpeg`, \
         `brew install ffmpeg` or `winget install ffmpeg`), {WITHOUT_FFMPEG}"
    )]
    NoFfmpeg(io::Error),
    #[error("this ffmpeg has no `{0}` encoder; install a full build of ffmpeg, {WITHOUT_FFMPEG}")]
    NoEncoder(&'static str),
    #[error("ffmpeg failed: {0}")]
    Ffmpeg(String),

    #[error("a frame of {found} bytes is not {resolution} in RGBA")]
    FrameSize { found: usize, resolution: Resolution },
    #[error("there are no frames to record")]
    NoFrames,
    #[error("the encoder has stopped")]
    Stopped,
    #[error("cannot start the recording: {0}")]
    Start(io::Error),
}

impl VideoError {
    /// Whether what was asked for is at fault (exit status 2), and not the machine (1).
    pub(crate) fn is_bad_input(&self) -> bool {
        match self {
            Self::UnknownExtension(_) | Self::NoExtension(_) | Self::Resolution(_) => true,
            Self::Unwritable { cause, .. } => !is_full(cause),
            _ => false,
        }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn is_full(cause: &io::Error) -> bool {
    matches!(cause.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

fn remedy(cause: &io::Error) -> &'static str {
    match cause.kind() {
        _ if is_full(cause) => "free some space, or choose another disk",
        ErrorKind::NotFound => "make its folder first, or choose another",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "choose a place that you may write to"
        }
        _ => "choose another path",
    }
}
