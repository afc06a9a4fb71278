//! The transposition table: what the proof search has found out, shared by its threads.
//!
//! An entry holds its whole position, not a hash of it, so two positions are never confused.
//! When memory is short, an entry can only be lost.
//!
//! The table is split into shards, each behind its own lock. A hash only says where to look:
//!
//! ```text
//! bit  63              32 31  30 29     24 23          0
//!     | bucket in shard  | ---- |  shard  | ----------- |
//! ```

use std::{
    hash::BuildHasher,
    sync::{Mutex, MutexGuard},
};

use amazons_rules::Squares;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 64;
/// The lowest bit of a hash that chooses the shard.
const SHARD_SHIFT: u32 = 24;
const ENTRIES_PER_BUCKET: usize = 4;
/// The buckets of a shard once it holds anything.
const FIRST_BUCKETS: usize = 4;
/// 2⁶⁴ divided by the golden ratio, as in Fibonacci hashing. Multiplying by it stirs every bit into the high ones.
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// The contested part of a position, as two sets of squares. Colours and the board's size do not matter.
///
/// | A square that holds | First set | Second set |
/// |---|---|---|
/// | nothing | 1 | 1 |
/// | an amazon of the side to move | 1 | 0 |
/// | an amazon of the waiting side | 0 | 1 |
/// | an arrow, or is not contested | 0 | 0 |
///
/// Each set is kept as two halves, since the alignment of a `u128` would pad every entry.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Key([u64; 4]);

impl Key {
    pub fn new(mover: Squares, waiting: Squares, empty: Squares) -> Key {
        let first = (mover | empty).bits();
        let second = (waiting | empty).bits();
        Key([first as u64, (first >> u64::BITS) as u64, second as u64, (second >> u64::BITS) as u64])
    }

    /// A hash whose high bits are the best mixed.
    pub fn hash(&self) -> u64 {
        let hash = FxBuildHasher.hash_one(self);
        let folded = hash ^ (hash >> u32::BITS);
        folded.wrapping_mul(GOLDEN_RATIO)
    }
}

/// What is known of a node, for the side to move.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Win,
    Loss,
    /// The search for an easy win has failed, which proves nothing.
    NoEasyWin,
    Nothing,
}

/// What is proven about one key. A spare move never hurts, so two thresholds serve for any number of them:
///
/// ```text
/// spare moves  … loses_up_to | unknown | wins_from …
/// ```
#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    /// The mover wins with this many spare moves or more; `i8::MAX` while no win is known.
    wins_from: i8,
    /// The mover loses with this many or fewer; `i8::MIN` while no loss is known.
    loses_up_to: i8,
    /// Likewise, no easy win was found.
    hard_up_to: i8,
    /// The logarithm of the work that the proof took, plus one; 0 for a free entry. The least is replaced first.
    priority: u8,
}

impl Entry {
    fn new(key: Key, spare: i32, finding: Finding, work: u64) -> Entry {
        // Spare moves are fewer than the squares of a board, so they fit.
        let spare = spare as i8;
        Entry {
            key,
            wins_from: if finding == Finding::Win { spare } else { i8::MAX },
            loses_up_to: if finding == Finding::Loss { spare } else { i8::MIN },
            hard_up_to: if finding == Finding::NoEasyWin { spare } else { i8::MIN },
            priority: (work + 1).ilog2() as u8 + 1,
        }
    }

    fn is_used(&self) -> bool {
        self.priority > 0
    }

    fn holds(&self, key: &Key) -> bool {
        self.is_used() && self.key == *key
    }

    fn finding(&self, spare: i32) -> Finding {
        if spare >= self.wins_from.into() {
            Finding::Win
        } else if spare <= self.loses_up_to.into() {
            Finding::Loss
        } else if spare <= self.hard_up_to.into() {
            Finding::NoEasyWin
        } else {
            Finding::Nothing
        }
    }

    /// Adds what another entry for the same key knows.
    fn merge(&mut self, other: Entry) {
        self.wins_from = self.wins_from.min(other.wins_from);
        self.loses_up_to = self.loses_up_to.max(other.loses_up_to);
        self.hard_up_to = self.hard_up_to.max(other.hard_up_to);
        self.priority = self.priority.max(other.priority);
    }
}

type Bucket = [Entry; ENTRIES_PER_BUCKET];

#[derive(Default)]
struct Shard {
    buckets: Vec<Bucket>,
    /// How often it has been stored to, which stands in for how full it is.
    stores: usize,
}

impl Shard {
    /// Scales the high half of a hash to the number of buckets, which need not be a power of two.
    fn bucket_index(&self, hash: u64) -> usize {
        let fraction = hash >> u32::BITS;
        ((fraction * self.buckets.len() as u64) >> u32::BITS) as usize
    }

    fn is_half_full(&self) -> bool {
        self.stores >= self.buckets.len() * ENTRIES_PER_BUCKET / 2
    }

    /// Doubles the buckets, to no more than `max_buckets`.
    fn grow(&mut self, max_buckets: usize) {
        let buckets = (2 * self.buckets.len()).max(FIRST_BUCKETS).min(max_buckets);
        let old = std::mem::replace(&mut self.buckets, vec![Bucket::default(); buckets]);
        for &entry in old.as_flattened().iter().filter(|entry| entry.is_used()) {
            self.insert(entry);
        }
    }

    fn insert(&mut self, new: Entry) {
        let index = self.bucket_index(new.key.hash());
        let bucket = &mut self.buckets[index];
        if let Some(old) = bucket.iter_mut().find(|old| old.holds(&new.key)) {
            old.merge(new);
        } else if let Some(cheapest) = bucket.iter_mut().min_by_key(|old| old.priority) {
            *cheapest = new;
        }
    }
}

pub struct TranspositionTable {
    shards: Vec<Mutex<Shard>>,
    /// The most buckets of a shard. Shards start empty and double up to this.
    max_buckets: usize,
}

impl TranspositionTable {
    /// A table that grows to at most `bytes`.
    pub fn new(bytes: usize) -> TranspositionTable {
        let shards = (0..SHARDS).map(|_| Mutex::default()).collect();
        let max_buckets = (bytes / SHARDS / size_of::<Bucket>()).max(1);
        TranspositionTable { shards, max_buckets }
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard> {
        let index = (hash >> SHARD_SHIFT) as usize % SHARDS;
        self.shards[index].lock().expect("no search thread panics")
    }

    /// What is known of the mover with `spare` moves in hand.
    pub fn probe(&self, key: &Key, spare: i32) -> Finding {
        let hash = key.hash();
        let shard = self.shard(hash);
        let bucket = shard.buckets.get(shard.bucket_index(hash));
        let entry = bucket.and_then(|bucket| bucket.iter().find(|entry| entry.holds(key)));
        entry.map_or(Finding::Nothing, |entry| entry.finding(spare))
    }

    /// Records what was found for the mover with `spare` moves in hand, which took `work` positions.
    pub fn store(&self, key: Key, spare: i32, finding: Finding, work: u64) {
        let mut shard = self.shard(key.hash());
        if shard.is_half_full() && shard.buckets.len() < self.max_buckets {
            shard.grow(self.max_buckets);
        }
        shard.stores += 1;
        shard.insert(Entry::new(key, spare, finding, work));
    }
}
