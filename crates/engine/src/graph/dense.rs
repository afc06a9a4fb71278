//! The arithmetic of the graph network. It is all in integers, so it gives the same answers on every machine.

use fearless_simd::{i16x32, i32x16, prelude::*};

/// The numbers that describe one square.
pub const CHANNELS: usize = 32;

/// The integer that stands for 1 in an activation, a bias or an embedding.
pub const ONE: f32 = 128.0;
/// The greatest activation. The sum over every square of a board still fits in 16 bits.
const MAX_ACTIVATION: i16 = 255;
/// A weight of 1 is `1 << WEIGHT_BITS`.
pub const WEIGHT_BITS: u32 = 12;

/// A value for each channel.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [i16; CHANNELS]);

/// A [`Row`] in vector registers.
pub type Vector<S> = i16x32<S>;

impl Row {
    pub fn read(stored: &mut dyn Iterator<Item = i16>) -> Row {
        Row(std::array::from_fn(|_| stored.next().unwrap_or_default()))
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: Vector<S>) -> Row {
        Row(vector.to_array())
    }

    /// The number in one channel.
    #[inline(always)]
    pub fn get(&self, channel: usize) -> f32 {
        f32::from(self.0[channel]) / ONE
    }

    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Row) -> f32 {
        self.load(simd).pairwise_dot_product(other.load(simd)).reduce_sum() as f32 / (ONE * ONE)
    }
}

/// The activation function: a ReLU with a ceiling.
#[inline(always)]
pub fn activate<S: Simd>(vector: Vector<S>) -> Row {
    Row::of(vector.max(0).min(MAX_ACTIVATION))
}

/// The weights of two neighbouring inputs, interleaved as the instruction that multiplies and adds pairs wants them:
///
/// ```text
/// front   first → 0   second → 0   first → 1   second → 1   …   second → 15
/// back    first → 16  second → 16  …                            second → 31
/// ```
struct PairWeights {
    front: Row,
    back: Row,
}

/// A linear map from `ROWS` rows to one, with a bias.
pub struct Affine<const ROWS: usize> {
    pairs: Vec<PairWeights>,
    bias: Row,
}

const PAIRS_PER_ROW: usize = CHANNELS / 2;

impl<const ROWS: usize> Affine<ROWS> {
    /// The weights that it stores.
    pub const LENGTH: usize = (ROWS * CHANNELS + 1) * CHANNELS;

    /// Takes one row of weights for each input, and then the bias.
    pub fn read(stored: &mut dyn Iterator<Item = i16>) -> Self {
        let mut read_pair = || {
            let inputs = [Row::read(stored), Row::read(stored)];
            let interleaved =
                |first_output: usize| Row(std::array::from_fn(|at| inputs[at % 2].0[first_output + at / 2]));
            PairWeights { front: interleaved(0), back: interleaved(PAIRS_PER_ROW) }
        };
        let pairs = (0..ROWS * PAIRS_PER_ROW).map(|_| read_pair()).collect();
        Affine { pairs, bias: Row::read(stored) }
    }

    /// `bias + weights × inputs`, rounded to the nearest.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[Row; ROWS]) -> Vector<S> {
        let half = i32x16::splat(simd, 1 << (WEIGHT_BITS - 1));
        let mut front = half;
        let mut back = half;
        let (weight_rows, _) = self.pairs.as_chunks::<PAIRS_PER_ROW>();
        for (input, weights) in inputs.iter().zip(weight_rows) {
            let pairs: i32x16<S> = input.load(simd).bitcast();
            for (&pair, weights) in pairs.as_array().iter().zip(weights) {
                let pair: Vector<S> = i32x16::splat(simd, pair).bitcast();
                front += pair.pairwise_dot_product(weights.front.load(simd));
                back += pair.pairwise_dot_product(weights.back.load(simd));
            }
        }
        (front >> WEIGHT_BITS).saturating_narrow(back >> WEIGHT_BITS).saturating_add(self.bias.load(simd))
    }
}
