//! The search of the levels: Monte Carlo tree search with PUCT, on static evaluations in place of random playouts.
//!
//! A visit selects a path down the tree, expands a leaf or widens a node at its end, and backs the result up.
//! Puzzles are graded by the levels, so any change to this search or its networks changes the puzzles of a seed.

mod expand;
mod node;
mod tuning;

use amazons_rules::{Move, Position};

use crate::{
    candidate::Candidate,
    eval::Network,
    value::{self, Value},
};
use expand::Expander;
use node::{Edge, Node};

/// A search that can be continued.
pub struct Tree {
    position: Position,
    root: Node,
    /// The positions evaluated.
    nodes: u64,
}

impl Tree {
    /// A tree over all moves of a position, or `only` some.
    pub fn new(network: &Network, position: Position, only: Option<&[Move]>) -> Tree {
        let mut expander = Expander::new(network);
        let root = match only {
            Some(moves) => {
                let mut root = Node { complete: true, ..Node::default() };
                root.add_edges(expander.edges(&position, moves.iter().copied()));
                root
            }
            None => expander.node(&position),
        };
        Tree { position, root, nodes: expander.take_evaluations() }
    }

    /// The positions evaluated.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best `count` root moves.
    pub fn candidates(&self, count: usize) -> Vec<Candidate> {
        self.root.ranking().into_iter().take(count).map(candidate).collect()
    }

    /// Searches until the root is proven or [`Tree::nodes`] reaches `nodes`.
    pub fn search_to(&mut self, network: &Network, nodes: u64) {
        let mut expander = Expander::new(network);
        while !self.root.is_proven() && self.nodes < nodes {
            visit(&mut self.root, &self.position, &mut expander);
            self.nodes += expander.take_evaluations();
        }
    }
}

fn candidate(edge: &Edge) -> Candidate {
    let mut line = vec![edge.mv];
    let mut last = edge;
    while let Some(child) = &last.child
        && let Some(&reply) = child.ranking().first()
    {
        line.push(reply.mv);
        last = reply;
    }
    Candidate { line, log_odds: value::to_log_odds(edge.value()), proven: edge.proven, visits: edge.visits }
}

/// Visits a node that is not proven. If that expands a leaf, returns its value for the side to move at `node`.
fn visit(node: &mut Node, position: &Position, expander: &mut Expander) -> Option<Value> {
    let selected = if node.steps_due() > 0 { None } else { node.select() };
    let Some(index) = selected else {
        widen(node, position, expander);
        return None;
    };
    node.visits = node.visits.saturating_add(1);
    let edge = &mut node.edges[index];
    let next = position.play_unchecked(edge.mv);
    let leaf_value = match &mut edge.child {
        Some(child) => visit(child, &next, expander).map(|for_opponent| -for_opponent),
        None => {
            let child = edge.child.insert(Box::new(expander.node(&next)));
            let before_reply = value::from_log_odds(edge.static_log_odds);
            let after_reply = -child.minimax();
            Some(before_reply + tuning::REPLY_SHARE * (after_reply - before_reply))
        }
    };
    edge.back_up(leaf_value);
    leaf_value
}

/// Opens the steps that are due. If none is, every edge is lost: then it adds all the other moves, to find an escape or
/// to prove that there is none.
fn widen(node: &mut Node, position: &Position, expander: &mut Expander) {
    let edges = if node.steps_due() > 0 {
        expander.best_arrows(position, &node.take_due_steps())
    } else {
        node.unopened_steps.clear();
        let untried = position.moves().filter(|&mv| node.edges.iter().all(|edge| edge.mv != mv));
        expander.edges(position, untried)
    };
    node.add_edges(edges);
    node.complete = node.unopened_steps.is_empty() && node.edges.len() == position.move_count();
}
