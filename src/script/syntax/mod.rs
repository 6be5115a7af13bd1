//! From text to Python's syntax tree, and to colours.

mod complaint;
mod guard;
mod highlight;
mod scan;

pub(crate) use highlight::{Token, highlight};

use crate::message::{Message, message};
use ruff_python_ast::Suite;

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
    guard::check(text)?;
    let parsed = ruff_python_parser::parse_module(text).map_err(|error| {
        let start = error.location.start().to_usize();
        let blank = text.bytes().skip(start).take_while(|byte| b" \t".contains(byte)).count();
        SyntaxError::new((start + blank) as u32, complaint::describe(&error.error))
    })?;
    Ok(parsed.into_suite())
}
