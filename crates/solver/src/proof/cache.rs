//! One thread's memory of answers that are cheap to find again.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

const FIRST_SLOTS: usize = 1 << 8;
/// About a megabyte, so that the processor's own cache can hold it.
const MAX_SLOTS: usize = 1 << 14;

/// A direct-mapped cache: each key has one slot, and takes it from whichever key was there.
pub struct Cache<K, V> {
    slots: Vec<Option<(K, V)>>,
    stores: usize,
}

impl<K: Copy, V: Copy> Default for Cache<K, V> {
    /// A cache that starts small, since most proofs are short.
    fn default() -> Self {
        Cache { slots: vec![None; FIRST_SLOTS], stores: 0 }
    }
}

impl<K: Copy + Eq + Hash, V: Copy> Cache<K, V> {
    #[inline]
    fn index(&self, key: &K) -> usize {
        FxBuildHasher.hash_one(key) as usize & (self.slots.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        let (held, value) = self.slots[self.index(key)].as_ref()?;
        (held == key).then_some(*value)
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.stores += 1;
        if self.stores > self.slots.len() / 2 && self.slots.len() < MAX_SLOTS {
            self.grow();
        }
        self.put(key, value);
    }

    fn put(&mut self, key: K, value: V) {
        let index = self.index(&key);
        self.slots[index] = Some((key, value));
    }

    fn grow(&mut self) {
        let doubled = vec![None; 2 * self.slots.len()];
        for (key, value) in std::mem::replace(&mut self.slots, doubled).into_iter().flatten() {
            self.put(key, value);
        }
    }
}
