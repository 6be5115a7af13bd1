//! The small neural network that turns the sum of a board's rows into its risk.

use super::{
    GROUP, ROW_LENGTH,
    vectors::{add_scaled, dot, rectify},
};
use fearless_simd::Simd;

pub(crate) const HIDDEN_COUNT: usize = 32;
/// The safety of a board of which nothing has been learned. It stands for a risk of 5%.
const FIRST_SAFETY: f32 = 3.0;

/// The weights of the two layers. The inputs feed the hidden units, and both feed the safety, which is
/// the logarithm of the odds against losing. So small risks are told apart as well as large ones.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Head {
    pub(crate) input_biases: [f32; ROW_LENGTH],
    pub(crate) input_to_hidden: [[f32; HIDDEN_COUNT]; ROW_LENGTH],
    pub(crate) hidden_biases: [f32; HIDDEN_COUNT],
    pub(crate) input_to_safety: [f32; ROW_LENGTH],
    pub(crate) hidden_to_safety: [f32; HIDDEN_COUNT],
}

/// The values of all units, for a group of boards.
pub(crate) struct Activity {
    pub(crate) inputs: [[f32; ROW_LENGTH]; GROUP],
    pub(crate) hidden: [[f32; HIDDEN_COUNT]; GROUP],
    pub(crate) risks: [f32; GROUP],
}

impl Head {
    pub(crate) const ZERO: Self = Self {
        input_biases: [0.0; ROW_LENGTH],
        input_to_hidden: [[0.0; HIDDEN_COUNT]; ROW_LENGTH],
        hidden_biases: [0.0; HIDDEN_COUNT],
        input_to_safety: [0.0; ROW_LENGTH],
        hidden_to_safety: [0.0; HIDDEN_COUNT],
    };

    /// Returns all the weights, in the order in which the file holds them.
    pub(crate) fn parts(&mut self) -> [&mut [f32]; 5] {
        [
            &mut self.input_biases,
            self.input_to_hidden.as_flattened_mut(),
            &mut self.hidden_biases,
            &mut self.input_to_safety,
            &mut self.hidden_to_safety,
        ]
    }

    /// Works out all units from the sum of each board's rows.
    #[inline(always)]
    pub(crate) fn activity<S: Simd>(
        &self,
        simd: S,
        sums_of_rows: [[f32; ROW_LENGTH]; GROUP],
    ) -> Activity {
        let mut inputs = sums_of_rows;
        for inputs in &mut inputs {
            add_scaled(simd, inputs, 1.0, &self.input_biases);
            rectify(simd, inputs);
        }
        let mut hidden = [self.hidden_biases; GROUP];
        for (input, weights) in self.input_to_hidden.iter().enumerate() {
            for board in 0..GROUP {
                add_scaled(simd, &mut hidden[board], inputs[board][input], weights);
            }
        }
        let mut risks = [0.0; GROUP];
        for board in 0..GROUP {
            rectify(simd, &mut hidden[board]);
            let safety = FIRST_SAFETY
                + dot(simd, &inputs[board], &self.input_to_safety)
                + dot(simd, &hidden[board], &self.hidden_to_safety);
            // The last digits of `f32::exp` differ between platforms, and would change a game.
            risks[board] = 1.0 / (1.0 + libm::expf(safety));
        }
        Activity { inputs, hidden, risks }
    }
}
