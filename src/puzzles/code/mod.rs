//! Share codes: a board, a field or a puzzle as one short word. `docs/saves.md` has the layout.

mod base32;
mod layout;
#[cfg(test)]
mod tests;

use super::Puzzle;
use crate::{
    farm::Field,
    message::{Explain, Message, message},
    tiles::Board,
};
use base32::{Reader, Writer};

const PREFIX: &str = "TF";
const VERSION: &str = "1";

/// What a share code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shared {
    Board(Board),
    Field(Field),
    Puzzle(Puzzle),
}

/// Why something that looks like a share code cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum CodeError {
    NewerVersion,
    StrangeLetter(char),
    /// The checksum is wrong or missing.
    Mistyped,
    /// The checksum is right, but the bits hold nothing valid.
    Malformed,
    /// It holds a puzzle for which no par could be found.
    Unproven,
}

impl Explain for CodeError {
    fn message(&self) -> Message {
        match *self {
            Self::NewerVersion => message!("share-newer"),
            Self::StrangeLetter(letter) => message!("share-strange-letter", letter),
            Self::Mistyped => message!("share-mistyped"),
            Self::Malformed => message!("share-malformed"),
            Self::Unproven => message!("share-unproven"),
        }
    }
}

impl Shared {
    pub(crate) fn code(&self) -> String {
        let mut writer = Writer::default();
        layout::write(self, &mut writer);
        format!("{PREFIX}{VERSION}-{}", writer.finish())
    }

    /// Opens the first valid code in `text`, or else returns the error of the first invalid one. A
    /// code holds no par, so a puzzle is solved here, with a cap on the work.
    pub(crate) fn find_in(text: &str) -> Option<Result<Self, CodeError>> {
        let text = text.to_ascii_uppercase();
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        let checked = words.filter_map(version_and_letters).map(|(version, letters)| {
            if version == VERSION { Reader::new(letters) } else { Err(CodeError::NewerVersion) }
        });
        // `false` sorts first, so this picks the first valid code, or else the first error.
        let reader = checked.min_by_key(Result::is_err)?;
        Some(reader.and_then(layout::read))
    }
}

/// Finds a code such as `TF1-ABC` among words joined by dashes, and returns `("1", "ABC")`.
fn version_and_letters(word: &str) -> Option<(&str, &str)> {
    let parts = word.split('-');
    parts.clone().zip(parts.skip(1)).find_map(|(head, letters)| {
        let version = head.strip_prefix(PREFIX)?;
        version.parse::<u16>().is_ok_and(|number| number > 0).then_some((version, letters))
    })
}
