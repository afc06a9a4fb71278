//! What the rooms have done or seen unasked, and the person who runs them should know.

use amazons_words::{Language, say};

/// A line for the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Notice {
    /// The date is so many days from the last one seen, which is negative if it has gone back.
    ClockLeapt {
        days: i64,
    },
    Expired {
        games: usize,
        classes: usize,
    },
}

impl Notice {
    /// The sentence for the log, which names no game, class or person.
    pub fn text(self, language: Language) -> String {
        match self {
            Notice::ClockLeapt { days } => {
                say!(language, "store-clock-leapt", days = days.unsigned_abs(), back = days < 0)
            }
            Notice::Expired { games, classes } => say!(language, "store-expired", games = games, classes = classes),
        }
    }
}
