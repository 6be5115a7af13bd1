//! A plain scalar depth-first search, with a bound from tile counts and a table of boards seen.

use super::SIDE;
use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
    num::ParseIntError,
};

/// Each cell's exponent, with 0 for an empty cell.
type Board = [u8; SIDE * SIDE];

const MOVES_WORTH_REMEMBERING: u8 = 3;

pub fn best_tile(text: &str, moves: u8) -> Result<u32, ParseIntError> {
    let mut board = [0; SIDE * SIDE];
    for (cell, word) in board.iter_mut().zip(text.split_whitespace().skip(1)) {
        *cell = word.parse::<u32>()?.max(1).ilog2() as u8;
    }
    let mut search = Search::default();
    search.visit(&board, moves);
    Ok(1 << search.best)
}

/// A search under way: the largest exponent found so far, and the boards already searched.
#[derive(Default)]
struct Search {
    best: u8,
    /// The most moves with which each board has been searched.
    seen: HashMap<Board, u8, BuildHasherDefault<QuickHasher>>,
}

impl Search {
    fn visit(&mut self, board: &Board, moves: u8) {
        self.best = board.iter().copied().fold(self.best, u8::max);
        // Upper bound: assume that every tile merges in every move. Stop if even that is no better.
        let count = |exponent| board.iter().map(|&cell| u16::from(cell == exponent)).sum::<u16>();
        let useful = (self.best + 1).saturating_sub(moves).max(1)..=self.best;
        if useful.fold(0, |merged, exponent| (merged + count(exponent)) / 2) == 0 {
            return;
        }
        if moves >= MOVES_WORTH_REMEMBERING {
            let searched = self.seen.entry(*board).or_default();
            if *searched >= moves {
                return;
            }
            *searched = moves;
        }
        let last = SIDE - 1;
        let side = SIDE.cast_signed();
        for (first, inward, next_line) in
            [(0, side, 1), (last * SIDE, -side, 1), (0, 1, SIDE), (last, -1, SIDE)]
        {
            let slid = slide(board, first, inward, next_line);
            if slid != *board {
                self.visit(&slid, moves - 1);
            }
        }
    }
}

/// Slides the board. `first` is the first line's cell at the wall, `inward` is the step along a
/// line, and `next_line` is the step from one line to the next.
fn slide(board: &Board, first: usize, inward: isize, next_line: usize) -> Board {
    let mut slid = [0; SIDE * SIDE];
    for wall in (0..SIDE).map(|line| first + line * next_line) {
        // Both loops add a comparison's outcome, because a branch on it is hard to predict.
        let mut tiles = [0; SIDE + 1];
        let mut from = wall;
        let mut count = 0;
        for _ in 0..SIDE {
            tiles[count] = board[from];
            count += usize::from(board[from] != 0);
            from = from.wrapping_add_signed(inward);
        }
        let mut to = wall;
        let mut next = 0;
        while next < count {
            let merges = tiles[next] == tiles[next + 1];
            slid[to] = tiles[next] + u8::from(merges);
            next += 1 + usize::from(merges);
            to = to.wrapping_add_signed(inward);
        }
    }
    slid
}

/// A cheap hasher in place of the standard one, which is as slow as a slide and would flatter the
/// solver.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &word in bytes.as_chunks().0 {
            let mixed = self.0.rotate_left(26) ^ u64::from_le_bytes(word);
            self.0 = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}
