//! A matching with its nested blossoms: odd cycles that are shrunk to act as one vertex.

use super::{Edge, Weight};

/// The index of a vertex or of a blossom. The vertices come first.
pub(super) type NodeId = usize;

#[derive(Default)]
pub(super) struct Node {
    parent: Option<NodeId>,
    /// The one vertex that is not matched inside the node.
    pub base: usize,
    /// The edges from child to child, starting and ending at the base's child. Those at odd indices are matched.
    /// A vertex has none.
    cycle: Vec<Edge>,
    pub dual: Weight,
}

pub(super) struct Blossoms {
    pub nodes: Vec<Node>,
    /// The outermost node around each vertex.
    pub top: Vec<NodeId>,
    pub mates: Vec<Option<usize>>,
}

impl Blossoms {
    pub fn new(vertices: usize) -> Blossoms {
        Blossoms {
            nodes: (0..vertices).map(|base| Node { base, ..Node::default() }).collect(),
            top: (0..vertices).collect(),
            mates: vec![None; vertices],
        }
    }

    pub fn is_blossom(&self, node: NodeId) -> bool {
        node >= self.top.len()
    }

    /// The matched edge that leaves `node`.
    pub fn matched_edge(&self, node: NodeId) -> Option<Edge> {
        let base = self.nodes[node].base;
        Some((base, self.mates[base]?))
    }

    /// Makes a blossom of the outermost nodes on `cycle`.
    pub fn shrink(&mut self, cycle: Vec<Edge>) {
        let blossom = self.nodes.len();
        let base = self.nodes[self.top[cycle[0].0]].base;
        for &(vertex, _) in &cycle {
            self.nodes[self.top[vertex]].parent = Some(blossom);
        }
        self.nodes.push(Node { base, cycle, ..Node::default() });
        for top in &mut self.top {
            *top = self.nodes[*top].parent.unwrap_or(*top);
        }
    }

    /// Makes the children of an outermost blossom outermost themselves.
    pub fn expand(&mut self, blossom: NodeId) {
        for vertex in 0..self.top.len() {
            if self.top[vertex] == blossom {
                self.top[vertex] = self.child_around(blossom, vertex);
            }
        }
        for &top in &self.top {
            self.nodes[top].parent = None;
        }
    }

    /// The way round `blossom` from the child around `vertex` to the base's child that starts with a matched edge.
    pub fn even_path(&self, blossom: NodeId, vertex: usize) -> Vec<Edge> {
        let position = self.position(blossom, vertex);
        let (before, after) = self.nodes[blossom].cycle.split_at(position);
        if position.is_multiple_of(2) { reversed(before).collect() } else { after.to_vec() }
    }

    /// Matches two vertices of different outermost nodes, and rematches the insides of those nodes to suit.
    pub fn join(&mut self, (a, b): Edge) {
        self.rebase(self.top[a], a);
        self.rebase(self.top[b], b);
        self.set_mates(a, b);
    }

    fn set_mates(&mut self, a: usize, b: usize) {
        self.mates[a] = Some(b);
        self.mates[b] = Some(a);
    }

    /// Rematches the inside of `node` so that `vertex` is its base.
    fn rebase(&mut self, node: NodeId, vertex: usize) {
        if !self.is_blossom(node) {
            return;
        }
        self.rebase(self.child_around(node, vertex), vertex);
        for (a, b) in self.even_path(node, vertex).into_iter().skip(1).step_by(2) {
            self.rebase(self.child_around(node, a), a);
            self.rebase(self.child_around(node, b), b);
            self.set_mates(a, b);
        }
        let position = self.position(node, vertex);
        self.nodes[node].cycle.rotate_left(position);
        self.nodes[node].base = vertex;
    }

    fn child_around(&self, blossom: NodeId, vertex: usize) -> NodeId {
        let mut node = vertex;
        while let Some(parent) = self.nodes[node].parent.filter(|&parent| parent != blossom) {
            node = parent;
        }
        node
    }

    /// The index of the edge of the cycle that leaves the child around `vertex`.
    fn position(&self, blossom: NodeId, vertex: usize) -> usize {
        let child = self.child_around(blossom, vertex);
        let leaves_child = |&(from, _): &Edge| self.child_around(blossom, from) == child;
        self.nodes[blossom].cycle.iter().position(leaves_child).expect("the vertex is in the blossom")
    }
}

/// A path walked from its other end.
pub(super) fn reversed(path: &[Edge]) -> impl Iterator<Item = Edge> {
    path.iter().rev().map(|&(from, to)| (to, from))
}
