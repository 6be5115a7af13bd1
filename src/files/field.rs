//! Rows of numbers as a field.

use super::{
    Cause, Fault,
    grid::{self, Cell, Content, Grid, Row},
};
use crate::{
    farm::{Extent, Field, Size},
    message::{Message, message},
};

pub(super) fn interpret(
    Grid { mut rows, .. }: Grid,
    notes: &mut Vec<Message>,
) -> Result<Field, Fault> {
    if grid::filled_rows(&rows).iter().any(Row::is_blank) {
        notes.push(message!("note-empty-rows-skipped"));
    }
    rows.retain(|row| !row.is_blank());
    let margin = grid::left_margin(&rows);
    // With no other row to show the margin, the gap may as well be a size that was left out.
    if margin > 0 && rows.len() == 1 {
        notes.push(message!("note-empty-cells-skipped"));
    }
    grid::drop_left_columns(&mut rows, margin);

    let (width, height) = (grid::usual_width(&rows, |row| row.filled_width()), rows.len());
    let extent = Extent::new(width, height).map_err(|_| {
        let limit = usize::from(Extent::MAX_SIDE);
        let first_past = rows.get(limit).map_or_else(|| rows[0].offset(limit), |row| row.offset(0));
        Cause::FieldExtent { width, height }.at(first_past)
    })?;
    let sizes = rows.iter().map(|row| sizes(row, width)).collect::<Result<Vec<_>, _>>()?;
    Ok(Field::from_fn(extent, |cell| sizes[height - 1 - usize::from(cell.y)][usize::from(cell.x)]))
}

fn sizes(row: &Row, width: usize) -> Result<Vec<Size>, Fault> {
    if row.filled_width() != width {
        return Err(row.wrong_width(width));
    }
    row.cells[..width].iter().map(size).collect()
}

fn size(cell: &Cell) -> Result<Size, Fault> {
    match cell.content {
        Content::Number(number) => {
            Size::new(number).ok_or_else(|| cell.refuse(Cause::SizeTooLarge))
        }
        Content::Blank | Content::Placeholder => Err(Cause::MissingSize.at(cell.span.start)),
    }
}
