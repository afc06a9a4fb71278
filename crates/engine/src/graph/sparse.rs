//! Linear maps of a row of activations. Most activations are zero, so these visit only the others.

use fearless_simd::prelude::*;

use super::{
    dense::{CHANNELS, Row, Vector, WEIGHT_BITS},
    product::{PRODUCT_BITS, rounded_product},
};

/// A result has so many bits more than an activation, since many are summed before they are rounded.
/// That leaves room for ±32. The sum over all that a vertex sees may go beyond it, and so has to saturate.
const FINE_BITS: u32 = 3;
const INPUT_SHIFT: u32 = PRODUCT_BITS + FINE_BITS - WEIGHT_BITS;

/// A row of activations, ready to be mapped. Preparing many in advance lets the processor overlap their work.
#[derive(Clone, Copy, Default)]
pub struct Active {
    inputs: Row,
    /// A bit for each that is not zero.
    channels: u32,
}

impl Active {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, activations: &Row) -> Active {
        let activations = activations.load(simd);
        Active { inputs: Row::of(activations << INPUT_SHIFT), channels: activations.simd_gt(0).to_bitmask() as u32 }
    }
}

/// So many maps of the same row.
pub struct Sparse<const MAPS: usize> {
    /// For each input, its weights in each map.
    weights: Box<[[Row; MAPS]; CHANNELS]>,
}

impl<const MAPS: usize> Sparse<MAPS> {
    /// The weights that it stores.
    pub const LENGTH: usize = MAPS * CHANNELS * CHANNELS;

    /// Takes one map after another, with a row of weights for each input.
    pub fn read(stored: &mut dyn Iterator<Item = i16>) -> Self {
        let mut weights = Box::new([[Row::default(); MAPS]; CHANNELS]);
        for map in 0..MAPS {
            weights.iter_mut().for_each(|rows| rows[map] = Row::read(stored));
        }
        Sparse { weights }
    }

    /// The results are in fine units: see [`coarse`].
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, Active { inputs, channels }: &Active) -> [Vector<S>; MAPS] {
        let mut active = *channels;
        let mut sums = [Vector::splat(simd, 0); MAPS];
        while active != 0 {
            let channel = active.trailing_zeros() as usize;
            active &= active - 1;
            let input = Vector::splat(simd, inputs.0[channel]);
            for (sum, weights) in sums.iter_mut().zip(&self.weights[channel]) {
                *sum += rounded_product(input, weights.load(simd));
            }
        }
        sums
    }
}

/// A sum in fine units, rounded to those of an activation, plus a bias.
#[inline(always)]
pub fn coarse<S: Simd>(fine: Vector<S>, bias: Vector<S>) -> Vector<S> {
    (fine.saturating_add(Vector::splat(fine.token(), 1 << (FINE_BITS - 1))) >> FINE_BITS).saturating_add(bias)
}

/// A linear map from `ROWS` rows of activations to one row, with a bias.
pub struct SparseAffine<const ROWS: usize> {
    maps: [Sparse<1>; ROWS],
    bias: Row,
}

impl<const ROWS: usize> SparseAffine<ROWS> {
    pub const LENGTH: usize = ROWS * Sparse::<1>::LENGTH + CHANNELS;

    pub fn read(stored: &mut dyn Iterator<Item = i16>) -> Self {
        SparseAffine { maps: std::array::from_fn(|_| Sparse::read(stored)), bias: Row::read(stored) }
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: [&Row; ROWS]) -> Vector<S> {
        let mut sum = Vector::splat(simd, 0);
        for (map, input) in self.maps.iter().zip(inputs) {
            sum += map.apply(simd, &Active::new(simd, input))[0];
        }
        coarse(sum, self.bias.load(simd))
    }
}
