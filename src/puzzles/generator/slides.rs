//! Recipes for boards on which few sequences succeed and the greedy slide fails.

use super::Recipe;
use crate::{
    puzzles::{Puzzle, SlidePuzzle},
    seed::Rng,
    tiles::{Board, Side, Slide, Tile},
};
use std::iter;

/// How a random board is filled, and how hard it must be to become a puzzle.
#[derive(Clone, Copy)]
pub(super) struct BoardRecipe {
    side: u8,
    /// How many different tiles, from 2 up, may be drawn.
    kinds: usize,
    /// The percentage of cells that hold a tile.
    percent_filled: usize,
    par: u8,
    /// Random slides may win at most one time in this many. `None` marks a warm-up, where the
    /// greedy slide may also win.
    odds: Option<u32>,
}

const fn warm_up(side: u8, par: u8) -> BoardRecipe {
    BoardRecipe { side, kinds: 3, percent_filled: 45, par, odds: None }
}

const fn challenge(side: u8, par: u8, odds: u32) -> BoardRecipe {
    BoardRecipe { side, kinds: side as usize + 2, percent_filled: 80, par, odds: Some(odds) }
}

pub(super) fn level_recipes() -> impl Iterator<Item = BoardRecipe> {
    // Each stage is a recipe, and the number of levels that are made from it.
    let stages = [
        (warm_up(3, 1), 1),
        (warm_up(3, 2), 2),
        (warm_up(4, 2), 1),
        (challenge(3, 2, 3), 3),
        (challenge(3, 3, 7), 5),
        (challenge(4, 3, 10), 6),
        (challenge(3, 4, 14), 4),
        (challenge(4, 4, 20), 6),
        (challenge(5, 4, 25), 2),
        (challenge(3, 5, 30), 3),
        (challenge(4, 5, 45), 9),
        (challenge(5, 5, 60), 6),
    ];
    stages.into_iter().flat_map(|(recipe, levels)| iter::repeat_n(recipe, levels))
}

pub(super) const DAILY: [BoardRecipe; 2] = [challenge(4, 4, 14), challenge(4, 5, 25)];

impl Recipe for BoardRecipe {
    fn draw(&self, rng: &mut Rng) -> Option<Puzzle> {
        let board = Board::from_fn(Side::clamped(self.side), |_| {
            let tile = Tile::from_exponent(1 + rng.below(self.kinds) as u8);
            (rng.below(100) < self.percent_filled).then_some(tile)
        });
        let puzzle = SlidePuzzle::hardest(board, self.par)?;
        let win_chance = || random_win_chance(&puzzle, &puzzle.board, puzzle.moves_allowed);
        let is_hard = |odds| greedy_slide_loses(&puzzle) && win_chance() * f64::from(odds) <= 1.0;
        (puzzle.par == self.par && self.odds.is_none_or(is_hard)).then_some(Puzzle::Slides(puzzle))
    }
}

/// Whether some first slide scores, and every highest-scoring one puts the target out of reach.
fn greedy_slide_loses(puzzle: &SlidePuzzle) -> bool {
    let outcomes = Slide::ALL.map(|slide| puzzle.board.slide(slide));
    // Starting from 1 leaves no greedy slide when none scores.
    let top_score = outcomes.iter().map(|outcome| outcome.score).fold(1, u64::max);
    let mut greedy = outcomes.iter().filter(|outcome| outcome.score == top_score).peekable();
    greedy.peek().is_some()
        && greedy.all(|outcome| puzzle.way_from(&outcome.board, puzzle.moves_allowed - 1).is_none())
}

/// Returns the chance that random slides reach the target. It only adds and divides, so the result
/// is the same on every platform.
fn random_win_chance(puzzle: &SlidePuzzle, board: &Board, moves_left: u8) -> f64 {
    if puzzle.is_solved_on(board) {
        return 1.0;
    }
    if puzzle.way_from(board, moves_left).is_none() {
        return 0.0;
    }
    let mut next = Slide::ALL.map(|slide| board.slid(slide)).to_vec();
    next.retain(|next| next != board);
    let chances = next.iter().map(|next| random_win_chance(puzzle, next, moves_left - 1));
    chances.sum::<f64>() / next.len() as f64
}
