//! Engine protocols, from both ends, and matches and tournaments between programs.

mod botzone;
mod check;
mod contestant;
mod deadlines;
mod openings;
mod process;
mod ratings;
mod referee;
mod schedule;
mod score;
mod seat;
mod text;
mod uci;

pub use botzone::serve as serve_botzone;
pub use check::{Grade, Topic, check_bot};
pub use contestant::{Contestant, ContestantError};
pub use deadlines::Control;
pub use openings::Openings;
pub use ratings::{Encounter, Rating, fit_ratings};
pub use referee::{End, Finished, Fixture, Forfeit, Opponent, Referee, Unfit};
pub use schedule::{Format, Meeting, Played, Schedule, SwissRound};
pub use score::{Score, Sprt, Verdict};
pub use seat::{Fault, Reply, Unfitness};
pub use uci::serve as serve_uci;
