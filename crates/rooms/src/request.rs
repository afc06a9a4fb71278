//! What can be asked of the rooms, and what they answer. The JSON of these types is what the server's routes carry.

use std::time::Duration;

use amazons_rules::{ClockTerms, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    class::{ClassView, PupilId, Report, System},
    code::Code,
    game::{GameView, OfferKind},
    token::Token,
};

/// The time, as the caller's clocks have it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Since any fixed instant, by a clock that never goes back.
    pub elapsed: Duration,
    /// Seconds since 1970.
    pub unix: i64,
    /// The date where the server is.
    pub today: NaiveDate,
}

/// A request. A token is whatever the client has sent, not yet checked.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Request {
    NewGame(NewGame),
    NewClass,
    /// The game or the class, whichever has this code.
    Look {
        code: Code,
        token: Option<Token>,
    },
    Game {
        code: Code,
        token: Option<Token>,
        action: GameAction,
    },
    Class {
        code: Code,
        token: Option<Token>,
        action: ClassAction,
    },
}

/// The terms of a game, and its first player.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NewGame {
    pub(crate) position: String,
    pub(crate) side: Side,
    pub(crate) name: String,
    pub(crate) clock: Option<ClockTerms>,
}

/// What can be done with a game.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum GameAction {
    Look {},
    Join {
        name: String,
        token: Option<Token>,
    },
    /// `ply` counts the moves before it. With `takebacks`, a copy that arrives after a take-back is known to be stale.
    #[serde(rename = "moves")]
    Move {
        #[serde(rename = "move")]
        text: String,
        ply: usize,
        takebacks: Option<u32>,
    },
    Resign {},
    Offer {
        kind: OfferKind,
        ply: Option<usize>,
    },
    /// The other side accepts or declines an offer, or its own side withdraws it.
    Answer {
        kind: OfferKind,
        accept: bool,
    },
}

/// What can be done with a class.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum ClassAction {
    Join {
        name: String,
        token: Option<Token>,
    },
    /// A pupil has solved the position with this index in a task.
    Solved {
        task: u32,
        index: usize,
    },
    Instruct(Instruction),
    /// The standings of the contest with this index, by default the current one.
    Standings {
        contest: Option<usize>,
    },
    /// All the games, as SGF.
    Games {},
    Delete {},
}

/// What a teacher can tell her class to do.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Instruction {
    /// Lists a child who has no device.
    Add {
        name: String,
    },
    Rename {
        pupil: PupilId,
        name: String,
    },
    Remove {
        pupil: PupilId,
    },
    /// Takes a seat from its device, so that the child can claim it from another.
    Release {
        pupil: PupilId,
    },
    /// A child who is away is not paired.
    Away {
        pupil: PupilId,
        away: bool,
    },
    Door {
        open: bool,
    },
    /// Starts another contest, and calls off the games that are not finished.
    Begin {
        system: System,
        position: String,
        clock: Option<ClockTerms>,
    },
    /// Pairs the next round, or in free play all who are not playing.
    Round,
    /// Pairs two children, in free play.
    Pair {
        pupils: [PupilId; 2],
    },
    /// Enters or corrects a result. With no winner, the game is called off.
    Result {
        game: Code,
        winner: Option<Side>,
    },
    Assign {
        positions: Vec<String>,
    },
    Withdraw {
        task: u32,
    },
}

/// The answer to a request.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Reply {
    Key(Key),
    Room(RoomView),
    Standings(Report),
    Sgf(String),
    Deleted,
}

/// The way back to a seat.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Key {
    pub code: Code,
    pub token: Token,
}

/// A game or a class, as one person may see it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "room", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum RoomView {
    Game(Box<GameView>),
    Class(Box<ClassView>),
}

/// Something that can be watched for changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What anyone sees of a game or a class.
    Room(Code),
    /// What a teacher sees of her class, which includes every move.
    Teaching(Code),
}

impl Request {
    /// Whether it may add to the games or classes that are stored.
    pub fn may_create(&self) -> bool {
        use Instruction::{Begin, Pair, Round};
        match self {
            Request::NewGame(_) | Request::NewClass => true,
            Request::Game { action, .. } => matches!(action, GameAction::Offer { kind: OfferKind::Rematch, .. }),
            Request::Class { action, .. } => {
                matches!(action, ClassAction::Instruct(Begin { .. } | Round | Pair { .. }))
            }
            Request::Look { .. } => false,
        }
    }

    /// Whether it changes nothing.
    pub(crate) fn is_a_look(&self) -> bool {
        match self {
            Request::Look { .. } => true,
            Request::Game { action, .. } => matches!(action, GameAction::Look {}),
            Request::Class { action, .. } => matches!(action, ClassAction::Standings { .. } | ClassAction::Games {}),
            Request::NewGame(_) | Request::NewClass => false,
        }
    }
}

impl RoomView {
    /// What the viewer must watch to keep this view up to date.
    pub fn topic(&self) -> Topic {
        match self {
            RoomView::Game(game) => Topic::Room(game.code),
            RoomView::Class(class) if class.teacher.is_some() => Topic::Teaching(class.code),
            RoomView::Class(class) => Topic::Room(class.code),
        }
    }

    /// If the viewer has a seat: whoever is told that they are there, and their number in `present`.
    pub fn attendance(&self) -> Option<(Topic, u32)> {
        match self {
            RoomView::Game(game) => Some((Topic::Room(game.code), u32::from(game.you? == Side::Black))),
            RoomView::Class(class) => Some((Topic::Teaching(class.code), class.pupil.as_ref()?.id)),
        }
    }
}
