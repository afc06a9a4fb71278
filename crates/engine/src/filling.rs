//! Moves in a side's own territory, where counting beats searching.

use amazons_rules::{BySide, Move, Position, Squares};
use amazons_solver::Territory;

use crate::analysis::{Chance, Line, Outlook};

/// The positions that counting one side's territory may look at: a few milliseconds.
const COUNTING_WORK: u64 = 1000;

/// What it costs to be the side to move, in moves: with equal counts, it is the first to run out.
const COST_OF_MOVING: f32 = 0.5;

/// The same inside a search, where it is asked at every node.
const QUICK_COUNTING_WORK: u64 = 30;
/// What that costs, in static evaluations.
const QUICK_COUNT_COST: u64 = 100;

/// The result, if the sides are walled off, by a quick count. Adds its cost to `work`.
pub fn outlook_if_walled_off(position: &Position, work: &mut u64) -> Option<Outlook> {
    let line = walled_off_within(position, QUICK_COUNTING_WORK)?;
    *work += QUICK_COUNT_COST;
    Some(line.outlook)
}

/// The move and the result, once the sides are walled off.
pub fn walled_off(position: &Position) -> Option<Line> {
    walled_off_within(position, COUNTING_WORK)
}

/// The lead of the side to move, once the game is over or the sides are walled off.
pub fn counted_lead(position: &Position) -> Option<f32> {
    let moves = |side| Territory::count(position.amazons(side), position.empty(), COUNTING_WORK).moves.at_least as f32;
    let mover = position.turn();
    is_settled(position).then(|| moves(mover) - moves(!mover) - COST_OF_MOVING)
}

/// Whether the game is over, or is only a matter of filling territories.
pub fn is_settled(position: &Position) -> bool {
    position.winner().is_some() || Territory::of_walled_off(position, 0).is_some()
}

fn walled_off_within(position: &Position, work: u64) -> Option<Line> {
    let territories = BySide::from(Territory::of_walled_off(position, work)?);
    let mover = position.turn();
    let own = territories[mover].moves;
    let other = territories[!mover].moves;
    let outlook = if own.at_least > other.at_most {
        Outlook::Proven(mover)
    } else if own.at_most <= other.at_least {
        Outlook::Proven(!mover)
    } else {
        // The counts overlap. The lead in moves that are certain serves as the log-odds.
        let lead = own.at_least as f32 - other.at_least as f32 - COST_OF_MOVING;
        Outlook::Estimate(Chance::new(mover, lead))
    };
    Some(Line { moves: territories[mover].first.into_iter().collect(), outlook })
}

/// `mv`, or a better move in the same area if no enemy shares that area and `mv` is proven to waste some of it.
pub fn without_waste(position: &Position, mv: Move) -> Move {
    let mover = position.turn();
    let enemies = position.amazons(!mover);
    let area = Squares::from(mv.from).flood(position.empty() | position.amazons(mover) | enemies);
    if !(area & enemies).is_empty() {
        return mv;
    }
    let count = |position: &Position| Territory::count(area & position.amazons(mover), position.empty(), COUNTING_WORK);
    let before = count(position);
    let after = count(&position.play_unchecked(mv));
    let is_wasteful = 1 + after.moves.at_most < before.moves.at_least;
    if is_wasteful { before.first.unwrap_or(mv) } else { mv }
}
