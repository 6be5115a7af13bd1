//! Trains the network on its own play, one [stage](stages) of a game at a time.
//!
//! A quick [`learner`] finds out how to play, in the [`layout`] that it is guided to. A slower
//! [`refiner`] then learns the fine points that decide crowded boards.

mod layout;
mod learner;
mod refiner;
mod stages;

use super::{bitboard::Bitboard, network::Weights};
use crate::{
    Seed,
    progress::ProgressToken,
    seed::Rng,
    tiles::{Slide, game::NEW_TILES_PER_FOUR},
};
use learner::{Learner, Run};
pub(super) use refiner::refine;
use stages::Stages;

/// The learning rate falls to 0 over this last share of the moves, which reduces the noise.
const RATE_DECAY_SHARE: f32 = 0.5;

/// The guidance to the [`layout`] fades over the first so many moves.
const GUIDED_MOVES: u64 = 100_000_000;

/// One run in so many begins with random slides, so that the coach knows untidy boards too.
const RUNS_PER_UNTIDY_START: usize = 16;
const MOST_RANDOM_SLIDES: usize = 64;

/// Does the first part of training, for about `moves` moves. The result is the same on every platform.
pub(super) fn learn(moves: u64, seed: Seed, token: &ProgressToken) -> Weights {
    let mut learner = Learner::new();
    let mut stages = Stages::new();
    let mut rng = seed.rng();
    let mut run = Run::default();
    let mut played = 0;
    while played < moves {
        let stage = stages.pick(&mut rng);
        let start = stages.start_of(stage, &mut rng);
        let is_untidy = rng.below(RUNS_PER_UNTIDY_START) == 0;
        let start = if is_untidy { after_random_slides(start, &mut rng) } else { start };
        learner.play(start, stages::end_of(stage), &mut run, &mut rng);
        let strictness = f32::max(0.0, 1.0 - played as f32 / GUIDED_MOVES as f32);
        let done = played as f32 / moves as f32;
        learner.learn_from(&run, rate_at(done), strictness);
        if !is_untidy {
            stages.record(stage, run.end, &mut rng);
        }
        played += run.moves() as u64;
        token.advance_to(done);
    }
    learner.into_weights()
}

/// Returns the share of the full learning rate that is left when this share of the moves is done.
fn rate_at(done: f32) -> f32 {
    f32::min(1.0, (1.0 - done) / RATE_DECAY_SHARE)
}

fn after_random_slides(mut board: Bitboard, rng: &mut Rng) -> Bitboard {
    for _ in 0..=rng.below(MOST_RANDOM_SLIDES) {
        let (with_tile, _) = with_new_tile(board, rng);
        let slide = Slide::ALL[rng.below(Slide::ALL.len())];
        board = with_tile.after(slide).unwrap_or(board);
    }
    board
}

/// Returns the board with a random new tile, and that tile's value.
#[inline(always)]
fn with_new_tile(board: Bitboard, rng: &mut Rng) -> (Bitboard, u32) {
    let empty_count = board.empty_cells().count();
    let cell = board.empty_cells().nth(rng.below(empty_count));
    let exponent = if rng.below(NEW_TILES_PER_FOUR) == 0 { 2 } else { 1 };
    cell.map_or((board, 0), |cell| (board.with_tile(cell, exponent), 1 << exponent))
}
