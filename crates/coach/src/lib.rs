//! Reviews, explanations, lessons and puzzles, as data. The `words` crate puts them into sentences.

mod areas;
mod assessment;
mod habits;
mod judge;
mod lead;
mod lessons;
mod plans;
mod puzzles;
mod rating;
mod reason;
mod review;
mod size;
mod why;

pub use amazons_solver::MoveCount;
pub use areas::WalledArea;
pub use assessment::{Assessment, Candidate, Deepening};
pub use habits::{Habits, Losses};
pub use judge::{Cost, Judgement, Verdict, judge};
pub use lessons::{Distances, Goal, Lesson, lessons};
pub use plans::{Plan, Timetable, plans};
pub use puzzles::{
    Exercise, GRADES, MAX_PUZZLES, MissedWin, Puzzle, Selection, Theme, Unfit, is_demanding, library_line, missed_wins,
    puzzles, puzzles_of_game,
};
pub use rating::{Rating, TOP_LEVEL};
pub use reason::{Reason, first_to_run_out, moves_left, room};
pub use review::{DecidedEnd, Decision, REVIEW_NODES, Review};
pub use size::is_small;
pub use why::{Gain, PlainEnd, Variation, Why, cut_off, is_explicable, next_move, way_between, why, why_won};
