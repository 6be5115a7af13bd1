//! The second part of training, which learns all the weights with more care than the first.
//!
//! Losses are rare and the slides differ little, so one sampled tile would be too noisy a teacher.
//! A board's target is therefore the mean over the tiles that may appear. What the rest of the run
//! adds to that is only the surprise: how far the next board's target was from its estimate.

use super::{
    RUNS_PER_UNTIDY_START, after_random_slides, layout,
    learner::Weight,
    rate_at,
    stages::{self, Stages},
    with_new_tile,
};
use crate::{
    Seed,
    progress::ProgressToken,
    seed::Rng,
    tiles::{
        Slide,
        player::{
            NEW_TILES,
            bitboard::Bitboard,
            features,
            network::{self, DISCOUNT, FEATURE_COUNT, STEP, Weights, offset_index, risk},
        },
    },
};
use std::ops::Range;

/// A run goes on for this much past the end of its stage, where the board is at its fullest.
const SUM_PAST_THE_STAGE: u32 = 96;
/// One run in so many starts from the layout that most people use, so that the coach can advise them.
const RUNS_PER_WOUND_START: usize = 32;
/// How much of the next board's surprise a board takes over, and the most that this may grow to
/// when the next board was picked more seldom than it really comes.
const LAMBDA: f32 = 0.7;
const MOST_CARRIED: f32 = 1.5;
const WEIGHT_RATE: f32 = 0.012;
/// An error is taken as a share of the risk plus this. With less, safe boards would get noisy weights.
const LEAST_RISK: f32 = 0.02;
/// A weight keeps this share of its squared errors at each change, so that it never stops learning.
const ERRORS_KEPT: f32 = 0.9999;
/// The squared errors that a weight starts with, if the first part of training has learned it, and if not.
const LEARNED_ERRORS: f32 = 300.0;
const UNLEARNED_ERRORS: f32 = 10.0;

/// A board after a slide, with what the network makes of it.
#[derive(Clone, Copy)]
struct Choice {
    board: Bitboard,
    tile_sum: u32,
    risk: f32,
}

/// A tile that may appear.
struct Outcome {
    chance: f32,
    tile_sum: u32,
    /// Its stretch of [`Refiner::slides`].
    slides: Range<usize>,
}

/// A board that a slide leads to, with the indices of its weights and their sum.
struct Slid {
    board: Bitboard,
    indices: [u32; FEATURE_COUNT],
    sum: i32,
}

/// What a run has found out about one of its boards.
struct Step {
    choice: Choice,
    /// The mean risk one move later.
    expected: f32,
    /// How much of the next step's surprise applies to this one.
    carried: f32,
}

/// The network in training.
struct Refiner {
    weights: Vec<Weight>,
    /// Each weight as the file will hold it. Playing by these makes up for the rounding, and they take
    /// far less of the processor's cache.
    rounded: Vec<i16>,
    offsets: Vec<f32>,
    steps: Vec<Step>,
    /// What may follow the current board. These are kept only so that a move takes no allocation.
    outcomes: Vec<Outcome>,
    slides: Vec<Slid>,
}

/// Returns the network after about `moves` more moves.
pub(in crate::tiles::player) fn refine(
    start: Weights,
    moves: u64,
    seed: Seed,
    token: &ProgressToken,
) -> Weights {
    let mut refiner = Refiner::new(start);
    let mut stages = Stages::new();
    let mut rng = seed.rng_for(1);
    let mut played = 0;
    while played < moves {
        let stage = stages.pick_crowded(&mut rng);
        let usual_start = stages.start_of(stage, &mut rng);
        let start = if rng.below(2 * RUNS_PER_UNTIDY_START) == 0 {
            after_random_slides(usual_start, &mut rng)
        } else if rng.below(RUNS_PER_WOUND_START) == 0 {
            with_new_tile(layout::wound_along_an_edge(usual_start), &mut rng).0
        } else {
            usual_start
        };
        let seeks_danger = rng.below(2) == 0;
        let end_sum = stages::end_of(stage) + SUM_PAST_THE_STAGE;
        let end = refiner.play(start, end_sum, seeks_danger, &mut rng);
        let done = played as f32 / moves as f32;
        refiner.learn_from_run(rate_at(done));
        if !seeks_danger && start == usual_start {
            stages.record(stage, end, &mut rng);
        }
        played += refiner.steps.len() as u64;
        token.advance_to(done);
    }
    let of_features = refiner.weights.iter().map(|weight| weight.value).collect();
    Weights { of_features, offsets: refiner.offsets }
}

impl Refiner {
    fn new(Weights { of_features, offsets }: Weights) -> Self {
        let weight = |(index, &value)| {
            let is_learned = index < features::WEIGHT_COUNT;
            Weight {
                value,
                squared_errors: if is_learned { LEARNED_ERRORS } else { UNLEARNED_ERRORS },
            }
        };
        Self {
            weights: of_features.iter().enumerate().map(weight).collect(),
            rounded: of_features.iter().copied().map(network::steps).collect(),
            offsets,
            steps: Vec::new(),
            outcomes: Vec::new(),
            slides: Vec::new(),
        }
    }

    /// Adds up the weights at `indices`, in steps.
    #[inline(always)]
    fn sum(&self, indices: &[u32; FEATURE_COUNT]) -> i32 {
        let rounded = &self.rounded[..network::WEIGHT_COUNT];
        let weights = indices.iter().map(|&index| i32::from(rounded[index as usize]));
        weights.fold(0, i32::wrapping_add)
    }

    #[inline(always)]
    fn risk(&self, sum_of_weights: i32, tile_sum: u32) -> f32 {
        risk(self.offsets[offset_index(tile_sum)] + STEP * sum_of_weights as f32)
    }

    /// Lists the tiles that may appear on a board, and the slides after each.
    fn list_outcomes(&mut self, now: Choice, rng: &mut Rng) {
        let [(two, chance_of_two), (four, chance_of_four)] = NEW_TILES;
        let cells = now.board.empty_cells().count();
        let twos = now.board.empty_cells().map(|cell| (cell, two, chance_of_two / cells as f32));
        // A 4 is rare, so one cell stands for all. That halves the work.
        let cell_of_four = now.board.empty_cells().nth(rng.below(cells));
        let one_four = cell_of_four.map(|cell| (cell, four, chance_of_four));
        self.outcomes.clear();
        self.slides.clear();
        for (cell, exponent, chance) in twos.chain(one_four) {
            let with_tile = now.board.with_tile(cell, exponent);
            let tile_sum = now.tile_sum + (1 << exponent);
            let first = self.slides.len();
            for slide in Slide::ALL {
                let Some(board) = with_tile.after(slide) else { continue };
                self.slides.push(Slid {
                    board,
                    indices: network::indices(board, tile_sum),
                    sum: 0,
                });
            }
            self.outcomes.push(Outcome { chance, tile_sum, slides: first..self.slides.len() });
        }
        // The weights are read only now, so that the waits for memory overlap.
        for nth in 0..self.slides.len() {
            self.slides[nth].sum = self.sum(&self.slides[nth].indices);
        }
    }

    /// Returns the board after the safest slide. `None` means a lost game.
    fn best_choice(&self, &Outcome { tile_sum, ref slides, .. }: &Outcome) -> Option<Choice> {
        let best = self.slides[slides.clone()].iter().max_by_key(|slid| slid.sum)?;
        Some(Choice { board: best.board, tile_sum, risk: self.risk(best.sum, tile_sum) })
    }

    /// Plays until the tiles add up to `end_sum`, and returns the last board. `None` if it is lost.
    /// With `seeks_danger`, risky tiles appear more often than they really do, so that dangers are met.
    fn play(
        &mut self,
        board: Bitboard,
        end_sum: u32,
        seeks_danger: bool,
        rng: &mut Rng,
    ) -> Option<Bitboard> {
        self.steps.clear();
        let tile_sum = board.tile_sum();
        let risk = self.risk(self.sum(&network::indices(board, tile_sum)), tile_sum);
        let mut now = Choice { board, tile_sum, risk };
        while now.tile_sum < end_sum {
            now = self.step(now, seeks_danger, rng)?;
        }
        Some(now.board)
    }

    /// Looks at the tiles that may appear, notes the step, and goes on with one that is survived.
    fn step(&mut self, now: Choice, seeks_danger: bool, rng: &mut Rng) -> Option<Choice> {
        self.list_outcomes(now, rng);
        let mut expected = 0.0;
        let mut total_weight = 0.0;
        let mut picked = None;
        for outcome in &self.outcomes {
            let chance = outcome.chance;
            let Some(next) = self.best_choice(outcome) else {
                expected += chance;
                continue;
            };
            expected += chance * next.risk;
            let tilt = if seeks_danger { next.risk.sqrt() } else { 1.0 };
            // This picks each tile in proportion to its weight, without a list of them.
            total_weight += chance * tilt;
            if fraction(rng) * total_weight <= chance * tilt {
                picked = Some((next, tilt));
            }
        }
        expected += (1.0 - expected) * layout::penalty(now.board, 0.0);
        let carried = picked.map_or(0.0, |(_, tilt)| LAMBDA * total_weight / tilt);
        self.steps.push(Step { choice: now, expected, carried: carried.min(MOST_CARRIED) });
        picked.map(|(next, _)| next)
    }

    /// Updates the weights from the last step back, so that each surprise is known in time.
    fn learn_from_run(&mut self, rate: f32) {
        /// A surprise must not make a risk vanish.
        const LEAST_SHARE: f32 = 0.3;
        let mut surprise = 0.0;
        for nth in (0..self.steps.len()).rev() {
            let Step { choice, expected, carried } = self.steps[nth];
            let target = DISCOUNT * (expected + carried * surprise);
            let target = target.max(LEAST_SHARE * expected).min(1.0);
            surprise = target - choice.risk;
            let indices = network::indices(choice.board, choice.tile_sum);
            let estimate = self.risk(self.sum(&indices), choice.tile_sum);
            // The division turns an error in the risk into one in the safety.
            let error = (estimate - target) / (estimate * (1.0 - estimate) + LEAST_RISK);
            self.update(&indices, error, rate);
        }
    }

    /// Moves the weights at `indices` against `error`.
    #[inline(always)]
    fn update(&mut self, indices: &[u32; FEATURE_COUNT], error: f32, rate: f32) {
        // All weights are read first, so that the waits for memory overlap.
        let mut weights = indices.map(|index| self.weights[index as usize]);
        for weight in &mut weights {
            weight.squared_errors = ERRORS_KEPT * weight.squared_errors + error * error;
            weight.value += rate * WEIGHT_RATE * error / weight.squared_errors.sqrt();
        }
        for (&index, weight) in indices.iter().zip(weights) {
            self.weights[index as usize] = weight;
            self.rounded[index as usize] = network::steps(weight.value);
        }
    }
}

/// Returns a random number from 0 up to 1.
fn fraction(rng: &mut Rng) -> f32 {
    const STEPS: usize = 1 << 16;
    rng.below(STEPS) as f32 / STEPS as f32
}
