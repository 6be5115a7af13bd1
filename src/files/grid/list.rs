//! Parses rows written as lists: `[2, 3]`, `[[2, 2], [4, 4]]` and `[3][1][2]`.

use super::{Delimiter, Row, Span, TextCell, is_separator};
use crate::{files::ParseError, message::message};

/// Lists nest no deeper than a list of rows.
const MOST_OPEN_BRACKETS: usize = 2;

/// A list with no list inside it.
struct List<'a> {
    items: Span<'a>,
    /// Whether it follows another list on the same line, outside any outer list.
    continues_line: bool,
}

/// Returns a row for each innermost list, except that `[3][1][2]` is one row of three cells.
pub(super) fn rows(text: Span<'_>) -> Result<Vec<Row<'_>>, ParseError> {
    let lists = innermost_lists(text)?;
    let delimiter = Delimiter::of(&lists.iter().map(|list| list.items).collect::<Vec<_>>());
    let mut rows = Vec::new();
    for line in lists.chunk_by(|_, next| next.continues_line) {
        let split = line.iter().map(|list| delimiter.split(list.items));
        let mut line_rows = split.collect::<Result<Vec<_>, _>>()?;
        if line.len() > 1 && line_rows.iter().all(|row| row.cells.len() <= 1) {
            let cells = line.iter().map(|list| TextCell::parse(list.items));
            line_rows = vec![Row { cells: cells.collect::<Result<_, _>>()? }];
        }
        rows.append(&mut line_rows);
    }
    Ok(rows)
}

/// Finds the lists that hold cells, and refuses brackets that do not match or nest too deep.
fn innermost_lists(text: Span<'_>) -> Result<Vec<List<'_>>, ParseError> {
    let mut lists = Vec::new();
    let mut open_brackets = Vec::new();
    // This is `Some` while the last bracket was a `[`, and holds that list's `continues_line`.
    let mut just_opened = None;
    let mut rest = text;
    while let Some(offset) = rest.text.find(['[', ']']) {
        let (before, bracket) = rest.split_at(offset);
        rest = bracket.split_at(1).1;
        if bracket.text.starts_with('[') {
            expect_only_separators(before)?;
            if open_brackets.len() == MOST_OPEN_BRACKETS {
                return Err(ParseError::at(bracket.start, message!("grid-deep-list")));
            }
            just_opened = Some(open_brackets.is_empty() && !before.text.contains('\n'));
            open_brackets.push(bracket.start);
        } else if open_brackets.pop().is_none() {
            return Err(ParseError::at(bracket.start, message!("grid-unopened-list")));
        } else if let Some(continues_line) = just_opened.take() {
            lists.push(List { items: before.trim(char::is_whitespace), continues_line });
        } else {
            // The outer list has closed, so only separators may follow.
            expect_only_separators(before)?;
            break;
        }
    }
    match open_brackets.pop() {
        Some(unclosed) => Err(ParseError::at(unclosed, message!("grid-unclosed-list"))),
        None => expect_only_separators(rest).map(|()| lists),
    }
}

/// Refuses any other text in a gap between lists.
fn expect_only_separators(gap: Span) -> Result<(), ParseError> {
    let stray = gap.trim(is_separator);
    match stray.lines().next().filter(|line| !line.text.is_empty()) {
        Some(line) => Err(line.error(|text| message!("grid-outside-list", text))),
        None => Ok(()),
    }
}
