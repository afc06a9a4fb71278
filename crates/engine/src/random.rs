//! Seeded randomness.

/// A small random generator (SplitMix64) whose output for a seed never changes, on any machine.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The generator for a seed.
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    /// The seed of a generator that goes on as this one will.
    pub fn state(&self) -> u64 {
        self.0
    }

    /// An independent generator for one of many uses of the same seed.
    pub fn branch(mut self, key: u64) -> Random {
        let mut mixer = Random(self.bits() ^ key);
        Random(mixer.bits())
    }

    /// The next 64 bits.
    pub fn bits(&mut self) -> u64 {
        // The constants and shifts are SplitMix64's own.
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is.
    pub fn below(&mut self, bound: usize) -> usize {
        // The bits are read as a fraction of 2⁶⁴, and scaled to the bound.
        let scaled = u128::from(self.bits()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// One of `items`, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Keeps `count` of `items`, in a random order.
    pub fn sample<T>(&mut self, items: &mut Vec<T>, count: usize) {
        // The first rounds of a Fisher-Yates shuffle.
        for index in 0..count.min(items.len()) {
            let other = index + self.below(items.len() - index);
            items.swap(index, other);
        }
        items.truncate(count);
    }
}
