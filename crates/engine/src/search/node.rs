//! A position in the search graph: which of its moves to follow, and what they add up to.

use std::sync::{Arc, Mutex, MutexGuard};

use amazons_rules::{Move, Position};

use super::{
    tuning::{
        CORRECTION_WEIGHT, EXPLORATION, FIRST_MOVES, POLICY_WEIGHT, REPLY_SHARE, TEMPERATURE, TEMPERATURE_RISE,
        UNCERTAINTY_PENALTY, UNTRIED_PENALTY, WIDENING,
    },
    worth::Worth,
};
use crate::value::{self, LOSS, Value, quick_exp};

/// About what the allocator and the table of nodes add to a node, in bytes.
const OVERHEAD: usize = 80;
/// Lifts proven wins above every estimate when moves are ranked, and sinks proven losses below.
const PROOF_BONUS: f32 = 9.0;

/// Each node has a lock of its own. No thread holds it while it evaluates, or while it takes another.
pub struct Node {
    pub position: Position,
    moves: Mutex<Moves>,
}

impl Node {
    pub fn new(position: Position, moves: Moves) -> Node {
        Node { position, moves: Mutex::new(moves) }
    }

    pub fn lock(&self) -> MutexGuard<'_, Moves> {
        self.moves.lock().expect("no search thread panics")
    }

    /// The memory that it takes, without its children.
    pub fn bytes(&self) -> usize {
        size_of::<Node>() + self.lock().edges.capacity() * size_of::<Edge>() + OVERHEAD
    }
}

/// A move from one node to another. All its numbers are for the player of the move.
pub struct Edge {
    pub mv: Move,
    /// The static evaluation of the position after the move.
    pub static_score: f32,
    /// What the policy gave it.
    pub log_chance: f32,
    /// The share of the search that the move deserves before it is tried. The priors of a node add up to 1.
    pub prior: f32,
    /// The finished visits along this edge. Its child has more if other edges lead there too.
    pub visits: u32,
    /// The visits that threads have begun. Counting them in advance steers the other threads elsewhere.
    pub virtual_visits: u16,
    /// The worth of the child after the last visit along this edge, and before any a static estimate.
    pub worth: Worth,
    /// `None` for a leaf.
    pub child: Option<Arc<Node>>,
}

impl Edge {
    /// Whether a visit can learn anything here: not if it is proven, or a leaf that another thread is expanding.
    pub fn is_open(&self) -> bool {
        !self.worth.proven && (self.virtual_visits == 0 || self.child.is_some())
    }

    /// How good it is to play this move, rather than to search it further.
    pub fn playing_score(&self) -> f32 {
        if self.worth.is_won() {
            PROOF_BONUS + value::from_log_odds(self.static_score)
        } else if self.worth.proven {
            // The loss that took most visits to prove is the one that the opponent is likeliest to miss.
            // The static score breaks ties, and `from_log_odds` only squeezes the sum in between −1 and 1.
            -PROOF_BONUS + value::from_log_odds(self.visits as f32 + self.static_score)
        } else {
            // A lower confidence bound: a value counts only as far as visits stand behind it.
            self.worth.value() - UNCERTAINTY_PENALTY / (self.visits as f32 + 1.0).sqrt()
        }
    }
}

/// A position has far too many moves to search them all. So it starts with the policy's likeliest few, and doubles
/// their number as it is visited, which is progressive widening.
pub struct Moves {
    pub edges: Vec<Edge>,
    /// For the side to move.
    pub worth: Worth,
    /// What the position was worth before any visit.
    first_value: Value,
    /// What the graph network adds to the static score here. It holds a move later, too.
    correction: f32,
    /// The sum over the edges.
    visits: u32,
    /// `edges` holds every move that there is to try. Only then does losing with all of them prove a loss.
    complete: bool,
    /// A thread is preparing more edges, so no other may.
    widening: bool,
}

/// What a visit does at a node.
pub enum Choice {
    Follow(usize),
    /// The visit adds the moves that the policy ranks from `known` up to `wanted`.
    Widen {
        known: usize,
        wanted: usize,
    },
    /// The node is proven, or other threads have taken all that there is to do.
    Nothing,
}

impl Moves {
    /// A position with these first edges, whose own score is `correction` more than its static one.
    pub fn new(static_score: f32, correction: f32, edges: Vec<Edge>, complete: bool) -> Moves {
        let own_value = value::from_log_odds(static_score + correction);
        let mut moves = Moves { correction, ..Moves::without_edges(Worth::estimate(own_value)) };
        moves.add_edges(edges, complete);
        if !moves.worth.proven {
            moves.first_value += REPLY_SHARE * (moves.worth.minimax - own_value);
            moves.worth.mean = moves.first_value;
        }
        moves
    }

    /// A position that is not to be searched. If it is, it finds its moves then.
    pub fn without_edges(worth: Worth) -> Moves {
        let edges = Vec::new();
        Moves { edges, worth, first_value: worth.mean, correction: 0.0, visits: 0, complete: false, widening: false }
    }

    pub fn add_edges(&mut self, mut edges: Vec<Edge>, complete: bool) {
        for edge in &mut edges {
            let score = edge.static_score + CORRECTION_WEIGHT * self.correction - UNTRIED_PENALTY;
            edge.worth = Worth::estimate(value::from_log_odds(score));
        }
        if self.edges.is_empty() {
            self.edges = edges;
        } else {
            self.edges.reserve_exact(edges.len());
            self.edges.extend(edges);
        }
        self.complete = complete;
        self.widening = false;
        self.set_priors();
        self.update_worth();
    }

    /// The priors are a softmax over the static scores and the policy together.
    fn set_priors(&mut self) {
        let temperature = TEMPERATURE * (1.0 + TEMPERATURE_RISE * value::to_log_odds(self.first_value).abs());
        let mut best = f32::MIN;
        for edge in &mut self.edges {
            edge.prior = edge.static_score / temperature + POLICY_WEIGHT * edge.log_chance;
            best = best.max(edge.prior);
        }
        let mut total = 0.0;
        for edge in &mut self.edges {
            edge.prior = quick_exp(edge.prior - best);
            total += edge.prior;
        }
        for edge in &mut self.edges {
            edge.prior /= total;
        }
    }

    /// Works the worth out from the edges alone, and not from a running total. So it stays right when a child learns
    /// something on another path.
    fn update_worth(&mut self) {
        let mut minimax = LOSS;
        let mut sum = self.first_value;
        let mut weight = 1.0;
        let mut all_lost = true;
        for edge in &self.edges {
            if edge.worth.proven {
                if edge.worth.is_won() {
                    self.worth = Worth::WON;
                    return;
                }
                // The move will not be played, so its visits no longer count.
                continue;
            }
            all_lost = false;
            minimax = if edge.worth.minimax > minimax { edge.worth.minimax } else { minimax };
            sum += edge.visits as f32 * edge.worth.mean;
            weight += edge.visits as f32;
        }
        self.worth = match (all_lost, self.complete) {
            (true, true) => Worth::LOST,
            (true, false) => Worth::estimate(LOSS),
            (false, _) => Worth { mean: sum / weight, minimax, proven: false },
        };
    }

    /// Takes in `visits` along an edge, after which its child has `worth` for the opponent.
    pub fn back_up(&mut self, index: usize, visits: u32, worth: Worth) {
        let edge = &mut self.edges[index];
        edge.visits = edge.visits.saturating_add(visits);
        // A thread that was overtaken may bring an older estimate.
        if !edge.worth.proven {
            edge.worth = -worth;
        }
        self.visits = self.visits.saturating_add(visits);
        self.update_worth();
    }

    pub fn choose(&mut self) -> Choice {
        if self.worth.proven {
            return Choice::Nothing;
        }
        let known = self.edges.len();
        let wanted = (2 * known).max(FIRST_MOVES);
        let is_earned = WIDENING * (self.visits as f32).sqrt() >= wanted as f32;
        let best = self.select();
        if !self.complete && !self.widening && (is_earned || best.is_none()) {
            self.widening = true;
            return Choice::Widen { known, wanted };
        }
        best.map_or(Choice::Nothing, Choice::Follow)
    }

    /// The open edge with the highest PUCT score:
    ///
    /// ```text
    /// value + EXPLORATION × √(the node's visits + 1) × prior / (the edge's visits + 1)
    /// ```
    fn select(&self) -> Option<usize> {
        let exploration = EXPLORATION * (self.visits as f32 + 1.0).sqrt();
        let mut best_puct = f32::MIN;
        let mut selected = None;
        for (index, edge) in self.edges.iter().enumerate() {
            let visits = edge.visits as f32 + f32::from(edge.virtual_visits);
            let puct = edge.worth.value() + exploration * edge.prior / (visits + 1.0);
            if puct > best_puct && edge.is_open() {
                best_puct = puct;
                selected = Some(index);
            }
        }
        selected
    }

    /// The least visited of the best `lines` edges, if it has under half the visits of the first. PUCT only wants to
    /// know that they are worse, and whoever is shown them wants to know by how much.
    pub fn neglected_rival(&self, lines: usize) -> Option<usize> {
        let ranking = self.ranking();
        let (first, rivals) = ranking.split_first()?;
        let rival = rivals.iter().take(lines - 1).filter(|edge| edge.is_open()).min_by_key(|edge| edge.visits)?;
        self.edges.iter().position(|edge| edge.mv == rival.mv).filter(|_| rival.visits < first.visits / 2)
    }

    /// The edges, the one to play first: proven wins, then estimates, then proven losses.
    pub fn ranking(&self) -> Vec<&Edge> {
        let mut edges: Vec<&Edge> = self.edges.iter().collect();
        edges.sort_by(|a, b| b.playing_score().total_cmp(&a.playing_score()));
        edges
    }
}
