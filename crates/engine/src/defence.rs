//! The defence of a lost position with one amazon each: toward where a person's natural move loses.
//!
//! Against best play all defences are alike. So it looks ahead for the best chance that a person goes wrong who finds
//! moves by counting the squares that each side reaches first. It also likes to leave few winning answers, and to keep
//! the game close.

use std::cmp::Reverse;

use amazons_rules::{Move, Position, Side, Squares};
use amazons_solver::Oracle;

use crate::{
    analysis::Chance,
    eval::{Evaluator, ScoredMove},
    weights::Weights,
};

/// How likely the opponent is to be of each kind.
#[derive(Clone, Copy)]
struct Kinds {
    /// Takes the greediest move.
    greedy: f32,
    /// Leaves no winning wall, and counts again after the answer.
    careful: f32,
    /// Takes any move that looks good.
    casual: f32,
}

const PEOPLE: Kinds = Kinds { greedy: 0.25, careful: 0.6, casual: 0.15 };
/// The careful one compares so many of the greediest moves, and the casual one takes any of so many.
const COMPARED: usize = 3;
const GOOD_LOOKING: usize = 8;
/// The defences that are weighed now, and at a later turn.
const DEFENCES: usize = 32;
const LATER_DEFENCES: usize = 4;
/// The most turns of the opponent that it imagines in a row.
const MOST_TURNS: usize = 3;
/// A mistake that is one turn further off counts for this much, since the opponent may think otherwise.
const PATIENCE: f32 = 0.9;
/// Beside a trap, it counts that none of so many answers, taken at random, keeps the win,
const ANSWERS_NOTICED: usize = 4;
const OVERSIGHT_WEIGHT: f32 = 0.5;
/// and that the game looks close, which leaves room for traps further off than it can see.
const CLOSENESS_WEIGHT: f32 = 0.5;
/// A defence that is this near to the best will do, so that games differ.
const VARIETY: f32 = 0.8;
/// For its first move so many will do, since a person soon learns the answers to one or two.
const FIRST_DEFENCES: usize = 8;

/// The defences to choose from, if the oracle knows that the side to move loses and no wall stands yet.
pub(crate) fn troublesome_moves(oracle: &mut Oracle, position: &Position) -> Option<Vec<Move>> {
    oracle.winner(position).filter(|&winner| winner != position.turn() && !is_walled_off(position))?;
    let turns = (oracle.horizon(position) / 2).min(MOST_TURNS);
    let defences = best_looking(position, DEFENCES).into_iter();
    let mut hopes: Vec<_> = defences.map(|defence| (defence.mv, hope(oracle, position, defence, turns))).collect();
    hopes.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let &(_, best) = hopes.first()?;
    let good = hopes.iter().filter(|&&(_, hope)| hope >= VARIETY * best).count();
    let is_first_move = position.arrows().len() < Side::BOTH.len();
    hopes.truncate(if is_first_move { good.max(FIRST_DEFENCES) } else { good });
    Some(hopes.into_iter().map(|(mv, _)| mv).collect())
}

/// The `count` moves that the static evaluation likes best.
fn best_looking(position: &Position, count: usize) -> Vec<ScoredMove> {
    let mut scored: Vec<ScoredMove> = position.moves().map(ScoredMove::new).collect();
    Evaluator::new(Weights::shipped().evaluation()).score(position, &mut scored);
    scored.sort_by(ScoredMove::best_first);
    scored.truncate(count);
    scored
}

/// How promising a defence is.
fn hope(oracle: &mut Oracle, position: &Position, defence: ScoredMove, turns: usize) -> f32 {
    let after = position.play_unchecked(defence.mv);
    let winning_share = oracle.winning_moves(&after).map_or(0, |wins| wins.len()) as f32 / after.move_count() as f32;
    let overlooked = std::iter::repeat_n(1.0 - winning_share, ANSWERS_NOTICED).product::<f32>();
    let closeness = Chance::new(position.turn(), defence.log_odds).of(position.turn());
    chance_of_mistake(oracle, &after, PEOPLE, turns) + OVERSIGHT_WEIGHT * overlooked + CLOSENESS_WEIGHT * closeness
}

/// The chance that the winner, who is to move, is of one of these kinds and throws the win away within `turns`.
fn chance_of_mistake(oracle: &mut Oracle, position: &Position, kinds: Kinds, turns: usize) -> f32 {
    if turns == 0 {
        return 0.0;
    }
    let mut chance = 0.0;
    for (after, players) in natural_moves(position, kinds) {
        if oracle.winner(&after) != Some(position.turn()) {
            chance += players.greedy + players.careful + players.casual;
        } else if turns > 1 && players.greedy + players.careful > 0.0 {
            let defended = best_looking(&after, LATER_DEFENCES).into_iter().map(|next| after.play_unchecked(next.mv));
            let chances = defended.map(|defended| chance_of_mistake(oracle, &defended, players, turns - 1));
            chance += PATIENCE * chances.fold(0.0, f32::max);
        }
    }
    chance
}

/// Where a person's move may lead, and how likely it is that each kind is there and makes it.
fn natural_moves(position: &Position, kinds: Kinds) -> Vec<(Position, Kinds)> {
    let mut after_each: Vec<Position> = afters(position).collect();
    if is_walled_off(position) || after_each.iter().any(|after| after.winner().is_some()) {
        return Vec::new();
    }
    after_each.sort_by_cached_key(|after| Reverse(greed(after)));
    let greediest = after_each.iter().take_while(|after| greed(after) == greed(&after_each[0])).count();
    let good_looking = GOOD_LOOKING.min(after_each.len());
    let checked = if kinds.careful > 0.0 { careful_choices(&after_each) } else { Vec::new() };
    let share = |is_chosen: bool, kind: f32, choices: usize| if is_chosen { kind / choices as f32 } else { 0.0 };
    let natural = |(index, after): (usize, Position)| {
        let greedy = share(index < greediest, kinds.greedy, greediest);
        let casual = share(index < good_looking, kinds.casual, good_looking);
        let careful = share(checked.contains(&after), kinds.careful, checked.len());
        (greedy + careful + casual > 0.0).then_some((after, Kinds { greedy, careful, casual }))
    };
    after_each.into_iter().enumerate().filter_map(natural).collect()
}

/// The moves that the careful one likes equally. `after_each` has the position after each move, the greediest first.
fn careful_choices(after_each: &[Position]) -> Vec<Position> {
    if let Some(&win) = after_each.iter().find(|after| is_plain_win(after)) {
        return vec![win];
    }
    let is_safe = |after: &&Position| !is_walled_off(after) && !afters(after).any(|next| is_plain_win(&next));
    let with_threat = |after: &Position| (*after, afters(after).map(|answered| lead(&answered)).max());
    let compared: Vec<_> = after_each.iter().filter(is_safe).take(COMPARED).map(with_threat).collect();
    let least = compared.iter().map(|&(_, threat)| threat).min();
    compared.into_iter().filter(|&(_, threat)| Some(threat) == least).map(|(after, _)| after).collect()
}

fn afters(position: &Position) -> impl Iterator<Item = Position> {
    position.moves().map(|mv| position.play_unchecked(mv))
}

fn is_walled_off(position: &Position) -> bool {
    (position.amazons(Side::White).flood(position.empty()).grown() & position.amazons(Side::Black)).is_empty()
}

/// The side that has just moved has shut the other in, or has the larger room behind a wall.
fn is_plain_win(after: &Position) -> bool {
    after.winner().is_some() || (is_walled_off(after) && lead(after) >= 0)
}

/// Greater is greedier: the lead, and then the fewest steps for the other side.
fn greed(after: &Position) -> (isize, Reverse<usize>) {
    (lead(after), Reverse(after.amazons(after.turn()).queen_reach(after.empty()).len()))
}

/// How many more squares the side that has just moved reaches first.
fn lead(after: &Position) -> isize {
    let squares = after.first_to_reach().map(Squares::len);
    squares[!after.turn() as usize] as isize - squares[after.turn() as usize] as isize
}
