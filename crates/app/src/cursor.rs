//! Where someone stands in a game or its study, and what they are in the middle of.

use amazons_coach::{Goal, Lesson, ModelGame, Puzzle, Slide, find_puzzle};
use amazons_rules::{Line, Move, Position, Side, Square, Squares};
use serde::{Deserialize, Serialize};

use crate::{mistake::Mistake, task::Task};

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Half {
    /// The chosen amazon.
    pub from: Square,
    /// Where it has landed, once it is aiming.
    pub to: Option<Square>,
}

/// What has been put down in answer to a task that asks for no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Jottings {
    /// The squares that are marked, or the one that was rightly pointed at.
    pub marked: Squares,
    /// The index of the right choice, once it is made.
    pub choice: Option<usize>,
    /// Whether a wrong answer has been given.
    pub has_erred: bool,
    /// Whether the answer is not the user's own.
    #[serde(default)]
    pub is_given_away: bool,
}

/// A place in a game or its study, with all that is under way there.
#[derive(Clone, Debug)]
pub struct Cursor {
    /// The way from the start to the position on the board.
    pub line: Line,
    /// The move under way.
    pub half: Option<Half>,
    /// The hints given in this position.
    pub hints: u8,
    /// What is asked here, beyond playing.
    pub task: Option<Task>,
    /// Whether that has been done.
    pub task_done: bool,
    /// The side for which the computer answers in the study, after a second try has found a good move.
    pub opponent: Option<Side>,
    /// An answer to the task that waits to be judged.
    pub attempt: Option<Move>,
    /// A wrong one that is on show.
    pub mistake: Option<Mistake>,
    /// An answer that is no move.
    pub jottings: Jottings,
    /// The slides of the explanation that is being gone through.
    pub slides: Vec<Slide>,
    /// The index of the one on the board. Without one, the board is in the proof.
    pub slide: Option<usize>,
}

impl Cursor {
    /// At the end of `line`, with nothing under way.
    pub(crate) fn at(line: Line) -> Cursor {
        Cursor {
            line,
            half: None,
            hints: 0,
            task: None,
            task_done: false,
            opponent: None,
            attempt: None,
            mistake: None,
            jottings: Jottings::default(),
            slides: Vec::new(),
            slide: None,
        }
    }

    /// The position on the board, without any half-made move or mistake.
    pub fn position(&self) -> &Position {
        self.line.position()
    }

    /// The moves that lead to it.
    pub fn moves(&self) -> &[Move] {
        self.line.moves()
    }

    /// The moves of a mistake that are on the board, on top of [`Cursor::moves`].
    pub(crate) fn mistaken_moves(&self) -> &[Move] {
        self.mistake.as_ref().map_or(&[], Mistake::moves_shown)
    }

    /// The position after those too.
    pub(crate) fn shown_position(&self) -> Position {
        self.mistaken_moves().iter().fold(*self.position(), |position, &mv| position.play_unchecked(mv))
    }

    /// The current lesson or problem.
    pub fn lesson(&self) -> Option<Lesson> {
        self.task?.lesson()
    }

    /// The same, if it is a problem of the course.
    pub fn problem(&self) -> Option<Lesson> {
        self.lesson().filter(|lesson| lesson.place().is_some())
    }

    /// The same, if it asks for something else than a move.
    pub(crate) fn pointing_lesson(&self) -> Option<Lesson> {
        self.lesson().filter(|lesson| !lesson.asks_for_a_move())
    }

    /// The game that is being guessed.
    pub fn model_game(&self) -> Option<&'static ModelGame> {
        self.task?.model_game()
    }

    /// The current puzzle, if it is one of ours and an estimate.
    pub(crate) fn estimated_puzzle(&self) -> Option<Puzzle> {
        let is_estimated = matches!(self.task, Some(Task::Puzzle { estimated: true, .. }));
        is_estimated.then(|| find_puzzle(self.line.start()))?.filter(|puzzle| !puzzle.is_proven())
    }

    /// Whether a tap on an amazon or on a landing square only begins a move, and is no answer to a lesson.
    pub fn takes_plain_steps(&self) -> bool {
        let judges_taps = self.pointing_lesson().is_some() || matches!(self.goal(), Some(Goal::Try { .. }));
        !judges_taps && !self.task_done && self.mistake.is_none()
    }

    /// What the current lesson asks for.
    pub fn goal(&self) -> Option<Goal> {
        Some(self.lesson()?.goal)
    }

    /// Whether it is in a lesson, a puzzle or an explanation, which has no game to go back to.
    pub fn is_in_exercise(&self) -> bool {
        self.task.is_some_and(|task| task != Task::Retry)
    }

    pub(crate) fn is_in_explanation(&self) -> bool {
        matches!(self.task, Some(Task::Why { .. }))
    }

    /// Whether it is in a task that must be done alone, or in an explanation, which hides nothing.
    pub fn has_no_hints(&self) -> bool {
        matches!(self.task, Some(Task::Puzzle { set: true, .. } | Task::Why { .. }))
            || self.goal() == Some(Goal::WinAlone)
            || self.problem().is_some()
    }

    /// The origin and the landing square, once the step is made.
    pub(crate) fn step(&self) -> Option<(Square, Square)> {
        let half = self.half?;
        Some((half.from, half.to?))
    }

    pub(crate) fn drop_half_move(&mut self) {
        self.half = None;
        self.attempt = None;
    }
}
