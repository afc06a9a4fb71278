//! One thread's way through the graph: down by PUCT, a new node or new edges at the end, and the news back up.
//!
//! A much visited edge is given several visits at once. The choice there would hardly have changed meanwhile, and so
//! threads spend their time far below the root, where they seldom want the same lock.

use std::sync::{Arc, MutexGuard};

use amazons_rules::Position;

use super::{
    expand::Expander,
    node::{Choice, Edge, Moves, Node},
    table::Table,
    tuning::VISITS_PER_BATCHED_VISIT,
    worth::Worth,
};
use crate::weights::Weights;

/// What came of some visits to a node.
struct Visited {
    /// How many of them reached a leaf.
    leaves: u32,
    worth: Worth,
}

pub struct Visitor<'a> {
    table: &'a Table,
    pub expander: Expander<'a>,
    /// The memory that it has added since this was last taken.
    pub bytes: usize,
}

impl<'a> Visitor<'a> {
    pub fn new(table: &'a Table, weights: &'a Weights) -> Visitor<'a> {
        Visitor { table, expander: Expander::new(weights), bytes: 0 }
    }

    /// Makes up to `budget` visits from the root.
    pub fn visit_root(&mut self, root: &Node, budget: u32) {
        if self.visit(root, budget).leaves == 0 {
            std::thread::yield_now();
        }
    }

    /// Makes up to `budget` visits to one of the root's best `lines` moves, if PUCT has left one of them behind.
    pub fn visit_rival(&mut self, root: &Node, lines: usize, budget: u32) {
        let moves = root.lock();
        if let Some(index) = moves.neglected_rival(lines) {
            drop(self.follow(root, moves, index, budget));
        }
    }

    fn visit(&mut self, node: &Node, mut budget: u32) -> Visited {
        let mut leaves = 0;
        let mut moves = node.lock();
        while budget > 0 {
            match moves.choose() {
                Choice::Nothing => break,
                Choice::Widen { known, wanted } => {
                    drop(moves);
                    let edges = self.expander.more_edges(&node.position, known, wanted);
                    self.bytes += edges.len() * size_of::<Edge>();
                    let complete = known + edges.len() < wanted;
                    moves = node.lock();
                    moves.add_edges(edges, complete);
                }
                Choice::Follow(index) => {
                    let share = budget.min(1 + moves.edges[index].visits / VISITS_PER_BATCHED_VISIT);
                    let reached;
                    (moves, reached) = self.follow(node, moves, index, share);
                    leaves += reached;
                    budget -= share;
                }
            }
        }
        Visited { leaves, worth: moves.worth }
    }

    /// Makes up to `share` visits along an edge, with the node unlocked meanwhile. Says how many reached a leaf.
    fn follow<'n>(
        &mut self,
        node: &'n Node,
        mut moves: MutexGuard<'n, Moves>,
        index: usize,
        share: u32,
    ) -> (MutexGuard<'n, Moves>, u32) {
        let edge = &mut moves.edges[index];
        edge.virtual_visits += share as u16;
        let Edge { mv, static_score, .. } = *edge;
        let child = edge.child.clone();
        drop(moves);

        let (visited, new_child) = match child {
            Some(child) => (self.visit(&child, share), None),
            None => {
                let child = self.find_or_expand(node.position.play_unchecked(mv), -static_score);
                let worth = child.lock().worth;
                (Visited { leaves: 1, worth }, Some(child))
            }
        };

        let mut moves = node.lock();
        let edge = &mut moves.edges[index];
        edge.virtual_visits -= share as u16;
        if new_child.is_some() {
            edge.child = new_child;
        }
        moves.back_up(index, visited.leaves, visited.worth);
        (moves, visited.leaves)
    }

    fn find_or_expand(&mut self, position: Position, static_score: f32) -> Arc<Node> {
        if let Some(node) = self.table.find(&position) {
            return node;
        }
        let node = Arc::new(self.expander.node(position, static_score));
        self.bytes += node.bytes();
        self.table.insert(&node);
        node
    }
}
