//! Makes the edges of a node. This is where the time goes, so it needs no access to the tree.

use amazons_rules::{Move, Position};

use super::{
    node::{Edge, Node},
    tuning::Breadth,
};
use crate::eval::Evaluator;

pub struct Grower<'a> {
    pub evaluator: Evaluator<'a>,
    breadth: Breadth,
    scored: Vec<(Move, f32)>,
}

impl<'a> Grower<'a> {
    pub fn new(evaluator: Evaluator<'a>, breadth: Breadth) -> Grower<'a> {
        Grower { evaluator, breadth, scored: Vec::new() }
    }

    /// A new node: it scores every step without an arrow, and then the arrows of the best few.
    pub fn node(&mut self, position: &Position) -> Node {
        self.scored.clear();
        for from in position.amazons(position.turn()) {
            self.scored.extend(position.steps(from).iter().map(|to| (Move { from, to, arrow: to }, 0.0)));
        }
        self.evaluator.score(position, &mut self.scored);
        self.scored.sort_unstable_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
        let mut node = Node { steps: self.scored.iter().map(|&(step, _)| step).collect(), ..Node::default() };
        let steps = node.take_due_steps(self.breadth);
        node.complete = steps.is_empty();
        node.add(self.best_arrows(position, &steps));
        node
    }

    /// The best few arrows after each of `steps`.
    pub fn best_arrows(&mut self, position: &Position, steps: &[Move]) -> Vec<Edge> {
        self.scored.clear();
        for &Move { from, to, .. } in steps {
            self.scored.extend(position.shots(from, to).iter().map(|arrow| (Move { from, to, arrow }, 0.0)));
        }
        self.evaluator.score(position, &mut self.scored);
        let mut edges = Vec::with_capacity(steps.len() * self.breadth.arrows);
        for shots in self.scored.chunk_by_mut(|a, b| (a.0.from, a.0.to) == (b.0.from, b.0.to)) {
            shots.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            edges.extend(shots.iter().take(self.breadth.arrows).map(|&(mv, score)| edge(position, mv, score)));
        }
        edges
    }

    /// An edge for each of `moves`.
    pub fn edges(&mut self, position: &Position, moves: impl Iterator<Item = Move>) -> Vec<Edge> {
        self.scored.clear();
        self.scored.extend(moves.map(|mv| (mv, 0.0)));
        self.evaluator.score(position, &mut self.scored);
        self.scored.iter().map(|&(mv, score)| edge(position, mv, score)).collect()
    }
}

fn edge(position: &Position, mv: Move, score: f32) -> Edge {
    Edge::new(mv, score, score > 0.0 && position.play_unchecked(mv).winner().is_some())
}

impl Node {
    pub fn take_due_steps(&mut self, breadth: Breadth) -> Vec<Move> {
        let due = self.steps_due(breadth);
        self.opened += due as u16;
        self.steps.split_off(self.steps.len() - due)
    }
}
