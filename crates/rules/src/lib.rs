//! The rules of the Game of the Amazons, on any board up to 11×11 with any number of amazons.
//!
//! ```
//! use amazons_rules::{IllegalMove, Position};
//!
//! let start = Position::paper();
//! assert_eq!(start.move_count(), 135);
//!
//! let next = start.play("a1-b2/b1".parse()?)?;
//! assert_eq!(next.to_string(), "4q/5/5/1Q3/1*3 b - - 1 1");
//!
//! let refusal = next.play("e5-a1/a2".parse()?).unwrap_err();
//! assert!(matches!(refusal, IllegalMove::AmazonInTheWay { square, .. } if square.to_string() == "b2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod by_side;
mod clock;
mod fen;
mod game_id;
mod legality;
mod line;
mod moves;
mod outcome;
mod perft;
mod played_game;
mod position;
mod preset;
#[cfg(feature = "serde")]
mod serial;
mod side;
mod size;
mod square;
mod squares;
mod start;

pub use by_side::BySide;
pub use clock::{Clock, ClockTerms, TimeControl, from_seconds, seconds};
pub use fen::FenError;
pub use game_id::GameId;
pub use legality::{IllegalMove, Part};
pub use line::Line;
pub use moves::Move;
pub use outcome::{Ending, Outcome};
pub use played_game::PlayedGame;
pub use position::{Position, Setup, SetupError};
pub use preset::Preset;
pub use side::Side;
pub use size::{Size, SizeError, Symmetry};
pub use square::{NotationError, Square};
pub use squares::{Direction, Squares};
