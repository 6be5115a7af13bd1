//! Loads, decodes and saves text files.

use super::disk;
pub(crate) use crate::message::quote::{excerpt, is_unprintable, printable};
use crate::message::{Explain, Message, message};
use std::{
    io::{self, Read},
    path::Path,
};

/// The most bytes that a board, field, scene or script may have.
pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

/// A file's bytes, or why they could not be loaded.
pub(crate) type Loaded = Result<Vec<u8>, LoadError>;

/// Why a file could not be loaded.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum LoadError {
    TooLarge,
    Missing,
    Folder,
    Unreadable(io::Error),
}

impl Explain for LoadError {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!("file-too-large"),
            Self::Missing => message!("file-missing"),
            Self::Folder => message!("file-is-folder"),
            Self::Unreadable(cause) => message!("file-unreadable", cause = cause.message()),
        }
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error),
        }
    }
}

/// Reads no further than the limit, so an endless pipe is refused too.
pub(crate) fn read_capped(source: impl Read) -> Loaded {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(LoadError::TooLarge) } else { Ok(bytes) }
}

/// Reads a whole file of at most [`MAX_FILE_BYTES`].
pub(crate) fn load(path: &Path) -> Loaded {
    // Check for a folder first: opening one on Windows gives only "access denied".
    if disk::is_folder(path) { Err(LoadError::Folder) } else { read_capped(disk::open(path)?) }
}

/// Reads a file up to one byte past `most_bytes`, so that the caller can tell if it is too large.
pub(crate) fn load_up_to(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = disk::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes));
    read.map_err(|error| LoadError::from(error).message())?;
    Ok(bytes)
}

/// Like [`load`], but the path `-` is standard input.
pub(crate) fn load_or_standard_input(path: &Path) -> Loaded {
    if super::is_standard_input(path) { read_capped(io::stdin()) } else { load(path) }
}

pub(crate) fn save(path: &Path, text: &str) -> io::Result<()> {
    disk::save(path, text.as_bytes())
}

/// Decodes UTF-8, or UTF-16 if a byte-order mark says so, and turns `\r\n` and `\r` into `\n`.
/// Undecodable bytes become U+FFFD, which the readers allow only in a title or a comment.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Returns the line and the column, both from 1, of a byte offset. Columns count characters.
pub(crate) fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let column = before.chars().rev().take_while(|&character| character != '\n').count();
    (1 + before.matches('\n').count(), 1 + column)
}
