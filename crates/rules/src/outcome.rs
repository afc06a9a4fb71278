//! How a game ended.

use crate::{Position, Side};

/// Why the loser lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Ending {
    /// The loser was to move and could not.
    NoMove,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The loser broke a rule of the match.
    Forfeit,
    /// A record names the winner, and not the reason.
    Unstated,
    /// Both agreed not to play out a game that the count of moves had settled.
    Agreement,
}

/// The result of a game. There are no draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Outcome {
    /// Who won.
    pub winner: Side,
    /// Why the other side lost.
    pub reason: Ending,
}

impl Outcome {
    /// A win for `winner`.
    pub fn new(winner: Side, reason: Ending) -> Outcome {
        Outcome { winner, reason }
    }
}

impl Position {
    /// The outcome that the rules give, once the side to move has no move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.winner().map(|winner| Outcome::new(winner, Ending::NoMove))
    }
}
