//! What the search says of a move.

use amazons_rules::Move;

/// A root move as a search sees it.
pub struct Candidate {
    /// The move and the replies expected after it: its principal variation.
    pub line: Vec<Move>,
    /// The log-odds that its player wins.
    pub log_odds: f32,
    /// The sign of `log_odds` is proven.
    pub proven: bool,
    /// How often the search went this way.
    pub visits: u32,
}

impl Candidate {
    /// The move itself.
    pub fn mv(&self) -> Move {
        self.line[0]
    }
}
