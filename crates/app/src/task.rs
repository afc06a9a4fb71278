//! What can be asked of a player beyond playing.

use amazons_coach::{Lesson, Theme, lessons};
use serde::{Deserialize, Serialize};

/// A lesson, a puzzle or a second try. During one, a move is made only if it does what is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Task {
    /// The lesson with this index in [`lessons`].
    Lesson(usize),
    /// Win from the start. A position from a link has neither a grade nor a theme.
    Puzzle {
        grade: Option<u8>,
        #[cfg_attr(feature = "types", ts(type = "string | null"))]
        theme: Option<Theme>,
        /// Someone has set it, so it has no hints.
        #[serde(default)]
        set: bool,
    },
    /// Find a good move at the current place.
    Retry,
}

impl Task {
    /// The lesson, if the task is one that exists.
    pub(crate) fn lesson(self) -> Option<Lesson> {
        if let Task::Lesson(index) = self { lessons().get(index).copied() } else { None }
    }
}
