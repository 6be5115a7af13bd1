//! What can be wrong with a board or field, and where.

use super::text::LoadError;
use crate::{
    farm::{Extent, Size},
    tiles::{Side, Tile},
};

/// Why a board or field was refused. It reads `line L, column C: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct GridError {
    line: usize,
    column: usize,
    cause: Cause,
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("{}", LoadError::TooLarge)]
    TooLarge,
    #[error("this is not a text file; save it as CSV or plain text")]
    NotText,
    #[error("the file is empty: it holds no numbers")]
    Empty,

    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("`{0}` is not a number; if this line is a title, start it with #")]
    NotANumberOrTitle(String),
    #[error("`{0}` is not a whole number")]
    Fraction(String),
    #[error("`{0}` is negative")]
    Negative(String),
    #[error("`{0}` is more than one number in a cell; use one kind of separator throughout")]
    CrowdedCell(String),

    #[error("this `[` is never closed")]
    UnclosedList,
    #[error("this `]` closes nothing")]
    UnopenedList,
    #[error("lists nest two deep at most: a list of rows")]
    DeepList,
    #[error("`{0}` is outside the list's rows")]
    OutsideList(String),

    #[error("this row is too short: it has {found} of {expected} cells")]
    ShortRow { found: usize, expected: usize },
    #[error("this row is too long: it has {found} cells, not {expected}")]
    LongRow { found: usize, expected: usize },

    #[error("`{0}` is not a tile: tiles are powers of two (1, 2, 4, 8 …), and 0 is empty")]
    NotATile(String),
    #[error("`{0}` is past the limit for a tile, 2^30 = {max}", max = Tile::MAX_GIVEN)]
    TileTooLarge(String),
    #[error("a side of {0} is outside the limit: a board is 1×1 to {max}×{max}", max = Side::MAX.get())]
    BoardSide(String),
    #[error("too few rows: a {side}×{side} board needs {side}, and the file ends after {found}")]
    TooFewRows { found: usize, side: usize },
    #[error("too many rows: a {side}×{side} board has ended before this one")]
    TooManyRows { side: usize },
    #[error("on one line, N = {side} needs {} numbers after it, not {found}", side * side)]
    FlatCount { found: usize, side: usize },
    #[error(
        "too few rows if this {0} is the board's size; if it is a tile, put the size on a line above"
    )]
    SizeOrTile(usize),

    #[error("this cell is empty; a field needs a size in every cell")]
    MissingSize,
    #[error("`{0}` is past the limit: sizes are 0 to {max}", max = Size::MAX)]
    SizeTooLarge(String),
    #[error(
        "{width}×{height} is past the limit: a field is 1×1 to {max}×{max}",
        max = Extent::MAX_SIDE
    )]
    FieldExtent { width: usize, height: usize },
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
        let before = text.get(..self.offset).unwrap_or(text);
        GridError {
            line: 1 + before.matches('\n').count(),
            column: 1 + before.chars().rev().take_while(|&character| character != '\n').count(),
            cause: self.cause,
        }
    }
}
