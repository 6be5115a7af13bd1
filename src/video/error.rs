//! Why a recording was refused or failed, and what to do about it.

use super::Resolution;
use crate::{
    files::display_name,
    message::{Explain, Message, message},
};
use std::{
    io::{self, ErrorKind},
    path::PathBuf,
};

/// Everything that can refuse a recording or end it early.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum VideoError {
    /// The request itself is wrong, as with an unknown format or an unreadable sound file.
    BadRequest(Message),
    /// The path was refused before the first frame.
    Unwritable(PathBuf, io::Error),
    /// Writing failed after the recording had begun.
    Write(PathBuf, io::Error),

    NoFfmpeg(io::Error),
    /// ffmpeg was built without the encoder, or all of the encoders, named here.
    NoEncoder(String),
    /// None of the listed encoders works. This is the best of them, and why it failed.
    BrokenEncoder(&'static str, Message),
    Ffmpeg(Message),

    FrameSize {
        found: usize,
        resolution: Resolution,
    },
    NoFrames,
    /// The encoder was given work after it had stopped.
    Stopped,
    /// A thread panicked.
    Crashed(Message),
    /// Something that the recording needs, such as a thread, could not be started.
    Start(io::Error),
}

impl Explain for VideoError {
    fn message(&self) -> Message {
        match self {
            Self::BadRequest(message) | Self::Crashed(message) => message.clone(),
            Self::Unwritable(path, cause) => {
                let path = display_name(path);
                let remedy = remedy(cause);
                message!("video-unwritable", path, cause = cause.message(), remedy)
            }
            Self::Write(path, cause) => {
                let path = display_name(path);
                let remedy = remedy(cause);
                message!("video-unfinished", path, cause = cause.message(), remedy)
            }
            Self::NoFfmpeg(cause) => message!("video-no-ffmpeg", cause = cause.message()),
            Self::NoEncoder(encoder) => message!("video-no-encoder", encoder),
            Self::BrokenEncoder(encoder, cause) => {
                message!("video-broken-encoder", encoder = *encoder, cause = cause.clone())
            }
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
    /// Whether the request is at fault (exit status 2), as opposed to the machine (status 1).
    pub(crate) fn is_bad_input(&self) -> bool {
        match self {
            Self::BadRequest(_) => true,
            Self::Unwritable(_, cause) => !is_full(cause),
            _ => false,
        }
    }
}

fn is_full(cause: &io::Error) -> bool {
    matches!(cause.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

/// Returns advice on what to do about a file that cannot be written.
fn remedy(cause: &io::Error) -> Message {
    if is_full(cause) {
        return message!("video-free-space");
    }
    match cause.kind() {
        ErrorKind::NotFound => message!("video-make-folder"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            message!("video-choose-writable")
        }
        _ => message!("video-choose-another"),
    }
}
