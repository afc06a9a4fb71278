//! Monte Carlo tree search with PUCT, on static evaluations in place of random playouts.
//!
//! A visit selects a path down the tree, expands a leaf or widens a node at its end, and backs the result up.
//! Threads share one tree behind a lock, which they let go of while they evaluate.

mod expand;
mod node;
mod tuning;
mod value;

use std::sync::Mutex;

use amazons_rules::{Move, Position};

use crate::eval::Network;
use expand::Expander;
use node::{Edge, Node};
pub use tuning::Breadth;
use value::Value;
pub(crate) use value::approximate_exp;

/// The bytes that a tree may take, unless told otherwise.
pub const DEFAULT_MEMORY: usize = 128 << 20;

/// A root move as the search sees it.
pub struct Candidate {
    /// The move and the replies expected after it: its principal variation.
    pub line: Vec<Move>,
    /// The log-odds that its player wins.
    pub log_odds: f32,
    /// The sign of `log_odds` is proven.
    pub proven: bool,
}

impl Candidate {
    fn new(edge: &Edge) -> Candidate {
        let mut line = vec![edge.mv];
        let mut last = edge;
        while let Some(child) = &last.child
            && let Some(&reply) = child.ranking().first()
        {
            line.push(reply.mv);
            last = reply;
        }
        Candidate { line, log_odds: value::to_log_odds(edge.value()), proven: edge.proven }
    }

    /// The move itself.
    pub fn mv(&self) -> Move {
        self.line[0]
    }
}

/// A search that can be continued, and moved on to a later position.
pub struct Tree {
    position: Position,
    root: Node,
    breadth: Breadth,
    /// About the memory that it takes.
    bytes: usize,
    /// Positions evaluated since the root was set.
    nodes: u64,
}

/// What a visit has come to do, at the end of its path.
enum Job {
    /// Give the leaf a node.
    Expand,
    /// Open these steps of the node.
    Widen(Vec<Move>),
    /// Every edge of the node is lost. Add all its other moves, to find an escape or to prove that there is none.
    Complete { lost: Vec<Move> },
    /// Other threads have taken all that there is to do here.
    Nothing,
}

/// What a job has made.
enum Growth {
    Child(Node),
    Edges(Vec<Edge>),
    Nothing,
}

impl Job {
    fn run(self, position: &Position, expander: &mut Expander) -> Growth {
        match self {
            Job::Expand => Growth::Child(expander.node(position)),
            Job::Widen(steps) => Growth::Edges(expander.best_arrows(position, &steps)),
            Job::Complete { lost } => {
                let untried = position.moves().filter(|mv| !lost.contains(mv));
                Growth::Edges(expander.edges(position, untried))
            }
            Job::Nothing => {
                std::thread::yield_now();
                Growth::Nothing
            }
        }
    }
}

impl Tree {
    /// A tree over all moves of a position, or `only` some.
    pub fn new(network: &Network, position: Position, only: Option<&[Move]>) -> Tree {
        Tree::with_breadth(network, position, only, tuning::BREADTH)
    }

    /// As [`Tree::new`], for searches of an unusual length.
    pub fn with_breadth(network: &Network, position: Position, only: Option<&[Move]>, breadth: Breadth) -> Tree {
        let mut expander = Expander::new(network, breadth);
        let root = match only {
            Some(moves) => {
                let mut root = Node { complete: true, ..Node::default() };
                root.add_edges(expander.edges(&position, moves.iter().copied()));
                root
            }
            None => expander.node(&position),
        };
        Tree { position, bytes: root.bytes(), root, breadth, nodes: expander.take_evaluations() }
    }

    /// The part of the tree below `position`, if that is at most a move and its reply on.
    pub fn advance(self, position: &Position) -> Option<Tree> {
        const MOVE_AND_REPLY: usize = 2;
        let mut root = take_subtree(self.root, self.position, position, MOVE_AND_REPLY)?;
        // No edge has fewer than 0 visits, so this only measures.
        let bytes = root.prune(0);
        Some(Tree { position: *position, root, breadth: self.breadth, bytes, nodes: 0 })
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
        self.root.ranking().into_iter().take(count).map(Candidate::new).collect()
    }

    /// The best root move, if there is any.
    pub(crate) fn best(&self) -> Option<Candidate> {
        self.candidates(1).pop()
    }

    /// Searches on one thread, until the root is proven or [`Tree::nodes`] reaches `nodes`.
    pub(crate) fn search_to(&mut self, network: &Network, nodes: u64) {
        self.search(network, 1, DEFAULT_MEMORY, &|tree| tree.nodes() >= nodes);
    }

    /// Searches within `memory` bytes until the root is proven or `enough` says so. It is asked before each visit.
    pub fn search(
        &mut self,
        network: &Network,
        threads: usize,
        memory: usize,
        enough: &(dyn Fn(&Tree) -> bool + Sync),
    ) {
        let breadth = self.breadth;
        let shared = Mutex::new(self);
        let lock = || shared.lock().expect("no search thread panics");
        let visit_until_enough = || {
            let mut expander = Expander::new(network, breadth);
            let mut path = Vec::new();
            let mut tree = lock();
            while !tree.is_proven() && !enough(&tree) {
                let (position, job) = tree.select_path(&mut path);
                drop(tree);
                let growth = job.run(&position, &mut expander);
                tree = lock();
                tree.nodes += expander.take_evaluations();
                tree.attach(&path, growth);
                tree.fit_in(memory);
            }
        };
        if threads > 1 {
            std::thread::scope(|scope| {
                for _ in 1..threads {
                    // Where the system has no more threads to give, fewer do the work.
                    std::thread::Builder::new().spawn_scoped(scope, visit_until_enough).ok();
                }
                visit_until_enough();
            });
        } else {
            visit_until_enough();
        }
    }

    /// Walks down to a position where there is a job to do, and sets `path` to the index of each edge on the way.
    /// Those edges get a virtual visit, which keeps them from being pruned until [`Tree::attach`] takes it back.
    fn select_path(&mut self, path: &mut Vec<usize>) -> (Position, Job) {
        let mut node = &mut self.root;
        let mut position = self.position;
        path.clear();
        loop {
            if !node.widening && node.steps_due(self.breadth) > 0 {
                node.widening = true;
                return (position, Job::Widen(node.take_due_steps(self.breadth)));
            }
            let Some(index) = node.select() else {
                if node.widening || node.complete || !node.all_edges_lost() {
                    return (position, Job::Nothing);
                }
                node.widening = true;
                node.unopened_steps.clear();
                let lost = node.edges.iter().map(|edge| edge.mv).collect();
                return (position, Job::Complete { lost });
            };
            node.visits = node.visits.saturating_add(1);
            let edge = &mut node.edges[index];
            edge.virtual_visits += 1;
            path.push(index);
            position = position.play_unchecked(edge.mv);
            match &mut edge.child {
                Some(child) => node = child,
                None => return (position, Job::Expand),
            }
        }
    }

    /// Adds the growth at the end of `path`, and updates every edge on the way there.
    fn attach(&mut self, path: &[usize], growth: Growth) {
        self.bytes += match &growth {
            Growth::Child(child) => child.bytes(),
            Growth::Edges(edges) => edges.len() * size_of::<Edge>(),
            Growth::Nothing => 0,
        };
        back_up(&mut self.root, &self.position, path, growth);
    }

    /// Once the tree outgrows `memory`, prunes it ever harder until a quarter of that is free again.
    fn fit_in(&mut self, memory: usize) {
        const FIRST_MIN_VISITS: u32 = 4;
        if self.bytes <= memory {
            return;
        }
        let target = memory / 4 * 3;
        let mut min_visits = Some(FIRST_MIN_VISITS);
        while self.bytes > target
            && let Some(visits) = min_visits
        {
            self.bytes = self.root.prune(visits);
            min_visits = visits.checked_mul(2);
        }
    }
}

/// The node for `wanted`, if it lies within `depth` moves of `node`, which stands for `position`.
fn take_subtree(node: Node, position: Position, wanted: &Position, depth: usize) -> Option<Node> {
    if position == *wanted {
        return Some(node);
    }
    if depth == 0 {
        return None;
    }
    // Arrows stay, so only a move whose arrow is there can lead to it.
    let mut edges = node.edges.into_iter().filter(|edge| wanted.arrows().contains(edge.mv.arrow));
    edges.find_map(|edge| {
        let child = edge.child?;
        take_subtree(*child, position.play_unchecked(edge.mv), wanted, depth - 1)
    })
}

/// Adds the growth at the end of `path`. If that expands a leaf, returns its value for the side to move at `node`.
fn back_up(node: &mut Node, position: &Position, path: &[usize], growth: Growth) -> Option<Value> {
    let Some((&index, rest)) = path.split_first() else {
        if let Growth::Edges(edges) = growth {
            node.add_edges(edges);
            node.widening = false;
            node.complete = node.unopened_steps.is_empty() && node.edges.len() == position.move_count();
        }
        return None;
    };
    let edge = &mut node.edges[index];
    edge.virtual_visits -= 1;
    let leaf_value = match (&mut edge.child, growth) {
        (Some(child), growth) => {
            let for_opponent = back_up(child, &position.play_unchecked(edge.mv), rest, growth);
            for_opponent.map(|value| -value)
        }
        (None, Growth::Child(child)) => {
            let before_reply = value::from_log_odds(edge.static_log_odds);
            let after_reply = -child.minimax();
            edge.child = Some(Box::new(child));
            Some(before_reply + tuning::REPLY_SHARE * (after_reply - before_reply))
        }
        (None, _) => None,
    };
    edge.back_up(leaf_value);
    leaf_value
}
