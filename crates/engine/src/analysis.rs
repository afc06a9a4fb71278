//! What a search answers.

use amazons_rules::{Move, Position, Side};

use crate::{candidate::Candidate, phase::calibrated, value::approximate_exp};

/// An estimate of who wins. It may be wrong, however sure it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chance {
    white_log_odds: f32,
}

impl Chance {
    pub(crate) fn new(side: Side, log_odds: f32) -> Chance {
        Chance { white_log_odds: if side == Side::White { log_odds } else { -log_odds } }
    }

    /// The natural logarithm of the odds that `side` wins.
    pub fn log_odds(self, side: Side) -> f32 {
        if side == Side::White { self.white_log_odds } else { -self.white_log_odds }
    }

    /// The probability that `side` wins.
    pub fn of(self, side: Side) -> f32 {
        // The logistic function, taken for the side that leads so that the exponent is never positive.
        let leaders_chance = 1.0 / (1.0 + approximate_exp(-self.white_log_odds.abs()));
        if self.log_odds(side) > 0.0 { leaders_chance } else { 1.0 - leaders_chance }
    }
}

/// Who wins: for certain, or by the engine's estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outlook {
    /// This side wins with best play.
    Proven(Side),
    /// Nothing is proven.
    Estimate(Chance),
}

impl Outlook {
    /// The probability that `side` wins: exactly 0 or 1 with a proof.
    pub fn chance(self, side: Side) -> f32 {
        match self {
            Outlook::Proven(winner) => f32::from(winner == side),
            Outlook::Estimate(chance) => chance.of(side),
        }
    }

    /// The proven winner.
    pub fn winner(self) -> Option<Side> {
        if let Outlook::Proven(winner) = self { Some(winner) } else { None }
    }
}

/// A move, the replies expected after it, and where it leads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Empty only if the game is over.
    pub moves: Vec<Move>,
    /// Who wins after the first move.
    pub outlook: Outlook,
}

impl Line {
    pub(crate) fn from_search(position: &Position, candidate: Candidate) -> Line {
        let mover = position.turn();
        let Candidate { line, log_odds, proven, .. } = candidate;
        let outlook = if proven {
            Outlook::Proven(if log_odds > 0.0 { mover } else { !mover })
        } else {
            Outlook::Estimate(Chance::new(mover, calibrated(position, log_odds)))
        };
        Line { moves: line, outlook }
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best first. There is at least one.
    pub lines: Vec<Line>,
    /// The positions evaluated.
    pub nodes: u64,
}

impl Analysis {
    /// The move to play, unless the game is over.
    pub fn best(&self) -> Option<Move> {
        self.lines[0].moves.first().copied()
    }

    /// Who wins the position.
    pub fn outlook(&self) -> Outlook {
        self.lines[0].outlook
    }
}
