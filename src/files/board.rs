//! Rows of numbers as a board.
//!
//! A blank cell may be an empty cell of the board or padding around it, and a lone first number may
//! be the judge's N or a tile. Most of this file tells these apart.

use super::{
    Cause, Fault,
    grid::{self, Cell, Content, Grid, Row},
};
use crate::{
    message::{Message, message},
    tiles::{Board, Side, Tile},
};

pub(super) fn interpret(
    Grid { rows, is_list }: Grid,
    notes: &mut Vec<Message>,
) -> Result<Board, Fault> {
    let top = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let margin = grid::left_margin(&rows);
    let (first, below) = (&rows[top], &rows[top + 1..]);
    let is_only_row = below.iter().all(Row::is_blank);
    let lead = first.cells.get(margin).filter(|cell| matches!(cell.content, Content::Number(_)));
    let Some(lead) = lead else { return without_size(rows, notes) };

    if first.filled_width() > margin + 1 {
        if is_only_row && !is_written_square(&rows) {
            return from_one_line(stated_side(lead)?, first, margin + 1);
        }
        return without_size(rows, notes);
    }
    // The first row holds one number: N, or the row's only tile.
    if first.cells.len() == 1 && !is_only_row {
        with_size(lead, below, 0, notes)
    } else if is_list || (stated_side(lead).is_err() && tile(lead).is_ok()) {
        without_size(rows, notes)
    } else {
        size_or_tile(lead, &rows, below, notes)
    }
}

/// `4,,,` is how a spreadsheet saves both N = 4 and a first row with one tile.
fn size_or_tile(
    lead: &Cell,
    rows: &[Row],
    below: &[Row],
    notes: &mut Vec<Message>,
) -> Result<Board, Fault> {
    let as_size = with_size(lead, below, grid::left_margin(rows), notes);
    let mut tile_notes = Vec::new();
    let Ok(as_tile) = without_size(rows.to_vec(), &mut tile_notes) else { return as_size };
    let number = lead.span.excerpt();
    match (as_size, stated_side(lead)) {
        (Ok(board), _) => {
            notes.push(message!("note-read-as-size", number));
            Ok(board)
        }
        (Err(_), Ok(side)) if side == as_tile.side() || rows.len() == 1 => {
            Err(Cause::SizeOrTile(side.get().into()).at(lead.span.start))
        }
        (Err(_), _) => {
            notes.append(&mut tile_notes);
            notes.push(message!("note-read-as-tile", number));
            Ok(as_tile)
        }
    }
}

/// The judge's form: `size` stands in column `margin`, and `rows` follow it.
fn with_size(
    size: &Cell,
    rows: &[Row],
    margin: usize,
    notes: &mut Vec<Message>,
) -> Result<Board, Fault> {
    let side = stated_side(size)?;
    let length = usize::from(side.get());
    match grid::filled_rows(rows) {
        [line] if length > 1 && line.filled_width() == margin + length * length => {
            from_one_line(side, line, margin)
        }
        _ if rows.is_empty() => {
            Err(Cause::TooFewRows { found: 0, side: length }.at(size.span.end()))
        }
        _ => {
            let mut rows = rows.to_vec();
            grid::drop_left_columns(&mut rows, margin);
            from_rows(side, rows, notes)
        }
    }
}

fn without_size(rows: Vec<Row>, notes: &mut Vec<Message>) -> Result<Board, Fault> {
    let length = implied_length(&rows);
    let start = grid::filled_rows(&rows).first().map_or(0, |row| row.offset(0));
    let side = Side::new(length).ok_or_else(|| Cause::BoardSide(length.to_string()).at(start))?;
    if length < rows.len() && is_written_square(&rows) {
        notes.push(message!("note-margin", side = length));
    }
    from_rows(side, rows, notes)
}

/// The side of a board that does not state it.
fn implied_length(rows: &[Row]) -> usize {
    let filled = grid::filled_rows(rows);
    let (width, height) = (widest(rows) - grid::left_margin(rows), filled.len());
    let cells = || filled.iter().filter(|row| !row.is_blank()).flat_map(|row| &row.cells);
    let is_solid = cells().filter(|cell| !cell.is_blank()).count() == width * height;
    if is_solid && width == height && width > 1 {
        width
    } else if is_written_square(rows) {
        rows.len()
    } else if cells().any(Cell::is_blank) {
        width.max(height)
    } else {
        // Going by most rows puts the blame on the odd one out.
        grid::usual_width(rows, |row| row.filled_width())
    }
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().map(Row::filled_width).max().unwrap_or(0)
}

fn is_written_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.len() == rows.len())
}

fn from_rows(side: Side, mut rows: Vec<Row>, notes: &mut Vec<Message>) -> Result<Board, Fault> {
    let length = usize::from(side.get());
    drop_padding(&mut rows, length, notes);
    // Where most rows end in a separator, a blank at the end of a shorter row is no cell.
    let written_width = grid::usual_width(&rows, |row| row.cells.len()).max(length);
    let mut tiles = Vec::new();
    for row in rows.iter().take(length) {
        let ends_in_blanks = row.filled_width() < length && row.cells.len() >= written_width;
        if !(row.filled_width() == length || ends_in_blanks || row.is_blank()) {
            return Err(row.wrong_width(length));
        }
        for column in 0..length {
            tiles.push(row.cells.get(column).map_or(Ok(None), tile)?);
        }
    }
    if let Some(extra) = rows.get(length) {
        return Err(Cause::TooManyRows { side: length }.at(extra.offset(0)));
    }
    if rows.len() < length {
        let end = rows.last().map_or(0, |row| row.offset(row.cells.len()));
        return Err(Cause::TooFewRows { found: rows.len(), side: length }.at(end));
    }
    Ok(Board::from_fn(side, |spot| tiles[side.index(spot)]))
}

/// Drops the blank columns on the left and the blank rows, from the bottom up, that do not fit.
/// Which ones go cannot change what the slides can make.
fn drop_padding(rows: &mut Vec<Row>, length: usize, notes: &mut Vec<Message>) {
    let margin = grid::left_margin(rows).min(widest(rows).saturating_sub(length));
    grid::drop_left_columns(rows, margin);

    let surplus = rows.len().saturating_sub(length);
    let blank_rows = rows.iter().filter(|row| row.is_blank()).count();
    let mut blanks_to_keep = blank_rows.saturating_sub(surplus);
    if surplus > 0 && blanks_to_keep > 0 {
        notes.push(message!("note-empty-rows-kept"));
    }
    rows.retain(|row| {
        let keep = !row.is_blank() || blanks_to_keep > 0;
        blanks_to_keep -= usize::from(keep && row.is_blank());
        keep
    });
}

/// All the cells in reading order, from column `from` of one line.
fn from_one_line(side: Side, line: &Row, from: usize) -> Result<Board, Fault> {
    let length = usize::from(side.get());
    let (end, found) = (from + length * length, line.filled_width() - from);
    let cells = line.cells.get(from..end).filter(|cells| found <= cells.len());
    let cells =
        cells.ok_or_else(|| Cause::FlatCount { found, side: length }.at(line.offset(end)))?;
    let tiles = cells.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
    Ok(Board::from_fn(side, |spot| tiles[side.index(spot)]))
}

fn stated_side(cell: &Cell) -> Result<Side, Fault> {
    let side = match cell.content {
        Content::Number(number) => usize::try_from(number).ok().and_then(Side::new),
        Content::Blank | Content::Placeholder => None,
    };
    side.ok_or_else(|| cell.refuse(Cause::BoardSide))
}

fn tile(cell: &Cell) -> Result<Option<Tile>, Fault> {
    match cell.content {
        Content::Blank | Content::Placeholder | Content::Number(0) => Ok(None),
        Content::Number(number) if number > Tile::MAX_GIVEN.value() => {
            Err(cell.refuse(Cause::TileTooLarge))
        }
        Content::Number(number) => {
            Tile::new(number).map(Some).ok_or_else(|| cell.refuse(Cause::NotATile))
        }
    }
}
