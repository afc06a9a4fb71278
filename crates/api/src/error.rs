//! Why a call cannot be answered, and the limits that it may have passed.

use amazons_records::{Extent, LinkError, Problem, ReadError};
use amazons_rules::{SetupError, Side};
use amazons_words::{Language, say};

/// The largest record that the page opens, in MiB. It is more than all the games that a browser can store.
const MAX_RECORD_MEBIBYTES: usize = 4;
pub(crate) const MAX_RECORD_BYTES: usize = MAX_RECORD_MEBIBYTES << 20;
/// The largest call. A record grows on its way there, in Base64 or by JSON's escapes.
pub const MAX_CALL_BYTES: usize = 2 * MAX_RECORD_BYTES;
/// The largest answer: that to a whole file of games.
pub const MAX_ANSWER_BYTES: usize = 20 << 20;
/// The most values in the JSON of a call.
pub(crate) const MAX_VALUES: usize = 200_000;
/// The most games that one call asks about.
pub(crate) const MAX_GAMES_IN_CALL: usize = 1000;
/// How much a record may hold. Each of these takes far more memory than its few bytes.
pub(crate) const RECORD_EXTENT: Extent = Extent {
    games: 10_000,
    parts_of_game: 200_000,
    properties: 200_000,
    copied_bytes: MAX_RECORD_BYTES,
    pieces: 600_000,
};
/// The most puzzles in a link, or in a set for a class.
pub(crate) const MAX_SET: usize = 30;

/// Why a call or an order has no answer. A request that a game refuses has one: see [`amazons_app::Refusal`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("the call is too large")]
    TooLarge,
    #[error("the call or its answer has too many parts")]
    TooMany,
    /// The JSON parser's complaint.
    #[error("the call cannot be understood: {0}")]
    Malformed(String),
    #[error("the stored game is damaged")]
    DamagedState,
    #[error("the stored game is from a newer version")]
    NewerState,
    #[error("there is no such lesson")]
    NoSuchLesson,
    #[error("the set has too many puzzles")]
    SetTooLong,
    #[error("a side has no amazon")]
    NoAmazon(Side),
    #[error("the first player has no move")]
    NoFirstMove,
    #[error("a fair game is under way")]
    FairGame,
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Record(ReadError),
    #[error(transparent)]
    App(#[from] amazons_app::Error),
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Error {
        if matches!(error.problem, Problem::TooMany | Problem::TooManyNodes | Problem::TooLarge) {
            Error::TooMany
        } else {
            Error::Record(error)
        }
    }
}

impl Error {
    /// What to tell the player.
    pub fn text(&self, language: Language) -> String {
        match self {
            Error::TooLarge => say!(language, "call-too-large", limit = MAX_RECORD_MEBIBYTES),
            Error::TooMany => {
                say!(language, "call-too-many", games = RECORD_EXTENT.games, parts = RECORD_EXTENT.parts_of_game)
            }
            Error::Malformed(reason) => say!(language, "bad-call", reason = reason),
            Error::DamagedState => say!(language, "bad-state"),
            Error::NewerState => say!(language, "newer-state"),
            Error::NoSuchLesson => say!(language, "no-such-lesson"),
            Error::SetTooLong => say!(language, "homework-too-long", limit = MAX_SET),
            Error::NoAmazon(side) => say!(language, "no-amazon", side = side),
            Error::NoFirstMove => say!(language, "no-first-move"),
            Error::FairGame => say!(language, "fair-game"),
            Error::Link(error) => language.link_error(*error),
            Error::Setup(error) => language.bad_setup(error),
            Error::Record(error) => language.read_error(error),
            Error::App(error) => error.text(language),
        }
    }
}
