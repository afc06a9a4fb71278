//! Reviews, explanations, lessons and puzzles, as data. The `words` crate puts them into sentences.

mod areas;
mod assessment;
mod count;
mod effect;
mod habits;
mod ideas;
mod judge;
mod lead;
mod lessons;
mod model_games;
mod opening;
mod plans;
mod puzzles;
mod rating;
mod reaction;
mod review;
mod size;
mod sketch;
mod strategy;
mod summary;
mod why;

pub use amazons_solver::MoveCount;
pub use areas::WalledArea;
pub use assessment::{Assessment, Candidate, Deepening};
pub use count::{Filling, first_to_run_out, moves_left, room};
pub use effect::Effect;
pub use habits::{Habits, Losses};
pub use ideas::{Claim, Idea, PlainEnd, Point, Shading, achievement, doors, heart_of, point_for, way_between};
pub use judge::{Cost, Judgement, Verdict, judge, judge_beside};
pub use lessons::{
    CHAPTERS, Chapter, Choice, Distances, Finding, Goal, Handout, Lesson, MEETINGS, Region, Solved, lessons,
};
pub use model_games::{Annotation, ModelGame, model_games};
pub use opening::{Evidence, OPENING_MOVES, Principle, opening_advice};
pub use plans::{Leaflet, Plan, Timetable, plans};
pub use puzzles::{
    Attempt, Exercise, GRADES, MAX_PUZZLES, MissedWin, Phase, Practice, Puzzle, Selection, Theme, Unfit, daily_puzzles,
    estimated_puzzle, find_puzzle, is_demanding, library_line, missed_wins, puzzles, puzzles_of_game,
};
pub use rating::{Rating, TOP_LEVEL};
pub use reaction::Reaction;
pub use review::{DecidedEnd, Decision, REVIEW_NODES, Review};
pub use size::is_small;
pub use sketch::Sketch;
pub use strategy::{Illustration, Strategy, strategy};
pub use summary::Summary;
pub use why::{
    Role, Slide, Variation, Why, Win, best_win, idea_of_win, is_explicable, merit_of_choice, next_move,
    slides_of_estimate, why, why_best, why_won,
};
