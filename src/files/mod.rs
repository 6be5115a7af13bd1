//! Reads boards and fields from files, however they were typed or saved.
//!
//! `text` turns bytes into text, `grid` turns text into rows of numbers, and `board` and `field`
//! give those rows their meaning. Nothing is guessed silently: a reader notes it or refuses.

pub(crate) mod atomic;
mod board;
pub(crate) mod csv;
pub(crate) mod disk;
pub(crate) mod download;
mod error;
mod field;
mod grid;
pub(crate) mod inputs;
mod open;
mod paths;
pub(crate) mod picture;
pub(crate) mod source;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod text;
pub(crate) mod toml;
mod typed;

use crate::{
    farm::Field,
    message::{Explain, Message},
    tiles::Board,
};
pub use error::GridError;
use error::ParseError;
use grid::ParsedRows;
pub(crate) use open::{FileError, open_board, open_field};
pub(crate) use paths::{about, display_name, file_name, folder_of, is_listed, is_standard_input};
pub(crate) use typed::typed_path;

/// A board or field that was read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading<T> {
    /// The board or field.
    pub value: T,
    /// Each guess that the reader made, such as to skip a title line.
    pub notes: Vec<String>,
}

/// Like [`Reading`], but with notes that can be translated.
#[derive(Debug)]
pub(crate) struct WithNotes<T> {
    pub(crate) value: T,
    pub(crate) notes: Vec<Message>,
}

impl<T> WithNotes<T> {
    fn in_english(self) -> Reading<T> {
        Reading { value: self.value, notes: self.notes.iter().map(Message::to_string).collect() }
    }
}

/// Reads a square grid of tiles. As in the online judge's format, its side N may come first.
pub fn read_board(bytes: &[u8]) -> Result<Reading<Board>, GridError> {
    parse_board(bytes).map(WithNotes::in_english)
}

/// Reads rows of sizes, the northmost first.
pub fn read_field(bytes: &[u8]) -> Result<Reading<Field>, GridError> {
    parse_field(bytes).map(WithNotes::in_english)
}

/// Like [`read_board`], but the notes can be translated.
pub(crate) fn parse_board(bytes: &[u8]) -> Result<WithNotes<Board>, GridError> {
    parse(bytes, board::interpret)
}

/// Like [`read_field`], but the notes can be translated.
pub(crate) fn parse_field(bytes: &[u8]) -> Result<WithNotes<Field>, GridError> {
    parse(bytes, field::interpret)
}

/// Takes the steps that boards and fields share, and lets `interpret` give the rows their meaning.
fn parse<T>(
    bytes: &[u8],
    interpret: fn(ParsedRows, &mut Vec<Message>) -> Result<T, ParseError>,
) -> Result<WithNotes<T>, GridError> {
    if bytes.len() > text::MAX_FILE_BYTES {
        return Err(ParseError::at(0, text::LoadError::TooLarge.message()).locate(""));
    }
    let text = text::decode(bytes);
    let text = grid::without_full_width(&text);
    let text = grid::without_comments(&text);
    let mut notes = Vec::new();
    let value = ParsedRows::parse(&text, &mut notes)
        .and_then(|grid| interpret(grid, &mut notes))
        .map_err(|error| error.locate(&text))?;
    Ok(WithNotes { value, notes })
}
