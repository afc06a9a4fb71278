//! How much of its clock the engine gives to a move.

use std::time::Duration;

use amazons_rules::{Clock, Position};

/// A side makes about one move for this many live squares before the rest of the game is counting.
const LIVE_SQUARES_PER_MOVE: u32 = 4;
/// The clock is shared out among this many moves more than that.
const SPARE_MOVES: u32 = 2;

/// An even share of the time and the increment, but never more than half of what is left.
///
/// `moves_to_go` is the number of moves until the clock is filled again, if it will be.
pub fn time_for_move(clock: Clock, position: &Position, moves_to_go: Option<u64>) -> Duration {
    let expected_moves = position.live().len() as u32 / LIVE_SQUARES_PER_MOVE + SPARE_MOVES;
    let moves = moves_to_go.map_or(expected_moves, |moves| moves.clamp(1, expected_moves.into()) as u32);
    (clock.left / moves).saturating_add(clock.control.increment).min(clock.left / 2)
}
