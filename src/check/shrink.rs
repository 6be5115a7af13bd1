//! The boards that are a little simpler than a given one.

use crate::tiles::{Board, Side, Spot, Tile};
use std::iter::successors;

/// Returns boards with fewer cells, fewer tiles or smaller tiles, the simplest first. Every board
/// with one tile less is among them. None is empty, since the judge gives at least one tile.
pub(super) fn simpler_boards(board: &Board) -> Vec<Board> {
    let mut boards = with_fewer_cells(board);
    boards.extend(with_smaller_tiles(board));
    boards.extend(with_fewer_tiles(board));
    boards.retain(|board| board.largest().is_some());
    boards
}

/// Returns `count`, then its half, and so on down to 1.
fn halvings(count: usize) -> impl Iterator<Item = usize> {
    successors(Some(count), |&count| (count > 1).then_some(count.div_ceil(2)))
}

/// Returns the board with rows and columns cut off at each corner, and with an empty row and column
/// cut out.
fn with_fewer_cells(board: &Board) -> Vec<Board> {
    let side = board.side().get();
    let mut boards = Vec::new();
    if side == 1 {
        return boards;
    }
    // This takes out `count` rows and `count` columns, starting at `first`.
    let without = |first: Spot, count: u8| {
        let skip = |index: u8, first: u8| if index < first { index } else { index + count };
        Board::from_fn(Side::clamped(side - count), |Spot { row, column }| {
            board.tile(Spot { row: skip(row, first.row), column: skip(column, first.column) })
        })
    };
    for count in halvings(usize::from(side) - 1).map(|count| count as u8) {
        let edges = [0, side - count];
        let corners = edges.into_iter().flat_map(|row| edges.map(|column| Spot { row, column }));
        boards.extend(corners.map(|corner| without(corner, count)));
    }
    let is_empty = |on_line: &dyn Fn(Spot) -> bool| !board.tiles().any(|(spot, _)| on_line(spot));
    let row = (0..side).find(|&row| is_empty(&|spot| spot.row == row));
    let column = (0..side).find(|&column| is_empty(&|spot| spot.column == column));
    if let (Some(row), Some(column)) = (row, column) {
        boards.push(without(Spot { row, column }, 1));
    }
    boards
}

/// Returns the board with all tiles halved equally often, the smallest result first.
fn with_smaller_tiles(board: &Board) -> Vec<Board> {
    let smallest = board.tiles().map(|(_, tile)| tile.exponent()).min().unwrap_or(1);
    let lowered = |by: u8| {
        let lower = |(spot, tile): (Spot, Tile)| (spot, Tile::from_exponent(tile.exponent() - by));
        Board::from_tiles(board.side(), board.tiles().map(lower))
    };
    (1..smallest).rev().map(lowered).collect()
}

/// Returns the board with a run of tiles taken off, from long runs down to single tiles.
fn with_fewer_tiles(board: &Board) -> Vec<Board> {
    let spots: Vec<_> = board.tiles().map(|(spot, _)| spot).collect();
    let without = |taken: &[Spot]| {
        Board::from_tiles(board.side(), board.tiles().filter(|(spot, _)| !taken.contains(spot)))
    };
    halvings(spots.len().max(1)).flat_map(|count| spots.chunks(count)).map(without).collect()
}
