//! Interprets rows of numbers as a field.

use super::{
    ParseError,
    grid::{self, Content, ParsedRows, Row, TextCell},
};
use crate::{
    farm::{Extent, Field, Size},
    message::{Explain, Message, message},
};

/// Makes a field of `rows`, and adds a note for each guess.
pub(super) fn interpret(
    ParsedRows { mut rows, .. }: ParsedRows,
    notes: &mut Vec<Message>,
) -> Result<Field, ParseError> {
    if grid::filled_rows(&rows).iter().any(Row::is_blank) {
        notes.push(message!("note-empty-rows-skipped"));
    }
    rows.retain(|row| !row.is_blank());
    let margin = grid::left_margin(&rows);
    // In a single row, leading blanks could be missing sizes and not a margin, so say so.
    if margin > 0 && rows.len() == 1 {
        notes.push(message!("note-empty-cells-skipped"));
    }
    grid::drop_left_columns(&mut rows, margin);

    let width = grid::usual_width(&rows, |row| row.filled_width());
    let height = rows.len();
    let extent = Extent::new(width, height).map_err(|error| {
        let limit = usize::from(Extent::MAX_SIDE);
        // The error points at the first row too many, or else at the first column too many.
        let first_past = match rows.get(limit) {
            Some(row) => row.offset(0),
            None => rows[0].offset(limit),
        };
        let cause = message!("grid-field-extent", width, height, limit = error.message());
        ParseError::at(first_past, cause)
    })?;
    let sizes = rows.iter().map(|row| sizes(row, width)).collect::<Result<Vec<_>, _>>()?;
    // A file has the northmost row first, but y counts from the south.
    Ok(Field::from_fn(extent, |cell| sizes[height - 1 - usize::from(cell.y)][usize::from(cell.x)]))
}

/// Reads a row that must have `width` sizes.
fn sizes(row: &Row, width: usize) -> Result<Vec<Size>, ParseError> {
    if row.filled_width() != width {
        return Err(row.wrong_width(width));
    }
    row.cells[..width].iter().map(size).collect()
}

fn size(cell: &TextCell) -> Result<Size, ParseError> {
    let Content::Number(number) = cell.content else {
        return Err(ParseError::at(cell.span.start, message!("grid-missing-size")));
    };
    let too_large = |text| message!("grid-size-too-large", text, most = Size::MAX.get());
    Size::new(number).ok_or_else(|| cell.span.error(too_large))
}
