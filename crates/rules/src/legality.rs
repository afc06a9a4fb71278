//! Why a move is illegal.

use crate::{Direction, Move, Position, Square, Squares};

/// A half of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Part {
    /// The amazon's own movement.
    Step,
    /// The shot that follows.
    Arrow,
}

/// The first rule that a move breaks, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum IllegalMove {
    /// The side to move has lost already.
    #[error("the game is over")]
    GameOver,
    /// The board has no such square.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The side to move has no amazon here.
    #[error("the side to move has no amazon on {0}")]
    NotYourAmazon(Square),
    /// The amazon stays on this square.
    #[error("the amazon on {0} makes no step")]
    NoStep(Square),
    /// The amazon lands here and its arrow goes nowhere.
    #[error("no arrow leaves {0}")]
    NoArrow(Square),
    /// No row, column or diagonal joins the two squares.
    #[error("{from} to {to} is not a straight line")]
    NotStraight { part: Part, from: Square, to: Square },
    /// The nearest obstacle, on the way or at its end, is an arrow.
    #[error("the arrow on {square} is in the way")]
    ArrowInTheWay { part: Part, square: Square },
    /// The nearest obstacle, on the way or at its end, is an amazon.
    #[error("the amazon on {square} is in the way")]
    AmazonInTheWay { part: Part, square: Square },
}

impl IllegalMove {
    /// The square that makes the move illegal, if there is one.
    pub fn culprit(self) -> Option<Square> {
        match self {
            IllegalMove::ArrowInTheWay { square, .. }
            | IllegalMove::AmazonInTheWay { square, .. }
            | IllegalMove::NotStraight { to: square, .. }
            | IllegalMove::NotYourAmazon(square)
            | IllegalMove::NoArrow(square) => Some(square),
            _ => None,
        }
    }
}

impl Position {
    /// The position after a move, or the reason why the move is illegal.
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        self.check_step(mv.from, mv.to)?;
        if mv.arrow == mv.to {
            return Err(IllegalMove::NoArrow(mv.to));
        }
        self.check_line(Part::Arrow, mv.to, mv.arrow, self.empty() | mv.from)?;
        Ok(self.play_unchecked(mv))
    }

    /// Checks that the game goes on and that the side to move has an amazon on `from`.
    pub fn check_amazon(&self, from: Square) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.size().contains(from) {
            Err(IllegalMove::OffBoard(from))
        } else if !self.amazons(self.turn()).contains(from) {
            Err(IllegalMove::NotYourAmazon(from))
        } else {
            Ok(())
        }
    }

    /// Checks the first half of a move.
    pub fn check_step(&self, from: Square, to: Square) -> Result<(), IllegalMove> {
        self.check_amazon(from)?;
        if from == to {
            return Err(IllegalMove::NoStep(from));
        }
        self.check_line(Part::Step, from, to, self.empty())
    }

    /// Checks that a straight line of `open` squares leads from `from` to `to`, which are distinct.
    fn check_line(&self, part: Part, from: Square, to: Square, open: Squares) -> Result<(), IllegalMove> {
        if !self.size().contains(to) {
            return Err(IllegalMove::OffBoard(to));
        }
        let way = Direction::between(from, to).ok_or(IllegalMove::NotStraight { part, from, to })?;
        let square_after = |steps: isize| Square((from.index() as isize + steps * way.shift()) as u8);
        let mut path = (1..=from.distance(to) as isize).map(square_after);
        match path.find(|&square| !open.contains(square)) {
            None => Ok(()),
            Some(square) if self.amazon_at(square).is_some() => Err(IllegalMove::AmazonInTheWay { part, square }),
            Some(square) => Err(IllegalMove::ArrowInTheWay { part, square }),
        }
    }
}
