//! The boards that a program is given. All keep to the judge's limits.

use super::telling;
use crate::{
    Seed,
    seed::Rng,
    tiles::{Board, Side, Spot, Tile},
};

pub(super) const LARGEST_SIDE: u8 = 20;
pub(super) const LARGEST_TILE: Tile = Tile::from_exponent(10);

const RANDOM_SIDES: [u8; 12] = [2, 2, 2, 3, 5, 6, 7, 8, 10, 13, 19, LARGEST_SIDE];
const BOARDS_PER_SIDE: usize = 2;
/// Small boards are quick, and likeliest to show a mistake that is not a known one.
const SMALL_SIDES: [u8; 3] = [3, 4, 4];
const BOARDS_PER_SMALL_SIDE: usize = 10;
/// Edge cases up to this side come before all other boards.
const LARGEST_FIRST_SIDE: u8 = 4;

/// The boards for one limit of moves and one seed.
pub(crate) struct Boards {
    pub(super) moves: u8,
    all: Vec<Board>,
}

impl Boards {
    pub(crate) fn new(moves: u8, seed: Seed) -> Self {
        let (mut all, mut rest): (Vec<_>, Vec<_>) =
            edge_cases().into_iter().partition(|board| board.side().get() <= LARGEST_FIRST_SIDE);
        all.sort_by_key(|board| board.side().get());
        all.extend(telling::boards(moves));
        let mut rng = seed.rng();
        let sides =
            [RANDOM_SIDES.repeat(BOARDS_PER_SIDE), SMALL_SIDES.repeat(BOARDS_PER_SMALL_SIDE)];
        rest.extend(sides.concat().into_iter().map(|side| random(side, &mut rng)));
        rest.sort_by_key(|board| board.side().get());
        all.extend(rest);
        Self { moves, all }
    }

    /// Returns the boards in the order to try them: small edge cases, the most telling, and then the
    /// rest from the smallest.
    pub(crate) fn all(&self) -> &[Board] {
        &self.all
    }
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

/// Makes a board whose tiles are a few consecutive powers of two. It is about 40% to 100% full, and
/// never empty.
pub(super) fn random(side: u8, rng: &mut Rng) -> Board {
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
