//! Arithmetic and comparison on numbers.

use crate::script::{
    code::{Comparison, Operator},
    value::{Fallible, Usage, fault},
};
use std::{cmp::Ordering, hint::cold_path};

/// The extra steps charged for `**`.
const POWER_STEPS: usize = 8;

/// The steps charged for [`long_remainder`], and for each bit of its quotient.
const LONG_REMAINDER_STEPS: usize = 10;
const STEPS_PER_QUOTIENT_BIT: usize = 2;

/// The most bits that are charged for, since an infinite number has no end of them.
const MOST_QUOTIENT_BITS: f64 = 2048.0;

impl Operator {
    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Extend => "+=",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::FloorDivide => "//",
            Self::Remainder => "%",
            Self::Power => "**",
        }
    }

    /// Applies the operator to the usual numbers. Returns NaN for any others, and if either is NaN.
    #[inline(always)]
    pub(super) fn apply_quickly(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add | Self::Extend => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Power if right == 2.0 => left * left,
            Self::Power => f64::NAN,
            Self::Divide | Self::FloorDivide if right == 0.0 => f64::NAN,
            Self::Divide => left / right,
            Self::FloorDivide => floor(left / right),
            Self::Remainder => whole_remainder(left, right),
        }
    }

    /// Applies the operator to any two numbers, and charges for it.
    pub(super) fn apply(self, left: f64, right: f64, usage: &mut Usage) -> Fallible<f64> {
        usage.add_ticks(1);
        let quick = self.apply_quickly(left, right);
        Ok(match self {
            Self::Power if quick.is_nan() => {
                usage.add_steps(POWER_STEPS)?;
                left.powf(right)
            }
            Self::Divide | Self::FloorDivide | Self::Remainder if right == 0.0 => {
                return Err(fault!("fault-division-by-zero"));
            }
            Self::Remainder if quick.is_nan() => long_remainder(left, right, usage)?,
            _ => quick,
        })
    }
}

/// Below this, [`nearest_whole`] works and products of whole numbers stay exact.
const EXACT_LIMIT: f64 = (1u64 << 50) as f64;

/// Rounds by adding a number so large that the fraction is lost. `round` and `floor` are library
/// calls on baseline x86-64, and most loops use `%` or `//`.
#[inline(always)]
fn nearest_whole(number: f64) -> f64 {
    const NO_ROOM_FOR_FRACTIONS: f64 = (3u64 << 51) as f64;
    number + NO_ROOM_FOR_FRACTIONS - NO_ROOM_FOR_FRACTIONS
}

/// Rounds down as [`f64::floor`] does, but without a library call for all but huge numbers.
#[inline(always)]
fn floor(number: f64) -> f64 {
    if number.abs() >= EXACT_LIMIT {
        cold_path();
        return number.floor();
    }
    let nearest = nearest_whole(number);
    nearest - f64::from(nearest > number)
}

/// Converts a number to an index, faster than `as` does. Returns `None` unless it is whole, not
/// negative, and fits 32 bits.
#[inline(always)]
pub(super) fn whole_index(number: f64) -> Option<usize> {
    // From 2^52 on, a float's last bit is worth 1, so the sum's low bits are the index.
    const LAST_BIT_IS_ONE: f64 = (1u64 << 52) as f64;
    let index = (number + LAST_BIT_IS_ONE).to_bits() as u32;
    (f64::from(index).to_bits() == number.to_bits()).then_some(index as usize)
}

/// Returns the remainder as Python does. Returns NaN unless both numbers are whole and small, and the
/// divisor is above 0.
#[inline(always)]
fn whole_remainder(left: f64, right: f64) -> f64 {
    let is_small = left.abs() < EXACT_LIMIT && right > 0.0 && right < EXACT_LIMIT;
    if !is_small || nearest_whole(left) != left || nearest_whole(right) != right {
        cold_path();
        return f64::NAN;
    }
    // The divisor is mostly known long before `left`, so the slow division need not wait. The
    // quotient is then off by less than 1, which the last step mends.
    let rest = left - nearest_whole(left * (1.0 / right)) * right;
    rest + if rest < 0.0 { right } else { 0.0 }
}

/// Returns the remainder of any two numbers. `%` on floats works a bit at a time, so the charge
/// grows with the quotient.
#[cold]
#[inline(never)]
fn long_remainder(left: f64, right: f64, usage: &mut Usage) -> Fallible<f64> {
    let quotient_bits = (left.abs().log2() - right.abs().log2()).min(MOST_QUOTIENT_BITS) as usize;
    usage.add_steps(LONG_REMAINDER_STEPS + STEPS_PER_QUOTIENT_BIT * quotient_bits)?;
    let rest = left % right;
    let has_wrong_sign = rest != 0.0 && (rest < 0.0) != (right < 0.0);
    Ok(if has_wrong_sign { rest + right } else { rest })
}

impl Comparison {
    /// Whether it holds for two values in this order.
    #[inline(always)]
    pub(super) fn holds_for(self, order: Ordering) -> bool {
        self.on_numbers((order as i8).into(), 0.0) == Some(true)
    }

    /// Compares two numbers. Returns `None` for `in` and `not in`.
    #[inline(always)]
    pub(super) fn on_numbers(self, left: f64, right: f64) -> Option<bool> {
        Some(match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
            Self::In | Self::NotIn => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn the_quick_floor_and_remainder_are_exact(left: i64, right: i64, shifts in (8..64u32, 8..63u32)) {
            let left = (left >> shifts.0) as f64;
            let right = ((right >> shifts.1) | 1i64) as f64;
            let usage = &mut Usage { reserve: i64::MAX, ..Usage::default() };
            prop_assert_eq!(floor(left / right), (left / right).floor());
            prop_assert_eq!(Operator::Remainder.apply(left, right, usage).ok(), long_remainder(left, right, usage).ok());
        }
    }
}
