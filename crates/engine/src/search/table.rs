//! The transposition table: it finds the node of a position, by whichever moves that was reached.
//!
//! Edges own the nodes, and the table only points to them. An arrow is shot with every move, so there is no cycle.

use std::{
    hash::BuildHasher,
    sync::{Arc, Mutex, MutexGuard, Weak},
};

use amazons_rules::Position;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::node::Node;

/// Each shard has its own lock, so that threads seldom meet.
const SHARDS: usize = 64;

/// Nodes by the hashes of their positions.
type Shard = FxHashMap<u64, Weak<Node>>;

pub struct Table {
    shards: [Mutex<Shard>; SHARDS],
}

impl Default for Table {
    fn default() -> Table {
        Table { shards: std::array::from_fn(|_| Mutex::default()) }
    }
}

impl Table {
    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard> {
        self.shards[hash as usize % SHARDS].lock().expect("no search thread panics")
    }

    pub fn find(&self, position: &Position) -> Option<Arc<Node>> {
        let hash = FxBuildHasher.hash_one(position);
        let node = self.shard(hash).get(&hash)?.upgrade()?;
        // Another position may have the same hash.
        (node.position == *position).then_some(node)
    }

    pub fn insert(&self, node: &Arc<Node>) {
        let hash = FxBuildHasher.hash_one(node.position);
        self.shard(hash).insert(hash, Arc::downgrade(node));
    }

    /// Forgets the nodes that no edge leads to any more, and shows each of the others to `visit`.
    pub fn sweep(&self, mut visit: impl FnMut(&Node)) {
        for shard in &self.shards {
            let mut shard = shard.lock().expect("no search thread panics");
            shard.retain(|_, node| node.upgrade().inspect(|node| visit(node)).is_some());
        }
    }
}
