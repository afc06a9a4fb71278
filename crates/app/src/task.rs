//! What can be asked of a player beyond playing.

use amazons_coach::{Exercise, Lesson, ModelGame, Theme, model_games};
use amazons_rules::Side;
use serde::{Deserialize, Serialize};

/// A lesson, a puzzle or a second try, in which a move is made only if it does what is asked; or an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Task {
    /// The lesson with this [`Lesson::key`].
    Lesson(usize),
    /// Win from the start. A position from a link has neither a grade nor a theme.
    Puzzle {
        grade: Option<u8>,
        #[cfg_attr(feature = "types", ts(type = "string | null"))]
        theme: Option<Theme>,
        /// Someone has set it, so it has no hints.
        #[serde(default)]
        set: bool,
        /// No win is proven, so one move that the engine thinks good solves it.
        #[serde(default)]
        estimated: bool,
    },
    /// Find a good move at the current place.
    Retry,
    /// See why `winner` wins after the first move. The user may defend for the other side.
    Why {
        winner: Side,
        /// Nothing is proven, so there are only the slides.
        #[serde(default)]
        estimated: bool,
    },
    /// Guess the winner's moves in the model game with this index. So many were `found` unaided at the first try.
    Guess { game: usize, found: usize },
}

impl Task {
    /// To solve an exercise: alone if someone has `set` it.
    pub fn solving(exercise: &Exercise, set: bool) -> Task {
        Task::Puzzle { grade: exercise.grade, theme: exercise.theme, set, estimated: !exercise.is_proven }
    }

    /// The game to be guessed, if the task is one that exists.
    pub fn model_game(self) -> Option<&'static ModelGame> {
        if let Task::Guess { game, .. } = self { model_games().get(game) } else { None }
    }

    /// The lesson, if the task is one that exists.
    pub fn lesson(self) -> Option<Lesson> {
        if let Task::Lesson(key) = self { Lesson::with_key(key) } else { None }
    }
}
