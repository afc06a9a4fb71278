//! How far a game has come, and how much a lead then counts.

use amazons_rules::{BySide, Position};

/// The ending begins when both sides can reach only this part of the board, and is in full swing at the second.
const OPEN_SHARE: f32 = 0.5;
const CLOSED_SHARE: f32 = 0.3;
/// What the log-odds of a search are then multiplied by. It is fitted to proofs: see "Reviews" in `docs/figures.md`.
const ENDING_SURENESS: f32 = 2.1;

/// The empty squares that both sides can reach.
pub fn shared_squares(position: &Position) -> usize {
    let reach = BySide::from_fn(|side| position.amazons(side).flood(position.empty()));
    (reach.white & reach.black).len()
}

/// Whether the ending has yet to begin.
pub fn is_open(position: &Position) -> bool {
    shared_part(position) > OPEN_SHARE
}

fn shared_part(position: &Position) -> f32 {
    shared_squares(position) as f32 / position.size().area() as f32
}

/// The log-odds of a search, as they hold for best play. The networks learn from games in which a side now and then
/// throws a won ending away, so they are too modest there.
pub fn calibrated(position: &Position, log_odds: f32) -> f32 {
    let progress = ((OPEN_SHARE - shared_part(position)) / (OPEN_SHARE - CLOSED_SHARE)).clamp(0.0, 1.0);
    log_odds * (1.0 + progress * (ENDING_SURENESS - 1.0))
}
