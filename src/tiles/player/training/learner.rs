//! Fits the network to samples, by gradient descent.

use super::fraction;
use crate::{
    seed::Rng,
    tiles::player::{
        features::{self, FEATURE_COUNT, Features},
        network::{
            Estimate, GROUP, Network, ROW_COUNT, ROW_LENGTH, Row, STEP,
            head::{Activity, HIDDEN_COUNT, Head},
            vectors::{add_scaled, dot, gate},
        },
    },
};
use fearless_simd::{Level, Simd, dispatch};
use std::array;

/// An error is taken as a share of the risk plus this. With less, safe boards would get noisy weights.
const LEAST_RISK: f32 = 0.02;

/// A row changes at each sample that picks it, and more slowly as its errors add up, as in AdaGrad.
const ROW_RATE: f32 = 0.03;
const FIRST_SQUARED_ERRORS: f32 = 0.01;
/// A row keeps this share of its squared errors at each change, so that it never stops learning.
const ERRORS_KEPT: f32 = 0.9998;

/// The head changes once in so many samples, by Adam's rule.
const BATCH_SIZE: usize = 256;
const HEAD_RATE: f32 = 0.0015;
/// The shares that Adam's running means of a weight's change and of its square keep at each batch.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.999;

/// A [`Row`] before it is rounded.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct ExactRow([f32; ROW_LENGTH]);

/// The network in training.
pub(super) struct Learner {
    rows: Vec<ExactRow>,
    /// One number for each row.
    squared_errors: Vec<f32>,
    head: Head,
    /// How the current batch asks each of the head's weights to change.
    changes: Head,
    mean_changes: Head,
    mean_squares: Head,
    /// The share of `mean_squares` that is still the zeros which they started as.
    share_of_zeros: f32,
}

impl Learner {
    /// The head starts with random weights, so that its units learn different things.
    pub(super) fn new(rng: &mut Rng) -> Self {
        let mut up_to = |size: f32| size * (2.0 * fraction(rng) - 1.0);
        // These sizes keep each layer's values about as large as those of the one before.
        let [from_input, from_hidden] =
            [ROW_LENGTH, HIDDEN_COUNT].map(|sources| (3.0 / sources as f32).sqrt());
        // The biases are above 0, because a unit at 0 or below learns nothing.
        let head = Head {
            input_biases: array::from_fn(|_| 0.3 + up_to(0.2)),
            input_to_hidden: array::from_fn(|_| array::from_fn(|_| up_to(from_input))),
            hidden_biases: [0.1; HIDDEN_COUNT],
            input_to_safety: array::from_fn(|_| up_to(0.05)),
            hidden_to_safety: array::from_fn(|_| up_to(from_hidden)),
        };
        Self {
            rows: vec![ExactRow([0.0; ROW_LENGTH]); ROW_COUNT],
            squared_errors: vec![FIRST_SQUARED_ERRORS; ROW_COUNT],
            head,
            changes: Head::ZERO,
            mean_changes: Head::ZERO,
            mean_squares: Head::ZERO,
            share_of_zeros: 1.0,
        }
    }

    /// Returns the network as its file would hold it. A number that has outgrown its byte is cut back
    /// here too, so that the others learn to make up for it.
    pub(super) fn round(&mut self) -> Network {
        const MOST: f32 = i8::MAX as f32 * STEP;
        let mut rounded = vec![Row([0; ROW_LENGTH]); ROW_COUNT];
        dispatch!(Level::new(), _ => {
            for (Row(rounded), ExactRow(exact)) in rounded.iter_mut().zip(&mut self.rows) {
                for (steps, number) in rounded.iter_mut().zip(exact) {
                    *number = number.clamp(-MOST, MOST);
                    *steps = (*number / STEP).round_ties_even() as i8;
                }
            }
        });
        Network::new(rounded, self.head.clone())
    }

    /// Learns the risks of `samples`, which must be shuffled. `rate` is a share of the full rates.
    pub(super) fn learn(&mut self, samples: &[Estimate], rate: f32) {
        dispatch!(Level::new(), simd => {
            for batch in samples.as_chunks::<BATCH_SIZE>().0 {
                let weights = &self.head.input_to_hidden;
                let hidden_to_input = array::from_fn(|hidden| weights.map(|row| row[hidden]));
                for group in batch.as_chunks().0 {
                    self.learn_from_group(simd, group, &hidden_to_input, rate);
                }
                self.change_head(rate);
            }
        });
    }

    /// `hidden_to_input` is the head's `input_to_hidden`, transposed.
    #[inline(always)]
    fn learn_from_group<S: Simd>(
        &mut self,
        simd: S,
        group: &[Estimate; GROUP],
        hidden_to_input: &[[f32; ROW_LENGTH]; HIDDEN_COUNT],
        rate: f32,
    ) {
        let mut features = [[0; FEATURE_COUNT]; GROUP];
        for (features, sample) in features.iter_mut().zip(group) {
            *features = features::of(sample.board);
        }
        let mut sums = [[0.0; ROW_LENGTH]; GROUP];
        for (sums, features) in sums.iter_mut().zip(&features) {
            for &index in features {
                add_scaled(simd, sums, 1.0, &self.rows[index as usize].0);
            }
        }
        let activity = self.head.activity(simd, sums);
        let errors = array::from_fn(|board| error(activity.risks[board], group[board].risk));
        let input_errors = self.propagate(simd, &activity, errors, hidden_to_input);
        for (features, errors) in features.iter().zip(&input_errors) {
            self.change_rows(simd, features, errors, rate);
        }
    }

    /// Passes the `errors` of the safeties back through the head, and adds to its `changes`. Returns
    /// the errors of the inputs. An error is how much a unit should rise.
    #[inline(always)]
    fn propagate<S: Simd>(
        &mut self,
        simd: S,
        Activity { inputs, hidden, .. }: &Activity,
        errors: [f32; GROUP],
        hidden_to_input: &[[f32; ROW_LENGTH]; HIDDEN_COUNT],
    ) -> [[f32; ROW_LENGTH]; GROUP] {
        let Self { head, changes, .. } = self;
        let mut hidden_errors = [[0.0; HIDDEN_COUNT]; GROUP];
        let mut input_errors = [[0.0; ROW_LENGTH]; GROUP];
        for (board, error) in errors.into_iter().enumerate() {
            add_scaled(simd, &mut changes.hidden_to_safety, error, &hidden[board]);
            add_scaled(simd, &mut changes.input_to_safety, error, &inputs[board]);
            add_scaled(simd, &mut input_errors[board], error, &head.input_to_safety);
            add_scaled(simd, &mut hidden_errors[board], error, &head.hidden_to_safety);
            gate(simd, &mut hidden_errors[board], &hidden[board]);
            add_scaled(simd, &mut changes.hidden_biases, 1.0, &hidden_errors[board]);
        }
        for (unit, weights) in hidden_to_input.iter().enumerate() {
            for board in 0..GROUP {
                add_scaled(simd, &mut input_errors[board], hidden_errors[board][unit], weights);
            }
        }
        for (unit, changes) in changes.input_to_hidden.iter_mut().enumerate() {
            for board in 0..GROUP {
                add_scaled(simd, changes, inputs[board][unit], &hidden_errors[board]);
            }
        }
        for (errors, inputs) in input_errors.iter_mut().zip(inputs) {
            gate(simd, errors, inputs);
            add_scaled(simd, &mut changes.input_biases, 1.0, errors);
        }
        input_errors
    }

    /// Moves each row of `features` along the errors of the inputs.
    #[inline(always)]
    fn change_rows<S: Simd>(
        &mut self,
        simd: S,
        features: &Features,
        errors: &[f32; ROW_LENGTH],
        rate: f32,
    ) {
        const NEVER_ZERO: f32 = 1e-12;
        let squared_error = dot(simd, errors, errors) / ROW_LENGTH as f32 + NEVER_ZERO;
        // The work is split into three passes, so that the compiler takes several square roots at once.
        let mut totals = [0.0; FEATURE_COUNT];
        for (total, &index) in totals.iter_mut().zip(features) {
            *total = ERRORS_KEPT * self.squared_errors[index as usize] + squared_error;
            self.squared_errors[index as usize] = *total;
        }
        let mut factors = [0.0; FEATURE_COUNT];
        for (factor, total) in factors.iter_mut().zip(&totals) {
            *factor = rate * ROW_RATE / total.sqrt();
        }
        for (&index, &factor) in features.iter().zip(&factors) {
            add_scaled(simd, &mut self.rows[index as usize].0, factor, errors);
        }
    }

    /// Applies the batch's `changes` to the head, and clears them.
    #[inline(always)]
    fn change_head(&mut self, rate: f32) {
        /// The means of a unit that is never active would fade into numbers that processors are slow at.
        const LEAST_MEAN: f32 = 1e-20;
        const NEVER_ZERO: f32 = 1e-6;
        self.share_of_zeros *= SQUARE_KEPT;
        let rate = rate * HEAD_RATE * (1.0 - self.share_of_zeros).sqrt();
        let means = self.mean_changes.parts().into_iter().zip(self.mean_squares.parts());
        let parts = self.head.parts().into_iter().zip(self.changes.parts()).zip(means);
        for ((weights, changes), (means, squares)) in parts {
            let means = means.iter_mut().zip(squares);
            for ((weight, change), (mean, square)) in weights.iter_mut().zip(changes).zip(means) {
                let change = std::mem::take(change);
                *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * change + LEAST_MEAN;
                *square =
                    SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * change * change + LEAST_MEAN;
                *weight += rate * *mean / (square.sqrt() + NEVER_ZERO);
            }
        }
    }
}

/// Returns by how much a board's safety should rise, for its risk to come to `target`.
#[inline(always)]
fn error(risk: f32, target: f32) -> f32 {
    // The division turns an error in the risk into one in the safety.
    let error = (risk - target) / (risk * (1.0 - risk) + LEAST_RISK);
    error.clamp(-1.0, 1.0)
}
