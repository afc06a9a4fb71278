//! The search tree, and how a path through it is chosen and learned from.

use amazons_rules::Move;

use super::tuning::*;

/// A worth for the player of a move, from −1 for a certain loss to 1 for a certain win.
pub type Value = f32;

/// Log-odds as a value. It flattens slowly, so that a side far ahead or behind still tells its moves apart.
pub fn value(log_odds: f32) -> Value {
    log_odds / (HALF_VALUE + log_odds.abs())
}

/// The inverse of [`value`].
pub fn log_odds(value: Value) -> f32 {
    HALF_VALUE * value / (1.0 - value.abs()).max(1e-3)
}

/// `e^x` for `x ≤ 0`, near enough, from exactly rounded operations alone.
pub fn decay(x: f32) -> f32 {
    let base = 1.0 / (1.0 - x / 16.0);
    (0..4).fold(base, |power, _| power * power)
}

pub struct Edge {
    pub mv: Move,
    /// The winner is proven: it is this move's player if `minimax` is positive.
    pub proven: bool,
    /// The static log-odds, and the share of attention that they earn.
    pub score: f32,
    pub prior: f32,
    /// The static value counts as the first visit.
    pub visits: u32,
    pub mean: Value,
    pub minimax: Value,
    /// Threads that are below this edge now.
    pub busy: u16,
    pub child: Option<Box<Node>>,
}

impl Edge {
    pub fn new(mv: Move, score: f32, proven_win: bool) -> Edge {
        let value = if proven_win { 1.0 } else { value(score) };
        Edge { mv, proven: proven_win, score, prior: 0.0, visits: 1, mean: value, minimax: value, busy: 0, child: None }
    }

    pub fn value(&self) -> Value {
        if self.proven { self.minimax } else { self.mean + MINIMAX_SHARE * (self.minimax - self.mean) }
    }

    pub fn is_lost(&self) -> bool {
        self.proven && self.minimax < 0.0
    }

    /// Takes in what the child now knows, and the value of a new leaf below it, if there is one.
    pub fn learn(&mut self, leaf: Option<Value>) {
        if let Some(leaf) = leaf {
            self.visits = self.visits.saturating_add(1);
            self.mean += (leaf - self.mean) / self.visits as f32;
        }
        if let Some(child) = &self.child {
            self.minimax = -child.minimax();
            self.proven = child.is_proven();
        }
    }
}

/// A position. It starts with a few good moves, and gains more as it is visited.
#[derive(Default)]
pub struct Node {
    pub edges: Vec<Edge>,
    /// Steps whose arrows have not been looked at yet, the most promising last.
    pub steps: Vec<Move>,
    /// How many steps have been.
    pub opened: u16,
    pub visits: u32,
    /// `edges` holds every move that there is to try.
    pub complete: bool,
    /// A thread is preparing more edges.
    pub growing: bool,
}

impl Node {
    pub fn minimax(&self) -> Value {
        self.edges.iter().fold(-1.0, |best, edge| if edge.minimax > best { edge.minimax } else { best })
    }

    pub fn is_proven(&self) -> bool {
        self.edges.iter().any(|edge| edge.proven && !edge.is_lost()) || (self.complete && self.all_lost())
    }

    pub fn all_lost(&self) -> bool {
        self.edges.iter().all(Edge::is_lost)
    }

    /// How many more steps its visits have earned.
    pub fn steps_due(&self, breadth: Breadth) -> usize {
        let due = breadth.first_steps + breadth.widening * (self.visits as f32).sqrt();
        (due as usize).saturating_sub(self.opened.into()).min(self.steps.len())
    }

    pub fn add(&mut self, edges: Vec<Edge>) {
        self.edges.reserve_exact(edges.len());
        self.edges.extend(edges);
        let best = self.edges.iter().fold(f32::MIN, |best, edge| best.max(edge.score));
        let mut total = 0.0;
        for edge in &mut self.edges {
            edge.prior = decay((edge.score - best) / (TEMPERATURE * (1.0 + TEMPERATURE_RISE * best.abs())));
            total += edge.prior;
        }
        self.edges.iter_mut().for_each(|edge| edge.prior /= total);
    }

    /// The edge to follow next; none if all are lost or are leaves that other threads have taken.
    pub fn select(&self) -> Option<usize> {
        let urge = EXPLORATION * (self.visits as f32 + 1.0).sqrt();
        let (mut best, mut chosen) = (f32::MIN, None);
        for (index, edge) in self.edges.iter().enumerate() {
            let worth = edge.value() + urge * edge.prior / (edge.visits + u32::from(edge.busy)) as f32;
            if worth > best && !edge.proven && (edge.busy == 0 || edge.child.is_some()) {
                (best, chosen) = (worth, Some(index));
            }
        }
        chosen
    }

    /// The edges, the one to play first: a proven win, or else the best value that enough visits stand behind.
    pub fn ranking(&self) -> Vec<&Edge> {
        let trust = |edge: &Edge| match (edge.proven, edge.is_lost()) {
            (true, false) => 9.0 + value(edge.score),
            (true, true) => -9.0 + value(edge.visits as f32 + edge.score),
            _ => edge.value() - DOUBT / (edge.visits as f32).sqrt(),
        };
        let mut edges: Vec<&Edge> = self.edges.iter().collect();
        edges.sort_by(|a, b| trust(b).total_cmp(&trust(a)));
        edges
    }

    /// The memory that this node takes, with the allocator's share.
    pub fn bytes(&self) -> usize {
        size_of::<Node>() + self.edges.capacity() * size_of::<Edge>() + self.steps.capacity() * size_of::<Move>() + 64
    }

    /// Forgets what lies below edges of fewer than `visits`. Returns the memory that is left in use.
    pub fn prune(&mut self, visits: u32) -> usize {
        let own = self.bytes();
        self.edges.iter_mut().fold(own, |bytes, edge| {
            if edge.visits < visits && edge.busy == 0 && !edge.proven {
                edge.child = None;
            }
            bytes + edge.child.as_mut().map_or(0, |child| child.prune(visits))
        })
    }
}
