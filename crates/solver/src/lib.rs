//! What is proven about positions of the Game of the Amazons. Nothing here is an estimate.

mod opening;
mod oracle;
mod proof;
mod stop;
mod table;
mod territory;

#[doc(hidden)]
pub use opening::generate as generate_opening;
pub use oracle::Oracle;
pub use proof::{MoveOrder, Proof, Prover};
pub use stop::{Stop, Stopwatch};
pub use table::{TooManySquares, Totals, count_wins};
pub use territory::{MoveCount, Territory};
