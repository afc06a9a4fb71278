//! From features to the odds of a win: one small hidden layer of ReLU units, beside a linear term.

use std::sync::LazyLock;

use super::{
    features::{FEATURES, Features},
    lanes::Numbers,
};

/// The units of the hidden layer.
pub const HIDDEN: usize = 32;

/// A stored weight is a little-endian `i16`, in units of this.
const QUANTUM: f32 = 1.0 / 2048.0;

/// A weight for each feature, and then a bias.
pub type Unit = [f32; FEATURES + 1];

/// Where a [`Unit`] has its bias.
pub const BIAS: usize = FEATURES;

/// The weights for one family of boards.
#[derive(Clone)]
pub struct Network {
    /// The hidden units.
    pub hidden: [Unit; HIDDEN],
    /// What each hidden unit adds to the log-odds, once cut off below zero.
    pub output: [f32; HIDDEN],
    /// What the features add directly.
    pub linear: Unit,
}

/// The network for boards up to 8×8.
pub static SMALL: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("../../data/small.bin")));
/// The network for larger boards.
pub static LARGE: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("../../data/large.bin")));

impl Network {
    /// Reads the hidden units, the output weights and the linear term, in that order. Missing weights are zero.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut network = Network { hidden: [[0.0; _]; _], output: [0.0; _], linear: [0.0; _] };
        let (stored_weights, _) = bytes.as_chunks();
        for (weight, &stored) in network.weights().zip(stored_weights) {
            *weight = f32::from(i16::from_le_bytes(stored)) * QUANTUM;
        }
        network
    }

    /// The stored form.
    pub fn to_bytes(mut self) -> Vec<u8> {
        let quantised = self.weights().map(|weight| (*weight / QUANTUM).round() as i16);
        quantised.flat_map(i16::to_le_bytes).collect()
    }

    /// Every weight, in stored order.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.hidden.as_flattened_mut().iter_mut().chain(&mut self.output).chain(&mut self.linear)
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub(super) fn apply(&self, Features(features): &Features) -> Numbers {
        /// The hidden units whose sums are kept in registers together.
        const BATCH: usize = 8;

        let mut log_odds = Numbers::all(self.linear[BIAS]);
        for (&feature, &weight) in features.iter().zip(&self.linear) {
            // Keeps the compiler from vectorising across features: the lanes are the vector.
            std::hint::black_box(());
            log_odds += feature * Numbers::all(weight);
        }

        let (unit_batches, _) = self.hidden.as_chunks::<BATCH>();
        let (output_batches, _) = self.output.as_chunks::<BATCH>();
        for (units, outputs) in unit_batches.iter().zip(output_batches) {
            let mut sums = [Numbers::default(); BATCH];
            for (index, &feature) in features.iter().enumerate() {
                std::hint::black_box(());
                for unit in 0..BATCH {
                    sums[unit] += feature * Numbers::all(units[unit][index]);
                }
            }
            for unit in 0..BATCH {
                let biased = sums[unit] + Numbers::all(units[unit][BIAS]);
                let activation = biased.max(Numbers::default());
                log_odds += activation * Numbers::all(outputs[unit]);
            }
        }
        log_odds
    }
}
