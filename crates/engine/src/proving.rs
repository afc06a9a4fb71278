//! The engine's part in a proof: the order of the moves, and when to try at all.

use amazons_rules::{Move, Position, Side};

use crate::{
    Engine,
    eval::{Evaluator, Network},
    search::Tree,
};

/// The log-odds from which a proof is worth trying during play. A close position is seldom proven in time.
pub const CLEAR_LEAD: f32 = 1.5;

/// The empty squares that both sides can reach.
fn shared(position: &Position) -> usize {
    let [white, black] = Side::BOTH.map(|side| position.amazons(side).flood(position.empty()));
    (white & black).len()
}

/// Whether few enough squares are still open to both sides.
pub fn within_reach(position: &Position) -> bool {
    shared(position) <= 30
}

/// Sorts moves by the evaluation of the positions after them. Returns the best one's log-odds.
pub fn sort_by_look(position: &Position, moves: &mut [Move]) -> f32 {
    let mut scored: Vec<(Move, f32)> = moves.iter().map(|&mv| (mv, 0.0)).collect();
    Evaluator::new(Network::shipped(position.size())).score(position, &mut scored);
    scored.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    moves.iter_mut().zip(&scored).for_each(|(mv, &(sorted, _))| *mv = sorted);
    scored.first().map_or(0.0, |&(_, log_odds)| log_odds)
}

/// The order for proofs that must stop at a moment's notice.
pub fn order_by_look(position: &Position, _contested: usize, moves: &mut [Move]) -> u64 {
    sort_by_look(position, moves);
    moves.len() as u64
}

/// A [`MoveOrder`](amazons_solver::MoveOrder) for long proofs.
#[deprecated(note = "use `Solver`, which orders its own moves")]
pub fn order_for_proof(position: &Position, contested: usize, moves: &mut [Move]) -> u64 {
    order_by_search(position, contested, moves)
}

/// The order for long proofs. Where many squares are contested, a wrong first
/// move costs a whole refutation, so a search picks it, and a longer one the more there are.
pub fn order_by_search(position: &Position, contested: usize, moves: &mut [Move]) -> u64 {
    /// A search starts at this many open squares, with `NODES` that double for each square more.
    const SEARCHED_FROM: usize = 10;
    const NODES: u64 = 100;
    /// Past these log-odds the best-looking move is good enough.
    const LOPSIDED: f32 = 3.0;
    const CANDIDATES: usize = 24;
    let (log_odds, open) = (sort_by_look(position, moves), contested.min(shared(position) + 2));
    if open < SEARCHED_FROM || log_odds.abs() > LOPSIDED {
        return moves.len() as u64;
    }
    let (network, nodes) = (Network::shipped(position.size()), NODES << (open - SEARCHED_FROM).min(11));
    let mut tree = Tree::new(network, *position, Some(&moves[..moves.len().min(CANDIDATES)]));
    tree.search(network, 1, Engine::DEFAULT_MEMORY, &|tree| tree.nodes() >= nodes);
    moves.iter_mut().zip(tree.candidates(CANDIDATES)).for_each(|(mv, candidate)| *mv = candidate.line[0]);
    tree.nodes() + moves.len() as u64
}
