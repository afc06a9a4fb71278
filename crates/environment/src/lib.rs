//! The game as a learner sees it: a move is three actions, and a position is planes of bytes.
//!
//! ```
//! use amazons_environment::Batch;
//! use amazons_rules::Position;
//!
//! let mut batch = Batch::new(vec![Position::paper(); 3], 0)?;
//! let actions = batch.random_actions();
//! // The only amazon stands on the first square of the last row.
//! assert_eq!(actions, [20, 20, 20]);
//! assert_eq!(batch.step(&actions)?, [false; 3]);
//! # Ok::<(), amazons_environment::Error>(())
//! ```

mod batch;
mod episode;
mod error;
mod examples;
mod grid;
mod scale;
mod truth;

pub use batch::Batch;
pub use episode::{Episode, PLANES};
pub use error::Error;
pub use examples::Examples;
pub use grid::Grid;
pub use scale::Scale;
pub use truth::Truth;
