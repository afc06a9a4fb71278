//! The record of a tournament.

use std::collections::BTreeSet;

use amazons_rules::Side;

/// A player's number, chosen by the caller.
pub type Player = u32;

/// One game of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Who plays White.
    pub white: Player,
    /// Who plays Black.
    pub black: Player,
    /// The side that won, or `None` while the game is not finished. There are no draws.
    pub winner: Option<Side>,
}

impl Pairing {
    pub(crate) fn new(white: Player, black: Player) -> Pairing {
        Pairing { white, black, winner: None }
    }

    pub(crate) fn winner_and_loser(self) -> Option<(Player, Player)> {
        match self.winner? {
            Side::White => Some((self.white, self.black)),
            Side::Black => Some((self.black, self.white)),
        }
    }
}

/// The games that are played at the same time, and who sits out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The games, first board first. A pair may have several.
    pub pairings: Vec<Pairing>,
    /// The players who are present but have no opponent.
    pub byes: Vec<Player>,
}

impl Round {
    pub(crate) fn games_of(&self, player: Player) -> u32 {
        self.pairings.iter().filter(|game| game.white == player || game.black == player).count() as u32
    }

    /// The most that anyone has in it: two, where each pair plays with both colours.
    pub(crate) fn games_each(&self) -> u32 {
        self.pairings.iter().map(|game| self.games_of(game.white)).max().unwrap_or(1)
    }

    pub(crate) fn includes(&self, player: Player) -> bool {
        self.games_of(player) > 0 || self.byes.contains(&player)
    }
}

/// Every game of `rounds`, oldest first.
pub(crate) fn games(rounds: &[Round]) -> impl Iterator<Item = Pairing> {
    rounds.iter().flat_map(|round| &round.pairings).copied()
}

/// `players` in the same order, each only once.
pub(crate) fn distinct(players: &[Player]) -> Vec<Player> {
    let mut seen = BTreeSet::new();
    players.iter().copied().filter(|&player| seen.insert(player)).collect()
}
