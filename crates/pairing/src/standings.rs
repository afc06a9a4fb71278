//! Points, tie-breaks and places.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::round::{distinct, games};
use crate::{Pairing, Player, Round, System};

/// One line of the standings. Only finished games count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose line it is.
    pub player: Player,
    /// One more than the number of players ahead: two who share first place are followed by the third.
    pub place: usize,
    /// One for each win and, in a Swiss, one for each bye.
    pub points: u32,
    /// Games finished. A bye is not a game.
    pub games: u32,
    /// Games won.
    pub wins: u32,
    /// The sum of the opponents' points.
    ///
    /// A Swiss bye would leave the sum one opponent short. It therefore counts as a win against an imaginary
    /// opponent who has as many points as the player.
    pub buchholz: u32,
    /// The sum of the beaten opponents' points. A Swiss bye counts as it does for [`Standing::buchholz`].
    pub sonneborn_berger: u32,
}

/// The standings of `players` after `rounds`, best first.
///
/// Equal points are decided by:
///
/// - Swiss: Buchholz, then Sonneborn-Berger, then wins in the games between those still tied.
/// - Round robin: wins in the games between the tied, then Sonneborn-Berger.
/// - Free: fewer games.
///
/// Those equal in all of that share a place, and keep the order of `players`. Games against someone who is not in
/// `players` count like any other.
pub fn standings(system: System, players: &[Player], rounds: &[Round]) -> Vec<Standing> {
    let lines = tally(system, players, rounds);
    let direct_wins = direct_wins(system, &lines, rounds);
    let merit = |line: &Standing| {
        let direct_wins = direct_wins.of(line.player);
        match system {
            System::Swiss => [line.points, line.buchholz, line.sonneborn_berger, direct_wins],
            System::RoundRobin => [line.points, direct_wins, line.sonneborn_berger, 0],
            System::Free => [line.points, u32::MAX - line.games, 0, 0],
        }
    };

    let mut table: Vec<_> = distinct(players).iter().map(|player| lines[player]).collect();
    table.sort_by_key(|line| Reverse(merit(line)));
    let mut place = 1;
    for tied in table.chunk_by_mut(|a, b| merit(a) == merit(b)) {
        tied.iter_mut().for_each(|line| line.place = place);
        place += tied.len();
    }
    table
}

/// The points of everyone who has any.
#[derive(Default)]
pub(crate) struct Points(BTreeMap<Player, u32>);

impl Points {
    pub fn new(system: System, rounds: &[Round]) -> Points {
        let mut points = Points::default();
        results(rounds).for_each(|(winner, _)| points.award(winner));
        scoring_byes(system, rounds).for_each(|player| points.award(player));
        points
    }

    pub fn of(&self, player: Player) -> u32 {
        self.0.get(&player).copied().unwrap_or(0)
    }

    fn award(&mut self, player: Player) {
        *self.0.entry(player).or_default() += 1;
    }
}

/// The winner and the loser of each finished game.
fn results(rounds: &[Round]) -> impl Iterator<Item = (Player, Player)> {
    games(rounds).filter_map(Pairing::winner_and_loser)
}

fn scoring_byes(system: System, rounds: &[Round]) -> impl Iterator<Item = Player> {
    let rounds = if system == System::Swiss { rounds } else { &[] };
    rounds.iter().flat_map(|round| &round.byes).copied()
}

/// Each player's line, complete but for the place.
fn tally(system: System, players: &[Player], rounds: &[Round]) -> BTreeMap<Player, Standing> {
    let points = Points::new(system, rounds);
    let blank = |player| Standing {
        player,
        place: 0,
        points: points.of(player),
        games: 0,
        wins: 0,
        buchholz: 0,
        sonneborn_berger: 0,
    };
    let mut lines: BTreeMap<_, _> = players.iter().map(|&player| (player, blank(player))).collect();
    for (winner, loser) in results(rounds) {
        if let Some(line) = lines.get_mut(&winner) {
            line.games += 1;
            line.wins += 1;
            line.buchholz += points.of(loser);
            line.sonneborn_berger += points.of(loser);
        }
        if let Some(line) = lines.get_mut(&loser) {
            line.games += 1;
            line.buchholz += points.of(winner);
        }
    }
    for player in scoring_byes(system, rounds) {
        if let Some(line) = lines.get_mut(&player) {
            line.buchholz += line.points;
            line.sonneborn_berger += line.points;
        }
    }
    lines
}

/// The wins against players who are equal in everything that ranks above the direct encounter.
fn direct_wins(system: System, lines: &BTreeMap<Player, Standing>, rounds: &[Round]) -> Points {
    let tie = |line: &Standing| match system {
        System::Swiss => [line.points, line.buchholz, line.sonneborn_berger],
        System::RoundRobin | System::Free => [line.points, 0, 0],
    };
    let mut wins = Points::default();
    for (winner, loser) in results(rounds) {
        if lines.get(&winner).map(tie) == lines.get(&loser).map(tie) {
            wins.award(winner);
        }
    }
    wins
}
