//! From text to Python's syntax tree, and to colours.

mod complaint;
mod guard;
mod highlight;
mod scan;

pub(crate) use highlight::{Token, highlight};

use crate::{
    files::source,
    message::{Message, message},
};
use ruff_python_ast::Suite;
use scan::{FORM_FEED, NO_BREAK_SPACE, Piece};

/// A fault in a file's text.
#[derive(Debug)]
pub(super) struct SyntaxError {
    /// In bytes.
    pub(super) offset: u32,
    pub(super) message: Message,
}

impl SyntaxError {
    pub(super) fn new(offset: u32, message: Message) -> Self {
        Self { offset, message }
    }

    /// Python that the game does not have.
    pub(super) fn lacking(offset: u32, feature: Message) -> Self {
        Self::new(offset, message!("lacks-feature", feature))
    }
}

pub(super) fn parse(text: &str) -> Result<Suite, SyntaxError> {
    if let Some(offset) = source::first_undecoded(text) {
        return Err(SyntaxError::new(offset as u32, message!("file-encoding")));
    }
    let text = &with_plain_spaces(&source::without_fence(text));
    guard::check(text)?;
    let parsed = ruff_python_parser::parse_module(text).map_err(|error| {
        let start = error.location.start().to_usize();
        let blank = text.bytes().skip(start).take_while(|byte| b" \t".contains(byte)).count();
        SyntaxError::new((start + blank) as u32, complaint::describe(&error.error))
    })?;
    Ok(parsed.into_suite())
}

/// Code copied from a web page has non-breaking spaces, which are a byte longer than plain ones.
/// To keep every offset, each leaves a form feed in front, where Python gives it no width.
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
