//! Trains the network on its own games, by TD(λ) on the boards after each slide, with a
//! temporal-coherence learning rate for each weight.

use super::{
    bitboard::Bitboard,
    features::{Features, WEIGHT_COUNT},
    network::TRAINED_SUM,
};
use crate::{Seed, progress::ProgressToken, seed::Rng, tiles::Slide};

/// How much a board learns from the real outcome, as against the estimate of the next board.
const LAMBDA: f32 = 0.5;

/// The learning rate falls to 0 over this last share of the moves, which reduces the noise.
const RATE_DECAY_SHARE: f32 = 0.25;

/// Returns the weights after about `moves` moves. They are the same on every platform.
pub(super) fn learn(moves: u64, seed: Seed, token: &ProgressToken) -> Vec<f32> {
    let (mut learner, mut starts, mut rng) = (Learner::new(), StageStarts::default(), seed.rng());
    let mut played = 0;
    while played < moves {
        let steps = learner.play(starts.pick(&mut rng), &mut rng);
        let done = played as f32 / moves as f32;
        learner.learn_from(&steps, f32::min(1.0, (1.0 - done) / RATE_DECAY_SHARE));
        starts.update(&steps);
        played += steps.len() as u64;
        token.advance_to(done);
    }
    learner.weights
}

struct Step {
    /// The board after the slide and before its new tile.
    board: Bitboard,
    points: u32,
}

/// A weight learns fast while its errors agree in sign, and slowly once they cancel out.
#[derive(Clone, Copy)]
struct Coherence {
    errors: f32,
    absolute_errors: f32,
}

struct Learner {
    weights: Vec<f32>,
    coherences: Vec<Coherence>,
}

impl Learner {
    fn new() -> Self {
        let full = Coherence { errors: 0.001, absolute_errors: 0.001 };
        Self { weights: vec![0.0; WEIGHT_COUNT], coherences: vec![full; WEIGHT_COUNT] }
    }

    #[inline(always)]
    fn value(&self, features: &Features) -> f32 {
        let weights = &self.weights[..WEIGHT_COUNT];
        features.sum(|index| weights[index])
    }

    /// Plays from `board` to the end of the game, with no search.
    fn play(&self, mut board: Bitboard, rng: &mut Rng) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(step) = self.best_step(with_new_tile(board, rng)) {
            board = step.board;
            steps.push(step);
        }
        steps
    }

    fn best_step(&self, before: Bitboard) -> Option<Step> {
        let (mut best, mut best_value) = (None, f32::MIN);
        for slide in Slide::ALL {
            let (board, points) = before.slide(slide);
            if board != before {
                let value = points as f32 + self.value(&Features::of(board));
                if value > best_value {
                    (best, best_value) = (Some(Step { board, points }), value);
                }
            }
        }
        best
    }

    /// Updates the weights from the last step back, so that each target is already up to date.
    fn learn_from(&mut self, steps: &[Step], rate: f32) {
        let mut target = 0.0;
        for step in steps.iter().rev() {
            let features = Features::of(step.board);
            let error = target - self.value(&features);
            let change = rate * error / Features::COUNT as f32;
            for &index in features.indices() {
                let Coherence { errors, absolute_errors } = &mut self.coherences[index];
                self.weights[index] += change * errors.abs() / *absolute_errors;
                *errors += error;
                *absolute_errors += error.abs();
            }
            let ahead = LAMBDA * target + (1.0 - LAMBDA) * self.value(&features);
            target = step.points as f32 + ahead;
        }
    }
}

/// The latest board to have entered each stage of the game. Games start evenly from all stages,
/// because without search the learner would seldom reach the late ones.
#[derive(Default)]
struct StageStarts(Vec<Bitboard>);

impl StageStarts {
    const STAGES: usize = (TRAINED_SUM / Self::STAGE_LENGTH) as usize;
    /// The sum of the tiles grows by this much in a stage.
    const STAGE_LENGTH: u32 = 1024;

    fn pick(&self, rng: &mut Rng) -> Bitboard {
        let earlier = rng.below(Self::STAGES).checked_sub(1).and_then(|stage| self.0.get(stage));
        earlier.copied().unwrap_or_else(|| with_new_tile(Bitboard::default(), rng))
    }

    fn update(&mut self, steps: &[Step]) {
        let stage = |step: &Step| (step.board.tile_sum() / Self::STAGE_LENGTH) as usize;
        let Some(first) = steps.first() else { return };
        for passed in stage(first).. {
            let entering = steps.partition_point(|step| stage(step) <= passed);
            let Some(&Step { board, .. }) = steps.get(entering) else { return };
            match self.0.get_mut(passed) {
                Some(start) => *start = board,
                None => self.0.push(board),
            }
        }
    }
}

fn with_new_tile(board: Bitboard, rng: &mut Rng) -> Bitboard {
    let cell = board.empty_cells().nth(rng.below(board.empty_cells().count()));
    cell.map_or(board, |cell| board.with_tile(cell, if rng.below(10) == 0 { 2 } else { 1 }))
}
