//! One search at full strength: the tree search, taking turns with the proof search where a proof may be in reach.
//!
//! ```text
//! round 1   tree, to 16,000 nodes   proof, for 4,000
//! round 2   tree, to 32,000         proof, for 8,000
//! round 3   tree, to 64,000         proof, for 16,000 …
//! ```
//!
//! Both keep what they have learned from round to round, the one in its tree and the other in its transposition table.

use amazons_rules::{Move, Position};
use amazons_solver::{Proof, Prover, Stop};

use crate::{
    analysis::{Analysis, Limits, Line, Outlook, Progress},
    classic::Tree,
    eval::Network,
    filling, proving,
};

/// The nodes of the tree at the end of the first round. Each round doubles them.
const FIRST_ROUND_NODES: u64 = 16_000;
/// In each round the proof search may do one unit of work for this many nodes that the tree has by then.
const NODES_PER_PROOF_WORK: u64 = 4;
/// The log-odds from which a proof is worth trying. A close position is seldom proven in time.
const CLEAR_LEAD: f32 = 1.5;

/// Searches `position`, which must be the root of `tree` and have a legal move, within `memory` bytes in all.
pub fn search(tree: &mut Tree, position: &Position, limits: &Limits, threads: usize, memory: usize) -> Analysis {
    // The transposition table gets an eighth of the memory, or its usual size if that is more, but never over half.
    // That is set aside even where no proof is tried, since the tree is kept for later moves at which one may be.
    let proof_memory = (memory / 8).max(proving::TABLE_MEMORY).min(memory / 2);
    let mut rounds = Rounds { position, limits, threads, tree_memory: memory - proof_memory, proof_work: 0 };

    // A proof names one move and ranks no others, so it is of no use where several lines are wanted.
    let proof = if limits.lines <= 1 && proving::within_reach(position) {
        rounds.take_turns(tree, Prover::new(threads, proof_memory))
    } else {
        rounds.search_tree(tree, u64::MAX);
        None
    };

    let mut analysis = rounds.progress(tree).analysis();
    analysis.nodes += rounds.proof_work;
    let best = &mut analysis.lines[0];
    if let Some(proof) = proof {
        best.outlook = Outlook::Proven(proof.winner);
        if let Some(winning_move) = proof.best {
            start_with(best, winning_move);
        }
    }
    // A move that wastes less of a territory leaves more spare moves and all else the same, so a win stays a win.
    start_with(best, filling::without_waste(position, best.moves[0]));
    analysis
}

/// Makes a line start with `mv`. The replies to any other first move are dropped.
fn start_with(line: &mut Line, mv: Move) {
    if line.moves[0] != mv {
        line.moves = vec![mv];
    }
}

struct Rounds<'a> {
    position: &'a Position,
    limits: &'a Limits<'a>,
    threads: usize,
    tree_memory: usize,
    /// The work of the proof search in its finished turns. It counts towards the limits, as the tree's nodes do.
    proof_work: u64,
}

impl Rounds<'_> {
    /// Runs rounds until the limits are reached or there is nothing left to find. Returns the prover's proof, if any.
    fn take_turns(&mut self, tree: &mut Tree, mut prover: Prover) -> Option<Proof> {
        let mut round_nodes = FIRST_ROUND_NODES;
        loop {
            self.search_tree(tree, round_nodes);
            if tree.is_proven() || self.must_end(tree) {
                return None;
            }
            if let Some(proof) = self.try_proof(tree, &mut prover, round_nodes / NODES_PER_PROOF_WORK) {
                if proof.winner != self.position.turn() {
                    // A lost position is searched on, for the move that gives the opponent most room to err.
                    drop(prover);
                    self.search_tree(tree, u64::MAX);
                }
                return Some(proof);
            }
            round_nodes = round_nodes.saturating_mul(2);
        }
    }

    /// Searches until the tree has `nodes`, its root is proven, or the limits are reached.
    fn search_tree(&self, tree: &mut Tree, nodes: u64) {
        let network = Network::shipped(self.position.size());
        let enough = |tree: &Tree| tree.nodes() >= nodes || self.must_end(tree);
        tree.search(network, self.threads, self.tree_memory, &enough);
    }

    /// Gives the prover a turn of about `work` positions, if either side is clearly ahead.
    fn try_proof(&mut self, tree: &Tree, prover: &mut Prover, work: u64) -> Option<Proof> {
        let favourite = tree.best().expect("the position has a legal move");
        if favourite.log_odds.abs() <= CLEAR_LEAD {
            return None;
        }
        // At the root the tree knows better than the static evaluation, so its favourite goes first.
        let order = |position: &Position, contested: usize, moves: &mut [Move]| {
            let work = proving::order_statically(position, contested, moves);
            if position == self.position {
                moves.sort_by_key(|&mv| mv != favourite.mv());
            }
            work
        };
        let must_end = || self.must_end(tree);
        let stop = Stop::after_work(work).with_signal(&must_end);
        let proof = prover.prove_until(self.position, &order, stop, |_| {});
        self.proof_work = prover.work();
        proof
    }

    /// Reports the progress to the caller, and says whether the limits are reached.
    fn must_end(&self, tree: &Tree) -> bool {
        self.limits.are_reached(tree.nodes() + self.proof_work, &self.progress(tree))
    }

    fn progress<'a>(&'a self, tree: &'a Tree) -> Progress<'a> {
        Progress { position: self.position, tree, lines: self.limits.lines }
    }
}
