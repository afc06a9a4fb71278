//! Diagrams, move lists, FEN and SGF for the Game of the Amazons, as people type and save them.
//!
//! [`read`] detects the encoding and the format. What it has to assume, it reports as a [`Note`];
//! what it cannot be sure of is an error, never a guess.
//!
//! ```
//! use amazons_records::{ReadOptions, read, write_moves, write_sgf};
//!
//! let reading = read("Our first game\n1. A1 → B2 × B1\n2. D4 E4".as_bytes(), &ReadOptions::default())?;
//! let game = reading.records[0].main_line();
//! assert_eq!(write_moves(&game), "1. a1-b2/b1 e5-d4/e4\n");
//! assert!(write_sgf(&reading.records[0]).contains(";W[aebdbe]"));
//! # Ok::<(), amazons_records::ReadError>(())
//! ```

mod botzone;
mod characters;
mod diagram;
mod encoding;
mod error;
mod escape;
mod link;
mod list;
mod outcome;
mod played;
mod reader;
mod reading;
mod record;
mod sgf;
mod text;
mod tokens;
mod typed;
mod vocabulary;
mod word;

pub use diagram::{DiagramStyle, Letters, draw_diagram, miniature, usual_turn, write_diagram};
pub use encoding::{Encoding, decode};
pub use error::{LinkError, MoveFault, Note, Problem, ReadError};
pub use link::Link;
pub use list::write_moves;
pub use played::{read_clocks, write_clocks};
pub use reader::{read, read_within};
pub use reading::{Extent, MAX_BYTES, MAX_DEPTH, MAX_NODES, MAX_RECORDS, ReadOptions, Reading};
pub use record::{NodeId, Record, joined_comments};
pub use sgf::write_sgf;
pub use typed::read_typed;
pub use word::{Typed, amazon_landing_on};
