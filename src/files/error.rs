//! What can be wrong with a board or field, and where.

use super::text::{self, LoadError};
use crate::{
    farm::{ExtentError, Size},
    message::{Explain, Message, message},
    tiles::{Side, Tile},
};

/// Why a board or field was refused. It reads `line L, column C: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct GridError {
    line: usize,
    column: usize,
    cause: Cause,
}

impl Explain for GridError {
    fn message(&self) -> Message {
        message!("file-place", line = self.line, column = self.column, cause = self.cause.message())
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

/// Text that a cause quotes has been through [`super::text::excerpt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TooLarge,
    NotText,
    Empty,

    NotANumber(String),
    NotANumberOrTitle(String),
    Fraction(String),
    Negative(String),
    CrowdedCell(String),

    UnclosedList,
    UnopenedList,
    DeepList,
    OutsideList(String),

    ShortRow { found: usize, expected: usize },
    LongRow { found: usize, expected: usize },

    NotATile(String),
    TileTooLarge(String),
    BoardSide(String),
    TooFewRows { found: usize, side: usize },
    TooManyRows { side: usize },
    FlatCount { found: usize, side: usize },
    SizeOrTile(usize),

    MissingSize,
    SizeTooLarge(String),
    FieldExtent { width: usize, height: usize },
}

impl Explain for Cause {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge => LoadError::TooLarge.message(),
            Self::NotText => message!("grid-not-text"),
            Self::Empty => message!("grid-empty"),

            Self::NotANumber(text) => message!("grid-not-a-number", text),
            Self::NotANumberOrTitle(text) => message!("grid-not-a-number-or-title", text),
            Self::Fraction(text) => message!("grid-fraction", text),
            Self::Negative(text) => message!("grid-negative", text),
            Self::CrowdedCell(text) => message!("grid-crowded-cell", text),

            Self::UnclosedList => message!("grid-unclosed-list"),
            Self::UnopenedList => message!("grid-unopened-list"),
            Self::DeepList => message!("grid-deep-list"),
            Self::OutsideList(text) => message!("grid-outside-list", text),

            Self::ShortRow { found, expected } => message!("grid-short-row", found, expected),
            Self::LongRow { found, expected } => message!("grid-long-row", found, expected),

            Self::NotATile(text) => message!("grid-not-a-tile", text),
            Self::TileTooLarge(text) => {
                message!("grid-tile-too-large", text, most = Tile::MAX_GIVEN.value())
            }
            Self::BoardSide(side) => message!("grid-board-side", side, most = Side::MAX.get()),
            Self::TooFewRows { found, side } => message!("grid-too-few-rows", found, side),
            Self::TooManyRows { side } => message!("grid-too-many-rows", side),
            Self::FlatCount { found, side } => {
                message!("grid-flat-count", found, side, needed = side * side)
            }
            Self::SizeOrTile(number) => message!("grid-size-or-tile", number),

            Self::MissingSize => message!("grid-missing-size"),
            Self::SizeTooLarge(text) => {
                message!("grid-size-too-large", text, most = Size::MAX.get())
            }
            Self::FieldExtent { width, height } => {
                let limit = ExtentError::OutOfRange.message();
                message!("grid-field-extent", width, height, limit)
            }
        }
    }
}

impl Cause {
    pub(super) fn at(self, offset: usize) -> Fault {
        Fault { offset, cause: self }
    }
}

/// A cause at a byte offset. Lines and columns are counted only once a file is refused.
#[derive(Debug)]
pub(super) struct Fault {
    offset: usize,
    cause: Cause,
}

impl Fault {
    pub(super) fn locate(self, text: &str) -> GridError {
        let (line, column) = text::place(text, self.offset);
        GridError { line, column, cause: self.cause }
    }
}
