//! Makes the edges of a node. This is where the time goes.

use amazons_rules::{Move, Position};

use super::{
    node::{Edge, Node},
    tuning::ARROWS,
};
use crate::eval::{Evaluator, Network, ScoredMove};

pub struct Expander<'a> {
    evaluator: Evaluator<'a>,
    /// Working memory, kept from one call to the next.
    scored: Vec<ScoredMove>,
}

impl<'a> Expander<'a> {
    pub fn new(network: &'a Network) -> Expander<'a> {
        Expander { evaluator: Evaluator::new(network), scored: Vec::new() }
    }

    /// How many positions it has evaluated since this was last asked.
    pub fn take_evaluations(&mut self) -> u64 {
        std::mem::take(&mut self.evaluator.evaluations)
    }

    /// A new node: it scores every step without an arrow, and then the arrows of the best few.
    pub fn node(&mut self, position: &Position) -> Node {
        self.scored.clear();
        for from in position.amazons(position.turn()) {
            self.scored.extend(position.steps(from).iter().map(|to| ScoredMove::step(from, to)));
        }
        self.evaluator.score(position, &mut self.scored);
        self.scored.sort_unstable_by(ScoredMove::worst_first);

        let unopened_steps = self.scored.iter().map(|step| step.mv).collect();
        let mut node = Node { unopened_steps, ..Node::default() };
        let first_steps = node.take_due_steps();
        // With no step the game is over, and there is no move left to add.
        node.complete = first_steps.is_empty();
        node.add_edges(self.best_arrows(position, &first_steps));
        node
    }

    /// Edges for the best few arrows after each of `steps`.
    pub fn best_arrows(&mut self, position: &Position, steps: &[Move]) -> Vec<Edge> {
        self.scored.clear();
        for &Move { from, to, .. } in steps {
            let arrows = position.shots(from, to);
            self.scored.extend(arrows.iter().map(|arrow| ScoredMove::new(Move { from, to, arrow })));
        }
        self.evaluator.score(position, &mut self.scored);

        let mut edges = Vec::with_capacity(steps.len() * ARROWS);
        let same_step = |a: &ScoredMove, b: &ScoredMove| a.mv.from == b.mv.from && a.mv.to == b.mv.to;
        for shots in self.scored.chunk_by_mut(same_step) {
            shots.sort_unstable_by(ScoredMove::best_first);
            let best = shots.iter().take(ARROWS);
            edges.extend(best.map(|&shot| leaf(position, shot)));
        }
        edges
    }

    /// An edge for each of `moves`.
    pub fn edges(&mut self, position: &Position, moves: impl Iterator<Item = Move>) -> Vec<Edge> {
        self.scored.clear();
        self.scored.extend(moves.map(ScoredMove::new));
        self.evaluator.score(position, &mut self.scored);
        self.scored.iter().map(|&scored| leaf(position, scored)).collect()
    }
}

fn leaf(position: &Position, ScoredMove { mv, log_odds }: ScoredMove) -> Edge {
    // To save time, only a move that the evaluation likes is tested for ending the game.
    let wins_at_once = log_odds > 0.0 && position.play_unchecked(mv).winner().is_some();
    Edge::new(mv, log_odds, wins_at_once)
}
