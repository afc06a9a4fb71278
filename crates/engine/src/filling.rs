//! Moves in a side's own territory, where counting beats searching.

use amazons_rules::{Move, Position, Squares};
use amazons_solver::Territory;

use crate::{Chance, Line, Outlook};

/// The positions that counting one side's territory may look at: a few milliseconds.
const WORK: u64 = 1000;

/// The move and the result, once the sides are walled off.
pub fn walled_off(position: &Position) -> Option<Line> {
    let (both, mover) = (Territory::of_walled_off(position, WORK)?, position.turn());
    let (own, other) = (both[mover as usize], both[!mover as usize].moves);
    let outlook = if own.moves.at_least > other.at_most {
        Outlook::Proven(mover)
    } else if own.moves.at_most <= other.at_least {
        Outlook::Proven(!mover)
    } else {
        Outlook::Estimate(Chance::new(mover, own.moves.at_least as f32 - other.at_least as f32 - 0.5))
    };
    Some(Line { moves: own.first.into_iter().collect(), outlook })
}

/// `mv`, or a thriftier move if it is made in an area that no enemy shares and wastes some of it.
pub fn without_waste(position: &Position, mv: Move) -> Move {
    let (own, enemies) = (position.amazons(position.turn()), position.amazons(!position.turn()));
    let area = Squares::from(mv.from).flood(position.empty() | own | enemies);
    if !(area & enemies).is_empty() {
        return mv;
    }
    let count =
        |position: &Position| Territory::count(area & position.amazons(position.turn()), position.empty(), WORK);
    let (before, after) = (count(position), count(&position.play_unchecked(mv).with_turn(position.turn())));
    before.first.filter(|_| 1 + after.moves.at_most < before.moves.at_least).unwrap_or(mv)
}
