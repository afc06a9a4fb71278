//! The sums of opponents' points. In a Swiss, rounds that were not played count as FIDE's tie-break regulations say.

use std::fmt;

use crate::{Player, Round, points::Points};

/// A number of points that may end in a half. It holds twice that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Halves(pub u32);

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0 / 2, if self.0 % 2 == 1 { "½" } else { "" })
    }
}

/// A round that a player has sat out.
pub(crate) struct Unplayed {
    /// The games that others had in it.
    pub games: u32,
    /// Whether it was a bye, which scores, and not an absence.
    pub is_bye: bool,
}

/// What each player's points are worth to an opponent, and what stands in for a round with no opponent.
pub(crate) struct Worth<'a> {
    points: &'a Points,
    /// Each finished round of a Swiss, with the games that a player had in it.
    rounds: Vec<(&'a Round, u32)>,
}

impl<'a> Worth<'a> {
    pub fn new(points: &'a Points, swiss_rounds: impl Iterator<Item = &'a Round>) -> Worth<'a> {
        Worth { points, rounds: swiss_rounds.map(|round| (round, round.games_each())).collect() }
    }

    /// For someone who has left, each game since then counts as a draw.
    pub fn as_opponent(&self, player: Player) -> u32 {
        let since_leaving = self.rounds.iter().rev().take_while(|(round, _)| !round.includes(player));
        2 * self.points.of(player) + since_leaving.map(|(_, games)| games).sum::<u32>()
    }

    /// An imaginary opponent has the player's own points, but no more than half of those on offer.
    pub fn of_dummy(&self, player: Player) -> u32 {
        (2 * self.points.of(player)).min(self.rounds.iter().map(|(_, games)| games).sum())
    }

    pub fn unplayed(&self, player: Player) -> impl Iterator<Item = Unplayed> {
        let sat_out = self.rounds.iter().filter(move |(round, _)| round.games_of(player) == 0);
        sat_out.map(move |&(round, games)| Unplayed { games, is_bye: round.byes.contains(&player) })
    }
}
