//! The bit layout of a share code.

use super::{
    CodeError, Shared,
    base32::{Reader, Writer},
};
use crate::{
    farm::{Extent, Field, Size},
    puzzles::{FlightPuzzle, Puzzle, SlidePuzzle},
    tiles::{Board, Side, Tile},
};

// A code begins with one of these tags, which says what it holds.
const BOARD: u8 = 0;
const FIELD: u8 = 1;
const SLIDE_PUZZLE: u8 = 2;
const FLIGHT_PUZZLE: u8 = 3;

const TAG_BITS: usize = 2;
// No side is 0, so each is written less 1, which lets the longest fit.
const BOARD_SIDE_BITS: usize = 5;
const FIELD_SIDE_BITS: usize = 7;
const CELL_WIDTH_BITS: usize = 3;
/// The most bits that a cell's width can say. Only the sizes from [`LARGEST_IN_CELL`] up need more.
const WIDEST_CELL: u32 = 7;
/// A cell with this value is followed by one more bit, which is added to it.
const LARGEST_IN_CELL: u8 = 127;
const TARGET_BITS: usize = 6;
const MOVES_BITS: usize = 8;

/// The tile that the fullest board merges to. The solver and the artwork handle nothing larger.
const LARGEST_TILE: Tile = Tile::from_exponent(40);

pub(super) fn write(shared: &Shared, writer: &mut Writer) {
    match shared {
        Shared::Board(board) => write_board(BOARD, board, writer),
        Shared::Field(field) => write_field(FIELD, field, writer),
        Shared::Puzzle(Puzzle::Slides(puzzle)) => {
            write_board(SLIDE_PUZZLE, &puzzle.board, writer);
            writer.put(puzzle.target.exponent(), TARGET_BITS);
            writer.put(puzzle.moves_allowed, MOVES_BITS);
        }
        Shared::Puzzle(Puzzle::Flight(puzzle)) => write_field(FLIGHT_PUZZLE, &puzzle.field, writer),
    }
}

pub(super) fn read(mut reader: Reader) -> Result<Shared, CodeError> {
    let shared = match reader.take(TAG_BITS)? {
        BOARD => Some(Shared::Board(read_board(&mut reader)?)),
        FIELD => Some(Shared::Field(read_field(&mut reader)?)),
        SLIDE_PUZZLE => {
            let board = read_board(&mut reader)?;
            let target = Tile::from_exponent(reader.take(TARGET_BITS)?);
            let puzzle = SlidePuzzle::proven(board, target, reader.take(MOVES_BITS)?);
            puzzle.map(Puzzle::Slides).map(Shared::Puzzle)
        }
        // The only other tag that two bits can hold is `FLIGHT_PUZZLE`.
        _ => FlightPuzzle::proven(read_field(&mut reader)?).map(Puzzle::Flight).map(Shared::Puzzle),
    };
    reader.finish()?;
    shared.ok_or(CodeError::Unproven)
}

fn write_board(tag: u8, board: &Board, writer: &mut Writer) {
    writer.put(tag, TAG_BITS);
    writer.put(board.side().get() - 1, BOARD_SIDE_BITS);
    // An empty cell is written as 0, so a tile is written as its exponent plus 1.
    let cells = board.rows().flatten().map(|cell| cell.map_or(0, |tile| tile.exponent() + 1));
    write_cells(&cells.collect::<Vec<_>>(), writer);
}

fn read_board(reader: &mut Reader) -> Result<Board, CodeError> {
    let side = Side::clamped(reader.take(BOARD_SIDE_BITS)? + 1);
    let cells = read_cells(side.spots().count(), LARGEST_TILE.exponent() + 1, reader)?;
    let tile_at = |spot| cells[side.index(spot)].checked_sub(1).map(Tile::from_exponent);
    let board = Board::from_fn(side, tile_at);
    let total: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
    if total <= LARGEST_TILE.value() { Ok(board) } else { Err(CodeError::Malformed) }
}

fn write_field(tag: u8, field: &Field, writer: &mut Writer) {
    let extent = field.extent();
    writer.put(tag, TAG_BITS);
    writer.put(extent.width() - 1, FIELD_SIDE_BITS);
    writer.put(extent.height() - 1, FIELD_SIDE_BITS);
    write_cells(&extent.cells().map(|cell| field.size(cell).get()).collect::<Vec<_>>(), writer);
}

fn read_field(reader: &mut Reader) -> Result<Field, CodeError> {
    let width = reader.take(FIELD_SIDE_BITS)? + 1;
    let height = reader.take(FIELD_SIDE_BITS)? + 1;
    let extent = Extent::clamped(width, height);
    let cells = read_cells(extent.area(), Size::MAX.get(), reader)?;
    Ok(Field::from_fn(extent, |cell| Size::clamped(cells[extent.index(cell)].into())))
}

/// Writes the width in bits of the largest cell, then every cell at that width.
fn write_cells(cells: &[u8], writer: &mut Writer) {
    let width = cells.iter().map(|cell| u8::BITS - cell.leading_zeros()).fold(0, u32::max);
    let width = width.min(WIDEST_CELL);
    writer.put(width as u8, CELL_WIDTH_BITS);
    for &cell in cells {
        writer.put(cell.min(LARGEST_IN_CELL), width as usize);
        if cell >= LARGEST_IN_CELL {
            writer.put(cell - LARGEST_IN_CELL, 1);
        }
    }
}

/// Reads what [`write_cells`] wrote, and refuses a cell above `largest`.
fn read_cells(count: usize, largest: u8, reader: &mut Reader) -> Result<Vec<u8>, CodeError> {
    let width = reader.take(CELL_WIDTH_BITS)?.into();
    let read_cell = |_| match reader.take(width)? {
        LARGEST_IN_CELL => Ok(LARGEST_IN_CELL + reader.take(1)?),
        cell => Ok(cell),
    };
    let cells: Vec<u8> = (0..count).map(read_cell).collect::<Result<_, CodeError>>()?;
    if cells.iter().any(|&cell| cell > largest) {
        return Err(CodeError::Malformed);
    }
    Ok(cells)
}
