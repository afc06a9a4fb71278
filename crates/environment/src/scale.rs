//! Draws one of some actions by a learner's numbers for them.

use std::f32::consts::{LN_2, LOG2_E};

use amazons_engine::Random;

/// What a learner's numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// The logarithms of the chances, plus any constant.
    Logits,
    /// The chances, times any constant.
    Probabilities,
}

impl Scale {
    /// The index of one of the numbers, which it spoils. `None` if they give no chances.
    #[inline]
    pub(crate) fn draw(self, numbers: &mut [f32], random: &mut Random) -> Option<usize> {
        if self == Scale::Logits {
            let greatest = numbers.iter().fold(f32::NEG_INFINITY, |most, &each| if each > most { each } else { most });
            numbers.iter_mut().for_each(|number| *number = exp(*number - greatest));
        }
        let mut total = 0.0;
        let mut are_chances = true;
        for number in numbers.iter_mut() {
            are_chances &= *number >= 0.0;
            total += *number;
            *number = total;
        }
        let fraction =
            (random.bits() >> (u64::BITS - f32::MANTISSA_DIGITS)) as f32 / (1 << f32::MANTISSA_DIGITS) as f32;
        let point = fraction * total;
        let index = numbers.iter().filter(|&&sum| sum <= point && sum < total).count();
        (are_chances && total > 0.0 && total.is_finite()).then_some(index)
    }
}

/// The exponential of a number up to 0, to five digits. The library's is a call for each number, which is too slow here.
#[inline]
fn exp(number: f32) -> f32 {
    /// Below this it is 0, as it nearly is in any `f32`.
    const LEAST: f32 = -80.0;
    /// Adding this rounds a small number, and leaves it in the lowest bits.
    const ROUNDER: f32 = (3 << (f32::MANTISSA_DIGITS - 2)) as f32;
    const TAYLOR_TERMS: [f32; 6] = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let rounded = number * LOG2_E + ROUNDER;
    let rest = number - (rounded - ROUNDER) * LN_2;
    let power_of_two = f32::from_bits((rounded.to_bits() << (f32::MANTISSA_DIGITS - 1)).wrapping_add(1f32.to_bits()));
    let of_rest = TAYLOR_TERMS.iter().fold(0.0, |sum, term| sum * rest + term);
    if number < LEAST { 0.0 } else { power_of_two * of_rest }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_exponential_is_the_librarys_to_five_digits() {
        for number in (0..80_000).map(|step| step as f32 / -1000.0) {
            assert!((exp(number) / number.exp() - 1.0).abs() < 1e-5, "{number}");
        }
        assert!(exp(f32::NEG_INFINITY) == 0.0 && exp(f32::NAN).is_nan());
    }
}
