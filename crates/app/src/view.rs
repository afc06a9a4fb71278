//! What a front end is given to show.

use amazons_rules::{Move, Position, Side, Square, Squares};
use serde::{Deserialize, Serialize};

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Half {
    /// The chosen amazon.
    pub from: Square,
    /// Where it has landed, once it is aiming.
    pub to: Option<Square>,
}

/// What kind of thing a message says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// A move was made.
    Played,
    /// A hint or a remark.
    Info,
    /// A right answer.
    Praise,
    /// The request was not carried out.
    Refusal,
}

/// A sentence about what has just happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Message {
    /// What kind it is.
    pub tone: Tone,
    /// The sentence.
    pub text: String,
    /// The squares that it speaks of, to point out.
    pub squares: Squares,
}

impl Message {
    pub(crate) fn new(tone: Tone, text: String) -> Message {
        Message { tone, text, squares: Squares::EMPTY }
    }

    pub(crate) fn at(self, squares: impl Into<Squares>) -> Message {
        Message { squares: squares.into(), ..self }
    }
}

/// A lesson, a puzzle or a second try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TaskView {
    /// Its heading.
    pub title: String,
    /// What to do.
    pub text: String,
    /// Whether that has been done.
    pub done: bool,
}

/// The state of a game after a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The position, without the half-made move.
    pub position: Position,
    /// The move that led to it.
    pub last: Option<Move>,
    /// The move under way.
    pub half: Option<Half>,
    /// The squares that would continue it.
    pub targets: Squares,
    /// What is awaited now, or how the game ended.
    pub status: String,
    /// What the request did.
    pub messages: Vec<Message>,
    /// Who has won.
    pub winner: Option<Side>,
    /// The front end should now send [`Request::Reply`](crate::Request::Reply).
    pub computer_to_move: bool,
    /// Why the game is decided, if it is and can be finished on request.
    pub decided: Option<String>,
    /// The task at hand.
    pub task: Option<TaskView>,
}
