//! Why a recording was refused or failed, and what to do about it.

use super::Resolution;
use crate::{
    UnknownName,
    files::text::printable,
    message::{Explain, Message, message},
};
use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum VideoError {
    UnknownExtension(#[from] UnknownName),
    NoExtension(PathBuf),
    Resolution(#[from] super::settings::SettingError),
    /// Found before the first frame.
    Unwritable {
        path: PathBuf,
        cause: io::Error,
    },
    Write {
        path: PathBuf,
        cause: io::Error,
    },

    NoFfmpeg(io::Error),
    NoEncoder(&'static str),
    Ffmpeg(Message),

    FrameSize {
        found: usize,
        resolution: Resolution,
    },
    NoFrames,
    Stopped,
    Start(io::Error),
}

impl Explain for VideoError {
    fn message(&self) -> Message {
        match self {
            Self::UnknownExtension(unknown) => unknown.message(),
            Self::NoExtension(path) => message!("video-no-extension", path = shown(path)),
            Self::Resolution(setting) => setting.message(),
            Self::Unwritable { path, cause } => {
                let (path, remedy) = (shown(path), remedy(cause));
                message!("video-unwritable", path, cause = cause.message(), remedy)
            }
            Self::Write { path, cause } => {
                let (path, remedy) = (shown(path), remedy(cause));
                message!("video-unfinished", path, cause = cause.message(), remedy)
            }
            Self::NoFfmpeg(cause) => message!("video-no-ffmpeg", cause = cause.message()),
            &Self::NoEncoder(encoder) => message!("video-no-encoder", encoder),
            Self::Ffmpeg(cause) => message!("video-ffmpeg-failed", cause = cause.clone()),
            Self::FrameSize { found, resolution } => {
                message!("video-frame-size", found, resolution = resolution.to_string())
            }
            Self::NoFrames => message!("video-no-frames"),
            Self::Stopped => message!("video-encoder-stopped"),
            Self::Start(cause) => message!("video-cannot-start", cause = cause.message()),
        }
    }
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

fn remedy(cause: &io::Error) -> Message {
    match cause.kind() {
        _ if is_full(cause) => message!("video-free-space"),
        ErrorKind::NotFound => message!("video-make-folder"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            message!("video-choose-writable")
        }
        _ => message!("video-choose-another"),
    }
}
