//! The answers that are not a move: squares that are marked, and one choice of several.

use amazons_engine::Engine;
use amazons_rules::{Move, Position, Setup, Side, Square, Squares};

use super::{Goal, Lesson};
use crate::{count::moves_left, ideas::PlainEnd};

/// No count in a problem is greater.
const GREATEST_COUNT: usize = 8;

/// The squares of the side to move that a problem may ask to have marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// Where its amazon can step.
    Steps,
    /// Where it can ever get to.
    Room,
    /// Where it gets first.
    Own,
}

/// One of the answers to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Choice {
    Number(usize),
    Move(Move),
}

impl Region {
    pub(super) fn of(self, position: &Position) -> Squares {
        let side = position.turn();
        match self {
            Region::Steps => position.reach(side)[0],
            Region::Room => position.amazons(side).flood(position.live()) & position.empty(),
            Region::Own => position.first_to_reach()[side as usize],
        }
    }
}

impl Lesson {
    /// The squares that must all be marked, if that is what it asks.
    pub fn to_mark(&self) -> Option<Squares> {
        if let Goal::Mark(region) = self.goal { Some(region.of(&self.position)) } else { None }
    }

    /// What there is to choose from. Most lessons have nothing.
    pub fn choices(&self) -> Vec<Choice> {
        match self.goal {
            Goal::Count => (1..=GREATEST_COUNT).map(Choice::Number).collect(),
            Goal::Illegal(moves) | Goal::Best(moves) => moves.map(Choice::Move).into(),
            _ => Vec::new(),
        }
    }

    /// The index of the right one.
    pub fn right_choice(&self) -> Option<usize> {
        let (position, side) = (&self.position, self.position.turn());
        let wins = |mv| Engine::default().oracle().winner(&position.play_unchecked(mv)) == Some(side);
        self.choices().into_iter().position(|choice| match choice {
            Choice::Number(count) => moves_left(position).is_some_and(|moves| moves[side].exact() == Some(count)),
            Choice::Move(mv) if matches!(self.goal, Goal::Illegal(_)) => position.play(mv).is_err(),
            Choice::Move(mv) => wins(mv),
        })
    }

    /// Whether its answer is a move that is made on the board.
    pub fn asks_for_a_move(&self) -> bool {
        self.answers().is_none() && self.to_mark().is_none() && self.choices().is_empty()
    }

    /// Whether these squares, or this choice, answer a lesson that asks for no move.
    pub fn is_answered_by(&self, squares: Squares, choice: Option<usize>) -> bool {
        let is_one_of = |answers: Squares| squares.len() == 1 && (squares - answers).is_empty();
        self.answers().is_some_and(is_one_of)
            || self.to_mark() == Some(squares)
            || (choice.is_some() && choice == self.right_choice())
    }
}

/// The position with one more cross, on a free square.
pub(super) fn with_cross(position: &Position, cross: Square) -> Position {
    Position::new(Setup { arrows: position.arrows() | cross, ..position.setup() }).expect("the square is free")
}

/// The squares on which one more cross leaves a wall that wins for this side.
pub(super) fn winning_crosses(position: &Position, side: Side) -> Squares {
    let wins = |&cross: &Square| PlainEnd::of(&with_cross(position, cross)).is_some_and(|end| end.loser() != side);
    position.empty().iter().filter(wins).collect()
}
