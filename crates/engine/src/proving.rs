//! The engine's part in a proof: the order of the moves, and when to try at all.

use amazons_rules::{Move, Position};
use amazons_solver::{Proof, Prover, Stop};

use crate::{
    eval::{Evaluator, ScoredMove},
    phase::{is_open, shared_squares},
    search::Search,
    weights::Weights,
};

/// The bytes for the transposition table of a proof that is tried in passing.
pub const TABLE_MEMORY: usize = 16 << 20;

/// The most empty squares that both sides can reach, in a position that is worth trying to prove.
const MAX_SHARED_SQUARES: usize = 30;

/// The work of the first round of a proof. Each round doubles the total.
const FIRST_ROUND_WORK: u64 = 4000;
/// Ordering the moves of one position may take this fraction of a round.
const ORDERING_DIVISOR: u64 = 512;

/// Whether few enough squares are still open to both sides.
pub fn within_reach(position: &Position) -> bool {
    shared_squares(position) <= MAX_SHARED_SQUARES
}

/// Whether a game is so near its end that a long search could prove it.
pub fn is_ending(position: &Position) -> bool {
    within_reach(position) && !is_open(position)
}

/// A proof search that starts again from its root each time that its work has doubled.
///
/// Its table keeps what it has proven, so little is lost. And the longer a proof turns out to be, the more care the
/// next round takes over the order of its moves.
pub struct ProofRounds {
    prover: Prover,
}

impl ProofRounds {
    pub fn new(prover: Prover) -> ProofRounds {
        ProofRounds { prover }
    }

    /// The positions looked at in all rounds so far.
    pub fn work(&self) -> u64 {
        self.prover.work()
    }

    /// One more round. `stop` and `progress` go by [`ProofRounds::work`].
    pub fn round(&mut self, position: &Position, stop: Stop, progress: impl Fn(u64) + Sync) -> Option<Proof> {
        let earlier_work = self.work();
        let work = earlier_work.max(FIRST_ROUND_WORK);
        let order = |position: &Position, contested: usize, moves: &mut [Move]| {
            order_by_search(position, contested, moves, work / ORDERING_DIVISOR)
        };
        let stop = stop.less_work(earlier_work).or_after_work(work);
        self.prover.prove_until(position, &order, stop, |work| progress(earlier_work + work))
    }

    /// Rounds until there is a proof, or until `stop`.
    pub fn prove(&mut self, position: &Position, stop: Stop, progress: impl Fn(u64) + Sync) -> Option<Proof> {
        loop {
            let proof = self.round(position, stop, &progress);
            if proof.is_some() || stop.is_due(self.work()) {
                return proof;
            }
        }
    }
}

/// Sorts moves by the static evaluation of the positions after them, the best first. Returns the best one's log-odds.
pub fn sort_by_evaluation(position: &Position, moves: &mut [Move]) -> f32 {
    let mut scored: Vec<ScoredMove> = moves.iter().copied().map(ScoredMove::new).collect();
    Evaluator::new(Weights::shipped().evaluation()).score(position, &mut scored);
    scored.sort_unstable_by(ScoredMove::best_first);
    for (mv, sorted) in moves.iter_mut().zip(&scored) {
        *mv = sorted.mv;
    }
    scored.first().map_or(0.0, |best| best.log_odds)
}

/// Where many squares are contested, a wrong first move costs a whole refutation. So a search of up to `most_nodes`
/// picks it, and a longer one the more there are.
fn order_by_search(position: &Position, contested: usize, moves: &mut [Move], most_nodes: u64) -> u64 {
    /// A search starts at this many open squares, with `FIRST_NODES` that double for each square more.
    const SEARCHED_FROM: usize = 10;
    const FIRST_NODES: u64 = 100;
    const MAX_DOUBLINGS: usize = 11;
    /// Contested squares that only one side can reach make a proof little harder, so only this many count as open.
    const MAX_UNSHARED: usize = 2;
    /// Past these log-odds the best move by static evaluation is good enough.
    const LOPSIDED: f32 = 3.0;
    /// The search reorders this many of the first moves.
    const CANDIDATES: usize = 24;

    let best_log_odds = sort_by_evaluation(position, moves);
    let static_work = moves.len() as u64;
    let open_squares = contested.min(shared_squares(position) + MAX_UNSHARED);
    if open_squares < SEARCHED_FROM || most_nodes < FIRST_NODES || best_log_odds.abs() > LOPSIDED {
        return static_work;
    }

    let doublings = (open_squares - SEARCHED_FROM).min(MAX_DOUBLINGS);
    let candidates = &moves[..moves.len().min(CANDIDATES)];
    let search = Search::new(Weights::shipped(), *position, Some(candidates));
    search.run_to(most_nodes.min(FIRST_NODES << doublings));
    for (mv, candidate) in moves.iter_mut().zip(search.candidates(CANDIDATES)) {
        *mv = candidate.mv();
    }
    static_work + search.work()
}
