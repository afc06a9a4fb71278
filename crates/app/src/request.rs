use amazons_rules::{Move, Square};
use serde::Deserialize;

/// Something that a player, or a front end on their behalf, asks of a game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Request {
    /// Nothing but the view.
    Look,
    /// A move or a part of one, in any spelling.
    Type { text: String },
    /// A square was chosen: an amazon, its landing square or its arrow's target.
    Tap { square: Square },
    /// Drop the half-made move.
    Cancel,
    /// Go back to a person's previous turn.
    Undo,
    /// Go forward to a person's next turn.
    Redo,
    /// Go to the position after these moves from the start. Those that are new become a side line.
    Go { moves: Vec<Move> },
    /// Give up: the person to move, or the only person playing.
    Resign,
    /// The next stage of a hint.
    Hint,
    /// Let the computer make its move.
    Reply,
    /// Play out a game that is decided.
    Finish,
    /// Go back to before the move with this number, from 1, and accept only a good move there.
    Retry { number: usize },
}
