//! Arithmetic and comparison on numbers.

use crate::script::{
    code::{Comparison, Operator},
    value::{Fallible, Usage, fault},
};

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

    #[inline(always)]
    pub(super) fn apply(self, left: f64, right: f64, usage: &mut Usage) -> Fallible<f64> {
        usage.add_ticks(1);
        Ok(match self {
            Self::Add | Self::Extend => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Power => {
                usage.add_steps(8)?;
                left.powf(right)
            }
            _ if right == 0.0 => return Err(fault!("fault-division-by-zero")),
            Self::Divide => left / right,
            Self::FloorDivide => floor(left / right),
            Self::Remainder => remainder(left, right, usage)?,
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

#[inline(always)]
pub(super) fn floor(number: f64) -> f64 {
    if number.abs() >= EXACT_LIMIT {
        return number.floor();
    }
    let nearest = nearest_whole(number);
    nearest - f64::from(nearest > number)
}

/// Converts a whole number faster than `as` does. A negative one gives an index beyond any list.
#[inline(always)]
pub(super) fn whole_index(number: f64) -> Option<usize> {
    const LAST_BIT_IS_ONE: f64 = (1u64 << 52) as f64;
    let shifted = number + LAST_BIT_IS_ONE;
    let index = shifted.to_bits().wrapping_sub(LAST_BIT_IS_ONE.to_bits());
    usize::try_from(index).ok().filter(|_| shifted - LAST_BIT_IS_ONE == number)
}

/// Returns the remainder with the sign of the divisor, as in Python.
#[inline(always)]
fn remainder(left: f64, right: f64, usage: &mut Usage) -> Fallible<f64> {
    let is_small_whole =
        |number: f64| number.abs() < EXACT_LIMIT && nearest_whole(number) == number;
    if is_small_whole(left) && is_small_whole(right) {
        return Ok(left - floor(left / right) * right);
    }
    long_remainder(left, right, usage)
}

/// Like [`remainder`], with a shorter wait for `left`. It is for small whole numbers and a positive
/// divisor, and may give up on the largest.
#[inline(always)]
pub(super) fn quick_remainder(left: f64, right: f64) -> Option<f64> {
    // Half a unit more keeps a whole quotient clear of where the rounding changes.
    let inverse = 1.0 / right;
    let rest = left - nearest_whole(left * inverse + (0.5 * inverse - 0.5)) * right;
    let is_whole = |number| nearest_whole(number) == number;
    let is_right = rest >= 0.0 && rest < right && left.abs() + right < EXACT_LIMIT;
    (is_right && is_whole(left) && is_whole(right)).then_some(rest)
}

/// The slow path. `%` on floats works a bit at a time, so the charge grows with the quotient.
#[inline(never)]
fn long_remainder(left: f64, right: f64, usage: &mut Usage) -> Fallible<f64> {
    usage.add_steps(10 + 2 * (left.abs().log2() - right.abs().log2()).min(2048.0) as usize)?;
    let rest = left % right;
    Ok(if rest != 0.0 && (rest < 0.0) != (right < 0.0) { rest + right } else { rest })
}

impl Comparison {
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
            let (left, right) = ((left >> shifts.0) as f64, ((right >> shifts.1) | 1i64) as f64);
            let usage = &mut Usage { reserve: i64::MAX, ..Usage::default() };
            prop_assert_eq!(floor(left / right), (left / right).floor());
            prop_assert_eq!(remainder(left, right, usage).ok(), long_remainder(left, right, usage).ok());
            prop_assert!(quick_remainder(left, right).is_none_or(|rest| rest == left.rem_euclid(right)));
        }
    }
}
