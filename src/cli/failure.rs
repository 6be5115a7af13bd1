//! How a command fails, and with which exit status.

use super::output;
use crate::{files::FileError, scene::SceneError, script::ScriptError};
use std::{io, process::ExitCode};

#[derive(Debug)]
pub(super) enum Failure {
    /// The arguments or a file are wrong: exit status 2.
    BadInput(String),
    /// Any other error: exit status 1.
    Other(String),
    /// The result, which is already printed, says that a program failed its check: exit status 1.
    Verdict,
    /// The reader of standard output closed it early, as `head` does: exit status 0.
    ClosedPipe,
}

impl Failure {
    /// Adds a line to an error about the input.
    pub(super) fn with_line(self, line: String) -> Self {
        let Self::BadInput(error) = self else { return self };
        Self::BadInput(format!("{error}\n{line}"))
    }

    #[cfg(not(feature = "game"))]
    pub(super) const WITHOUT_GAME: &str = "this build draws nothing: build with the `game` feature";

    pub(super) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::BadInput(message) => (message, 2),
            Self::Other(message) => (message, 1),
            Self::Verdict => return ExitCode::FAILURE,
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        output::to_stderr("error", message);
        ExitCode::from(status)
    }

    #[cfg(not(feature = "game"))]
    pub(super) fn without_game() -> Self {
        Self::Other(Self::WITHOUT_GAME.to_owned())
    }

    pub(super) fn from_writing(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write the result: {error}")),
        }
    }
}

impl From<ScriptError> for Failure {
    fn from(error: ScriptError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<SceneError> for Failure {
    fn from(error: SceneError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::BadInput(error.to_string())
    }
}
