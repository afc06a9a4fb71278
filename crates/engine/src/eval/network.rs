//! From features to the odds of a win: one hidden layer of ReLU units, beside a linear term.

use fearless_simd::{ExtractToken, Simd, SimdBase};

use super::features::{FEATURES, Features};

/// A stored weight is an `i16`, in units of this.
const QUANTUM: f32 = 1.0 / 2048.0;
/// The hidden units whose sums are kept in registers together.
const GROUP: usize = 8;

/// A weight for each feature, and then a bias.
type Unit = [f32; UNIT_LENGTH];
const UNIT_LENGTH: usize = FEATURES + 1;
const BIAS: usize = FEATURES;

/// The weights of a static evaluation.
pub struct Network {
    hidden: Vec<Unit>,
    /// What each hidden unit adds to the log-odds, once cut off below zero.
    output: Vec<f32>,
    /// What the features add directly.
    linear: Unit,
}

impl Network {
    /// Takes the hidden units, the output weights and the linear term, in that order. Missing weights are zero.
    pub fn read(units: usize, stored: &mut dyn Iterator<Item = i16>) -> Network {
        let mut network = Network { hidden: vec![[0.0; _]; units], output: vec![0.0; units], linear: [0.0; _] };
        let weights =
            network.hidden.as_flattened_mut().iter_mut().chain(&mut network.output).chain(&mut network.linear);
        for (weight, stored) in weights.zip(stored) {
            *weight = f32::from(stored) * QUANTUM;
        }
        network
    }

    /// Takes more output weights and another linear term, and adds them `factor` times to its own.
    pub fn add_head(&mut self, factor: f32, stored: &mut dyn Iterator<Item = i16>) {
        for (weight, stored) in self.output.iter_mut().chain(&mut self.linear).zip(stored) {
            *weight += factor * f32::from(stored) * QUANTUM;
        }
    }

    /// The weights that [`Network::read`] and [`Network::add_head`] take, if a network can have so many units.
    pub fn length_with_two_heads(units: usize) -> Option<usize> {
        let head = units + UNIT_LENGTH;
        units.is_multiple_of(GROUP).then_some(units * UNIT_LENGTH + 2 * head)
    }

    /// The log-odds that the side to move wins. Every operation is exactly rounded, so they are the same everywhere.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, Features(features): &Features<S>) -> S::f32s {
        let simd = features[0].token();
        let mut log_odds = S::f32s::splat(simd, self.linear[BIAS]);
        for (&feature, &weight) in features.iter().zip(&self.linear) {
            log_odds += feature * weight;
        }

        let (unit_groups, _) = self.hidden.as_chunks::<GROUP>();
        let (output_groups, _) = self.output.as_chunks::<GROUP>();
        for (units, outputs) in unit_groups.iter().zip(output_groups) {
            let mut sums = [S::f32s::splat(simd, 0.0); GROUP];
            for (index, &feature) in features.iter().enumerate() {
                for unit in 0..GROUP {
                    sums[unit] += feature * units[unit][index];
                }
            }
            for unit in 0..GROUP {
                let activation = (sums[unit] + units[unit][BIAS]).max(0.0);
                log_odds += activation * outputs[unit];
            }
        }
        log_odds
    }
}
