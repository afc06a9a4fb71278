//! A forward proof search, for any board and any number of amazons.
//!
//! It splits the board into areas. One that is counted exactly becomes a number of spare moves (`node`). In a shared
//! one, a side's safe moves (`filler`) bound its worth (`bounds`), and a move after which they alone win is a seal
//! (`sealing`). A side that is far ahead first tries only a few moves (`easy`), and `search` decides the rest.

mod bounds;
mod cache;
mod easy;
mod estimate;
mod filler;
mod killers;
mod node;
mod sealing;
mod search;
mod shared;
mod transposition;

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use amazons_rules::{Move, Position, Side};

use crate::stop::Stop;
use search::Search;
pub use shared::MoveOrder;
use shared::{Claims, Shared};
use transposition::TranspositionTable;

/// A proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Who wins with best play.
    pub winner: Side,
    /// A winning move, if the winner is to move.
    pub best: Option<Move>,
}

/// Proves who wins, and remembers what it has proven from one call to the next.
///
/// ```
/// use amazons_rules::{Move, Position, Side};
/// use amazons_solver::{Prover, Stop};
///
/// let position: Position = "1qq1/q2q/Q2Q/1QQ1 w".parse()?;
/// let unordered = |_: &Position, _: usize, _: &mut [Move]| 0;
/// let proof = Prover::new(1, 16 << 20).prove_until(&position, &unordered, Stop::NEVER, |_| {});
/// assert_eq!(proof.unwrap().winner, Side::Black);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prover {
    table: TranspositionTable,
    threads: usize,
    use_bounds: bool,
    work: u64,
}

impl Prover {
    /// A prover that runs on `threads`, with a transposition table that grows to at most `memory` bytes.
    pub fn new(threads: usize, memory: usize) -> Prover {
        Prover { table: TranspositionTable::new(memory), threads, use_bounds: true, work: 0 }
    }

    /// The same without any reasoning about areas: far slower, but a check on it.
    pub fn without_bounds(self) -> Prover {
        Prover { use_bounds: false, ..self }
    }

    /// The positions looked at in all calls so far, those of the ordering included.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Who wins, unless `stop` comes first. The `order` of the moves affects how long that takes, and never the result.
    /// `progress` hears the positions looked at in this call, many times a second.
    pub fn prove_until(
        &mut self,
        position: &Position,
        order: &MoveOrder,
        stop: Stop,
        progress: impl Fn(u64) + Sync,
    ) -> Option<Proof> {
        let shared = Shared {
            table: &self.table,
            order,
            stop,
            progress: &progress,
            use_bounds: self.use_bounds,
            work: AtomicU64::new(0),
            finished: AtomicBool::new(false),
            claims: (self.threads > 1).then(Claims::new),
        };
        let proof = race_to_prove(position, &shared, self.threads);
        self.work += shared.work.into_inner();
        proof
    }
}

/// Searches on `threads`, until the first of them has the answer or is stopped.
fn race_to_prove(position: &Position, shared: &Shared, threads: usize) -> Option<Proof> {
    let proof = OnceLock::new();
    let search = || {
        if let Ok(best) = Search::new(shared).root(position) {
            let winner = if best.is_some() { position.turn() } else { !position.turn() };
            proof.get_or_init(|| Proof { winner, best });
        }
        shared.finished.store(true, Relaxed);
    };
    if threads > 1 {
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // Where the system has no more threads to give, fewer do the work.
                std::thread::Builder::new().spawn_scoped(scope, search).ok();
            }
            search();
        });
    } else {
        search();
    }
    proof.into_inner()
}
