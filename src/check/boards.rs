//! The boards that a program is given. All keep to the judge's limits.
//!
//! Most boards forgive most mistakes, because many lists of slides lead to the same tile. So for
//! each known mistake, random boards are searched for some on which it changes the answer.

use super::{Mistake, imitation::right_answer};
use crate::{
    Seed,
    seed::Rng,
    threads,
    tiles::{Board, Side, Spot, Tile},
};
use std::{convert::Infallible, sync::OnceLock};

pub(super) const LARGEST_SIDE: u8 = 20;
pub(super) const LARGEST_TILE: Tile = Tile::from_exponent(10);

const BOARDS_PER_MISTAKE: usize = 3;
/// The search gives up after this many boards, since with one or two moves some mistakes never
/// change an answer.
const TRIES_PER_MISTAKE: usize = 20_000;
const RANDOM_SIDES: [u8; 12] = [2, 2, 2, 3, 5, 6, 7, 8, 10, 13, 19, LARGEST_SIDE];
const BOARDS_PER_SIDE: usize = 2;

/// The boards for one limit of moves and one seed. Finding them takes a while, so that is done
/// once, when they are first needed.
pub(crate) struct Boards {
    pub(super) moves: u8,
    seed: Seed,
    found: OnceLock<Vec<Board>>,
}

impl Boards {
    pub(crate) fn new(moves: u8, seed: Seed) -> Self {
        Self { moves, seed, found: OnceLock::new() }
    }

    /// Returns the boards, the smallest first.
    pub(crate) fn all(&self) -> &[Board] {
        self.found.get_or_init(|| find_all(self.moves, self.seed))
    }
}

fn find_all(moves: u8, seed: Seed) -> Vec<Board> {
    let mistakes = Mistake::to_expose(moves);
    let mut rng = seed.rng();
    let search = |index: u64| {
        // Stream 0 of the seed is that of `rng`.
        let found = exposing(mistakes[index as usize], moves, seed.rng_for(1 + index));
        Some(Ok::<_, Infallible>(found))
    };
    let Ok(exposing_boards) = threads::map_in_parallel(mistakes.len() as u64, search);
    let sides = RANDOM_SIDES.repeat(BOARDS_PER_SIDE);
    let mut boards = edge_cases();
    boards.extend(exposing_boards.into_iter().flatten());
    boards.extend(sides.into_iter().map(|side| random(side, &mut rng)));
    boards.sort_by_key(|board| board.side().get());
    boards
}

/// Returns the first boards of [`Boards::all`], which need no search.
pub(super) fn single_cells() -> Vec<Board> {
    edge_cases().into_iter().filter(|board| board.side().get() == 1).collect()
}

/// Returns the fixed boards that try a program at the judge's limits.
pub(super) fn edge_cases() -> Vec<Board> {
    let board = |side, exponent_at: &dyn Fn(Spot) -> u8| {
        Board::from_fn(Side::clamped(side), |spot| {
            // An exponent of 0 stands for an empty cell.
            let tile = Tile::from_exponent(exponent_at(spot));
            (tile >= Tile::TWO).then_some(tile)
        })
    };
    let largest = LARGEST_TILE.exponent();
    let last = LARGEST_SIDE - 1;
    let far_corner = Spot { row: last, column: last };
    vec![
        board(1, &|_| 1),
        board(1, &|_| largest),
        // This is the judge's sample.
        board(3, &|spot| 1 + spot.row),
        // Nothing moves on these two, and nothing merges on the third.
        board(2, &|spot| 1 + (spot.row + spot.column) % 2),
        board(4, &|spot| 1 + (2 * spot.row + spot.column) % 5),
        board(3, &|spot| if spot.row == 1 { 2 + spot.column } else { 0 }),
        // These expose an array or a number type that is too small.
        board(LARGEST_SIDE, &|spot| if spot == far_corner { largest } else { 0 }),
        board(LARGEST_SIDE, &|spot| u8::from(spot.row == last)),
        board(LARGEST_SIDE, &|spot| u8::from(spot.column == last)),
        board(LARGEST_SIDE, &|_| largest),
    ]
}

/// Searches for a few small boards on which `mistake` changes the answer.
fn exposing(mistake: Mistake, moves: u8, mut rng: Rng) -> Vec<Board> {
    let exposes = |board: &Board| {
        mistake.answer(board, moves).is_some_and(|answer| answer != right_answer(board, moves))
    };
    // A random board is likelier to be stuck the smaller it is.
    let sides = if mistake == Mistake::NoAnswerWhenStuck { [2, 3, 3] } else { [3, 4, 4] };
    let boards = (0..TRIES_PER_MISTAKE).map(|_| random(sides[rng.below(sides.len())], &mut rng));
    boards.filter(exposes).take(BOARDS_PER_MISTAKE).collect()
}

/// Makes a board whose tiles are a few consecutive powers of two. It is about 40% to 100% full, and
/// never empty.
fn random(side: u8, rng: &mut Rng) -> Board {
    let all_kinds = usize::from(LARGEST_TILE.exponent());
    let kinds = (2 + rng.below(usize::from(side))).min(all_kinds);
    let smallest_exponent = 1 + rng.below(all_kinds - kinds + 1);
    let tenths_filled = 4 + rng.below(7);
    let mut board = Board::from_fn(Side::clamped(side), |_| {
        let tile = Tile::from_exponent((smallest_exponent + rng.below(kinds)) as u8);
        (rng.below(10) < tenths_filled).then_some(tile)
    });
    if board.largest().is_none() {
        board.set(Spot::default(), Some(Tile::TWO));
    }
    board
}
