//! Berger tables: round-robin schedules made by the circle method.

use std::collections::BTreeSet;

use crate::Player;
use crate::field::Field;

/// The games of one round as ranks, White first.
pub(crate) type Games = Vec<(usize, usize)>;

/// The rounds in which all of `players` meet, without the games of those who are not in `field`.
///
/// Players are seated by their numbers, so that a change of seeding does not upset the schedule.
pub(crate) fn table(players: &BTreeSet<Player>, field: &Field) -> Vec<Games> {
    let ranks: Vec<_> = players.iter().map(|&player| field.rank(player)).collect();
    let as_ranks = |(white, black): (usize, usize)| ranks[white].zip(ranks[black]);
    (0..circle(ranks.len())).map(|pivot| seat_pairs(ranks.len(), pivot).filter_map(as_ranks).collect()).collect()
}

/// The length of the circle, which is odd. The last seat of an even field stands outside it.
fn circle(seats: usize) -> usize {
    (seats - 1) | 1
}

/// Seats equally far from `pivot` meet, and the pivot meets the seat outside the circle or has the bye.
///
/// Each seat is at each distance once ahead of the pivot and once behind it, which balances its colours.
fn seat_pairs(seats: usize, pivot: usize) -> impl Iterator<Item = (usize, usize)> {
    let circle = circle(seats);
    let outside = if pivot.is_multiple_of(2) { (pivot, circle) } else { (circle, pivot) };
    let across = (1..=circle / 2).map(move |distance| {
        let ahead = (pivot + distance) % circle;
        let behind = (pivot + circle - distance) % circle;
        if distance.is_multiple_of(2) { (ahead, behind) } else { (behind, ahead) }
    });
    (seats > circle).then_some(outside).into_iter().chain(across)
}

/// The game of `games` between `a` and `b`, White first.
pub(crate) fn game_between(games: &[(usize, usize)], a: usize, b: usize) -> Option<(usize, usize)> {
    games.iter().copied().find(|&game| game == (a, b) || game == (b, a))
}
