//! A forward proof search, for any board and any number of amazons.

mod bounds;
mod memory;
mod search;

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use amazons_rules::{Move, Position, Side};

use crate::Stop;
use memory::Memory;
use search::{Search, Shared};

/// Sorts moves of a position, the likeliest to win first, and returns the work that this took. It is also told
/// how many empty squares are still contested, to judge what care they deserve. It must keep every move.
pub type MoveOrder<'a> = dyn Fn(&Position, usize, &mut [Move]) -> u64 + Sync + 'a;

/// A caller's part in a proof search. It affects how long the search takes, and never its result.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    /// The order in which to try moves.
    pub order: &'a MoveOrder<'a>,
    /// Hears the work done so far, in positions looked at, many times a second; `true` gives up.
    pub stop: &'a (dyn Fn(u64) -> bool + Sync),
}

impl Default for Guide<'_> {
    /// No ordering, and no giving up.
    fn default() -> Self {
        Guide { order: &|_, _, _| 0, stop: &|_| false }
    }
}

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
/// use amazons_rules::{Position, Side};
/// use amazons_solver::{Guide, Prover};
///
/// let position: Position = "1qq1/q2q/Q2Q/1QQ1 w".parse()?;
/// let proof = Prover::new(1, 16 << 20).prove(&position, &Guide::default());
/// assert_eq!(proof.unwrap().winner, Side::Black);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prover {
    memory: Memory,
    threads: usize,
    use_bounds: bool,
    work: u64,
}

impl Prover {
    /// A prover that runs on `threads`, with a table that grows to at most `memory` bytes.
    pub fn new(threads: usize, memory: usize) -> Prover {
        Prover { memory: Memory::new(memory), threads, use_bounds: true, work: 0 }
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
        let must_stop = |work| {
            progress(work);
            stop.is_due(work)
        };
        self.prove(position, &Guide { order, stop: &must_stop })
    }

    /// Who wins, unless the guide gives up first.
    pub fn prove(&mut self, position: &Position, guide: &Guide) -> Option<Proof> {
        let slots = if self.threads > 1 { 1 << 14 } else { 0 };
        let shared = Shared {
            memory: &self.memory,
            guide,
            use_bounds: self.use_bounds,
            work: AtomicU64::new(0),
            over: AtomicBool::new(false),
            busy: (0..slots).map(|_| AtomicU64::new(0)).collect(),
        };
        let result = OnceLock::new();
        let run = || {
            if let Ok(best) = Search::new(&shared).root(position) {
                result.get_or_init(|| best);
            }
            shared.over.store(true, Relaxed);
        };
        if self.threads > 1 {
            std::thread::scope(|scope| {
                // Where the system has no more threads to give, fewer do the work.
                (1..self.threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, run)));
                run();
            });
        } else {
            run();
        }
        self.work += shared.work.into_inner();
        result
            .into_inner()
            .map(|best| Proof { winner: if best.is_some() { position.turn() } else { !position.turn() }, best })
    }
}
