//! Learns the second network's corrections, with the first network held fixed.
//!
//! Losses are rare and the slides differ little, so one sampled tile would be too noisy a teacher.
//! A board's target is therefore the mean over the tiles that may appear. What the rest of the run
//! adds to that is only the surprise: how far the next board's target was from its estimate.

use super::{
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
            endgame::{self, FEATURE_COUNT, WEIGHT_COUNT},
            network::{DISCOUNT, first_safety, risk},
        },
    },
};
use std::cmp::Reverse;

/// A run goes on for this much past the end of its stage, where the board is at its fullest.
const SUM_PAST_THE_STAGE: u32 = 128;
/// How much of the next board's surprise a board takes over, and the most that this may grow to
/// when the next board was picked more seldom than it really comes.
const LAMBDA: f32 = 0.8;
const MOST_CARRIED: f32 = 1.5;
const WEIGHT_RATE: f32 = 1.2 / FEATURE_COUNT as f32;
/// An error in the safety counts for no more than this.
const LARGEST_ERROR: f32 = 2.0;
/// A weight keeps this share of its squared errors at each change, so that it never stops learning.
const ERRORS_KEPT: f32 = 0.9999;

/// At first, a board whose large tiles do not wind from the corner gets up to this much extra risk.
/// Left to itself, the learner often settles on a layout that is easier now and fails later.
const FIRST_GUIDANCE: f32 = 0.02;
const GUIDED_MOVES: u64 = 25_000_000;
/// The cells of that winding line on an upright board, from the largest tile's on.
const WINDING_LINE: [usize; 8] = [15, 14, 13, 12, 8, 9, 10, 11];

/// A board after a slide, with its estimated safety.
#[derive(Clone, Copy)]
struct Choice {
    board: Bitboard,
    safety: f32,
}

/// What a run has found out about one of its boards.
struct Step {
    board: Bitboard,
    /// The board's risk, as it was estimated during the run.
    estimate: f32,
    /// The mean risk one move later.
    expected: f32,
    /// How much of the next step's surprise applies to this one.
    carried: f32,
}

/// How one run is played.
#[derive(Clone, Copy)]
struct Style {
    /// Whether risky tiles appear more often than they really do, so that dangers are met.
    seeks_danger: bool,
    guidance: f32,
}

/// The second network in training.
struct Learner<'a> {
    first_part: &'a [u8],
    weights: Vec<f32>,
    /// A weight learns more slowly as its squared errors add up, as in AdaGrad.
    squared_errors: Vec<f32>,
    steps: Vec<Step>,
}

/// Returns the second network's weights after about `moves` moves. `first_part` is the first network,
/// as its file holds it.
pub(in crate::tiles::player) fn learn_endgame(
    first_part: &[u8],
    moves: u64,
    seed: Seed,
    token: &ProgressToken,
) -> Vec<f32> {
    let mut learner = Learner {
        first_part,
        weights: vec![0.0; WEIGHT_COUNT],
        squared_errors: vec![1.0; WEIGHT_COUNT],
        steps: Vec::new(),
    };
    let mut stages = Stages::new();
    let mut rng = seed.rng_for(1);
    let mut played = 0;
    while played < moves {
        let stage = stages.pick_crowded(&mut rng);
        let guided_share = f32::max(0.0, 1.0 - played as f32 / GUIDED_MOVES as f32);
        let guidance = FIRST_GUIDANCE * guided_share * guided_share;
        let style = Style { seeks_danger: rng.below(2) == 0, guidance };
        let start = stages.start_of(stage, &mut rng);
        let end = learner.play(start, stages::end_of(stage) + SUM_PAST_THE_STAGE, style, &mut rng);
        let done = played as f32 / moves as f32;
        learner.learn_from_run(rate_at(done));
        if !style.seeks_danger {
            stages.record(stage, end, &mut rng);
        }
        played += learner.steps.len() as u64;
        token.advance_to(done);
    }
    learner.weights
}

impl Learner<'_> {
    #[inline(always)]
    fn safety(&self, board: Bitboard) -> f32 {
        let mut safety = first_safety(self.first_part, board);
        if endgame::covers(board) {
            let weights = &self.weights[..WEIGHT_COUNT];
            let indices = endgame::indices(board);
            for &[a, b, c, d] in indices.as_chunks().0 {
                safety += (weights[a] + weights[b]) + (weights[c] + weights[d]);
            }
        }
        safety
    }

    /// Returns the safest board that a slide can reach. `None` means a lost game.
    fn best_slide(&self, before: Bitboard) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for slide in Slide::ALL {
            let Some(board) = before.after(slide) else { continue };
            let safety = self.safety(board);
            if best.is_none_or(|best| safety > best.safety) {
                best = Some(Choice { board, safety });
            }
        }
        best
    }

    /// Plays until the tiles add up to `end_sum`, and returns the last board. `None` if it is lost.
    fn play(
        &mut self,
        board: Bitboard,
        end_sum: u32,
        style: Style,
        rng: &mut Rng,
    ) -> Option<Bitboard> {
        self.steps.clear();
        let mut now = Choice { board, safety: self.safety(board) };
        while now.board.tile_sum() < end_sum {
            now = if endgame::covers(now.board) {
                self.step_in_endgame(now, style, rng)?
            } else {
                self.steps.push(Step {
                    board: now.board,
                    estimate: 0.0,
                    expected: 0.0,
                    carried: 0.0,
                });
                self.best_slide(with_new_tile(now.board, rng).0)?
            };
        }
        Some(now.board)
    }

    /// Looks at the tiles that may appear, notes the step, and goes on with one that is survived.
    fn step_in_endgame(&mut self, now: Choice, style: Style, rng: &mut Rng) -> Option<Choice> {
        let [(two, chance_of_two), (four, chance_of_four)] = NEW_TILES;
        let cells = now.board.empty_cells().count();
        let twos = now.board.empty_cells().map(|cell| (cell, two, chance_of_two / cells as f32));
        // A 4 is rare, so one cell stands for all. That halves the work.
        let one_four = now.board.empty_cells().nth(rng.below(cells));
        let mut expected = 0.0;
        let mut total_weight = 0.0;
        let mut picked = None;
        for (cell, exponent, chance) in
            twos.chain(one_four.map(|cell| (cell, four, chance_of_four)))
        {
            let Some(next) = self.best_slide(now.board.with_tile(cell, exponent)) else {
                expected += chance;
                continue;
            };
            let next_risk = risk(next.safety);
            expected += chance * next_risk;
            let tilt = if style.seeks_danger { next_risk.sqrt() } else { 1.0 };
            // This picks each tile in proportion to its weight, without a list of them.
            total_weight += chance * tilt;
            if fraction(rng) * total_weight <= chance * tilt {
                picked = Some((next, tilt));
            }
        }
        if style.guidance > 0.0 {
            expected += (1.0 - expected) * style.guidance * disorder(now.board);
        }
        let carried =
            picked.map_or(0.0, |(_, tilt)| LAMBDA * total_weight / tilt).min(MOST_CARRIED);
        self.steps.push(Step { board: now.board, estimate: risk(now.safety), expected, carried });
        picked.map(|(next, _)| next)
    }

    /// Updates the weights from the last step back, so that each surprise is known in time.
    fn learn_from_run(&mut self, rate: f32) {
        /// A surprise must not make a risk vanish.
        const LEAST_SHARE: f32 = 0.3;
        /// This is just above 1, so that the error of a risk near 1 stays finite.
        const CERTAINTY: f32 = 1.02;
        let mut surprise = 0.0;
        for step in self.steps.iter().rev() {
            if !endgame::covers(step.board) {
                surprise = 0.0;
                continue;
            }
            let target = DISCOUNT * (step.expected + step.carried * surprise);
            let target = target.max(LEAST_SHARE * step.expected).min(1.0);
            surprise = target - step.estimate;
            let estimate = risk(self.safety(step.board));
            // The division turns an error in the risk into one in the safety.
            let error = (estimate - target) / (estimate * (CERTAINTY - estimate));
            let error = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
            for index in endgame::indices(step.board) {
                let errors = &mut self.squared_errors[index];
                *errors = ERRORS_KEPT * *errors + error * error;
                self.weights[index] += rate * WEIGHT_RATE * error / errors.sqrt();
            }
        }
    }
}

/// Returns a random number from 0 up to 1.
fn fraction(rng: &mut Rng) -> f32 {
    const STEPS: usize = 1 << 16;
    rng.below(STEPS) as f32 / STEPS as f32
}

/// Returns 1 if the largest tile is off the [`WINDING_LINE`], a half if the second is, and so on.
/// Tiles below 64 may lie anywhere.
fn disorder(board: Bitboard) -> f32 {
    const EXPONENT_OF_64: u8 = 6;
    let cells = board.upright().exponents();
    let mut largest = cells;
    largest.sort_unstable_by_key(|&exponent| Reverse(exponent));
    let large = largest.into_iter().take_while(|&exponent| exponent >= EXPONENT_OF_64);
    let first_astray = large.zip(WINDING_LINE).position(|(wanted, cell)| cells[cell] != wanted);
    first_astray.map_or(0.0, |place| 1.0 / (place + 1) as f32)
}
