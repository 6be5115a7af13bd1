//! Detects a file's delimiter, and splits its rows into cells.

use super::{Row, Span, TextCell, is_separator};
use crate::files::ParseError;

/// The separator of cells. A file has only one, so `4,5` among semicolons is a single cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delimiter {
    Semicolon,
    Comma,
    Tab,
    Spaces,
}

impl Delimiter {
    const BY_PRIORITY: [Self; 4] = [Self::Semicolon, Self::Comma, Self::Tab, Self::Spaces];

    /// Detects the delimiter. Those at the end of a row count only if there are no others, as in a
    /// file of one column.
    pub(super) fn of(rows: &[Span]) -> Self {
        let first_found_in = |part: fn(Span) -> Span| {
            let occurs = |delimiter: &Self| rows.iter().any(|&row| delimiter.occurs_in(part(row)));
            Self::BY_PRIORITY.into_iter().find(occurs)
        };
        let found = first_found_in(|row| split_off_trailing(row).0);
        let mut delimiter = found.or_else(|| first_found_in(|row| row)).unwrap_or(Self::Spaces);
        // Cells copied from a spreadsheet have tabs between them and bare commas within: `1,024`.
        if delimiter == Self::Comma && delimiter.leaves_in_cells(Self::Tab, rows) {
            delimiter = Self::Tab;
        }
        // If spaces separate cells too, tabs are only for alignment and enclose no empty cells.
        if delimiter == Self::Tab && delimiter.leaves_in_cells(Self::Spaces, rows) {
            delimiter = Self::Spaces;
        }
        delimiter
    }

    /// Whether splitting at this delimiter leaves a cell with `other` in its middle.
    fn leaves_in_cells(self, other: Self, rows: &[Span]) -> bool {
        let mut cells = rows.iter().flat_map(|&row| self.cut(row));
        cells.any(|cell| other.occurs_in(cell.trim(is_separator)))
    }

    /// Cuts `row` at each delimiter that is outside double quotes.
    fn cut(self, row: Span<'_>) -> impl Iterator<Item = Span<'_>> {
        row.split_unquoted(move |character| self.matches(character))
    }

    fn matches(self, character: char) -> bool {
        match self {
            Self::Semicolon => character == ';',
            Self::Comma => character == ',',
            Self::Tab => character == '\t',
            Self::Spaces => character.is_whitespace(),
        }
    }

    /// Whether this delimiter cuts `row` in two or more. Spaces at the row's ends do not count.
    fn occurs_in(self, row: Span) -> bool {
        let row = if self == Self::Spaces { row.trim(char::is_whitespace) } else { row };
        self.cut(row).nth(1).is_some()
    }

    /// Splits a row into parsed cells. A blank line gives none.
    pub(super) fn split(self, row: Span<'_>) -> Result<Row<'_>, ParseError> {
        let (body, trailing) = split_off_trailing(row);
        let mut pieces: Vec<_> = self.cut(body).collect();
        if self == Self::Spaces {
            pieces.retain(|piece| !piece.text.is_empty());
        } else {
            // Each trailing delimiter begins a blank cell. The piece before the first one belongs
            // to the body's last cell.
            let blanks = self.cut(trailing).skip(1);
            pieces.extend(blanks.map(|blank| blank.slice(0, 0)));
        }
        if body.text.is_empty() && pieces.len() == 1 {
            pieces.clear();
        }
        Ok(Row { cells: pieces.into_iter().map(TextCell::parse).collect::<Result<_, _>>()? })
    }
}

/// Splits `row` before the separators at its end.
fn split_off_trailing(row: Span) -> (Span, Span) {
    row.split_at(row.text.trim_end_matches(is_separator).len())
}
