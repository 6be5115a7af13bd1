//! List syntax: `[2, 3]`, `[[2, 2], [4, 4]]` and `[3][1][2]`.

use super::{Cell, Delimiter, Row, Span, is_separator};
use crate::files::{Cause, Fault};

/// A list with no list inside it.
struct List<'a> {
    items: Span<'a>,
    /// It follows another on the same line, and no outer list makes rows of the two.
    continues_line: bool,
}

/// Each innermost list is a row, except that `[3][1][2]` draws the cells of one row.
pub(super) fn rows(text: Span<'_>) -> Result<Vec<Row<'_>>, Fault> {
    let lists = innermost_lists(text)?;
    let delimiter = Delimiter::of(&lists.iter().map(|list| list.items).collect::<Vec<_>>());
    let mut rows = Vec::new();
    for line in lists.chunk_by(|_, next| next.continues_line) {
        let split = line.iter().map(|list| delimiter.split(list.items));
        let mut line_rows = split.collect::<Result<Vec<_>, _>>()?;
        if line.len() > 1 && line_rows.iter().all(|row| row.cells.len() <= 1) {
            let cells = line.iter().map(|list| Cell::parse(list.items));
            line_rows = vec![Row { cells: cells.collect::<Result<_, _>>()? }];
        }
        rows.append(&mut line_rows);
    }
    Ok(rows)
}

fn innermost_lists(text: Span<'_>) -> Result<Vec<List<'_>>, Fault> {
    let mut lists = Vec::new();
    let mut open_brackets = Vec::new();
    // Set while the last bracket was a `[`: whether a list that ends next continues a line.
    let mut just_opened = None;
    let mut rest = text;
    while let Some(offset) = rest.text.find(['[', ']']) {
        let (before, bracket) = rest.split_at(offset);
        rest = bracket.split_at(1).1;
        if bracket.text.starts_with('[') {
            expect_only_separators(before)?;
            if open_brackets.len() == 2 {
                return Err(Cause::DeepList.at(bracket.start));
            }
            just_opened = Some(open_brackets.is_empty() && !before.text.contains('\n'));
            open_brackets.push(bracket.start);
        } else if open_brackets.pop().is_none() {
            return Err(Cause::UnopenedList.at(bracket.start));
        } else if let Some(continues_line) = just_opened.take() {
            lists.push(List { items: before.trim(char::is_whitespace), continues_line });
        } else {
            // A list of rows has closed, and with it the grid.
            expect_only_separators(before)?;
            break;
        }
    }
    match open_brackets.pop() {
        Some(unclosed) => Err(Cause::UnclosedList.at(unclosed)),
        None => expect_only_separators(rest).map(|()| lists),
    }
}

fn expect_only_separators(gap: Span) -> Result<(), Fault> {
    let stray = gap.trim(is_separator);
    match stray.lines().next().filter(|line| !line.text.is_empty()) {
        Some(line) => Err(Cause::OutsideList(line.excerpt()).at(line.start)),
        None => Ok(()),
    }
}
