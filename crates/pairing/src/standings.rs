//! Points, tie-breaks and places.

use std::collections::BTreeMap;

use crate::points::{Points, finished_swiss_rounds, results};
use crate::round::distinct;
use crate::tie_breaks::Worth;
use crate::{Halves, Player, Round, System};

/// One line of the standings. Only finished games count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose line it is.
    pub player: Player,
    /// One more than the number of players ahead: two who share first place are followed by the third.
    pub place: usize,
    /// One for each win. In a Swiss, a bye gives as many as its round has for a pair, once that round is over.
    pub points: u32,
    /// Games finished. A bye is not a game.
    pub games: u32,
    /// Games won.
    pub wins: u32,
    /// The sum of the opponents' points.
    ///
    /// In a Swiss, a round that the player has sat out would leave the sum short. It therefore counts as played
    /// against an imaginary opponent, who has the player's own points, but no more than half of those on offer. An
    /// opponent who has left counts as having drawn every game since.
    pub buchholz: Halves,
    /// The sum of the beaten opponents' points, counted likewise. A Swiss bye is a win.
    pub sonneborn_berger: Halves,
}

impl Standing {
    /// `opponent` is in halves.
    fn count_game(&mut self, opponent: u32, is_won: bool) {
        self.buchholz.0 += opponent;
        self.sonneborn_berger.0 += if is_won { opponent } else { 0 };
    }
}

/// The standings of `players` after `rounds`, best first.
///
/// In a Swiss, whoever has finished no game comes after all who have. Equal points are decided by:
///
/// - Swiss: Buchholz, then Sonneborn-Berger, then wins in the games between those still tied.
/// - Round robin: wins in the games between the tied, then Sonneborn-Berger.
/// - Free: fewer games.
///
/// Players equal in all of that share a place, and keep the order of `players`. Games against someone who is not in
/// `players` count like any other.
pub fn standings(system: System, players: &[Player], rounds: &[Round]) -> Vec<Standing> {
    ranked(system, players, rounds).into_iter().map(|(line, _)| line).collect()
}

/// What ranks one player above another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Criterion {
    /// Having finished a game.
    Played,
    Points,
    Buchholz,
    SonnebornBerger,
    /// Wins in the games between the tied.
    DirectWins,
    FewerGames,
}

/// For each line of the [`standings`] but the last: what puts it above the next, unless they share a place.
pub fn deciding_criteria(system: System, players: &[Player], rounds: &[Round]) -> Vec<Option<Criterion>> {
    let table = ranked(system, players, rounds);
    let deciding = |pair: &[(Standing, Vec<u32>)]| {
        let place = pair[0].1.iter().zip(&pair[1].1).position(|(above, below)| above != below)?;
        Some(criteria(system)[place])
    };
    table.windows(2).map(deciding).collect()
}

fn criteria(system: System) -> &'static [Criterion] {
    use Criterion::*;
    match system {
        System::Swiss => &[Played, Points, Buchholz, SonnebornBerger, DirectWins],
        System::RoundRobin => &[Points, DirectWins, SonnebornBerger],
        System::Free => &[Points, FewerGames],
    }
}

/// The lines in order, each with its merit by each criterion.
fn ranked(system: System, players: &[Player], rounds: &[Round]) -> Vec<(Standing, Vec<u32>)> {
    let lines = tally(system, players, rounds);
    let direct_wins = direct_wins(system, &lines, rounds);
    let merit = |line: &Standing, criterion| match criterion {
        Criterion::Played => line.games.min(1),
        Criterion::Points => line.points,
        Criterion::Buchholz => line.buchholz.0,
        Criterion::SonnebornBerger => line.sonneborn_berger.0,
        Criterion::DirectWins => direct_wins.of(line.player),
        Criterion::FewerGames => u32::MAX - line.games,
    };
    let with_merit = |line| (line, criteria(system).iter().map(|&criterion| merit(&line, criterion)).collect());
    let mut table: Vec<(Standing, Vec<u32>)> =
        distinct(players).iter().map(|player| with_merit(lines[player])).collect();
    table.sort_by(|(_, above), (_, below)| below.cmp(above));
    let mut place = 1;
    for tied in table.chunk_by_mut(|(_, a), (_, b)| a == b) {
        tied.iter_mut().for_each(|(line, _)| line.place = place);
        place += tied.len();
    }
    table
}

/// Each player's line, complete but for the place.
fn tally(system: System, players: &[Player], rounds: &[Round]) -> BTreeMap<Player, Standing> {
    let points = Points::new(rounds, finished_swiss_rounds(system, rounds));
    let blank = |player| Standing {
        player,
        place: 0,
        points: points.of(player),
        games: 0,
        wins: 0,
        buchholz: Halves(0),
        sonneborn_berger: Halves(0),
    };
    let mut lines: BTreeMap<_, _> = players.iter().map(|&player| (player, blank(player))).collect();
    let worth = Worth::new(&points, finished_swiss_rounds(system, rounds));
    for (winner, loser) in results(rounds) {
        if let Some(line) = lines.get_mut(&winner) {
            line.games += 1;
            line.wins += 1;
            line.count_game(worth.as_opponent(loser), true);
        }
        if let Some(line) = lines.get_mut(&loser) {
            line.games += 1;
            line.count_game(worth.as_opponent(winner), false);
        }
    }
    for (&player, line) in &mut lines {
        for round in worth.unplayed(player) {
            line.count_game(round.games * worth.of_dummy(player), round.is_bye);
        }
    }
    lines
}

/// The wins against players who are equal in everything that ranks above the direct encounter.
fn direct_wins(system: System, lines: &BTreeMap<Player, Standing>, rounds: &[Round]) -> Points {
    let tie = |line: &Standing| match system {
        System::Swiss => [line.points, line.buchholz.0, line.sonneborn_berger.0],
        System::RoundRobin | System::Free => [line.points, 0, 0],
    };
    let mut wins = Points::default();
    for (winner, loser) in results(rounds) {
        if lines.get(&winner).map(tie) == lines.get(&loser).map(tie) {
            wins.award(winner, 1);
        }
    }
    wins
}
