//! Arithmetic on short arrays of numbers, with vector instructions.
//!
//! Every platform gives the same bits, so that the coach plays and trains alike everywhere. That is why
//! a product is rounded before it is added: a browser has no instruction that does both at once.

use fearless_simd::{f32x16, prelude::*};

/// The length of each array is a multiple of this.
const LANES: usize = 16;

/// Adds `factor` times `numbers` to `sums`.
#[inline(always)]
pub(crate) fn add_scaled<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [f32; N],
    factor: f32,
    numbers: &[f32; N],
) {
    for (sums, numbers) in sums.as_chunks_mut::<LANES>().0.iter_mut().zip(numbers.as_chunks().0) {
        let products = f32x16::load_array_ref(simd, numbers) * factor;
        (f32x16::load_array_ref(simd, sums) + products).store_array(sums);
    }
}

/// Returns the sum of the products of the two arrays' numbers.
#[inline(always)]
pub(crate) fn dot<S: Simd, const N: usize>(simd: S, ones: &[f32; N], others: &[f32; N]) -> f32 {
    let mut sums = f32x16::splat(simd, 0.0);
    for (ones, others) in ones.as_chunks().0.iter().zip(others.as_chunks().0) {
        sums += f32x16::load_array_ref(simd, ones) * f32x16::load_array_ref(simd, others);
    }
    sums.reduce_sum()
}

/// Sets each of `numbers` to 0 unless the same one of `gates` is above 0.
#[inline(always)]
pub(crate) fn gate<S: Simd, const N: usize>(simd: S, numbers: &mut [f32; N], gates: &[f32; N]) {
    let zeros = f32x16::splat(simd, 0.0);
    for (numbers, gates) in numbers.as_chunks_mut().0.iter_mut().zip(gates.as_chunks().0) {
        let is_open = f32x16::load_array_ref(simd, gates).simd_gt(zeros);
        is_open.select(f32x16::load_array_ref(simd, numbers), zeros).store_array(numbers);
    }
}

/// Raises the negative ones of `numbers` to 0.
#[inline(always)]
pub(crate) fn rectify<S: Simd, const N: usize>(simd: S, numbers: &mut [f32; N]) {
    let gates = *numbers;
    gate(simd, numbers, &gates);
}
