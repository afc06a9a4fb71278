//! From features to the odds of a win: one small hidden layer, beside a linear term.

use std::sync::LazyLock;

use super::{features::FEATURES, lanes::Numbers};

/// The units of the hidden layer.
pub const HIDDEN: usize = 32;

/// A stored weight is a little-endian `i16`, in units of this.
const QUANTUM: f32 = 1.0 / 2048.0;

/// A weight for each feature, and then a bias.
pub type Unit = [f32; FEATURES + 1];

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

/// For boards up to 8×8, and for larger ones.
pub static SHIPPED: LazyLock<[Network; 2]> = LazyLock::new(|| {
    [
        Network::from_bytes(include_bytes!("../../data/small.bin")),
        Network::from_bytes(include_bytes!("../../data/large.bin")),
    ]
});

impl Network {
    /// Reads the hidden units, the output weights and the linear term, in that order. Missing weights are zero.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut network = Network { hidden: [[0.0; _]; _], output: [0.0; _], linear: [0.0; _] };
        for (weight, &stored) in network.weights().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) * QUANTUM;
        }
        network
    }

    /// The stored form.
    pub fn to_bytes(mut self) -> Vec<u8> {
        self.weights().flat_map(|weight| ((*weight / QUANTUM).round() as i16).to_le_bytes()).collect()
    }

    /// Every weight, in stored order.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.hidden.as_flattened_mut().iter_mut().chain(&mut self.output).chain(&mut self.linear)
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub(super) fn apply(&self, features: &[Numbers; FEATURES]) -> Numbers {
        const AT_ONCE: usize = 8;
        let mut total = Numbers::all(self.linear[FEATURES]);
        for (&feature, &weight) in features.iter().zip(&self.linear) {
            // Keeps the compiler from vectorising across features: the lanes are the vector.
            std::hint::black_box(());
            total = total + feature * Numbers::all(weight);
        }
        for (units, outputs) in self.hidden.as_chunks::<AT_ONCE>().0.iter().zip(self.output.as_chunks::<AT_ONCE>().0) {
            let mut sums = [Numbers::default(); AT_ONCE];
            for (index, &feature) in features.iter().enumerate() {
                std::hint::black_box(());
                for unit in 0..AT_ONCE {
                    sums[unit] = sums[unit] + feature * Numbers::all(units[unit][index]);
                }
            }
            for unit in 0..AT_ONCE {
                let active = (sums[unit] + Numbers::all(units[unit][FEATURES])).max(Numbers::default());
                total = total + active * Numbers::all(outputs[unit]);
            }
        }
        total
    }
}
