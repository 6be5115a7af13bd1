//! Cutting a row's text into cells.

use super::{Cell, Row, Span, is_separator};
use crate::files::Fault;

/// What stands between cells. One file has one, so that `4,5` among semicolons is no pair of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delimiter {
    Semicolon,
    Comma,
    Tab,
    Spaces,
}

impl Delimiter {
    const BY_PRIORITY: [Self; 4] = [Self::Semicolon, Self::Comma, Self::Tab, Self::Spaces];

    /// Trailing separators count only if there are no others, as in a sheet with one column filled.
    pub(super) fn of(rows: &[Span]) -> Self {
        let first_found_in = |part: fn(Span) -> Span| {
            let occurs = |delimiter: &Self| rows.iter().any(|&row| delimiter.occurs_in(part(row)));
            Self::BY_PRIORITY.into_iter().find(occurs)
        };
        let found = first_found_in(|row| split_off_trailing(row).0);
        // Where spaces part cells too, tabs only line them up, and two tabs enclose no empty cell.
        let has_spaced_cells = |row: &Span| {
            row.split(|character| character == '\t').any(|cell| Self::Spaces.occurs_in(cell))
        };
        match found.or_else(|| first_found_in(|row| row)) {
            Some(Self::Tab) if rows.iter().any(has_spaced_cells) => Self::Spaces,
            found => found.unwrap_or(Self::Spaces),
        }
    }

    fn matches(self, character: char) -> bool {
        match self {
            Self::Semicolon => character == ';',
            Self::Comma => character == ',',
            Self::Tab => character == '\t',
            Self::Spaces => character.is_whitespace(),
        }
    }

    fn occurs_in(self, row: Span) -> bool {
        let row = if self == Self::Spaces { row.trim(char::is_whitespace) } else { row };
        row.split_unquoted(|character| self.matches(character)).nth(1).is_some()
    }

    /// A blank line has no cells.
    pub(super) fn split(self, row: Span<'_>) -> Result<Row<'_>, Fault> {
        let (body, trailing) = split_off_trailing(row);
        let mut pieces: Vec<_> = body.split_unquoted(|character| self.matches(character)).collect();
        if self == Self::Spaces {
            pieces.retain(|piece| !piece.text.is_empty());
        } else {
            let blanks = trailing.split(|character| self.matches(character)).skip(1);
            pieces.extend(blanks.map(|blank| blank.slice(0, 0)));
        }
        if body.text.is_empty() && pieces.len() == 1 {
            pieces.clear();
        }
        Ok(Row { cells: pieces.into_iter().map(Cell::parse).collect::<Result<_, _>>()? })
    }
}

fn split_off_trailing(row: Span) -> (Span, Span) {
    row.split_at(row.text.trim_end_matches(is_separator).len())
}
