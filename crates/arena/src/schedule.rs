//! Which games a tournament still needs, and who leads it. Both follow from the games so far, so it can be taken up again.

use std::collections::{HashMap, HashSet};

use amazons_pairing::{Criterion, Pairing, Player, Round, Standing, System, deciding_criteria, next_round, standings};
use amazons_rules::{BySide, Side};

/// The most games that two players of a tournament have. No more of a match are due at once.
pub const MAX_GAMES_A_PAIR: usize = 10_000;
/// The most games in a tournament.
pub const MAX_GAMES: usize = 1_000_000;

/// Who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// There are two, and the first begins with this colour.
    Match(Side),
    /// All play all.
    RoundRobin,
    /// The first plays all the others.
    Gauntlet,
    /// So many rounds, in each of which players meet others with the same score.
    Swiss(usize),
}

/// One game between two players, who are known by their indices in the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// Who has which colour.
    pub players: BySide<usize>,
    /// Its place among the games of these two, from 0. Games `2n` and `2n + 1` are a pair.
    pub index: usize,
}

impl Meeting {
    /// The two players, the lower index first.
    pub fn pair(&self) -> [usize; 2] {
        let BySide { white, black, .. } = self.players;
        [white.min(black), white.max(black)]
    }

    /// What it shares with the game that has the same opening and the other colours.
    pub(crate) fn pair_of_games(&self) -> ([usize; 2], usize) {
        (self.pair(), self.index / 2)
    }
}

/// A finished game.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// Who played.
    pub meeting: Meeting,
    /// Who won.
    pub winner: Side,
    /// Whether the loser failed.
    pub is_forfeit: bool,
    /// Games with the same start and moves have the same.
    pub digest: u64,
}

/// The pairs of a Swiss round, with the colours of their first games, and who sits it out.
#[derive(Clone, Debug, Default)]
pub struct SwissRound {
    /// The pairs.
    pub pairs: Vec<BySide<usize>>,
    /// The players who have no opponent.
    pub byes: Vec<usize>,
}

/// A tournament as it stands.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// Who meets whom.
    pub format: Format,
    /// The number of players.
    pub size: usize,
    /// How many games two players have when they meet.
    pub games: usize,
    /// The games so far.
    pub played: Vec<Played>,
    /// The Swiss rounds that have been drawn. They stay as they are, whoever joins later.
    pub rounds: Vec<SwissRound>,
}

impl Schedule {
    /// One with nothing played, in which those who meet have so many `games`.
    pub fn new(format: Format, size: usize, games: usize) -> Schedule {
        Schedule { format, size, games, played: Vec::new(), rounds: Vec::new() }
    }

    /// The games that can be played now. Everybody gets a pair of games before anybody gets a second.
    pub fn due(&self) -> Vec<Meeting> {
        let done: HashSet<_> = self.played.iter().map(|game| (game.meeting.pair(), game.meeting.index)).collect();
        let first_colours =
            |game: &Played| (game.meeting.pair(), with_colours(game.meeting.players, game.meeting.index));
        let begun: HashMap<_, _> = self.played.iter().map(first_colours).collect();
        let mut due = Vec::new();
        for players in self.pairs() {
            let pair = Meeting { players, index: 0 }.pair();
            let players = begun.get(&pair).copied().unwrap_or(players);
            let missing = (0..self.games).filter(|&index| !done.contains(&(pair, index))).take(MAX_GAMES_A_PAIR);
            due.extend(missing.map(|index| Meeting { players: with_colours(players, index), index }));
        }
        due.sort_by_key(|meeting| meeting.index / 2);
        due
    }

    /// The games of the Swiss rounds that are yet to be drawn.
    pub fn undrawn_games(&self) -> usize {
        let Format::Swiss(rounds) = self.format else { return 0 };
        rounds.saturating_sub(self.rounds.len()) * (self.size / 2) * self.games
    }

    /// The next Swiss round, if one is wanted and can be drawn without two players meeting again.
    pub fn draw(&self) -> Option<SwissRound> {
        if self.undrawn_games() == 0 {
            return None;
        }
        let round = next_round(System::Swiss, &self.field(), &self.results())?;
        let byes = round.byes.iter().map(|&player| player as usize).collect();
        Some(SwissRound { pairs: round.pairings.iter().map(players_of).collect(), byes })
    }

    /// The standings, best first. A Swiss bye is worth as much as winning a whole meeting.
    pub fn standings(&self) -> Vec<Standing> {
        standings(self.system(), &self.field(), &self.results())
    }

    /// For each line of the standings but the last: what puts it above the next.
    pub fn deciding_criteria(&self) -> Vec<Option<Criterion>> {
        deciding_criteria(self.system(), &self.field(), &self.results())
    }

    fn system(&self) -> System {
        if let Format::Swiss(_) = self.format { System::Swiss } else { System::RoundRobin }
    }

    fn field(&self) -> Vec<Player> {
        (0..self.size as Player).collect()
    }

    /// The games that belong to no Swiss round, if there are any, as one round. Then each Swiss round.
    fn results(&self) -> Vec<Round> {
        let round_of: HashMap<[usize; 2], usize> = (self.rounds.iter().zip(1..))
            .flat_map(|(round, number)| {
                round.pairs.iter().map(move |&players| (Meeting { players, index: 0 }.pair(), number))
            })
            .collect();
        let byes = self.rounds.iter().map(|round| round.byes.iter().map(|&player| player as Player).collect());
        let mut rounds: Vec<Round> =
            [Vec::new()].into_iter().chain(byes).map(|byes| Round { pairings: Vec::new(), byes }).collect();
        // The order in which games have ended is chance, and must not change who gets which colour next.
        let mut played: Vec<&Played> = self.played.iter().collect();
        played.sort_by_key(|game| (game.meeting.index, game.meeting.pair()));
        for &Played { meeting, winner, .. } in played {
            let BySide { white, black } = meeting.players.map(|player| player as Player);
            let round = round_of.get(&meeting.pair()).copied().unwrap_or_default();
            rounds[round].pairings.push(Pairing { white, black, winner: Some(winner) });
        }
        rounds.retain(|round| !round.pairings.is_empty());
        rounds
    }

    /// The players who meet, with the colours of their first game.
    fn pairs(&self) -> Vec<BySide<usize>> {
        match self.format {
            Format::Match(first) => vec![BySide::from_fn(|side| usize::from(side != first))],
            Format::Gauntlet => (1..self.size).map(|other| with_colours(BySide::new(other, 0), other)).collect(),
            Format::Swiss(_) => self.rounds.iter().flat_map(|round| &round.pairs).copied().collect(),
            Format::RoundRobin => {
                let mut rounds = Vec::new();
                while let Some(round) = next_round(System::RoundRobin, &self.field(), &rounds) {
                    rounds.push(round);
                }
                rounds.iter().flat_map(|round| &round.pairings).map(players_of).collect()
            }
        }
    }
}

fn players_of(pairing: &Pairing) -> BySide<usize> {
    BySide::new(pairing.white as usize, pairing.black as usize)
}

/// The colours change with each game.
fn with_colours(players: BySide<usize>, index: usize) -> BySide<usize> {
    if index.is_multiple_of(2) { players } else { BySide::new(players.black, players.white) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lower index always wins.
    fn play(schedule: &mut Schedule, meetings: impl IntoIterator<Item = Meeting>) {
        for meeting in meetings {
            let winner = if meeting.players.white < meeting.players.black { Side::White } else { Side::Black };
            schedule.played.push(Played { meeting, winner, is_forfeit: false, digest: 0 });
        }
    }

    #[test]
    fn whenever_a_player_joins_each_pair_ends_with_one_game_of_each_colour() {
        for played_before in 0..=20 {
            let mut schedule = Schedule::new(Format::RoundRobin, 5, 2);
            let early = schedule.due().into_iter().rev().take(played_before);
            play(&mut schedule, early);
            schedule.size += 1;
            let rest = schedule.due();
            play(&mut schedule, rest);
            let colours: HashSet<_> = schedule.played.iter().map(|game| game.meeting.players).collect();
            assert_eq!((schedule.played.len(), colours.len(), schedule.due().len()), (30, 30, 0));
        }
    }

    #[test]
    fn a_swiss_is_drawn_the_same_in_whatever_order_its_games_end() {
        let rounds = |is_reversed: bool| {
            let mut schedule = Schedule::new(Format::Swiss(3), 5, 4);
            while let Some(round) = schedule.draw() {
                schedule.rounds.push(round);
                let mut due = schedule.due();
                due.sort_by_key(|meeting| if is_reversed { usize::MAX - meeting.index } else { meeting.index });
                play(&mut schedule, due);
            }
            schedule.rounds.into_iter().map(|round| round.pairs).collect::<Vec<_>>()
        };
        assert_eq!(rounds(true), rounds(false));
    }

    #[test]
    fn a_swiss_finds_the_best_and_repeats_no_meeting() {
        let mut schedule = Schedule::new(Format::Swiss(4), 9, 2);
        while let Some(round) = schedule.draw() {
            schedule.rounds.push(round);
            let due = schedule.due();
            assert_eq!(due.len(), 8);
            play(&mut schedule, due);
        }
        let best = schedule.standings()[0];
        assert_eq!((schedule.rounds.len(), best.player, best.points), (4, 0, 8));
    }
}
