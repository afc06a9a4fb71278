//! Reviews, explanations, lessons and puzzles, as data. The `words` crate puts them into sentences.

mod areas;
mod assessment;
mod count;
mod habits;
mod ideas;
mod judge;
mod lead;
mod lessons;
mod plans;
mod puzzles;
mod rating;
mod review;
mod size;
mod strategy;
mod why;

pub use amazons_solver::MoveCount;
pub use areas::WalledArea;
pub use assessment::{Assessment, Candidate, Deepening};
pub use count::{Filling, first_to_run_out, moves_left, room};
pub use habits::{Habits, Losses};
pub use ideas::{Claim, Idea, PlainEnd, Point, Shading, achievement, doors, heart_of, point_for, way_between};
pub use judge::{Cost, Judgement, Verdict, judge};
pub use lessons::{Choice, Distances, Finding, Goal, Handout, Lesson, MEETINGS, Region, Solved, lessons};
pub use plans::{Leaflet, Plan, Timetable, plans};
pub use puzzles::{
    Exercise, GRADES, MAX_PUZZLES, MissedWin, Puzzle, Selection, Theme, Unfit, is_demanding, library_line, missed_wins,
    puzzles, puzzles_of_game,
};
pub use rating::{Rating, TOP_LEVEL};
pub use review::{DecidedEnd, Decision, REVIEW_NODES, Review};
pub use size::is_small;
pub use strategy::{Illustration, Strategy, strategy};
pub use why::{
    Role, Slide, Variation, Why, Win, best_win, idea_of_win, is_explicable, merit_of_choice, next_move, why, why_best,
    why_won,
};
