//! Parses a script into Python's syntax tree, and highlights its text.

mod depth;
mod highlight;
mod parse_error;
mod scan;

pub(crate) use highlight::{Token, highlight};

use crate::{
    files::source,
    message::{Message, message},
};
use ruff_python_ast::Suite;
use scan::{FORM_FEED, NO_BREAK_SPACE, Piece};

#[derive(Debug)]
pub(super) struct SyntaxError {
    /// The byte offset in the file.
    pub(super) offset: u32,
    pub(super) message: Message,
}

impl SyntaxError {
    pub(super) fn new(offset: u32, message: Message) -> Self {
        Self { offset, message }
    }

    /// Makes the error for a Python feature that the game's language does not have.
    pub(super) fn unsupported(offset: u32, feature: Message) -> Self {
        Self::new(offset, message!("lacks-feature", feature))
    }
}

pub(super) fn parse(text: &str) -> Result<Suite, SyntaxError> {
    if let Some(offset) = source::first_undecoded(text) {
        return Err(SyntaxError::new(offset as u32, message!("file-encoding")));
    }
    let text = &with_plain_spaces(&source::without_fence(text));
    depth::check(text)?;
    let parsed = ruff_python_parser::parse_module(text).map_err(|error| {
        let start = text.floor_char_boundary(error.location.start().to_usize());
        let after = text[start..].trim_start_matches([' ', '\t']);
        let before = &text[..text.len() - after.len()];
        SyntaxError::new(before.len() as u32, parse_error::describe(&error.error, before, after))
    })?;
    Ok(parsed.into_suite())
}

/// Replaces the non-breaking spaces of code copied from a web page. Each is a byte longer than a
/// space, so a form feed, which Python gives no width, is put in front to keep every offset.
fn with_plain_spaces(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (range, piece) in scan::pieces(text) {
        let written = &text[range];
        if piece == Piece::Space && written.contains(NO_BREAK_SPACE) {
            plain.extend(written.matches(NO_BREAK_SPACE).map(|_| FORM_FEED));
            plain.push_str(&written.replace(NO_BREAK_SPACE, " "));
        } else {
            plain.push_str(written);
        }
    }
    plain
}
