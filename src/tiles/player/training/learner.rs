//! The first part of training, which learns the weights of [`Features`] by TD(λ), on the boards after
//! each slide.

use super::{layout, with_new_tile};
use crate::{
    seed::Rng,
    tiles::{
        Slide,
        player::{
            bitboard::Bitboard,
            features::{Features, WEIGHT_COUNT},
            network::{self, DISCOUNT, OFFSET_COUNT, Weights, offset_index, risk},
        },
    },
};

/// How much a board learns from the real outcome, as against the estimate of the next board.
const LAMBDA: f32 = 0.5;

/// The layout seldom changes, so its penalty is worked out only once in so many moves.
const MOVES_PER_PENALTY: usize = 4;

const WEIGHT_RATE: f32 = 2.3 / Features::COUNT as f32;
const OFFSET_RATE: f32 = 0.02;
/// Every offset starts at this safety, which stands for a risk of 5%.
const FIRST_OFFSET: f32 = 3.0;
/// Every weight's squared errors start at this, since a change is divided by their root.
const FIRST_SQUARED_ERRORS: f32 = 0.01;

/// One weight of the network while it is being trained. A weight learns more slowly as its errors
/// add up, as in AdaGrad. Both numbers are read together, so they share a cache line.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub(super) value: f32,
    pub(super) squared_errors: f32,
}

/// A board after a slide and before its new tile.
#[derive(Clone, Copy)]
struct Step {
    board: Bitboard,
    features: Features,
    tile_sum: u32,
}

/// The boards that were played through in one try at a stage.
#[derive(Default)]
pub(super) struct Run {
    steps: Vec<Step>,
    /// The board after the last step, or `None` if the game was lost there.
    pub(super) end: Option<Bitboard>,
}

impl Run {
    pub(super) fn moves(&self) -> usize {
        self.steps.len()
    }
}

/// The network in training, which both plays games and learns from them.
pub(super) struct Learner {
    weights: Vec<Weight>,
    offsets: Vec<f32>,
}

impl Learner {
    pub(super) fn new() -> Self {
        Self {
            weights: vec![
                Weight { value: 0.0, squared_errors: FIRST_SQUARED_ERRORS };
                WEIGHT_COUNT
            ],
            offsets: vec![FIRST_OFFSET; OFFSET_COUNT],
        }
    }

    pub(super) fn into_weights(self) -> Weights {
        let mut of_features = Vec::from_iter(self.weights.iter().map(|weight| weight.value));
        of_features.resize(network::WEIGHT_COUNT, 0.0);
        Weights { of_features, offsets: self.offsets }
    }

    /// Plays from `board` with no search, until the game is lost or the tiles add up to `end_sum`.
    pub(super) fn play(&self, board: Bitboard, end_sum: u32, run: &mut Run, rng: &mut Rng) {
        let mut step = Step { board, features: Features::of(board), tile_sum: board.tile_sum() };
        run.steps.clear();
        run.end = loop {
            run.steps.push(step);
            let (with_tile, tile_value) = with_new_tile(step.board, rng);
            let Some(best) = self.best_slide(with_tile) else { break None };
            (step.board, step.features) = best;
            step.tile_sum += tile_value;
            if step.tile_sum >= end_sum {
                break Some(step.board);
            }
        };
    }

    /// Updates the weights from the last step back, so that each target is already up to date.
    /// `strictness` is that of [`layout::penalty`].
    pub(super) fn learn_from(&mut self, run: &Run, rate: f32, strictness: f32) {
        // The target is a risk, so a run that was lost ends at 1.
        let mut target = run.end.map_or(1.0, |end| {
            let offset = self.offsets[offset_index(end.tile_sum())];
            DISCOUNT * risk(offset + self.sum(&Features::of(end)))
        });
        let mut penalty = 0.0;
        for (nth, Step { board, features, tile_sum }) in run.steps.iter().rev().enumerate() {
            if nth % MOVES_PER_PENALTY == 0 {
                penalty = layout::penalty(*board, strictness);
            }
            target += (1.0 - target) * penalty;
            let safety = self.offsets[offset_index(*tile_sum)] + self.sum(features);
            let error = risk(safety) - target;
            let change = self.update(features, error, rate);
            self.offsets[offset_index(*tile_sum)] += rate * OFFSET_RATE * error;
            target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * risk(safety + change));
        }
    }

    /// Moves the weights of `features` against `error`. Returns by how much their sum changed.
    #[inline(always)]
    fn update(&mut self, features: &Features, error: f32, rate: f32) -> f32 {
        let weights = &mut self.weights[..WEIGHT_COUNT];
        let indices = features.indices();
        // The work is split into three passes, so that the compiler takes several square roots at
        // once.
        let squared_errors = indices.map(|index| weights[index].squared_errors + error * error);
        let changes = squared_errors.map(|errors| rate * WEIGHT_RATE * error / errors.sqrt());
        for (feature, index) in indices.into_iter().enumerate() {
            weights[index].value += changes[feature];
            weights[index].squared_errors = squared_errors[feature];
        }
        total(changes)
    }

    /// Returns the safest board that a slide can reach, with its features. `None` means a lost
    /// game.
    #[inline(always)]
    fn best_slide(&self, before: Bitboard) -> Option<(Bitboard, Features)> {
        // All indices come first, so that the reads of their weights can overlap.
        let choices =
            Slide::ALL.map(|slide| before.after(slide).map(|board| (board, Features::of(board))));
        let sums = choices.each_ref().map(|choice| match choice {
            Some((_, features)) => self.sum(features),
            None => f32::MIN,
        });
        let best =
            (1..4).fold(0, |best, slide| if sums[slide] > sums[best] { slide } else { best });
        choices[best]
    }

    /// Adds up the weights of `features`.
    #[inline(always)]
    fn sum(&self, features: &Features) -> f32 {
        let weights = &self.weights[..WEIGHT_COUNT];
        total(features.indices().map(|index| weights[index].value))
    }
}

/// Adds up `numbers` in four separate sums, so that the additions need not wait for each other.
#[inline(always)]
fn total(numbers: [f32; Features::COUNT]) -> f32 {
    let mut sums = [0.0; 4];
    for four in numbers.as_chunks::<4>().0 {
        for (sum, number) in sums.iter_mut().zip(four) {
            *sum += number;
        }
    }
    sums.iter().sum()
}
