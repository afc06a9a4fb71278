//! What can be asked of the rooms. The JSON of these types is what the server's routes carry.

use std::time::Duration;

use amazons_rules::{ClockTerms, Side};
use chrono::NaiveDate;
use serde::Deserialize;

use crate::{
    class::{Admission, Assignment, Marks, PupilId, System},
    code::Code,
    game::OfferKind,
    network::Network,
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
    NewClass(Network),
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
    Knock {
        code: Code,
        knock: Knock,
    },
    /// A pupil has solved the position with this index in a task. The caller has checked the moves.
    Solved {
        code: Code,
        token: Token,
        task: u32,
        index: usize,
    },
    /// The caller has made sure that it is the owner's.
    Owner(OwnerAction),
}

/// A device's wish to come into a class.
#[derive(Clone, Debug, Deserialize)]
pub struct Knock {
    #[serde(default)]
    pub(crate) name: String,
    /// The token that is to hold the seat, if the client has chosen one.
    pub(crate) token: Option<Token>,
    /// With the teacher's pass it needs no name, and does not wait.
    pub(crate) pass: Option<Token>,
    /// Where it comes from.
    #[serde(skip)]
    pub from: Network,
}

/// What the person who runs the server can do with any class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnerAction {
    /// Sums up all of them.
    List,
    /// Gives one more key to the teacher's seat.
    NewKey(Code),
    /// Deletes one, even if it cannot be read.
    Delete(Code),
}

/// The terms of a game, and its first player.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NewGame {
    pub(crate) position: String,
    pub(crate) side: Side,
    pub(crate) name: String,
    pub(crate) clock: Option<ClockTerms>,
    /// Whose share of the store it takes.
    #[serde(skip)]
    pub from: Network,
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
    /// Deletes an invitation that nobody has taken up.
    Withdraw {},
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

/// What can be done with a class, from a seat in it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum ClassAction {
    Task {
        task: u32,
    },
    /// A pupil's next few finished games after the table with this number.
    OwnGames {
        after: u32,
    },
    /// A pupil has given a wrong answer to the position with this index.
    Missed {
        task: u32,
        index: usize,
    },
    /// A pupil's own word on a task for home.
    Homework {
        task: u32,
        marks: Marks,
    },
    Past {},
    Register {},
    /// A secret that gives this pupil's seat, once.
    Pass {
        pupil: PupilId,
    },
    /// Replaces all the teacher's keys by one.
    Rekey {
        token: Option<Token>,
    },
    Instruct(Instruction),
    /// The standings of the contest with this index, by default the current one.
    #[serde(alias = "diplomas")]
    Standings {
        contest: Option<u32>,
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
    Admit {
        admissions: Vec<Admission>,
    },
    TurnAway {
        knocks: Vec<u32>,
    },
    /// Lists a child who has no device.
    Add {
        name: String,
    },
    Rename {
        pupil: PupilId,
        name: String,
    },
    Remove {
        pupils: Vec<PupilId>,
    },
    /// Takes a seat from its device.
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
        /// Each pair plays twice, once with each colour.
        #[serde(default)]
        is_double: bool,
    },
    /// Pairs the next round, or in free play all who are not playing.
    Round,
    /// Pairs two children. In a tournament that adds to its last round.
    Pair {
        pupils: [PupilId; 2],
    },
    /// Enters or corrects a result. With no winner, the game is called off.
    Result {
        game: Code,
        winner: Option<Side>,
    },
    /// Takes back a result that she has entered, so that the game goes on.
    Resume {
        game: Code,
    },
    Assign(Assignment),
    /// Adds marks that a child has sent.
    Mark {
        task: u32,
        pupil: PupilId,
        marks: Marks,
    },
    /// Replaces a child's marks by the teacher's own, as for work on paper.
    Grade {
        task: u32,
        pupil: PupilId,
        marks: Marks,
    },
    /// Corrects the register.
    Attend {
        pupil: PupilId,
        #[cfg_attr(feature = "types", ts(type = "string"))]
        day: NaiveDate,
        came: bool,
    },
    Withdraw {
        task: u32,
    },
}

impl Request {
    /// The game or class that it is about, if it names one.
    pub fn code(&self) -> Option<Code> {
        match *self {
            Request::Look { code, .. }
            | Request::Game { code, .. }
            | Request::Class { code, .. }
            | Request::Knock { code, .. }
            | Request::Solved { code, .. } => Some(code),
            Request::NewGame(_) | Request::NewClass(_) | Request::Owner(_) => None,
        }
    }

    /// Whether it may take many times as long as a move.
    pub fn is_heavy(&self) -> bool {
        match self {
            Request::Class { action, .. } => {
                !matches!(action, ClassAction::Task { .. } | ClassAction::Missed { .. } | ClassAction::Homework { .. })
            }
            Request::NewGame(_) | Request::NewClass(_) | Request::Knock { .. } | Request::Owner(_) => true,
            Request::Look { .. } | Request::Game { .. } | Request::Solved { .. } => false,
        }
    }

    /// Whether it changes nothing.
    pub(crate) fn is_a_look(&self) -> bool {
        use ClassAction::{Games, OwnGames, Past, Register, Standings, Task};
        match self {
            Request::Look { .. } | Request::Owner(OwnerAction::List) => true,
            Request::Game { action, .. } => matches!(action, GameAction::Look {}),
            Request::Class { action, .. } => {
                matches!(action, Task { .. } | OwnGames { .. } | Past {} | Register {} | Standings { .. } | Games {})
            }
            _ => false,
        }
    }
}

impl Instruction {
    /// Whether it may change or delete a name, or take a seat from a device.
    pub(crate) fn concerns_people(&self) -> bool {
        use Instruction::{Admit, Door, Release, Remove, Rename, TurnAway};
        matches!(self, Admit { .. } | TurnAway { .. } | Door { .. } | Rename { .. } | Remove { .. } | Release { .. })
    }
}
