//! Counts the wins, forfeits and repeats of a match or a tournament.

use std::collections::{BTreeMap, HashSet};

use amazons_rules::BySide;

use crate::{ratings::Encounter, schedule::Played};

/// The sums of some games.
#[derive(Default)]
pub struct Tally {
    /// By the two players, the lower index first.
    pub encounters: BTreeMap<[usize; 2], Encounter>,
    forfeits: BTreeMap<usize, usize>,
    distinct: HashSet<(BySide<usize>, u64)>,
    /// Games that repeat another of the same players move for move.
    pub repeats: usize,
}

impl Tally {
    pub fn add(&mut self, &Played { meeting, winner, is_forfeit, digest }: &Played) {
        let players = meeting.pair();
        let encounter = self.encounters.entry(players).or_insert(Encounter { players, wins: [0; 2], repeats: 0 });
        encounter.wins[usize::from(meeting.players[winner] != players[0])] += 1;
        if !self.distinct.insert((meeting.players, digest)) {
            encounter.repeats += 1;
            self.repeats += 1;
        }
        *self.forfeits.entry(meeting.players[!winner]).or_default() += usize::from(is_forfeit);
    }

    pub fn forfeits(&self, player: usize) -> usize {
        self.forfeits.get(&player).copied().unwrap_or_default()
    }

    /// The wins of one player against another, if they have met.
    pub fn wins(&self, player: usize, other: usize) -> Option<usize> {
        let encounter = self.encounters.get(&[player.min(other), player.max(other)])?;
        Some(encounter.wins[usize::from(player > other)])
    }
}
