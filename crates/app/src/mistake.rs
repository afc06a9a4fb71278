//! A wrong answer that stays on the board while what follows from it is shown. It is no part of the game or the study.

use amazons_coach::Point;
use amazons_rules::{Line, Move, Part, Position};
use serde::{Deserialize, Serialize};

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Miss {
    /// The move is proven to lose.
    Loses,
    /// The engine thinks another move clearly better.
    Weaker,
    /// The move leaves the other amazon a move.
    NoTrap,
    /// The move does not take more room than the opponent has.
    NoRoom,
    /// The move does not wall the sides off.
    NoWall,
    /// The move walls them off, but not at the gap.
    GapOpen,
    /// The move leaves a quarter of the board without an amazon.
    Crowded,
    /// The move leaves an amazon too few steps.
    Cramped,
    /// The move shuts no amazon in for good.
    NotShutIn,
}

/// A wrong answer, and as much of its punishment as is on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Mistake {
    /// What is wrong with it.
    pub miss: Miss,
    /// The half of the move that is to blame, if that is known.
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    pub fault: Option<Part>,
    /// What its punishment shows, if any idea fits.
    #[cfg_attr(feature = "types", ts(type = "unknown", optional))]
    pub point: Option<Point>,
    /// The wrong move, and its punishment.
    pub line: Vec<Move>,
    /// How many of those are on the board: at least one.
    pub shown: usize,
}

impl Mistake {
    /// One that is plain from the move alone.
    pub(crate) fn plain(miss: Miss, played: Move) -> Mistake {
        Mistake { miss, fault: None, point: None, line: vec![played], shown: 1 }
    }

    /// Whether it could have been made in this position.
    pub fn fits(&self, position: &Position) -> bool {
        let is_legal = Line::replay(*position, &self.line).is_ok();
        is_legal && (1..=self.line.len()).contains(&self.shown)
    }

    pub(crate) fn moves_shown(&self) -> &[Move] {
        &self.line[..self.shown]
    }

    pub(crate) fn is_all_shown(&self) -> bool {
        self.shown == self.line.len()
    }
}
