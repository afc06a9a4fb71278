//! The two moves that an explanation sets against each other.

use std::cmp::Reverse;

use amazons_engine::Engine;
use amazons_rules::{Move, Position};

use super::clearest::{clearest_win, plainest_first};
use crate::{
    count::{moves_left, space_lead},
    ideas::{Claim, Point, fault, merit},
};

/// Beyond the tables, so many of the moves that a person would try are put to the solver.
const TRIES: usize = 6;
/// A winning move is set against the first of so many that it has an idea against.
const TEMPTATIONS: usize = 3;

/// The moves in the order in which a child would try them: a wall at once, and then whatever takes most space.
fn most_tempting_first(position: &Position) -> Vec<Move> {
    let is_open = moves_left(position).is_none();
    let mut moves: Vec<Move> = position.moves().collect();
    moves.sort_by_cached_key(|&mv| {
        let after = position.play_unchecked(mv);
        // Nobody is tempted by a wall that leaves them next to nothing.
        let is_fair_wall = |counts: amazons_rules::BySide<amazons_solver::MoveCount>| {
            2 * counts[position.turn()].at_most >= counts[after.turn()].at_most
        };
        let builds_wall = is_open && moves_left(&after).is_some_and(is_fair_wall);
        (!builds_wall, Reverse(space_lead(position, mv)), after.move_count())
    });
    moves
}

/// The few moves that are likeliest to be tried, of those that are proven to lose. No two have the same step.
fn tempting_losses(engine: &mut Engine, position: &Position, nodes: u64) -> Vec<Move> {
    let tries = if engine.oracle().knows(position) { usize::MAX } else { TRIES };
    let moves = most_tempting_first(position).into_iter().take(tries);
    let mut losses: Vec<Move> = Vec::new();
    for mv in moves {
        let is_wanted =
            losses.len() < TEMPTATIONS && losses.iter().all(|other| (other.from, other.to) != (mv.from, mv.to));
        if is_wanted && engine.prove(&position.play_unchecked(mv), nodes) == Some(!position.turn()) {
            losses.push(mv);
        }
    }
    losses
}

/// A winning move, and the losing one that it is set against.
pub struct Win {
    /// The move.
    pub mv: Move,
    /// What it does that the other does not, if any idea fits.
    pub merit: Option<Point>,
    /// The other, unless no move is proven to lose.
    pub tempting: Option<Move>,
}

/// The first of some winning moves that has an idea, or else the very first.
pub fn contrast(engine: &mut Engine, position: &Position, wins: &[Move], nodes: u64) -> Win {
    let mut losses: Vec<Option<Move>> = tempting_losses(engine, position, nodes).into_iter().map(Some).collect();
    losses.resize(losses.len().max(1), None);
    let oracle = engine.oracle();
    let mut explained =
        |tempting, mv| Some(Win { mv, merit: Some(merit(position, mv, tempting, Some(oracle))?), tempting });
    // The centre and a door are a matter of the step, so they show only against another step.
    let other_step = losses.iter().copied().find(|loss| loss.is_some_and(|loss| loss.to != wins[0].to));
    let is_of_the_step =
        |win: &Win| win.merit.is_some_and(|merit| matches!(merit.claim, Claim::TakesCentre | Claim::HoldsDoor));
    let of_the_step = other_step.and_then(|tempting| explained(tempting, wins[0])).filter(is_of_the_step);
    let found =
        of_the_step.or_else(|| losses.iter().find_map(|&tempting| wins.iter().find_map(|&mv| explained(tempting, mv))));
    found.unwrap_or(Win { mv: wins[0], merit: None, tempting: losses[0] })
}

/// The first move of the notebook game that is taught everywhere.
pub fn first_move() -> Move {
    "a1-c3/d4".parse().expect("a move")
}

/// The winning moves that are proven, the clearest first.
pub fn proven_wins(engine: &mut Engine, position: &Position, nodes: u64) -> Vec<Move> {
    let others = plainest_first(position, engine.oracle().winning_moves(position).unwrap_or_default());
    let taught = (*position == Position::paper()).then(first_move);
    taught.into_iter().chain(clearest_win(engine, position, nodes)).chain(others).collect()
}

/// A proven winning move, with its idea. It is the clearest, unless only another has an idea.
pub fn best_win(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Win> {
    let wins = proven_wins(engine, position, nodes);
    (!wins.is_empty()).then(|| contrast(engine, position, &wins, nodes))
}

/// The idea of the engine's choice where nothing is proven: what it does that the likeliest other step does not.
pub fn merit_of_choice(position: &Position, best: Move) -> Option<Point> {
    let other = most_tempting_first(position).into_iter().find(|mv| (mv.from, mv.to) != (best.from, best.to));
    merit(position, best, other, None)
}

/// Why a move that is proven to lose does so.
pub struct Refuted {
    /// The winning move that it is set against.
    pub better: Move,
    pub fault: Option<Point>,
    /// A winning answer, unless none can be proven.
    pub answer: Option<Move>,
}

/// `wins` are winning moves in the order of preference. There is at least one. Where another arrow would have won, the
/// step is not blamed if that can be helped.
pub fn refute(engine: &mut Engine, position: &Position, bad: Move, wins: &[Move], nodes: u64) -> Refuted {
    let answers = proven_wins(engine, &position.play_unchecked(bad), nodes);
    let clearest = answers.first().copied();
    let same_step: Vec<Move> = wins.iter().copied().filter(|mv| (mv.from, mv.to) == (bad.from, bad.to)).collect();
    match fault(position, bad, &same_step, &answers).or_else(|| fault(position, bad, wins, &answers)) {
        Some((point, better)) => Refuted { better, fault: Some(point), answer: point.reply.or(clearest) },
        None => Refuted { better: *same_step.first().unwrap_or(&wins[0]), fault: None, answer: clearest },
    }
}
