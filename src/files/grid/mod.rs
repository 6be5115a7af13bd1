//! Parses text into rows of numbers. Nothing here knows whether they are a board or a field.

mod cell;
mod delimiter;
mod list;
mod span;
mod title;

use super::ParseError;
use crate::message::{Message, message};
pub(super) use cell::{Content, TextCell};
use delimiter::Delimiter;
use span::Span;
use std::collections::BTreeMap;

/// A spreadsheet's error values. They start with `#`, but are bad cells and not comments.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

/// Replaces the full-width characters of an East Asian keyboard, such as `２，`, with ASCII.
pub(super) fn without_full_width(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    let narrow = |character| match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    };
    text.chars().map(narrow).collect()
}

/// Removes comments. Every remaining character keeps its line and column.
pub(super) fn without_comments(text: &str) -> String {
    text.split('\n').map(before_comment).collect::<Vec<_>>().join("\n")
}

/// Returns the part of `line` that comes before any comment.
fn before_comment(line: &str) -> &str {
    // Pasted text may have a Markdown fence, and a spreadsheet quotes a comment that has a comma.
    if line.starts_with("```") || line.strip_prefix('"').is_some_and(starts_comment) {
        return "";
    }
    let mut hashes = line.match_indices('#').map(|(offset, _)| line.split_at(offset));
    let comment = hashes.find(|(_, rest)| starts_comment(rest));
    comment.map_or(line, |(before, _)| before)
}

fn starts_comment(text: &str) -> bool {
    text.starts_with('#') && !SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// The rows as written, padding included. Blank lines are not rows.
#[derive(Debug)]
pub(super) struct ParsedRows<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// Whether every row was written in brackets.
    pub(super) is_list: bool,
}

impl<'a> ParsedRows<'a> {
    /// Skips any title, and splits the rest into rows of cells. It fails if no cell is filled.
    pub(super) fn parse(text: &'a str, notes: &mut Vec<Message>) -> Result<Self, ParseError> {
        if let Some(offset) = text.find('\0') {
            return Err(ParseError::at(offset, message!("grid-not-text")));
        }
        let text = title::skip(Span::whole(text), notes)?;
        // A board's N may stand on a plain line above its list.
        let list_line = text.lines().find(|line| line.text.contains('['));
        let lists_start = list_line.map_or(text.end(), |line| line.start);
        let (plain, lists) = text.split_at(lists_start - text.start);

        let lines: Vec<Span> = plain.lines().collect();
        let delimiter = Delimiter::of(&lines);
        let rows = lines.into_iter().map(|line| delimiter.split(line));
        let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
        let is_list = rows.iter().all(Row::is_blank);
        rows.extend(list::rows(lists)?);
        rows.retain(|row| !row.cells.is_empty());
        if rows.iter().all(Row::is_blank) {
            return Err(ParseError::at(0, message!("grid-empty")));
        }
        Ok(Self { rows, is_list })
    }
}

/// The cells of one line or one list, blank ones included.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) cells: Vec<TextCell<'a>>,
}

impl Row<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.filled_width() == 0
    }

    /// Counts the cells up to the last that is not blank.
    pub(super) fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_blank()).map_or(0, |last| last + 1)
    }

    /// Returns the offset of the cell in `column`, or of the row's end if there is no such cell.
    pub(super) fn offset(&self, column: usize) -> usize {
        let end = || self.cells.last().map_or(0, |cell| cell.span.end());
        self.cells.get(column).map_or_else(end, |cell| cell.span.start)
    }

    /// Returns the error for a row that does not have `expected` cells.
    pub(super) fn wrong_width(&self, expected: usize) -> ParseError {
        let found = self.filled_width();
        let cause = if found < expected {
            message!("grid-short-row", found, expected)
        } else {
            message!("grid-long-row", found, expected)
        };
        ParseError::at(self.offset(found.min(expected)), cause)
    }
}

/// Counts the columns on the left that are blank in every row.
pub(super) fn left_margin(rows: &[Row]) -> usize {
    let indent = |row: &Row| row.cells.iter().position(|cell| !cell.is_blank());
    rows.iter().filter_map(indent).min().unwrap_or(0)
}

pub(super) fn drop_left_columns(rows: &mut [Row], columns: usize) {
    for row in rows {
        row.cells.drain(..columns.min(row.cells.len()));
    }
}

/// Returns the commonest width of the filled rows, so that an error points at the odd one.
pub(super) fn usual_width(rows: &[Row], width: impl Fn(&Row) -> usize) -> usize {
    let mut counts = BTreeMap::new();
    for row in rows.iter().filter(|row| !row.is_blank()) {
        *counts.entry(width(row)).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
}

/// Trims the blank rows from both ends.
pub(super) fn filled_rows<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let first = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1);
    &rows[first..end]
}
