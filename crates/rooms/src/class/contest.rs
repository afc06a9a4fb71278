//! A tournament, or a spell of free play: how it is paired, and what its results add up to.

use amazons_pairing::{self as pairing, Halves, Pairing, Round, Standing};
use amazons_rules::Side;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Class, PupilId};
use crate::{code::Code, game::Terms, refusal::Refusal};

/// How pupils are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Free,
    RoundRobin,
    Swiss,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contest {
    /// How many came before it.
    pub number: u32,
    pub system: System,
    pub terms: Terms,
    pub date: NaiveDate,
    pub rounds: u32,
    /// Each pair plays twice, once with each colour.
    #[serde(default)]
    pub is_double: bool,
}

/// Two pupils and their game. The result here is the one that counts, since the teacher may correct it.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// Later tables have greater ones.
    pub id: u32,
    pub contest: u32,
    /// From 1.
    pub round: u32,
    pub white: PupilId,
    pub black: PupilId,
    pub game: Code,
    pub winner: Option<Side>,
    /// The number of the desk, from 1. Both games of a pair have the same.
    pub number: u32,
}

/// All that views need of a contest's past, so that none of them has to read it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub scores: Vec<Score>,
    /// The byes of the latest round.
    pub byes: Vec<PupilId>,
    /// A tournament in which everyone has met everyone, or in which no round without a repeat is left.
    pub is_complete: bool,
}

/// A line of the standings, without the name.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Score {
    pub place: usize,
    pub pupil: PupilId,
    pub points: u32,
    pub games: u32,
    /// Either may end in a half.
    pub buchholz: f32,
    pub sonneborn_berger: f32,
}

impl Table {
    pub fn side_of(&self, pupil: PupilId) -> Option<Side> {
        [(self.white, Side::White), (self.black, Side::Black)]
            .into_iter()
            .find(|&(id, _)| id == pupil)
            .map(|(_, side)| side)
    }

    pub fn shares_a_pupil_with(&self, other: &Table) -> bool {
        self.side_of(other.white).or(self.side_of(other.black)).is_some()
    }

    pub fn has_the_pair_of(&self, other: &Table) -> bool {
        self.side_of(other.white).and(self.side_of(other.black)).is_some()
    }
}

impl From<System> for pairing::System {
    fn from(system: System) -> pairing::System {
        match system {
            System::Free => pairing::System::Free,
            System::RoundRobin => pairing::System::RoundRobin,
            System::Swiss => pairing::System::Swiss,
        }
    }
}

impl From<Standing> for Score {
    fn from(Standing { player, place, points, games, buchholz, sonneborn_berger, .. }: Standing) -> Score {
        let [buchholz, sonneborn_berger] = [buchholz, sonneborn_berger].map(|Halves(halves)| halves as f32 / 2.0);
        Score { place, pupil: player, points, games, buchholz, sonneborn_berger }
    }
}

/// The pupils whose games have no result yet.
fn playing(history: &[Round]) -> Vec<PupilId> {
    let unfinished = history.iter().flat_map(|round| &round.pairings).filter(|game| game.winner.is_none());
    unfinished.flat_map(|game| [game.white, game.black]).collect()
}

impl Contest {
    pub fn new(system: System, terms: Terms, date: NaiveDate) -> Contest {
        Contest { number: 0, system, terms, date, rounds: 0, is_double: false }
    }

    /// The next round for those who are present. A tournament waits for every result; free play pairs whoever is free.
    pub fn next_round(&self, present: impl Iterator<Item = PupilId>, history: &[Round]) -> Result<Round, Refusal> {
        let playing = playing(history);
        if self.system != System::Free && !playing.is_empty() {
            return Err(Refusal::RoundUnfinished);
        }
        let free: Vec<PupilId> = present.filter(|pupil| !playing.contains(pupil)).collect();
        if free.len() < 2 {
            return Err(Refusal::NobodyToPair);
        }
        pairing::next_round(self.system.into(), &free, history).ok_or(Refusal::AllHaveMet)
    }

    /// The games that a pair plays in a round.
    pub fn games_of(&self, first: Pairing) -> Vec<Pairing> {
        let second = Pairing { white: first.black, black: first.white, winner: None };
        [first].into_iter().chain(self.is_double.then_some(second)).collect()
    }

    /// The games to add for two whom the teacher has chosen. In a tournament they are those that the last round lacks,
    /// so neither may have another partner in it, and they must not have met before.
    pub fn games_between(&self, [a, b]: [PupilId; 2], history: &[Round]) -> Result<Vec<Pairing>, Refusal> {
        let playing = playing(history);
        if a == b || playing.contains(&a) || playing.contains(&b) {
            return Err(Refusal::NobodyToPair);
        }
        let Some((last, earlier)) = history.split_last().filter(|_| self.system != System::Free) else {
            return Ok(self.games_of(pairing::with_fair_colours(a, b, history)));
        };
        let seated = |game: &Pairing| [game.white, game.black].into_iter().filter(|&id| id == a || id == b).count();
        let has_met = earlier.iter().flat_map(|round| &round.pairings).any(|game| seated(game) == 2);
        let played: Vec<&Pairing> = last.pairings.iter().filter(|game| seated(game) > 0).collect();
        let first = played.first().map_or_else(|| pairing::with_fair_colours(a, b, earlier), |&&game| game);
        let lacking: Vec<Pairing> = self.games_of(first).into_iter().skip(played.len()).collect();
        let is_possible = !has_met && !lacking.is_empty() && played.iter().all(|game| seated(game) == 2);
        if is_possible { Ok(lacking) } else { Err(Refusal::NotInThisRound) }
    }
}

impl Class {
    /// The next round for those who are present.
    pub fn next_round(&self, history: &[Round]) -> Result<Round, Refusal> {
        match self.contest.next_round(self.present(), history) {
            Err(Refusal::AllHaveMet) if !self.have_all_met(history) => Err(Refusal::OthersAreAway),
            round => round,
        }
    }

    /// Whether a tournament has no round left, even with those who are away today.
    fn have_all_met(&self, history: &[Round]) -> bool {
        let is_last = |pupils: Vec<PupilId>| self.contest.next_round(pupils.into_iter(), history).is_err();
        let is_over = self.contest.system != System::Free && !history.is_empty() && playing(history).is_empty();
        is_over && is_last(self.members().map(|pupil| pupil.id).collect()) && is_last(self.present().collect())
    }

    /// Of those who have taken part in a contest, and in the current one of all members.
    pub fn scores(&self, contest: &Contest, history: &[Round]) -> Vec<Score> {
        let is_in = |round: &Round, id| {
            round.byes.contains(&id) || round.pairings.iter().any(|game| game.white == id || game.black == id)
        };
        let has_taken_part = |id| history.iter().any(|round| is_in(round, id));
        let is_current = contest.number == self.contest.number;
        let listed = self.pupils.iter().filter(|pupil| (is_current && !pupil.removed) || has_taken_part(pupil.id));
        let ids: Vec<PupilId> = listed.map(|pupil| pupil.id).collect();
        pairing::standings(contest.system.into(), &ids, history).into_iter().map(Score::from).collect()
    }

    pub fn tally_of(&self, history: &[Round]) -> Tally {
        Tally {
            scores: self.scores(&self.contest, history),
            byes: history.last().map(|round| round.byes.clone()).unwrap_or_default(),
            is_complete: self.have_all_met(history),
        }
    }
}
