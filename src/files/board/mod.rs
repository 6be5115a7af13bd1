//! Interprets rows of numbers as a board.
//!
//! A blank cell may be an empty cell of the board or padding around it. A lone first number may be
//! a tile, or the side N, as in the online judge's format. Most of this file tells these apart.

mod flat;

use super::{
    ParseError,
    grid::{self, Content, ParsedRows, Row, TextCell},
};
use crate::{
    message::{Message, message},
    tiles::{Board, Side, Tile},
};
use flat::FlatList;

/// Makes a board of `rows`, and adds a note for each guess.
pub(super) fn interpret(rows: ParsedRows, notes: &mut Vec<Message>) -> Result<Board, ParseError> {
    let Some(list) = FlatList::of(&rows) else { return as_rows(rows, notes) };
    // The judge's form comes first, so that no file that it accepts is read another way.
    list.read_unless_judges_form(as_rows(rows, notes), notes)
}

/// Reads a board that is written row by row, or on one line after its side N.
fn as_rows(
    ParsedRows { rows, is_list }: ParsedRows,
    notes: &mut Vec<Message>,
) -> Result<Board, ParseError> {
    let top = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let margin = grid::left_margin(&rows);
    let first = &rows[top];
    let below = &rows[top + 1..];
    let is_only_row = below.iter().all(Row::is_blank);
    let first_number =
        first.cells.get(margin).filter(|cell| matches!(cell.content, Content::Number(_)));
    let Some(first_number) = first_number else { return without_size(rows, notes) };

    if first.filled_width() > margin + 1 {
        if is_only_row && !is_written_square(&rows) {
            return from_one_line(parse_side(first_number)?, first, margin + 1);
        }
        return without_size(rows, notes);
    }
    // The first row holds one number: N, or the row's only tile.
    let can_only_be_tile = || parse_side(first_number).is_err() && tile(first_number).is_ok();
    if first.cells.len() == 1 && !is_only_row {
        with_size(first_number, below, 0, notes)
    } else if is_list || can_only_be_tile() {
        without_size(rows, notes)
    } else {
        size_or_tile(first_number, &rows, below, notes)
    }
}

/// Tries both readings of `4,,,`: a spreadsheet saves N = 4 and a row with one tile alike.
fn size_or_tile(
    first_number: &TextCell,
    rows: &[Row],
    below: &[Row],
    notes: &mut Vec<Message>,
) -> Result<Board, ParseError> {
    let as_size = with_size(first_number, below, grid::left_margin(rows), notes);
    let mut tile_notes = Vec::new();
    let Ok(as_tile) = without_size(rows.to_vec(), &mut tile_notes) else { return as_size };
    let number = first_number.span.excerpt();
    match (as_size, parse_side(first_number)) {
        (Ok(board), _) => {
            notes.push(message!("note-read-as-size", number));
            Ok(board)
        }
        // It could as well be N with rows missing, so neither reading is guessed.
        (Err(_), Ok(side)) if side == as_tile.side() || rows.len() == 1 => Err(ParseError::at(
            first_number.span.start,
            message!("grid-size-or-tile", number = side.get()),
        )),
        (Err(_), _) => {
            notes.append(&mut tile_notes);
            notes.push(message!("note-read-as-tile", number));
            Ok(as_tile)
        }
    }
}

/// Reads a board that states its side: `size` is in column `margin`, and `rows` follow it.
fn with_size(
    size: &TextCell,
    rows: &[Row],
    margin: usize,
    notes: &mut Vec<Message>,
) -> Result<Board, ParseError> {
    let side = parse_side(size)?;
    let length = usize::from(side.get());
    if rows.is_empty() {
        return Err(too_few_rows(size.span.end(), 0, length));
    }
    match grid::filled_rows(rows) {
        [line] if length > 1 && line.filled_width() == margin + length * length => {
            from_one_line(side, line, margin)
        }
        _ => {
            let mut rows = rows.to_vec();
            grid::drop_left_columns(&mut rows, margin);
            from_rows(side, rows, notes)
        }
    }
}

/// Reads a board that does not state its side.
fn without_size(rows: Vec<Row>, notes: &mut Vec<Message>) -> Result<Board, ParseError> {
    let length = implied_length(&rows);
    let start = grid::filled_rows(&rows).first().map_or(0, |row| row.offset(0));
    let side =
        Side::new(length).ok_or_else(|| ParseError::at(start, bad_side(length.to_string())))?;
    if length < rows.len() && is_written_square(&rows) {
        notes.push(message!("note-margin", side = length));
    }
    from_rows(side, rows, notes)
}

/// Infers the side of a board that does not state it.
fn implied_length(rows: &[Row]) -> usize {
    let filled = grid::filled_rows(rows);
    let width = widest(rows) - grid::left_margin(rows);
    let height = filled.len();
    let cells = || filled.iter().filter(|row| !row.is_blank()).flat_map(|row| &row.cells);
    let is_solid = cells().filter(|cell| !cell.is_blank()).count() == width * height;
    if is_solid && width == height && width > 1 {
        width
    } else if is_written_square(rows) {
        rows.len()
    } else if cells().any(TextCell::is_blank) {
        width.max(height)
    } else {
        // With the commonest width, the error points at the row that differs.
        grid::usual_width(rows, |row| row.filled_width())
    }
}

/// Returns the greatest filled width of any row.
fn widest(rows: &[Row]) -> usize {
    rows.iter().map(Row::filled_width).max().unwrap_or(0)
}

/// Whether every row has as many cells as there are rows, counting blank ones.
fn is_written_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.len() == rows.len())
}

/// Reads a board of a known side from its rows, which may still have padding around them.
fn from_rows(
    side: Side,
    mut rows: Vec<Row>,
    notes: &mut Vec<Message>,
) -> Result<Board, ParseError> {
    let length = usize::from(side.get());
    drop_padding(&mut rows, length, notes);
    // If most rows end in a separator, a short row's trailing blank is not an empty cell.
    let written_width = grid::usual_width(&rows, |row| row.cells.len()).max(length);
    let mut tiles = Vec::new();
    for row in rows.iter().take(length) {
        let ends_in_blanks = row.filled_width() < length && row.cells.len() >= written_width;
        let fits = row.filled_width() == length || ends_in_blanks || row.is_blank();
        if !fits {
            return Err(row.wrong_width(length));
        }
        for column in 0..length {
            tiles.push(row.cells.get(column).map_or(Ok(None), tile)?);
        }
    }
    if let Some(extra) = rows.get(length) {
        return Err(ParseError::at(extra.offset(0), message!("grid-too-many-rows", side = length)));
    }
    if rows.len() < length {
        let end = rows.last().map_or(0, |row| row.offset(row.cells.len()));
        return Err(too_few_rows(end, rows.len(), length));
    }
    Ok(Board::from_fn(side, |spot| tiles[side.index(spot)]))
}

/// Drops surplus blank columns from the left, and surplus blank rows from the bottom up. Which ones
/// go does not affect the tiles that slides can make.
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
        if !row.is_blank() {
            return true;
        }
        let is_kept = blanks_to_keep > 0;
        blanks_to_keep = blanks_to_keep.saturating_sub(1);
        is_kept
    });
}

/// Reads a board whose cells are all on one line, starting at column `from`.
fn from_one_line(side: Side, line: &Row, from: usize) -> Result<Board, ParseError> {
    let length = usize::from(side.get());
    let end = from + length * length;
    let found = line.filled_width() - from;
    let cells = line.cells.get(from..end).filter(|cells| found <= cells.len());
    let miscount = || message!("grid-flat-count", found, side = length, needed = length * length);
    let cells = cells.ok_or_else(|| ParseError::at(line.offset(end), miscount()))?;
    let tiles = cells.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
    Ok(Board::from_fn(side, |spot| tiles[side.index(spot)]))
}

/// Reads a cell as the board's side N.
fn parse_side(cell: &TextCell) -> Result<Side, ParseError> {
    let side = match cell.content {
        Content::Number(number) => usize::try_from(number).ok().and_then(Side::new),
        Content::Blank | Content::Placeholder => None,
    };
    side.ok_or_else(|| cell.span.error(bad_side))
}

fn too_few_rows(end: usize, found: usize, side: usize) -> ParseError {
    ParseError::at(end, message!("grid-too-few-rows", found, side))
}

fn bad_side(side: String) -> Message {
    message!("grid-board-side", side, most = Side::MAX.get())
}

/// Reads a cell as a tile. A blank, a placeholder and 0 are all an empty cell.
fn tile(cell: &TextCell) -> Result<Option<Tile>, ParseError> {
    let Content::Number(number @ 1..) = cell.content else { return Ok(None) };
    if number > Tile::MAX_GIVEN.value() {
        let cause = |text| message!("grid-tile-too-large", text, most = Tile::MAX_GIVEN.value());
        return Err(cell.span.error(cause));
    }
    match Tile::new(number) {
        Some(tile) => Ok(Some(tile)),
        None => Err(cell.span.error(|text| message!("grid-not-a-tile", text))),
    }
}
