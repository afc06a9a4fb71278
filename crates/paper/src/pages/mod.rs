//! The kinds of page.

mod board;
mod diploma;
mod handout;
mod key;
mod plan;
mod puzzles;
mod rules;
mod strategy;
mod strips;
mod table;

pub use diploma::Diploma;
pub use key::Reason;
pub use puzzles::Worksheet;
pub use table::Table;
