//! Puzzles from plausible games. Those of large boards are in `large`, and a player's own in `mistakes`.
//!
//! On the paper board, `games` plays the games, `grading` says which of their positions are puzzles and of what kind, and `series`
//! picks a varied run of them for each grade.
//!
//! Only the rules, the tables and whole numbers decide anything there, never the engine's weights, so that a seed
//! gives the same puzzles on every machine and in every release.

mod daily;
mod exercise;
mod games;
mod grading;
mod large;
mod mistakes;
mod phase;
mod practice;
mod puzzle;
mod selection;
mod series;
mod theme;

use std::ops::RangeInclusive;

pub use daily::daily_puzzles;
pub use exercise::{Exercise, Unfit, is_demanding};
pub use large::{
    estimated::estimated_puzzle,
    library::{find as find_puzzle, library_line},
    puzzles_of_game,
};
pub use mistakes::{MissedWin, missed_wins};
pub use phase::Phase;
pub use practice::{Attempt, Practice};
pub use puzzle::Puzzle;
pub use selection::Selection;
pub use theme::Theme;

/// From "trap in one move" to a quiet only move.
pub const GRADES: RangeInclusive<u8> = theme::grade::TRAP..=theme::grade::ONLY_MOVE;
/// The most puzzles in one set.
pub const MAX_PUZZLES: usize = 1000;

/// `count` puzzles, at most [`MAX_PUZZLES`]: all of one of the [`GRADES`], or else rising evenly through them.
pub fn puzzles(seed: u64, count: usize, grade: Option<u8>) -> impl Iterator<Item = Puzzle> {
    Selection { grade, ..Selection::new(seed, count) }.puzzles()
}
