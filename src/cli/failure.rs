//! How a command fails, and with which exit status.

use crate::{
    files::{FileError, text::printable},
    message::Message,
    scene::SceneError,
    script::ScriptError,
};
use std::io;

/// Why a command stopped early, which decides the process's exit status.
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

    /// Makes an error about the input, with whatever it quotes made safe for a terminal.
    pub(super) fn bad_input(cause: Message) -> Self {
        Self::BadInput(cause.map_texts(printable).to_string())
    }

    #[cfg(not(feature = "game"))]
    pub(super) fn without_game() -> Self {
        Self::Other(Self::WITHOUT_GAME.to_owned())
    }

    /// Makes the failure for an error in writing to standard output.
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
