//! What the commands that run other programs share.

mod bots;
mod faults;
mod terms;

pub use bots::{Bots, Who};
pub use faults::explain_unfit;
pub use terms::{Sandbox, Terms, Times, clock, lenient_control, usual_board};
