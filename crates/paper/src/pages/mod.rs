//! The kinds of page.

mod board;
mod key;
mod plan;
mod puzzles;
mod rules;
mod standings;
mod strategy;
mod strips;

pub use puzzles::Worksheet;
