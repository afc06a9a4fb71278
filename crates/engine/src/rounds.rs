//! One search at full strength: the graph search, taking turns with the proof search.
//!
//! ```text
//! graph, to a work of 1,000
//! proof, to 4,000     graph, to 3,000
//! proof, to 8,000     graph, to 6,000
//! proof, to 16,000    graph, to 12,000 …
//! ```
//!
//! The rounds of the proof are those that [`Solver`](crate::Solver) makes. So whatever that proves, this proves in well
//! under three times as long. On an open board, where a proof is unlikely, the graph gets nearly all the time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use amazons_rules::{Move, Position};
use amazons_solver::{Proof, Prover, Stop};

use crate::{
    analysis::{Analysis, Limits, Line, Outlook, Progress},
    filling,
    proving::{self, ProofRounds},
    search::Search,
};

/// The work of the graph search before any proof is tried.
const FIRST_LOOK_WORK: u64 = 1000;
/// After that, its work as a percentage of the proof search's.
const GRAPH_PERCENT: u64 = 75;
/// The same where no proof is likely. Even there one move may shut a door and decide the game.
const OPEN_GRAPH_PERCENT: u64 = 4000;
/// With a lead of these log-odds a proof is likely however open the board is.
const CRUSHING_LEAD: f32 = 4.0;
/// Once a win is proven, the graph search gets at least this much work to find a wider one.
const MARGIN_WORK: u64 = 16_000;

/// Searches `position`, which must be the root of `graph` and have a legal move, within `memory` bytes in all.
pub fn search(graph: &Search, position: &Position, limits: &Limits, threads: usize, memory: usize) -> Analysis {
    // The transposition table gets an eighth of the memory, or its usual size if that is more, but never over half.
    // That is set aside even where no proof is tried, since the graph is kept for later moves at which one may be.
    let proof_memory = (memory / 8).max(proving::TABLE_MEMORY).min(memory / 2);
    let rounds = Rounds { graph, position, limits, threads, graph_memory: memory - proof_memory, proof_work: 0.into() };

    // A proof names one move and ranks no others, so it is of no use where several lines are wanted.
    let proof =
        if limits.lines <= 1 { rounds.take_turns(ProofRounds::new(Prover::new(threads, proof_memory))) } else { None };
    // A lost position is searched on, for the move that gives the opponent most room to err.
    if proof.is_none_or(|proof| proof.best.is_none()) {
        rounds.search_graph(u64::MAX);
    }

    let mut analysis = rounds.progress().analysis();
    analysis.nodes = rounds.work();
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
    graph: &'a Search,
    position: &'a Position,
    limits: &'a Limits<'a>,
    threads: usize,
    graph_memory: usize,
    /// The work of the proof search. It counts towards the limits, as the graph's does.
    proof_work: AtomicU64,
}

impl Rounds<'_> {
    /// Runs rounds until either search has a proof, or the limits are reached. Returns the prover's.
    fn take_turns(&self, mut prover: ProofRounds) -> Option<Proof> {
        self.search_graph(FIRST_LOOK_WORK);
        loop {
            let percent = if self.is_proof_likely() { GRAPH_PERCENT } else { OPEN_GRAPH_PERCENT };
            self.search_graph(prover.work().max(FIRST_LOOK_WORK) * percent / 100);
            if self.graph.is_proven() || self.must_end() {
                return None;
            }
            if let Some(mut proof) = self.try_proof(self.position, &mut prover) {
                proof.best = proof.best.map(|mv| self.wider_win(mv, &mut prover));
                return Some(proof);
            }
        }
    }

    fn is_proof_likely(&self) -> bool {
        let is_crushing = self.graph.best().is_some_and(|best| best.log_odds.abs() > CRUSHING_LEAD);
        is_crushing || proving::within_reach(self.position)
    }

    /// The graph's favourite, if one more round proves that it wins too. A proof takes no interest in the margin.
    fn wider_win(&self, winning_move: Move, prover: &mut ProofRounds) -> Move {
        self.search_graph(MARGIN_WORK);
        let favourite = self.graph.best().map_or(winning_move, |candidate| candidate.mv());
        if favourite == winning_move || self.must_end() {
            return winning_move;
        }
        let proof = self.try_proof(&self.position.play_unchecked(favourite), prover);
        if proof.is_some_and(|proof| proof.winner == self.position.turn()) { favourite } else { winning_move }
    }

    /// Searches until the graph has had `work`, its root is proven, or the limits are reached.
    fn search_graph(&self, work: u64) {
        self.graph.run(self.threads, self.graph_memory, &|| self.graph.work() >= work || self.must_end());
    }

    fn try_proof(&self, position: &Position, prover: &mut ProofRounds) -> Option<Proof> {
        let must_end = || self.must_end();
        let proof =
            prover.round(position, Stop::NEVER.with_signal(&must_end), |work| self.proof_work.store(work, Relaxed));
        self.proof_work.store(prover.work(), Relaxed);
        proof
    }

    /// Reports the progress to the caller, and says whether the limits are reached.
    fn must_end(&self) -> bool {
        self.limits.are_reached(self.work(), &self.progress())
    }

    fn work(&self) -> u64 {
        self.graph.work() + self.proof_work.load(Relaxed)
    }

    fn progress(&self) -> Progress<'_> {
        Progress { position: self.position, search: self.graph, lines: self.limits.lines }
    }
}
