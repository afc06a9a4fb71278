//! The search for augmenting paths, one alternating tree at a time.
//!
//! The slack of an edge is its doubled cost less the duals of the nodes that it leaves. No slack and no blossom's
//! dual is ever negative, and the edges of the matching, the blossoms and the tree have no slack. A perfect matching
//! with those properties is a cheapest one. Doubling keeps the slack between two outer nodes even.

use super::blossoms::{Blossoms, NodeId, reversed};
use super::{Edge, Weight};

/// Each vertex's mate in a cheapest perfect matching. `costs` is symmetric, not negative and of even size.
pub(super) fn cheapest_mates(costs: &[Vec<Weight>]) -> Vec<usize> {
    let vertices = costs.len();
    let mut search =
        Search { costs, blossoms: Blossoms::new(vertices), potentials: vec![0; vertices], labels: Vec::new() };
    while let Some(root) = search.blossoms.mates.iter().position(Option::is_none) {
        search.augment_from(root);
    }
    search.blossoms.mates.into_iter().flatten().collect()
}

/// The place of an outermost node in the tree.
#[derive(Clone, Copy)]
enum Label {
    Unreached,
    /// The root, or joined to its parent by a matched edge.
    Outer,
    /// Joined to its parent by this unmatched edge, which points to the root.
    Inner(Edge),
}

/// What stops the duals from changing further.
enum Event {
    /// An edge from an outer node has no slack left.
    Tight(Edge),
    /// The dual of an inner blossom is zero. The edge leads to its parent.
    Spent(NodeId, Edge),
}

struct Search<'a> {
    costs: &'a [Vec<Weight>],
    blossoms: Blossoms,
    /// For each vertex, the sum of the duals of all the nodes around it.
    potentials: Vec<Weight>,
    labels: Vec<Label>,
}

impl Search<'_> {
    fn augment_from(&mut self, root: usize) {
        self.labels = vec![Label::Unreached; self.blossoms.nodes.len()];
        self.set_label(root, Label::Outer);
        loop {
            let (delta, event) = self.next_event();
            self.change_duals(delta);
            match event {
                Event::Spent(blossom, to_parent) => self.expand(blossom, to_parent),
                Event::Tight(edge @ (_, to)) if matches!(self.label(to), Label::Outer) => self.shrink(edge),
                Event::Tight((from, to)) => match self.blossoms.matched_edge(self.blossoms.top[to]) {
                    Some((_, mate)) => self.grow((to, from), mate),
                    None => return self.augment((from, to)),
                },
            }
        }
    }

    fn label(&self, vertex: usize) -> Label {
        self.labels[self.blossoms.top[vertex]]
    }

    fn set_label(&mut self, vertex: usize, label: Label) {
        self.labels[self.blossoms.top[vertex]] = label;
    }

    /// The largest change of the duals that keeps them feasible, and what limits it.
    fn next_event(&self) -> (Weight, Event) {
        let mut first = (Weight::MAX, None);
        for (vertex, &node) in self.blossoms.top.iter().enumerate() {
            let limit = match self.labels[node] {
                Label::Outer => self.tightest_edge(vertex).map(|(delta, to)| (delta, Event::Tight((vertex, to)))),
                Label::Inner(to_parent) if self.blossoms.is_blossom(node) => {
                    Some((self.blossoms.nodes[node].dual, Event::Spent(node, to_parent)))
                }
                _ => None,
            };
            if let Some((delta, event)) = limit.filter(|&(delta, _)| delta < first.0) {
                first = (delta, Some(event));
            }
            if first.0 == 0 {
                break;
            }
        }
        (first.0, first.1.expect("a complete graph of even size has a perfect matching"))
    }

    /// The least change of the duals that takes up the slack of an edge from an outer vertex, and that edge's end.
    fn tightest_edge(&self, from: usize) -> Option<(Weight, usize)> {
        let slack = |to: usize| 2 * self.costs[from][to] - self.potentials[from] - self.potentials[to];
        let limit = |to| match self.label(to) {
            Label::Unreached => Some((slack(to), to)),
            // The edge is also seen from its other end, and once is enough.
            Label::Outer if from < to && self.blossoms.top[from] != self.blossoms.top[to] => Some((slack(to) / 2, to)),
            _ => None,
        };
        (0..self.costs.len()).filter_map(limit).min()
    }

    fn change_duals(&mut self, delta: Weight) {
        for (vertex, &top) in self.blossoms.top.iter().enumerate() {
            let change = match self.labels[top] {
                Label::Unreached => continue,
                Label::Outer => delta,
                Label::Inner(_) => -delta,
            };
            self.potentials[vertex] += change;
            let node = &mut self.blossoms.nodes[top];
            if node.base == vertex {
                node.dual += change;
            }
        }
    }

    /// Adds a matched pair of nodes to the tree.
    fn grow(&mut self, to_parent: Edge, mate: usize) {
        self.set_label(to_parent.0, Label::Inner(to_parent));
        self.set_label(mate, Label::Outer);
    }

    /// The edges from an outer vertex's node to the root: matched and unmatched in turn.
    fn path_to_root(&self, mut vertex: usize) -> Vec<Edge> {
        let mut path = Vec::new();
        while let Some(matched) = self.blossoms.matched_edge(self.blossoms.top[vertex]) {
            let Label::Inner(to_parent) = self.label(matched.1) else { unreachable!("outer and inner alternate") };
            path.extend([matched, to_parent]);
            vertex = to_parent.1;
        }
        path
    }

    /// Shrinks the odd cycle that an edge between two outer nodes closes.
    fn shrink(&mut self, (a, b): Edge) {
        let mut from_a = self.path_to_root(a);
        let mut from_b = self.path_to_root(b);
        while !from_a.is_empty() && from_a.last() == from_b.last() {
            from_a.pop();
            from_b.pop();
        }
        self.blossoms.shrink(reversed(&from_a).chain([(a, b)]).chain(from_b).collect());
        self.labels.push(Label::Outer);
    }

    /// Replaces an inner blossom by its children. Those on the even path through it stay in the tree.
    fn expand(&mut self, blossom: NodeId, mut to_parent: Edge) {
        let path = self.blossoms.even_path(blossom, to_parent.0);
        let vertices: Vec<_> = (0..self.costs.len()).filter(|&vertex| self.blossoms.top[vertex] == blossom).collect();
        self.blossoms.expand(blossom);
        for vertex in vertices {
            self.set_label(vertex, Label::Unreached);
        }
        for &[(_, mate), (from, to)] in path.as_chunks().0 {
            self.grow(to_parent, mate);
            to_parent = (to, from);
        }
        self.set_label(to_parent.0, Label::Inner(to_parent));
    }

    /// Flips the path from the root over `edge` to an unmatched vertex.
    fn augment(&mut self, edge: Edge) {
        for unmatched in self.path_to_root(edge.0).into_iter().skip(1).step_by(2) {
            self.blossoms.join(unmatched);
        }
        self.blossoms.join(edge);
    }
}
