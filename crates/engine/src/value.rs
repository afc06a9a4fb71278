//! The scale on which searches average their results, in arithmetic that is the same on every machine.

use std::f32::consts::{LN_2, LOG2_E};

/// The log-odds that have a value of one half.
const HALF_VALUE: f32 = 2.5;

/// A worth for the player of a move, from [`LOSS`] to [`WIN`].
pub type Value = f32;

pub const WIN: Value = 1.0;
pub const LOSS: Value = -1.0;

/// Log-odds as a value, by the softsign function. It flattens slowly, so that a side far ahead or behind still tells
/// its moves apart.
#[inline]
pub fn from_log_odds(log_odds: f32) -> Value {
    log_odds / (HALF_VALUE + log_odds.abs())
}

/// The inverse of [`from_log_odds`].
pub fn to_log_odds(value: Value) -> f32 {
    /// Keeps the log-odds of a certain result finite.
    const LEAST_DOUBT: f32 = 1e-3;
    let doubt = (WIN - value.abs()).max(LEAST_DOUBT);
    HALF_VALUE * value / doubt
}

/// `e^x` for `x ≤ 0`, near enough, as `(1 − x/16)^−16`. Unlike [`f32::exp`], it is the same on every machine.
#[inline]
pub fn approximate_exp(x: f32) -> f32 {
    const SQUARINGS: u32 = 4;
    const EXPONENT: f32 = (1 << SQUARINGS) as f32;
    let mut power = 1.0 / (1.0 - x / EXPONENT);
    for _ in 0..SQUARINGS {
        power *= power;
    }
    power
}

/// The bits of 1.0, and how far the bits of a float move when it doubles.
const BITS_OF_ONE: i32 = 1.0_f32.to_bits() as i32;
const BITS_PER_DOUBLING: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32;

/// `e^x` for `x ≤ 0`, within 7%, by Mitchell's method: the bits of a float are nearly its logarithm.
#[inline]
pub fn quick_exp(x: f32) -> f32 {
    /// Keeps the result a normal number.
    const LEAST: f32 = -60.0;
    let x = if x > LEAST { x } else { LEAST };
    f32::from_bits((BITS_OF_ONE + (x * (LOG2_E * BITS_PER_DOUBLING)) as i32) as u32)
}

/// The inverse of [`quick_exp`], for any positive `x`.
#[inline]
pub fn quick_ln(x: f32) -> f32 {
    (x.to_bits() as i32 - BITS_OF_ONE) as f32 * (LN_2 / BITS_PER_DOUBLING)
}
