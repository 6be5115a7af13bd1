//! Errors in a board or field file, with their line and column.

use super::text;
use crate::message::{Explain, Message, message};

/// Why a board or field was refused. It reads `line L, column C: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct GridError {
    line: usize,
    column: usize,
    cause: Message,
}

impl Explain for GridError {
    fn message(&self) -> Message {
        message!("file-place", line = self.line, column = self.column, cause = self.cause.clone())
    }
}

impl GridError {
    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character within the line, from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// An error at a byte offset. Its line and column are counted only if it reaches the caller.
#[derive(Debug)]
pub(super) struct ParseError {
    offset: usize,
    cause: Message,
}

impl ParseError {
    pub(super) fn at(offset: usize, cause: Message) -> Self {
        Self { offset, cause }
    }

    pub(super) fn with_advice(self, advice: Message) -> Self {
        Self { cause: self.cause.with_advice(advice), ..self }
    }

    /// Turns the byte offset into a line and column of `text`.
    pub(super) fn locate(self, text: &str) -> GridError {
        let (line, column) = text::place(text, self.offset);
        GridError { line, column, cause: self.cause }
    }
}
