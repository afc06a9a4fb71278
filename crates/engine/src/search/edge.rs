//! A move in the search graph. All its numbers are for the player of the move.

use std::{ops::Neg, sync::Arc};

use amazons_rules::Move;

use super::{
    node::Node,
    tuning::{MINIMAX_SHARE, UNCERTAINTY_PENALTY},
};
use crate::value::{self, LOSS, Value, WIN};

/// Lifts proven wins above every estimate when moves are ranked, and sinks proven losses below.
const PROOF_BONUS: f32 = 9.0;

/// What the search knows of a position, for one side.
#[derive(Clone, Copy)]
pub struct Worth {
    /// The mean of the values that the visits found.
    pub mean: Value,
    /// The minimax of the values at the leaves.
    pub minimax: Value,
    /// The winner is proven: it is this side if `minimax` is positive.
    pub proven: bool,
}

impl Worth {
    pub const WON: Worth = Worth { mean: WIN, minimax: WIN, proven: true };
    pub const LOST: Worth = Worth { mean: LOSS, minimax: LOSS, proven: true };

    pub fn estimate(value: Value) -> Worth {
        Worth { mean: value, minimax: value, proven: false }
    }

    /// The mean is steady, and the minimax sees a lone refutation at once, so the search goes by a blend of the two, as
    /// in implicit minimax backups.
    pub fn value(self) -> Value {
        self.mean + MINIMAX_SHARE * (self.minimax - self.mean)
    }

    pub fn is_won(self) -> bool {
        self.proven && self.minimax > 0.0
    }
}

/// The same for the other side.
impl Neg for Worth {
    type Output = Worth;

    fn neg(self) -> Worth {
        Worth { mean: -self.mean, minimax: -self.minimax, proven: self.proven }
    }
}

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
    /// That of the child after the last visit along this edge, and before any a static estimate.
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
