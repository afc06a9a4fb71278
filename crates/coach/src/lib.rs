//! Reviews, explanations, lessons and puzzles, as data. The `words` crate puts them into sentences.

mod judge;
mod lessons;
mod plans;
mod puzzles;
mod reason;
mod review;
mod why;

pub use amazons_solver::MoveCount;
pub use judge::{Judgement, Verdict, judge};
pub use lessons::{Goal, Lesson, lessons};
pub use plans::{Plan, Timetable, plans};
pub use puzzles::{Exercise, GRADES, MAX_PUZZLES, Puzzle, Selection, Theme, Unfit, puzzles};
pub use reason::{Reason, first_to_run_out, moves_left};
pub use review::{Decision, REVIEW_NODES, Review};
pub use why::{Gain, PlainEnd, Variation, Why, cut_off, next_move, way_between, why, why_won};
