//! The lead in moves that a line of play promises.

use amazons_engine::{Engine, Line, Outlook};
use amazons_rules::{Position, Side};

use crate::count::moves_left;

/// The later moves of a line were searched too little to go by.
const TRUSTED_MOVES: usize = 4;
/// The network's lead swings toward whoever moved last, so it is averaged over one position with each side to move.
const AVERAGED_POSITIONS: usize = 2;
/// The lead of a side that wins by the turn alone.
const NARROWEST_WIN: f32 = 0.5;

/// White's lead after a line from `position`. It never favours the side that the line's outlook is against.
pub fn white_lead(engine: &Engine, position: &Position, line: &Line) -> f32 {
    let mut positions = vec![*position];
    for &mv in line.moves.iter().take(TRUSTED_MOVES) {
        positions.push(positions[positions.len() - 1].play_unchecked(mv));
    }
    let reached = if line.moves.is_empty() { &positions[..] } else { &positions[1..] };
    // Behind a wall the lead is counted, and what a lost side wastes there is no part of it.
    let last = match reached.iter().find(|position| moves_left(position).is_some()) {
        Some(walled_off) => std::slice::from_ref(walled_off),
        None => &reached[reached.len().saturating_sub(AVERAGED_POSITIONS)..],
    };
    let total: f32 = last.iter().map(|position| engine.forecast(position).lead(Side::White)).sum();
    let lead = total / last.len() as f32;
    match line.outlook {
        Outlook::Proven(Side::White) => lead.max(NARROWEST_WIN),
        Outlook::Proven(Side::Black) => lead.min(-NARROWEST_WIN),
        Outlook::Estimate(chance) if chance.log_odds(Side::White) * lead < 0.0 => 0.0,
        Outlook::Estimate(_) => lead,
    }
}
