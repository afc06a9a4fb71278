//! What the commands that run other programs share.

mod bots;
mod faults;
mod game_report;
mod terms;

pub use bots::{Bots, Who};
pub use faults::{explain_forfeit, explain_unfit};
pub use game_report::GameReport;
pub use terms::{Terms, Times, clock, lenient_control, usual_board};
