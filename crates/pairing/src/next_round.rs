//! The next round, by any system.

use crate::round::distinct;
use crate::{Player, Round, System, free, round_robin, swiss};

/// Pairs the players `present`, given in seeding order, for the round after `earlier`.
///
/// Returns `None` if fewer than two are present or the system allows no further round. A player listed twice counts
/// once. Unfinished games count as meetings and for colours, but give no points.
pub fn next_round(system: System, present: &[Player], earlier: &[Round]) -> Option<Round> {
    let present = distinct(present);
    if present.len() < 2 {
        return None;
    }
    match system {
        System::Free => Some(free::next_round(&present, earlier)),
        System::RoundRobin => round_robin::next_round(&present, earlier),
        System::Swiss => swiss::next_round(&present, earlier),
    }
}
