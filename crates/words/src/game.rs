//! Sentences about the rules and the players.

use amazons_engine::Player;
use amazons_rules::{IllegalMove, SetupError};

use crate::{Language, say};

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

    /// What a player is called.
    pub fn player(self, player: Player) -> String {
        match player {
            Player::Human => say!(self, "player-human"),
            Player::Level(level) => say!(self, "player-level", level = level.number()),
            Player::Best => say!(self, "player-best"),
        }
    }

    /// The five rules.
    pub fn rules(self) -> Vec<String> {
        (1..=5).map(|number| say!(self, &format!("rule-{number}"))).collect()
    }

    /// The three questions that players argue about, each with its answer.
    pub fn disputes(self) -> Vec<[String; 2]> {
        (1..=3)
            .map(|number| ["question", "answer"].map(|part| say!(self, &format!("dispute-{number}-{part}"))))
            .collect()
    }
}
