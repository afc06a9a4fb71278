//! Engine protocols, from both ends, and matches between programs.

mod botzone;
mod clock;
mod contestant;
mod process;
mod referee;
mod score;
mod seat;
mod text;
mod uci;

pub use botzone::serve as serve_botzone;
pub use contestant::{Contestant, ContestantError};
pub use referee::{Finished, Forfeit, Match, MatchError};
pub use score::{Score, Sprt, Verdict};
pub use seat::{Control, Fault};
pub use uci::serve as serve_uci;
