//! The search tree, and how a path through it is chosen and learned from.
//!
//! A [`Node`] is a position and an [`Edge`] is a move from it. All the numbers of an edge are for the player of its
//! move, so they change sign from one level of the tree to the next.

use amazons_rules::Move;

use super::tuning::{
    EXPLORATION, FIRST_STEPS, MINIMAX_SHARE, TEMPERATURE, TEMPERATURE_RISE, UNCERTAINTY_PENALTY, WIDENING,
};
use crate::value::{self, LOSS, Value, WIN, approximate_exp};

/// Lifts proven wins above every estimate when moves are ranked, and sinks proven losses below.
const PROOF_BONUS: f32 = 9.0;

pub struct Edge {
    pub mv: Move,
    /// The winner is proven: it is this move's player if `minimax` is positive.
    pub proven: bool,
    /// The static evaluation of the position after the move.
    pub static_log_odds: f32,
    /// The share of the search that the move deserves before it is tried. The priors of a node add up to 1.
    pub prior: f32,
    /// The static evaluation counts as the first visit, so this is never 0.
    pub visits: u32,
    /// The mean of the values that the visits found.
    pub mean: Value,
    /// The minimax of the static evaluations below it.
    pub minimax: Value,
    /// `None` for a leaf.
    pub child: Option<Box<Node>>,
}

impl Edge {
    /// A leaf.
    pub fn new(mv: Move, static_log_odds: f32, wins_at_once: bool) -> Edge {
        let value = if wins_at_once { WIN } else { value::from_log_odds(static_log_odds) };
        Edge {
            mv,
            proven: wins_at_once,
            static_log_odds,
            prior: 0.0,
            visits: 1,
            mean: value,
            minimax: value,
            child: None,
        }
    }

    /// What the move is worth so far. The mean is steady, and the minimax sees a lone refutation at once, so it is a
    /// blend of the two, as in implicit minimax backups.
    pub fn value(&self) -> Value {
        if self.proven { self.minimax } else { self.mean + MINIMAX_SHARE * (self.minimax - self.mean) }
    }

    fn is_lost(&self) -> bool {
        self.proven && self.minimax < 0.0
    }

    fn is_won(&self) -> bool {
        self.proven && !self.is_lost()
    }

    /// Takes in what the child now knows, and the value of a new leaf below it, if there is one.
    pub fn back_up(&mut self, leaf: Option<Value>) {
        if let Some(leaf) = leaf {
            self.visits = self.visits.saturating_add(1);
            self.mean += (leaf - self.mean) / self.visits as f32;
        }
        if let Some(child) = &self.child {
            self.minimax = -child.minimax();
            self.proven = child.is_proven();
        }
    }

    /// How good it is to play this move, rather than to search it further.
    fn playing_score(&self) -> f32 {
        if self.is_won() {
            PROOF_BONUS + value::from_log_odds(self.static_log_odds)
        } else if self.is_lost() {
            // The loss that took most visits to prove is the one that the opponent is likeliest to miss.
            // The static value breaks ties, and `from_log_odds` only squeezes the sum in between −1 and 1.
            let resistance = self.visits as f32 + self.static_log_odds;
            -PROOF_BONUS + value::from_log_odds(resistance)
        } else {
            // A lower confidence bound: a value counts only as far as visits stand behind it.
            self.value() - UNCERTAINTY_PENALTY / (self.visits as f32).sqrt()
        }
    }
}

/// A position. It has far too many moves to search them all, so it starts with a few good ones and gains more as it
/// is visited, which is progressive widening.
///
/// It widens by steps: a step is the amazon's half of a move, and to open it is to add edges for its best arrows.
#[derive(Default)]
pub struct Node {
    pub edges: Vec<Edge>,
    /// The steps that are not open yet, the most promising last.
    pub unopened_steps: Vec<Move>,
    pub opened_steps: u16,
    pub visits: u32,
    /// `edges` holds every move that there is to try. Only then does losing with all of them prove a loss.
    pub complete: bool,
}

impl Node {
    /// The best minimax value among its edges, for the side to move. With no move, that is a loss.
    pub fn minimax(&self) -> Value {
        let mut best = LOSS;
        for edge in &self.edges {
            if edge.minimax > best {
                best = edge.minimax;
            }
        }
        best
    }

    /// Whether some move is proven to win, or every move to lose.
    pub fn is_proven(&self) -> bool {
        self.edges.iter().any(Edge::is_won) || (self.complete && self.all_edges_lost())
    }

    fn all_edges_lost(&self) -> bool {
        self.edges.iter().all(Edge::is_lost)
    }

    /// How many more steps its visits have earned.
    pub fn steps_due(&self) -> usize {
        let earned = FIRST_STEPS + WIDENING * (self.visits as f32).sqrt();
        let due = (earned as usize).saturating_sub(self.opened_steps.into());
        due.min(self.unopened_steps.len())
    }

    /// Hands over the steps that are due. The caller must add their edges.
    pub fn take_due_steps(&mut self) -> Vec<Move> {
        let due = self.steps_due();
        self.opened_steps += due as u16;
        self.unopened_steps.split_off(self.unopened_steps.len() - due)
    }

    pub fn add_edges(&mut self, edges: Vec<Edge>) {
        self.edges.reserve_exact(edges.len());
        self.edges.extend(edges);
        self.set_priors();
    }

    /// The priors are the softmax of the static evaluations.
    fn set_priors(&mut self) {
        let best = self.edges.iter().map(|edge| edge.static_log_odds).fold(f32::MIN, f32::max);
        let temperature = TEMPERATURE * (1.0 + TEMPERATURE_RISE * best.abs());
        let mut total = 0.0;
        for edge in &mut self.edges {
            edge.prior = approximate_exp((edge.static_log_odds - best) / temperature);
            total += edge.prior;
        }
        for edge in &mut self.edges {
            edge.prior /= total;
        }
    }

    /// The index of the edge to follow next; none if all are proven.
    ///
    /// It is the one with the highest PUCT score:
    ///
    /// ```text
    /// value + EXPLORATION × √(the node's visits + 1) × prior / the edge's visits
    /// ```
    pub fn select(&self) -> Option<usize> {
        let exploration = EXPLORATION * (self.visits as f32 + 1.0).sqrt();
        let mut best_puct = f32::MIN;
        let mut selected = None;
        for (index, edge) in self.edges.iter().enumerate() {
            let puct = edge.value() + exploration * edge.prior / edge.visits as f32;
            if puct > best_puct && !edge.proven {
                best_puct = puct;
                selected = Some(index);
            }
        }
        selected
    }

    /// The edges, the one to play first: proven wins, then estimates, then proven losses.
    pub fn ranking(&self) -> Vec<&Edge> {
        let mut edges: Vec<&Edge> = self.edges.iter().collect();
        edges.sort_by(|a, b| b.playing_score().total_cmp(&a.playing_score()));
        edges
    }
}
