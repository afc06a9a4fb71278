//! The search: Monte Carlo graph search with PUCT, on networks in place of random playouts.
//!
//! The graph network gives a new node its value and its likeliest moves, and the static evaluation scores those.
//! Positions that are reached in several ways share a node.
//!
//! A node starts with a few moves, and widens as its visits grow. Its value blends the mean of its children with the
//! best of them, and a walled-off position is counted exactly. The lead in moves adds a little to a value, so the engine
//! plays for the margin whether it is ahead or behind.
//!
//! All threads search one graph. Each node has its own lock, which is never held during an evaluation.

mod expand;
mod helpers;
mod node;
mod table;
mod tuning;
mod visit;
mod worth;

use std::sync::{
    Arc, RwLock,
    atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use amazons_rules::{Move, Position};

use crate::{
    candidate::Candidate,
    value,
    weights::{SCORE_PER_MOVE, Weights},
};
use expand::Expander;
pub use helpers::Helpers;
use node::{Edge, Node};
use table::Table;
use visit::Visitor;

/// The visits that a thread makes before it looks whether to stop.
const VISITS_PER_TURN: u32 = 8;
/// The root's lead holds for all its moves only up to this. A greater one may hang on a single move.
const MOST_SHARED_LEAD: f32 = 10.0;
/// How soon a resting helper looks whether to go on.
const REST: std::time::Duration = std::time::Duration::from_micros(200);

/// A search that can be continued, and moved on to a later position.
pub struct Search {
    weights: Weights,
    root: Arc<Node>,
    /// The part of the root's scores that is there for the lead, and is no log-odds.
    lead_score: f32,
    table: Table,
    /// Threads share it while they visit. Pruning needs the graph to itself.
    pruning: RwLock<()>,
    /// How many of the best root moves are to be valued well.
    pub lines: usize,
    /// About the memory that it takes.
    bytes: AtomicUsize,
    /// The work since the root was set, in static evaluations.
    work: AtomicU64,
}

impl Search {
    /// A search over all moves of a position, or `only` some.
    pub fn new(weights: &Weights, position: Position, only: Option<&[Move]>) -> Search {
        let mut expander = Expander::new(weights);
        let (root, assessment) = expander.root(position, only);
        Search {
            weights: weights.clone(),
            bytes: root.bytes().into(),
            root: Arc::new(root),
            lead_score: SCORE_PER_MOVE * assessment.lead.clamp(-MOST_SHARED_LEAD, MOST_SHARED_LEAD),
            table: Table::default(),
            pruning: RwLock::default(),
            lines: 1,
            work: expander.take_work().into(),
        }
    }

    /// A search of `position`, with all that this one has found out below it.
    pub fn advance(self, position: Position) -> Search {
        let mut next = Search::new(&self.weights, position, None);
        let known = if self.root.position == position { Some(self.root.clone()) } else { self.table.find(&position) };
        if let Some(node) = known.filter(|node| !node.lock().edges.is_empty()) {
            next.root = node;
            next.table = self.table;
            drop(self.root);
            next.measure();
        }
        next
    }

    /// The work since the root was set, in static evaluations.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Whether the winner of the root is proven.
    pub fn is_proven(&self) -> bool {
        self.root.lock().worth.proven
    }

    /// The best `count` root moves.
    pub fn candidates(&self, count: usize) -> Vec<Candidate> {
        let root = self.root.lock();
        let best: Vec<_> =
            root.ranking().into_iter().take(count).map(|edge| (self.candidate(edge), edge.child.clone())).collect();
        drop(root);
        best.into_iter().map(|(candidate, child)| with_replies(candidate, child)).collect()
    }

    /// The best root move, if there is any.
    pub fn best(&self) -> Option<Candidate> {
        self.candidates(1).pop()
    }

    fn candidate(&self, edge: &Edge) -> Candidate {
        let log_odds = value::to_log_odds(edge.worth.value()) - self.lead_score;
        Candidate { line: vec![edge.mv], log_odds, proven: edge.worth.proven, visits: edge.visits }
    }

    /// Searches on one thread, until the root is proven or [`Search::work`] reaches `work`.
    pub fn run_to(&self, work: u64) {
        self.run(usize::MAX, &|| self.work() >= work);
    }

    /// Searches within `memory` bytes until the root is proven or `enough` says so. It is asked every few visits.
    pub fn run(&self, memory: usize, enough: &dyn Fn() -> bool) {
        let mut visitor = Visitor::new(&self.table, &self.weights);
        while !self.is_proven() && !enough() {
            self.take_turn(&mut visitor, memory);
        }
    }

    /// Runs `lead`, while all helpers search within `memory` bytes. One rests for as long as `is_resting` names it.
    pub fn with_help<T>(
        &self,
        helpers: &Helpers,
        memory: usize,
        is_resting: &(dyn Fn(usize) -> bool + Sync),
        lead: impl FnOnce() -> T,
    ) -> T {
        let help = |number: usize, dismissed: &AtomicBool| {
            let mut visitor = Visitor::new(&self.table, &self.weights);
            while !dismissed.load(Relaxed) && !self.is_proven() {
                if is_resting(number) {
                    std::thread::sleep(REST);
                } else {
                    self.take_turn(&mut visitor, memory);
                }
            }
        };
        helpers.run(help, lead)
    }

    fn take_turn(&self, visitor: &mut Visitor, memory: usize) {
        let inside = self.pruning.read().expect("pruning does not panic");
        visitor.visit_root(&self.root, VISITS_PER_TURN);
        if self.lines > 1 {
            visitor.visit_rival(&self.root, self.lines, VISITS_PER_TURN);
        }
        self.work.fetch_add(visitor.expander.take_work(), Relaxed);
        self.bytes.fetch_add(std::mem::take(&mut visitor.bytes), Relaxed);
        drop(inside);
        if self.bytes.load(Relaxed) > memory {
            let _alone = self.pruning.write().expect("a visit does not panic");
            self.fit_in(memory);
        }
    }

    /// Once the graph outgrows `memory`, forgets what lies below ever more visited edges, until a quarter is free again.
    fn fit_in(&self, memory: usize) {
        const FIRST_MIN_VISITS: u32 = 4;
        if self.bytes.load(Relaxed) <= memory {
            return;
        }
        let target = memory / 4 * 3;
        let mut min_visits = Some(FIRST_MIN_VISITS);
        while self.bytes.load(Relaxed) > target
            && let Some(visits) = min_visits
        {
            let prune = |node: &Node| {
                for edge in node.lock().edges.iter_mut().filter(|edge| edge.visits < visits) {
                    edge.child = None;
                }
            };
            prune(&self.root);
            self.table.sweep(prune);
            self.measure();
            min_visits = visits.checked_mul(2);
        }
    }

    fn measure(&self) {
        let mut bytes = 0;
        self.table.sweep(|node| bytes += node.bytes());
        self.bytes.store(bytes, Relaxed);
    }
}

/// Adds the best reply at `node` and so on down: the principal variation.
fn with_replies(mut candidate: Candidate, mut node: Option<Arc<Node>>) -> Candidate {
    while let Some(current) = node.take() {
        if let Some(reply) = current.lock().ranking().first() {
            candidate.line.push(reply.mv);
            node = reply.child.clone();
        }
    }
    candidate
}

#[cfg(test)]
mod tests {
    use amazons_solver::Oracle;

    use super::*;
    use crate::random::Random;

    #[test]
    fn what_the_search_calls_proven_is_what_the_tables_say() {
        const OPENING_MOVES: usize = 9;
        let mut oracle = Oracle::default();
        let mut random = Random::new(2);
        let mut proofs = 0;
        for _ in 0..30 {
            let next = |at: &Position| Some(at.play_unchecked(random.pick(&at.moves().collect::<Vec<_>>())?));
            let game = std::iter::successors(Some(Position::paper()), next);
            for position in game.skip(OPENING_MOVES).filter(|position| position.winner().is_none()) {
                let search = Search::new(&Weights::default(), position, None);
                search.run_to(5000);
                let best = search.best().unwrap();
                if best.proven {
                    let wins = oracle.winner(&position.play_unchecked(best.mv())) == Some(position.turn());
                    assert_eq!(best.log_odds > 0.0, wins, "{position}");
                    proofs += 1;
                }
            }
        }
        assert!(proofs > 100);
    }
}
