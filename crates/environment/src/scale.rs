//! Draws one of some actions by a learner's numbers for them.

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
            numbers.iter_mut().for_each(|number| *number = (*number - greatest).exp());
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
