//! What the clocks beside the board show.

use std::time::Duration;

use amazons_app::Session;
use amazons_rules::{BySide, Side};
use serde::Serialize;

/// The clocks as they stand.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Clocks {
    /// The milliseconds that each side had when this turn began.
    left: BySide<u64>,
    /// The side that the time of this turn is charged to.
    mover: Option<Side>,
    running: bool,
}

impl Clocks {
    pub fn new(session: &Session) -> Option<Clocks> {
        let left = session.game().played.clocks()?.map(|clock| milliseconds(clock.left));
        Some(Clocks { left, mover: session.side_to_charge(), running: session.side_on_the_clock().is_some() })
    }
}

/// The times at the position on the board, or where its line left the game, unless the clocks as they stand are meant.
pub fn past_times(session: &Session) -> Option<BySide<Option<u64>>> {
    let game = &session.game().played;
    let is_being_played = session.is_playing() && game.outcome().is_none();
    let is_past = match game.clocks() {
        Some(_) => !is_being_played && !session.is_at_end(),
        // A record may have the times of its moves, and no more.
        None => !is_being_played && game.times().iter().any(Option::is_some),
    };
    let ply = game.line().shared_length(session.moves());
    is_past.then(|| BySide::from_fn(|side| game.time_at(ply, side).map(milliseconds)))
}

pub fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
