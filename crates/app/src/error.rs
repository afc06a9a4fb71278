//! Why a call cannot be answered, and the limits that it may have passed.

use std::time::Duration;

use amazons_coach::{MAX_PUZZLES, Theme, Unfit, plans};
use amazons_records::{LinkError, ReadError};
use amazons_rules::{Preset, SetupError, Side};
use amazons_words::{Language, say};

/// The largest record that the page opens, in MiB. It is more than all the games that a browser can store.
const MAX_RECORD_MEBIBYTES: usize = 4;
pub(crate) const MAX_RECORD_BYTES: usize = MAX_RECORD_MEBIBYTES << 20;
/// The largest call. A record grows on its way there, in Base64 or by JSON's escapes.
pub const MAX_CALL_BYTES: usize = 2 * MAX_RECORD_BYTES;
/// The longest that a call may think.
pub const MAX_CALL_TIME: Duration = Duration::from_secs(60);
/// The longest address that still makes a QR code which a phone can read from a worksheet.
pub(crate) const MAX_ADDRESS: usize = 150;
/// The most puzzles in a link, or in a set for a class.
pub(crate) const MAX_SET: usize = 30;

/// Why a call or an order has no answer. A request that a game refuses has one: see [`Refusal`](crate::Refusal).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("the call is too large")]
    TooLarge,
    #[error("the call would take too long")]
    TooLong,
    /// It holds the JSON parser's complaint.
    #[error("the call cannot be understood: {0}")]
    Malformed(String),
    #[error("the stored game is damaged")]
    DamagedState,
    #[error("the stored game is from a newer version")]
    NewerState,
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("there is no such lesson")]
    NoSuchLesson,
    #[error("there is no such grade or number of puzzles")]
    NoSuchPuzzles,
    #[error("the theme has no puzzles of that grade")]
    NoSuchGrade(Theme, Preset),
    #[error("the board has no puzzles of that theme")]
    NoSuchTheme(Preset),
    #[error("there are only {0} such puzzles")]
    TooFewPuzzles(usize),
    #[error("no sheet has that code")]
    BadCode,
    #[error("puzzle {number} has no proven win")]
    Unfit { number: usize, unfit: Unfit },
    #[error("the set has too many puzzles")]
    SetTooLong,
    #[error("the set has no puzzles")]
    NoOwnPuzzles,
    #[error("there is no such meeting")]
    NoSuchMeeting,
    #[error("it is not proven who wins")]
    Unproven,
    #[error("the address cannot go into a QR code")]
    BadAddress,
    #[error("a side has no amazon")]
    NoAmazon(Side),
    #[error("a fair game is under way")]
    FairGame,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Record(#[from] ReadError),
}

impl Error {
    /// What to tell the player.
    pub fn text(&self, language: Language) -> String {
        match self {
            Error::TooLarge => say!(language, "call-too-large", limit = MAX_RECORD_MEBIBYTES),
            Error::TooLong => say!(language, "call-too-long", limit = MAX_CALL_TIME.as_secs()),
            Error::Malformed(reason) => say!(language, "bad-call", reason = reason),
            Error::DamagedState => say!(language, "bad-state"),
            Error::NewerState => say!(language, "newer-state"),
            Error::Link(error) => language.link_error(*error),
            Error::NoSuchLesson => say!(language, "no-such-lesson"),
            Error::NoSuchPuzzles => say!(language, "print-bad-puzzles", limit = MAX_PUZZLES),
            Error::NoSuchGrade(theme, board) => {
                let grades: Vec<String> = theme.grades(*board).map(|grade| grade.to_string()).collect();
                say!(language, "no-such-grade", theme = language.theme(*theme), grades = grades.join(", "))
            }
            Error::NoSuchTheme(board) => {
                let themes: Vec<&str> = Theme::of_board(*board).map(Theme::name).collect();
                say!(language, "no-such-theme", size = board.position().size(), themes = themes.join(", "))
            }
            Error::TooFewPuzzles(most) => say!(language, "too-few-puzzles", most = most),
            Error::BadCode => say!(language, "bad-code"),
            Error::Unfit { number, unfit: Unfit::Lost } => say!(language, "unfit-lost", number = number),
            Error::Unfit { number, unfit: Unfit::Unsolved } => say!(language, "unfit-unsolved", number = number),
            Error::SetTooLong => say!(language, "homework-too-long", limit = MAX_SET),
            Error::NoOwnPuzzles => say!(language, "no-own-puzzles"),
            Error::NoSuchMeeting => say!(language, "print-no-such-plan", count = plans().len()),
            Error::Unproven => say!(language, "why-unproven"),
            Error::BadAddress => say!(language, "print-bad-address", limit = MAX_ADDRESS),
            Error::NoAmazon(side) => say!(language, "no-amazon", side = side),
            Error::FairGame => say!(language, "fair-game"),
            Error::Setup(error) => language.bad_setup(error),
            Error::Record(error) => language.read_error(error),
        }
    }
}
