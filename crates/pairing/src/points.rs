//! The points for wins and byes.

use std::collections::BTreeMap;

use crate::round::games;
use crate::{Pairing, Player, Round, System};

/// The points of everyone who has any.
#[derive(Default)]
pub(crate) struct Points(BTreeMap<Player, u32>);

impl Points {
    /// `with_byes` are the rounds whose byes score.
    pub fn new<'a>(rounds: &[Round], with_byes: impl Iterator<Item = &'a Round>) -> Points {
        let mut points = Points::default();
        results(rounds).for_each(|(winner, _)| points.award(winner, 1));
        for round in with_byes.filter(|round| !round.byes.is_empty()) {
            round.byes.iter().for_each(|&player| points.award(player, round.games_each()));
        }
        points
    }

    pub fn of(&self, player: Player) -> u32 {
        self.0.get(&player).copied().unwrap_or(0)
    }

    pub fn award(&mut self, player: Player, points: u32) {
        *self.0.entry(player).or_default() += points;
    }
}

/// The winner and the loser of each finished game.
pub(crate) fn results(rounds: &[Round]) -> impl Iterator<Item = (Player, Player)> {
    games(rounds).filter_map(Pairing::winner_and_loser)
}

/// The rounds in which a bye scores. Until a round is over, its bye must not lead those who are still playing.
pub(crate) fn finished_swiss_rounds(system: System, rounds: &[Round]) -> impl Iterator<Item = &Round> {
    let is_over = |round: &&Round| round.pairings.iter().all(|game| game.winner.is_some());
    rounds.iter().filter(move |_| system == System::Swiss).filter(is_over)
}
