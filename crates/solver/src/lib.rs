//! What is proven about positions of the Game of the Amazons. Nothing here is an estimate.

mod opening;
mod oracle;
mod table;

#[doc(hidden)]
pub use opening::generate as generate_opening;
pub use oracle::Oracle;
pub use table::{TooManySquares, Totals, count_wins};
