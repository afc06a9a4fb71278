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
//!
//! Of several threads, half take these turns, and the others stay with the graph.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use amazons_rules::{Move, Position};
use amazons_solver::{Proof, Prover, Stop};

use crate::{
    analysis::{Analysis, Line, Outlook},
    filling,
    limits::{Limits, Progress},
    proving::{self, ProofRounds},
    search::{Helpers, Search},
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
pub fn search(graph: &mut Search, position: &Position, limits: &Limits, helpers: &Helpers, memory: usize) -> Analysis {
    graph.lines = limits.lines;
    // The transposition table gets an eighth of the memory, or its usual size if that is more, but never over half.
    // That is set aside even where no proof is tried, since the graph is kept for later moves at which one may be.
    let proof_memory = (memory / 8).max(proving::TABLE_MEMORY).min(memory / 2);
    let graph_memory = memory - proof_memory;
    let is_proving = &AtomicBool::new(false);
    let rounds = Rounds { graph, position, limits, graph_memory, is_proving, proof_work: 0.into() };

    let proof_threads = helpers.threads().div_ceil(2);
    let mut prover = ProofRounds::new(Prover::new(proof_threads, proof_memory));
    let makes_way = |helper: usize| helper < proof_threads && is_proving.load(Relaxed);
    let proof = graph.with_help(helpers, graph_memory, &makes_way, || {
        let proof = rounds.take_turns(&mut prover);
        // A lost position is searched on, for the move that gives the opponent most room to err.
        if proof.is_none_or(|proof| proof.best.is_none()) {
            let is_only_shown = proof.is_some() && limits.lines > 1;
            rounds.search_graph(if is_only_shown { MARGIN_WORK } else { u64::MAX });
        }
        proof
    });

    let mut lines = rounds.progress().analysis().lines;
    match proof {
        Some(Proof { best: Some(winning_move), winner, .. }) => {
            start_with(&mut lines, winning_move).outlook = Outlook::Proven(winner)
        }
        Some(Proof { winner, .. }) => lines.iter_mut().for_each(|line| line.outlook = Outlook::Proven(winner)),
        None => {}
    }
    // A move that wastes less of a territory leaves more spare moves and all else the same, so a win stays a win.
    let Line { outlook, .. } = lines[0];
    let without_waste = filling::without_waste(position, lines[0].moves[0]);
    start_with(&mut lines, without_waste).outlook = outlook;
    if outlook.winner().is_some() {
        rounds.prove_lines(&mut lines, &mut prover);
    }
    Analysis { lines, nodes: rounds.work() }
}

/// Searches the root moves of `graph` with no proof search, since a proof of `position` may rest on another move.
pub fn search_among(
    graph: &mut Search,
    position: &Position,
    limits: &Limits,
    helpers: &Helpers,
    memory: usize,
) -> Analysis {
    graph.lines = limits.lines;
    let progress = Progress { position, search: graph, lines: limits.lines };
    let first_look = graph.work();
    let lead = || graph.run(memory, &|| limits.are_reached(graph.work() - first_look, &progress));
    graph.with_help(helpers, memory, &|_| false, lead);
    progress.analysis()
}

/// Puts the line that starts with `mv` first, and returns it. If there is none, the last line gives way to a new one.
fn start_with(lines: &mut [Line], mv: Move) -> &mut Line {
    let place = lines.iter().position(|line| line.moves[0] == mv).unwrap_or(lines.len() - 1);
    lines[..=place].rotate_right(1);
    let first = &mut lines[0];
    if first.moves[0] != mv {
        first.moves = vec![mv];
    }
    first
}

struct Rounds<'a> {
    graph: &'a Search,
    position: &'a Position,
    limits: &'a Limits<'a>,
    graph_memory: usize,
    is_proving: &'a AtomicBool,
    /// The work of the proof search. It counts towards the limits, as the graph's does.
    proof_work: AtomicU64,
}

impl Rounds<'_> {
    /// Runs rounds until either search has a proof, or the limits are reached. Returns the prover's.
    fn take_turns(&self, prover: &mut ProofRounds) -> Option<Proof> {
        self.search_graph(FIRST_LOOK_WORK);
        loop {
            let percent = if self.is_proof_likely() { GRAPH_PERCENT } else { OPEN_GRAPH_PERCENT };
            self.search_graph(prover.work().max(FIRST_LOOK_WORK) * percent / 100);
            if self.graph.is_proven() || self.must_end() {
                return None;
            }
            if let Some(mut proof) = self.try_proof(self.position, prover) {
                proof.best = proof.best.map(|mv| self.wider_win(mv, prover));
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

    /// Proves the lines in turn, until the limits are reached, and puts those that win first.
    fn prove_lines(&self, lines: &mut [Line], prover: &mut ProofRounds) {
        for line in lines.iter_mut() {
            let after = self.position.play_unchecked(line.moves[0]);
            while line.outlook.winner().is_none() && !self.must_end() {
                if let Some(proof) = self.try_proof(&after, prover) {
                    line.outlook = Outlook::Proven(proof.winner);
                }
            }
        }
        let mover = self.position.turn();
        lines.sort_by(|a, b| b.outlook.chance(mover).total_cmp(&a.outlook.chance(mover)));
    }

    /// Searches until the graph has had `work`, its root is proven, or the limits are reached.
    fn search_graph(&self, work: u64) {
        self.graph.run(self.graph_memory, &|| self.graph.work() >= work || self.must_end());
    }

    fn try_proof(&self, position: &Position, prover: &mut ProofRounds) -> Option<Proof> {
        let must_end = || self.must_end();
        self.is_proving.store(true, Relaxed);
        let proof =
            prover.round(position, Stop::NEVER.with_signal(&must_end), |work| self.proof_work.store(work, Relaxed));
        self.is_proving.store(false, Relaxed);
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
