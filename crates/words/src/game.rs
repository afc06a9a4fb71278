//! Sentences about the rules and the players.

use amazons_rules::{Ending, IllegalMove, Outcome, SetupError};

use crate::{Language, say};

/// A question that players argue about.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Dispute {
    pub question: String,
    pub answer: String,
}

impl Language {
    /// Why a move is refused.
    pub fn illegal(self, illegal: &IllegalMove) -> String {
        match *illegal {
            IllegalMove::OffBoard(square) => say!(self, "illegal-off-board", square = square),
            IllegalMove::NotYourAmazon(square) => say!(self, "illegal-not-yours", square = square),
            IllegalMove::NoStep(square) => say!(self, "illegal-no-step", square = square),
            IllegalMove::NoArrow(square) => say!(self, "illegal-no-arrow", square = square),
            IllegalMove::NotStraight { part, from, to } => {
                say!(self, "illegal-crooked", part = part, from = from, to = to)
            }
            IllegalMove::ArrowInTheWay { part, square } => say!(self, "illegal-cross", part = part, square = square),
            IllegalMove::AmazonInTheWay { part, square } => say!(self, "illegal-amazon", part = part, square = square),
            _ => say!(self, "illegal-game-over"),
        }
    }

    /// Why a setup is no position.
    pub fn bad_setup(self, error: &SetupError) -> String {
        match *error {
            SetupError::OffBoard(square) => say!(self, "illegal-off-board", square = square),
            SetupError::Overlap(square) => say!(self, "setup-overlap", square = square),
            SetupError::TooSmall(size) => say!(self, "setup-too-small", size = size),
        }
    }

    /// Who has won, and why.
    pub fn outcome(self, outcome: Outcome) -> String {
        let side = outcome.winner;
        match outcome.reason {
            Ending::NoMove => say!(self, "won", side = side),
            Ending::Resignation => say!(self, "won-by-resignation", side = side),
            Ending::Time => say!(self, "won-on-time", side = side),
            Ending::Forfeit => say!(self, "won-by-forfeit", side = side),
            Ending::Agreement => say!(self, "won-by-agreement", side = side),
            _ => say!(self, "won-somehow", side = side),
        }
    }

    /// The five rules.
    pub fn rules(self) -> Vec<String> {
        vec![
            say!(self, "rule-1"),
            say!(self, "rule-2"),
            say!(self, "rule-3"),
            say!(self, "rule-4"),
            say!(self, "rule-5"),
        ]
    }

    /// The three questions that players argue about.
    pub fn disputes(self) -> Vec<Dispute> {
        vec![
            Dispute { question: say!(self, "dispute-1-question"), answer: say!(self, "dispute-1-answer") },
            Dispute { question: say!(self, "dispute-2-question"), answer: say!(self, "dispute-2-answer") },
            Dispute { question: say!(self, "dispute-3-question"), answer: say!(self, "dispute-3-answer") },
        ]
    }
}
