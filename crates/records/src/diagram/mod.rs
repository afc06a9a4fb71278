//! Boards drawn in text.

mod line;
mod read;
mod write;

pub(crate) use read::read;
pub use write::{DiagramStyle, Letters, draw_diagram, write_diagram};
