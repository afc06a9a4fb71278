//! The scale on which the search averages its results.

use super::tuning::HALF_VALUE;

/// A worth for the player of a move, from [`LOSS`] to [`WIN`].
pub type Value = f32;

pub const WIN: Value = 1.0;
pub const LOSS: Value = -1.0;

/// Log-odds as a value, by the softsign function. It flattens slowly, so that a side far ahead or behind still tells
/// its moves apart.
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
pub fn approximate_exp(x: f32) -> f32 {
    const SQUARINGS: u32 = 4;
    const EXPONENT: f32 = (1 << SQUARINGS) as f32;
    let mut power = 1.0 / (1.0 - x / EXPONENT);
    for _ in 0..SQUARINGS {
        power *= power;
    }
    power
}
