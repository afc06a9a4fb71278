//! Why a request is not carried out.

use amazons_rules::IllegalMove;
use amazons_words::{Language, say};

use crate::limits::{MAX_INCREMENT_SECONDS, MAX_NAME, MAX_PUPILS, MAX_SECONDS};

/// Why a request is not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Refusal {
    UnknownCode,
    NoToken,
    WrongToken,
    /// The text holds what is wrong with the request, for a programmer.
    Malformed(String),
    BadName,
    BadPosition,
    BadClock,
    NotAMove,
    Illegal(IllegalMove),
    SeatsTaken,
    NoOpponent,
    NotYourTurn,
    /// The game has moved on since the request was made.
    Stale,
    GameOver,
    /// There is no move to take back, or no rematch to be had.
    CannotOffer,
    NotWalledOff,
    DoorClosed,
    /// As many devices wait to be let in as may.
    DoorCrowded,
    /// The pass has been used, is too old, or never was one.
    PassUsed,
    /// The moves are no solution of the position.
    NotSolved,
    NameTaken,
    ClassFull,
    /// The class holds as many games or tasks as it may.
    ClassCrowded,
    /// The pupil, game or task is not, or no longer, in the class.
    NotInClass,
    RoundUnfinished,
    NobodyToPair,
    AllHaveMet,
    OthersAreAway,
    NotInThisRound,
    CannotResume,
    /// The visitor's network has as many games or classes in the store as one may.
    ShareUsed,
    /// The server holds as many games or classes as it may.
    ServerFull,
    /// This one game or class cannot be read.
    Unreadable,
    Storage(Trouble),
}

/// What is wrong with the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The disk has no room.
    Full,
    /// The folder or the file cannot be written.
    Unwritable,
    /// Another server has it open.
    InUse,
    /// A later release wrote it. It is left as it is.
    Newer,
    /// The file is no sound database of ours. It is left as it is.
    Damaged,
}

impl From<Trouble> for Refusal {
    fn from(trouble: Trouble) -> Refusal {
        Refusal::Storage(trouble)
    }
}

impl Refusal {
    /// What to tell the player.
    pub fn text(&self, language: Language) -> String {
        match self {
            Refusal::UnknownCode => say!(language, "room-unknown"),
            Refusal::NoToken => say!(language, "room-no-token"),
            Refusal::WrongToken => say!(language, "room-wrong-token"),
            Refusal::Malformed(reason) => say!(language, "bad-call", reason = reason),
            Refusal::BadName => say!(language, "room-bad-name", limit = MAX_NAME),
            Refusal::BadPosition => say!(language, "room-bad-position"),
            Refusal::BadClock => {
                say!(language, "room-bad-clock", seconds = MAX_SECONDS, increment = MAX_INCREMENT_SECONDS)
            }
            Refusal::NotAMove => say!(language, "room-not-a-move"),
            Refusal::Illegal(illegal) => language.illegal(illegal),
            Refusal::SeatsTaken => say!(language, "room-seats-taken"),
            Refusal::NoOpponent => say!(language, "room-no-opponent"),
            Refusal::NotYourTurn => say!(language, "opponents-turn"),
            Refusal::Stale => say!(language, "room-stale"),
            Refusal::GameOver => language.illegal(&IllegalMove::GameOver),
            Refusal::CannotOffer => say!(language, "room-cannot-offer"),
            Refusal::NotWalledOff => say!(language, "cannot-finish"),
            Refusal::DoorClosed => say!(language, "class-door-closed"),
            Refusal::DoorCrowded => say!(language, "class-door-crowded"),
            Refusal::PassUsed => say!(language, "class-pass-used"),
            Refusal::NotSolved => say!(language, "class-not-solved"),
            Refusal::NameTaken => say!(language, "class-name-taken"),
            Refusal::ClassFull => say!(language, "class-full", limit = MAX_PUPILS),
            Refusal::ClassCrowded => say!(language, "class-crowded"),
            Refusal::NotInClass => say!(language, "class-not-in"),
            Refusal::RoundUnfinished => say!(language, "class-round-unfinished"),
            Refusal::NobodyToPair => say!(language, "class-nobody-to-pair"),
            Refusal::AllHaveMet => say!(language, "class-all-have-met"),
            Refusal::OthersAreAway => say!(language, "class-others-away"),
            Refusal::NotInThisRound => say!(language, "class-not-in-round"),
            Refusal::CannotResume => say!(language, "class-cannot-resume"),
            Refusal::ShareUsed => say!(language, "room-share-used"),
            Refusal::ServerFull => say!(language, "room-server-full"),
            Refusal::Unreadable => say!(language, "room-unreadable"),
            Refusal::Storage(trouble) => trouble.text(language),
        }
    }
}

impl Trouble {
    /// What to tell the player, or whoever runs the server.
    pub fn text(self, language: Language) -> String {
        format!("{} {}", self.cause(language), say!(language, "store-consequence"))
    }

    /// The same, without what it means for games.
    pub fn cause(self, language: Language) -> String {
        match self {
            Trouble::Full => say!(language, "store-full"),
            Trouble::Unwritable => say!(language, "store-unwritable"),
            Trouble::InUse => say!(language, "store-in-use"),
            Trouble::Newer => say!(language, "store-newer"),
            Trouble::Damaged => say!(language, "store-damaged"),
        }
    }
}
