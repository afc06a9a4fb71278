//! What a front end is given to show.

use amazons_coach::MoveCount;
use amazons_rules::{BySide, Move, Outcome, Position, Side, Square, Squares};
use serde::{Deserialize, Serialize};

use crate::{cursor::Half, event::Event, task::Task};

/// The state of a session after a request.
#[derive(Clone, Debug)]
pub struct View {
    /// The position, without the half-made move.
    pub position: Position,
    /// The move that led to it.
    pub last: Option<Move>,
    /// How many moves led to it.
    pub ply: usize,
    /// The move under way.
    pub half: Option<Half>,
    /// The squares that would continue it.
    pub targets: Squares,
    /// What is awaited now, or how play has ended.
    pub status: Status,
    /// What the request did, and then what there is to say of a task as it stands.
    pub events: Vec<Event>,
    /// If the computer owes something, the front end should now send [`Request::Reply`](crate::Request::Reply).
    pub owed: Option<Owed>,
    /// Why the game is decided, if it is and can be finished on request.
    pub decided: Option<Decided>,
    /// The task at hand.
    pub assignment: Option<Assignment>,
    /// The move that a user who asks "why?" means.
    pub explicable: Option<Explicable>,
}

/// A move to be explained, with the position before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Explicable {
    pub position: Position,
    pub played: Move,
}

/// What is awaited at the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A move by this side.
    Turn(Side),
    /// A landing square for the amazon that stands here.
    ChooseLanding(Square),
    /// An arrow from here.
    ChooseArrow(Square),
    /// A square, as the answer to a lesson.
    ChooseSquare,
    /// An amazon, likewise.
    ChooseAmazon,
    /// Several squares, and the word that they are all.
    MarkSquares,
    /// One of the answers on offer.
    ChooseAnswer,
    /// Nothing: it is an earlier position of the game, and not the user's turn in it.
    LookingBack,
    /// Nothing: it is a position of the study, and not the user's turn in it.
    SideLine,
    /// Nothing: play has ended here.
    Over(Outcome),
}

/// What the computer has to do before the user can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Owed {
    /// Its move in the game.
    Move,
    /// Its verdict on an answer to a task.
    Verdict,
    /// The next move of what follows from a wrong one.
    Punishment,
}

/// Why the rest of a game is a formality.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Decided {
    /// The sides are walled off, with these moves left.
    WalledOff { counts: BySide<MoveCount>, mover: Side },
    /// This side is proven to win.
    Proven(Side),
}

/// A task, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// What is asked.
    pub task: Task,
    /// The side that moves first from the start, which in a puzzle is the solver's.
    pub first_mover: Side,
    /// The number of the move to make, from 1.
    pub move_number: usize,
    /// Whether it has been done.
    pub done: bool,
    /// Whether a wrong answer is on the board. [`Request::Cancel`](crate::Request::Cancel) takes it back.
    pub missed: bool,
}
