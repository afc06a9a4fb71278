//! Best-first tree search on static values, with no random playouts.
//!
//! A visit walks down the tree to a node that is due to grow, grows it, and carries the new value back up.
//! Threads share one tree behind a lock, which they let go of while they evaluate.

mod grow;
mod node;
mod tuning;

use std::sync::Mutex;

use amazons_rules::{Move, Position};

use crate::eval::{Evaluator, Network};
use grow::Grower;
pub(crate) use node::decay;
use node::{Edge, Node};
pub use tuning::Breadth;

/// A root move as the search sees it.
pub struct Candidate {
    /// The move and the replies expected after it.
    pub line: Vec<Move>,
    /// The log-odds that its player wins.
    pub log_odds: f32,
    /// The sign of `log_odds` is proven.
    pub proven: bool,
}

/// A search that can be continued, and moved on to a later position.
pub struct Tree {
    position: Position,
    root: Node,
    breadth: Breadth,
    bytes: usize,
    /// Positions evaluated since the root was set.
    nodes: u64,
}

/// What a visit has come to do, at the end of its path.
enum Job {
    Expand,
    Widen(Vec<Move>),
    /// Add all moves but these, which are lost.
    Complete(Vec<Move>),
    /// Other threads have taken all that there is to do here.
    Nothing,
}

enum Growth {
    Child(Node),
    Edges(Vec<Edge>),
    Nothing,
}

impl Tree {
    /// A tree over all moves of a position, or `only` some.
    pub fn new(network: &Network, position: Position, only: Option<&[Move]>) -> Tree {
        Tree::with_breadth(network, position, only, tuning::BREADTH)
    }

    /// As [`Tree::new`], for searches of an unusual length.
    pub fn with_breadth(network: &Network, position: Position, only: Option<&[Move]>, breadth: Breadth) -> Tree {
        let mut grower = Grower::new(Evaluator::new(network), breadth);
        let root = only.map(|moves| {
            let mut root = Node { complete: true, ..Node::default() };
            root.add(grower.edges(&position, moves.iter().copied()));
            root
        });
        let root = root.unwrap_or_else(|| grower.node(&position));
        Tree { position, bytes: root.bytes(), root, breadth, nodes: grower.evaluator.count }
    }

    /// The part of the tree below `position`, if that is at most two moves on.
    pub fn advance(self, position: &Position) -> Option<Tree> {
        fn find(node: Node, at: Position, wanted: &Position, depth: usize) -> Option<Node> {
            if at == *wanted || depth == 0 {
                return (at == *wanted).then_some(node);
            }
            let mut edges = node.edges.into_iter().filter(|edge| wanted.arrows().contains(edge.mv.arrow));
            edges.find_map(|edge| find(*edge.child?, at.play_unchecked(edge.mv), wanted, depth - 1))
        }
        let mut root = find(self.root, self.position, position, 2)?;
        Some(Tree { position: *position, bytes: root.prune(0), root, breadth: self.breadth, nodes: 0 })
    }

    /// Positions evaluated since the root was set.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the winner of the root is proven.
    pub fn is_proven(&self) -> bool {
        self.root.is_proven()
    }

    /// The best `count` root moves.
    pub fn candidates(&self, count: usize) -> Vec<Candidate> {
        let candidate = |edge: &Edge| {
            let line = std::iter::successors(Some(edge), |edge| edge.child.as_ref()?.ranking().first().copied());
            Candidate {
                line: line.map(|edge| edge.mv).collect(),
                log_odds: node::log_odds(edge.value()),
                proven: edge.proven,
            }
        };
        self.root.ranking().into_iter().take(count).map(candidate).collect()
    }

    /// Searches within `memory` bytes until the root is proven or `enough` says so. It is asked before each visit.
    pub fn search(
        &mut self,
        network: &Network,
        threads: usize,
        memory: usize,
        enough: &(dyn Fn(&Tree) -> bool + Sync),
    ) {
        let (breadth, shared) = (self.breadth, Mutex::new(self));
        let lock = || shared.lock().expect("no search thread panics");
        let work = || {
            let (mut grower, mut path) = (Grower::new(Evaluator::new(network), breadth), Vec::new());
            let mut tree = lock();
            while !tree.root.is_proven() && !enough(&tree) {
                let (position, job) = tree.descend(&mut path);
                drop(tree);
                let growth = match job {
                    Job::Expand => Growth::Child(grower.node(&position)),
                    Job::Widen(steps) => Growth::Edges(grower.best_arrows(&position, &steps)),
                    Job::Complete(lost) => {
                        Growth::Edges(grower.edges(&position, position.moves().filter(|mv| !lost.contains(mv))))
                    }
                    Job::Nothing => {
                        std::thread::yield_now();
                        Growth::Nothing
                    }
                };
                tree = lock();
                tree.nodes += std::mem::take(&mut grower.evaluator.count);
                tree.attach(&path, growth, memory);
            }
        };
        if threads > 1 {
            std::thread::scope(|scope| {
                // Where the system has no more threads to give, fewer do the work.
                (1..threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, work)));
                work();
            });
        } else {
            work();
        }
    }

    fn descend(&mut self, path: &mut Vec<usize>) -> (Position, Job) {
        let (mut node, mut position) = (&mut self.root, self.position);
        path.clear();
        loop {
            if !node.growing && node.steps_due(self.breadth) > 0 {
                node.growing = true;
                return (position, Job::Widen(node.take_due_steps(self.breadth)));
            }
            let Some(index) = node.select() else {
                if node.growing || node.complete || !node.all_lost() {
                    return (position, Job::Nothing);
                }
                node.growing = true;
                node.steps.clear();
                return (position, Job::Complete(node.edges.iter().map(|edge| edge.mv).collect()));
            };
            node.visits = node.visits.saturating_add(1);
            let edge = &mut node.edges[index];
            edge.busy += 1;
            path.push(index);
            position = position.play_unchecked(edge.mv);
            match &mut edge.child {
                Some(child) => node = child,
                None => return (position, Job::Expand),
            }
        }
    }

    fn attach(&mut self, path: &[usize], growth: Growth, memory: usize) {
        back_up(&mut self.root, &self.position, path, growth, &mut self.bytes);
        let mut visits = 2;
        let full = self.bytes > memory;
        while full && self.bytes > memory / 4 * 3 && visits < u32::MAX / 2 {
            visits *= 2;
            self.bytes = self.root.prune(visits);
        }
    }
}

/// Adds the growth at the end of `path`. Returns what a new leaf is worth to the side to move at `node`.
fn back_up(node: &mut Node, position: &Position, path: &[usize], growth: Growth, bytes: &mut usize) -> Option<f32> {
    let Some((&index, rest)) = path.split_first() else {
        if let Growth::Edges(edges) = growth {
            *bytes += edges.len() * size_of::<Edge>();
            node.add(edges);
            node.growing = false;
            node.complete = node.steps.is_empty() && node.edges.len() == position.move_count();
        }
        return None;
    };
    let edge = &mut node.edges[index];
    edge.busy -= 1;
    let result = match (&mut edge.child, growth) {
        (Some(child), growth) => {
            back_up(child, &position.play_unchecked(edge.mv), rest, growth, bytes).map(|value| -value)
        }
        (None, Growth::Child(child)) => {
            *bytes += child.bytes();
            let (own, reply) = (node::value(edge.score), -edge.child.insert(Box::new(child)).minimax());
            Some(own + tuning::REPLY_SHARE * (reply - own))
        }
        (None, _) => None,
    };
    edge.learn(result);
    result
}
