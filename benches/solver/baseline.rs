//! A plain scalar depth-first search, with a bound from tile counts and a table of boards seen.

use super::SIDE;
use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
    num::ParseIntError,
};

/// Exponents, with 0 for an empty cell.
type Board = [u8; SIDE * SIDE];

pub fn best_tile(judges_form: &str, moves: u8) -> Result<u32, ParseIntError> {
    let mut board = [0; SIDE * SIDE];
    for (cell, word) in board.iter_mut().zip(judges_form.split_whitespace().skip(1)) {
        *cell = word.parse::<u32>()?.max(1).ilog2() as u8;
    }
    let mut search = Search::default();
    search.visit(&board, moves);
    Ok(1 << search.best)
}

#[derive(Default)]
struct Search {
    best: u8,
    /// The most moves with which each board has been searched.
    seen: HashMap<Board, u8, BuildHasherDefault<QuickHasher>>,
}

impl Search {
    fn visit(&mut self, board: &Board, moves: u8) {
        let mut counts = [0_u16; 32];
        board.iter().for_each(|&cell| counts[usize::from(cell)] += 1);
        self.best = self.best.max(largest(&counts));
        // At best, every tile finds a twin in every move.
        for _ in 0..moves {
            for exponent in (1..counts.len() - 1).rev() {
                counts[exponent + 1] += counts[exponent] / 2;
                counts[exponent] %= 2;
            }
        }
        if largest(&counts) <= self.best {
            return;
        }
        let searched = self.seen.entry(*board).or_default();
        if *searched >= moves {
            return;
        }
        *searched = moves;
        let (last, side) = (SIDE - 1, SIDE.cast_signed());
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

fn largest(counts: &[u16]) -> u8 {
    counts.iter().rposition(|&count| count > 0).unwrap_or(0) as u8
}

fn slide(board: &Board, first: usize, inward: isize, next_line: usize) -> Board {
    let mut slid = [0; SIDE * SIDE];
    for wall in (0..SIDE).map(|line| first + line * next_line) {
        let (mut from, mut to, mut mergeable) = (wall, wall.wrapping_add_signed(-inward), 0);
        for _ in 0..SIDE {
            let tile = board[from];
            from = from.wrapping_add_signed(inward);
            if tile == 0 {
                continue;
            } else if tile == mergeable {
                (slid[to], mergeable) = (tile + 1, 0);
            } else {
                to = to.wrapping_add_signed(inward);
                (slid[to], mergeable) = (tile, tile);
            }
        }
    }
    slid
}

/// The standard hasher would take as long as the slides, and flatter the solver.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &word in bytes.as_chunks().0 {
            let stirred = self.0.rotate_left(26) ^ u64::from_le_bytes(word);
            self.0 = stirred.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}
