//! From a file's bytes to text, however it was saved.

pub(crate) use crate::message::quote::{excerpt, is_unprintable, printable};
use crate::message::{Explain, Message, message};
use std::io::{self, Read};

/// The most bytes that a board, field, scene or script may have.
pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

/// Why a file's bytes could not be had.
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
            io::ErrorKind::IsADirectory => Self::Folder,
            _ => Self::Unreadable(error),
        }
    }
}

/// Reads no further than the limit, so an endless pipe is refused too.
pub(crate) fn read_capped(source: impl Read) -> Result<Vec<u8>, LoadError> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(LoadError::TooLarge) } else { Ok(bytes) }
}

pub(crate) fn load(path: &std::path::Path) -> Result<Vec<u8>, LoadError> {
    read_capped(std::fs::File::open(path)?)
}

pub(crate) fn load_or_standard_input(path: &std::path::Path) -> Result<Vec<u8>, LoadError> {
    if super::is_standard_input(path) { read_capped(io::stdin()) } else { load(path) }
}

/// Writes beside `path` and then renames, so that a failure leaves the old file whole.
pub(crate) fn save(path: &std::path::Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let mut builder = tempfile::Builder::new();
    // Made as an ordinary file, so that it gets the usual permissions and not a temporary one's.
    let mut draft = builder
        .prefix(".tilefarm-")
        .make_in(path.parent().unwrap_or(&path), |draft| std::fs::File::create_new(draft))?;
    io::Write::write_all(&mut draft, text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// UTF-8 or UTF-16 as text with `\n` line ends and no byte-order mark.
/// Bytes that are neither become U+FFFD, which only a title or a comment may hold.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks::<2>();
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units) + if odd_byte.is_empty() { "" } else { "\u{fffd}" }
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => utf8(bytes),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn utf8(bytes: &[u8]) -> String {
    let pieces = bytes.utf8_chunks().flat_map(|chunk| {
        let stand_in = match chunk.invalid() {
            [] => "",
            // The non-breaking space of Windows-1252, which looks like any other in an editor.
            [0xa0] => "\u{a0}",
            _ => "\u{fffd}",
        };
        [chunk.valid(), stand_in]
    });
    pieces.collect()
}

/// The line and the column, both from 1, of a byte offset. A column is a character.
pub(crate) fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let column = before.chars().rev().take_while(|&character| character != '\n').count();
    (1 + before.matches('\n').count(), 1 + column)
}
