//! What the proof search has found out, shared by its threads.
//!
//! An entry holds its whole position, not a hash of it, so two positions are never confused.
//! When memory is short, an entry can only be lost.

use std::{hash::BuildHasher, sync::Mutex};

use amazons_rules::Squares;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 64;
const BUCKET: usize = 4;

/// The contested part of a position. A square is empty if it is in both sets, and the mover's or the
/// other side's amazon if it is in one. Colours and the board's size do not matter.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Key([u64; 4]);

impl Key {
    pub fn new(mover: Squares, waiting: Squares, empty: Squares) -> Key {
        let (a, b) = ((mover | empty).bits(), (waiting | empty).bits());
        Key([a as u64, (a >> 64) as u64, b as u64, (b >> 64) as u64])
    }

    pub fn hash(&self) -> u64 {
        let hash = FxBuildHasher.hash_one(self);
        (hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    /// The mover wins with this many spare moves or more, and loses with `loses_to` or fewer.
    wins_from: i8,
    loses_to: i8,
    /// The bit length of the work that it took; 0 for a free entry.
    worth: u8,
}

#[derive(Default)]
struct Shard {
    buckets: Vec<[Entry; BUCKET]>,
    stores: usize,
}

pub struct Memory {
    shards: Vec<Mutex<Shard>>,
    /// The most buckets of a shard. Shards start empty and double up to this.
    limit: usize,
}

fn place(hash: u64, buckets: usize) -> usize {
    (((hash >> 32) * buckets as u64) >> 32) as usize
}

impl Memory {
    pub fn new(bytes: usize) -> Memory {
        let limit = (bytes / SHARDS / size_of::<[Entry; BUCKET]>()).max(1);
        Memory { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), limit }
    }

    fn shard(&self, hash: u64) -> std::sync::MutexGuard<'_, Shard> {
        self.shards[(hash >> 24) as usize % SHARDS].lock().expect("no search thread panics")
    }

    /// Whether the mover wins with `spare` moves in hand, if that is known.
    pub fn wins(&self, key: &Key, spare: i32) -> Option<bool> {
        let hash = key.hash();
        let shard = self.shard(hash);
        let bucket = shard.buckets.get(place(hash, shard.buckets.len()))?;
        let entry = bucket.iter().find(|entry| entry.worth > 0 && entry.key == *key)?;
        (spare >= entry.wins_from.into() || spare <= entry.loses_to.into()).then_some(spare >= entry.wins_from.into())
    }

    pub fn store(&self, key: Key, spare: i32, wins: bool, work: u64) {
        // Spare moves are fewer than the squares of a board, so they fit.
        let (wins_from, loses_to) = if wins { (spare as i8, i8::MIN) } else { (i8::MAX, spare as i8) };
        let mut shard = self.shard(key.hash());
        if shard.stores >= shard.buckets.len() * BUCKET / 2 && shard.buckets.len() < self.limit {
            let larger = vec![Default::default(); (2 * shard.buckets.len()).max(4).min(self.limit)];
            let old = std::mem::replace(&mut shard.buckets, larger);
            old.into_iter().flatten().filter(|entry| entry.worth > 0).for_each(|entry| shard.insert(entry));
        }
        shard.stores += 1;
        shard.insert(Entry { key, wins_from, loses_to, worth: (work + 1).ilog2() as u8 + 1 });
    }
}

impl Shard {
    fn insert(&mut self, new: Entry) {
        let place = place(new.key.hash(), self.buckets.len());
        let bucket = &mut self.buckets[place];
        if let Some(old) = bucket.iter_mut().find(|old| old.worth > 0 && old.key == new.key) {
            old.wins_from = old.wins_from.min(new.wins_from);
            old.loses_to = old.loses_to.max(new.loses_to);
            old.worth = old.worth.max(new.worth);
        } else if let Some(cheapest) = bucket.iter_mut().min_by_key(|old| old.worth) {
            *cheapest = new;
        }
    }
}
