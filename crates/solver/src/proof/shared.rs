//! What the threads of one proof search share.
//!
//! Every thread searches the whole tree, as in the parallel search ABDADA. They spread out because each puts off a move that another
//! is searching, and they gain from each other through the transposition table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use amazons_rules::{Move, Position};

use super::transposition::{Key, TranspositionTable};
use crate::stop::Stop;

/// Sorts moves of a position, the likeliest to win first, and returns the work that this took. It is also told
/// how many empty squares are still contested, to judge what care they deserve. It must keep every move.
pub type MoveOrder<'a> = dyn Fn(&Position, usize, &mut [Move]) -> u64 + Sync + 'a;

pub struct Shared<'a> {
    pub table: &'a TranspositionTable,
    pub order: &'a MoveOrder<'a>,
    pub stop: Stop<'a>,
    /// Hears `work` as it grows.
    pub progress: &'a (dyn Fn(u64) + Sync),
    pub use_bounds: bool,
    /// The positions that all threads have reported.
    pub work: AtomicU64,
    /// Some thread has the answer or was stopped, so the others may end.
    pub finished: AtomicBool,
    /// `None` on one thread.
    pub claims: Option<Claims>,
}

impl Shared<'_> {
    /// Adds a thread's latest work to the total. Returns whether that thread must stop.
    pub fn report(&self, work: u64) -> bool {
        let total = self.work.fetch_add(work, Relaxed) + work;
        if self.finished.load(Relaxed) {
            return true;
        }
        (self.progress)(total);
        self.stop.is_due(total)
    }
}

/// Hashes of positions that some thread is searching. They only steer; a wrong one costs time, not truth.
pub struct Claims {
    slots: Vec<AtomicU64>,
}

/// One thread's mark on a position.
pub struct Claim<'a> {
    slot: &'a AtomicU64,
    mark: u64,
}

impl Claims {
    const SLOTS: usize = 1 << 14;
    /// The lowest bit of a hash that chooses the slot.
    const SLOT_SHIFT: u32 = 40;
    /// What a slot holds while it marks nothing. Marks are odd, so none is mistaken for it.
    const FREE: u64 = 0;

    pub fn new() -> Claims {
        Claims { slots: (0..Claims::SLOTS).map(|_| AtomicU64::new(Claims::FREE)).collect() }
    }

    /// Marks a position as being searched, unless another thread has done so.
    pub fn claim(&self, key: &Key) -> Option<Claim<'_>> {
        let mark = key.hash() | 1;
        let slot = &self.slots[(mark >> Claims::SLOT_SHIFT) as usize % Claims::SLOTS];
        let is_taken = slot.swap(mark, Relaxed) == mark;
        if is_taken { None } else { Some(Claim { slot, mark }) }
    }
}

impl Drop for Claim<'_> {
    /// Frees the slot, unless another position has taken it over.
    fn drop(&mut self) {
        self.slot.compare_exchange(self.mark, Claims::FREE, Relaxed, Relaxed).ok();
    }
}
