//! The small boards that expose the known mistakes.
//!
//! Most boards forgive most mistakes, because many lists of slides lead to the same tile. Finding
//! those that do not takes many seconds, so it is done in advance, by `search.rs`.

#[cfg(test)]
mod search;

use crate::tiles::{Board, Side, Tile};

/// Each line is a limit of moves, and then a board's rows. A cell is its exponent as one hexadecimal
/// digit, or 0 if it is empty.
const FOUND: &str = include_str!("../../../assets/check/boards.txt");

/// Returns the boards for this limit of moves, the most telling first.
pub(super) fn boards(moves: u8) -> Vec<Board> {
    let start = format!("{moves} ");
    FOUND.lines().filter_map(|line| line.strip_prefix(&start)).map(read_board).collect()
}

fn read_board(text: &str) -> Board {
    let rows = Vec::from_iter(text.split(' '));
    Board::from_fn(Side::clamped(rows.len() as u8), |spot| {
        let digit = rows[usize::from(spot.row)].chars().nth(spot.column.into())?;
        let exponent = digit.to_digit(16).filter(|&exponent| exponent > 0)?;
        Some(Tile::from_exponent(exponent as u8))
    })
}
