//! What can be asked of a session.

use std::time::Duration;

use amazons_engine::Stop;
use amazons_rules::{GameId, Move, Square};
use chrono::NaiveDate;
use serde::Deserialize;

/// Something that a player, or a front end on their behalf, asks of a session.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Request {
    /// Nothing but the view.
    Look,
    /// A move or a part of one, in any spelling.
    Type { text: String },
    /// A square was chosen: an amazon, its landing square or its arrow's target.
    Tap { square: Square },
    /// The squares that are marked are the answer.
    Check,
    /// The choice with this index is.
    Choose { index: usize },
    /// Drop the half-made move, or take a wrong answer back.
    Cancel,
    /// Drop the half-made move, or else look at a person's previous turn.
    Undo,
    /// Look at a person's next turn.
    Redo,
    /// Look at the position after these moves from the start. Those that are new join the study.
    Go { moves: Vec<Move> },
    /// Look at the position before the move with this number, from 1, and accept only a good move there.
    Retry { number: usize },
    /// Review the game, and retry the user's own worst move.
    RetryWorst,
    /// Replace the comment on the position on the board. If that is no longer the one that it `replaces`, keep both.
    Comment {
        text: String,
        #[cfg_attr(feature = "types", ts(optional))]
        replaces: Option<String>,
    },
    /// Make the side line on the board the first of its rivals.
    Promote,
    /// Delete that side line, from the last move on the board onward.
    Delete,
    /// Give up: the person to move, or the only person playing.
    Resign,
    /// The next stage of a hint.
    Hint,
    /// All the stages at once, with the reason. A task of one step is done for the user.
    Answer,
    /// Look at the slide of an explanation that has this index.
    Slide { index: usize },
    /// The next move of an explanation's proof, or the loser's in a game that is being guessed.
    Explain,
    /// Let the computer do what it [owes](crate::View::owed).
    Reply,
    /// Play out a game that is decided.
    Finish,
}

impl Request {
    /// Whether it sets the engine thinking. Any other request takes only a moment.
    pub fn is_search(&self) -> bool {
        use Request::{Answer, Explain, Finish, Hint, Reply, RetryWorst};
        matches!(self, RetryWorst | Hint | Answer | Explain | Reply | Finish)
    }
}

/// What a request needs to know of the world.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// When thinking must end. Only the strongest engine's move has no bound of its own.
    pub stop: Stop<'a>,
    /// The date of any game that begins now.
    pub today: Option<NaiveDate>,
    /// A random identity for such a game. Without one, its identity comes from its moves, players and seed.
    pub new_id: Option<GameId>,
    /// How long the [side to be charged](crate::Session::side_to_charge) has had the turn. That comes off its clock when
    /// it moves, when the board shows another side to move, or once all its time is gone.
    pub used: Duration,
    /// Whether the view may take a moment to prove the game decided. The page asks that apart, so that no tap waits.
    pub proves: bool,
}

impl<'a> Context<'a> {
    /// A request that must end by `stop`, made on the day `today`.
    pub fn new(stop: Stop<'a>, today: Option<NaiveDate>) -> Context<'a> {
        Context { stop, today, new_id: None, used: Duration::ZERO, proves: true }
    }
}

impl Default for Context<'_> {
    /// No limit and no date.
    fn default() -> Self {
        Context::new(Stop::NEVER, None)
    }
}
