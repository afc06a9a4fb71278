//! SGF, in the dialects of the specification, Quarry, PlayStrategy, Little Golem and the KataGo forks.

mod dialect;
mod points;
mod problems;
mod read;
mod start;
mod syntax;
mod write;

pub(crate) use read::read;
pub(crate) use syntax::is_sgf;
pub use write::write_sgf;
