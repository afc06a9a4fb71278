//! The kinds of page.

mod board;
mod puzzles;
mod rules;
mod standings;
mod strips;

pub use puzzles::Worksheet;
