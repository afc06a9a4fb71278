//! Why puzzles or a printout cannot be made, and the limits that they may have passed.

use std::time::Duration;

use amazons_coach::{MAX_PUZZLES, MEETINGS, Phase, Selection, Theme, Unfit};
use amazons_words::{Language, say};

/// The longest that a call may think.
pub const MAX_CALL_TIME: Duration = Duration::from_secs(60);
/// The longest address that still makes a QR code which a phone can read from a worksheet.
pub(crate) const MAX_ADDRESS: usize = 150;
/// A tournament on paper has as many players as a class may, and the rounds that fit its table.
pub(crate) const MAX_NAMES: usize = 60;
pub(crate) const MAX_ROUNDS: usize = 15;
/// In characters.
pub(crate) const LONGEST_NAME: usize = 60;

/// Why there are no such puzzles, or no such printout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("the call would take too long")]
    TooLong,
    #[error("there is no such grade or number of puzzles")]
    NoSuchPuzzles,
    #[error("the theme has no puzzles of that grade")]
    NoSuchGrade(Theme, Vec<u8>),
    #[error("the board has no puzzles of that theme")]
    NoSuchTheme(Selection),
    #[error("the board has no puzzles of that phase")]
    NoSuchPhase,
    #[error("there are only {0} such puzzles")]
    TooFewPuzzles(usize),
    #[error("no sheet has that code")]
    BadCode,
    #[error("puzzle {number} has no proven win")]
    Unfit { number: usize, unfit: Unfit },
    #[error("the set has no puzzles")]
    NoOwnPuzzles,
    #[error("there is no such meeting")]
    NoSuchMeeting,
    #[error("it is not proven who wins")]
    Unproven,
    #[error("the address cannot go into a QR code")]
    BadAddress,
    #[error("there are too few names, or too many")]
    NameCount,
    #[error("line {line} has no name")]
    NotAName { line: usize },
    #[error("line {line} repeats a name")]
    SameName { line: usize, name: String },
    #[error("there is no such number of rounds")]
    RoundCount,
}

impl Error {
    /// What to tell the player.
    pub fn text(&self, language: Language) -> String {
        match self {
            Error::TooLong => say!(language, "call-too-long", limit = MAX_CALL_TIME.as_secs()),
            Error::NoSuchPuzzles => say!(language, "print-bad-puzzles", limit = MAX_PUZZLES),
            Error::NoSuchGrade(theme, grades) => {
                let grades: Vec<String> = grades.iter().map(u8::to_string).collect();
                say!(language, "no-such-grade", theme = language.theme(*theme), grades = grades.join(", "))
            }
            Error::NoSuchPhase => say!(language, "no-such-phase"),
            Error::NoSuchTheme(selection) => {
                let themes: Vec<&str> = selection.themes().into_iter().map(Theme::name).collect();
                let Selection { board, phase, .. } = *selection;
                let offer = say!(language, "no-such-theme", size = board.position().size(), themes = themes.join(", "));
                let has_phases = !Selection { phase: Phase::Opening, ..*selection }.themes().is_empty();
                if has_phases { say!(language, "themes-of-phase", text = offer, phase = phase.name()) } else { offer }
            }
            Error::TooFewPuzzles(most) => say!(language, "too-few-puzzles", most = most),
            Error::BadCode => say!(language, "bad-code"),
            Error::Unfit { number, unfit: Unfit::Lost } => say!(language, "unfit-lost", number = number),
            Error::Unfit { number, unfit: Unfit::Unsolved } => say!(language, "unfit-unsolved", number = number),
            Error::NoOwnPuzzles => say!(language, "no-own-puzzles"),
            Error::NoSuchMeeting => say!(language, "print-no-such-plan", count = MEETINGS),
            Error::Unproven => say!(language, "why-unproven"),
            Error::BadAddress => say!(language, "print-bad-address", limit = MAX_ADDRESS),
            Error::NameCount => say!(language, "names-count", limit = MAX_NAMES),
            Error::NotAName { line } => say!(language, "names-bad", line = line, limit = LONGEST_NAME),
            Error::SameName { line, name } => say!(language, "names-same", line = line, name = name),
            Error::RoundCount => say!(language, "names-rounds", limit = MAX_ROUNDS),
        }
    }
}
