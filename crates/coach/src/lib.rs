//! Reviews, reasons, lessons and puzzles, as data. The `words` crate puts them into sentences.

mod judge;
mod lessons;
mod puzzles;
mod reason;
mod review;

pub use amazons_solver::MoveCount;
pub use judge::{Judgement, Verdict, judge};
pub use lessons::{Goal, Lesson, lessons};
pub use puzzles::{GENERATOR_VERSION, GRADES, MAX_PUZZLES, Puzzle, Theme, puzzles};
pub use reason::{Reason, first_to_run_out, moves_left};
pub use review::{Decision, REVIEW_NODES, Review};
