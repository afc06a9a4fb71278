//! How much of the time for a move goes to the search.

use std::time::Duration;

/// One part in this many of the time is kept back, to end the search and to write the answer.
const RESERVE_DIVISOR: u32 = 20;
/// More than this is never kept back.
const MAX_RESERVE: Duration = Duration::from_millis(30);

/// How long to search so that the answer is out within `allowed`.
pub fn thinking_time(allowed: Duration) -> Duration {
    let reserve = (allowed / RESERVE_DIVISOR).min(MAX_RESERVE);
    allowed - reserve
}
