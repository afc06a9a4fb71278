//! A tournament, or a spell of free play: how it is paired, and what its results add up to.

use amazons_pairing::{self as pairing, Round, Standing};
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
}

/// All that views need of a contest's past, so that none of them has to read it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub scores: Vec<Score>,
    /// Those of the latest round.
    pub byes: Vec<PupilId>,
    /// A tournament in which everyone present has met everyone, or in which no round without a repeat is left.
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
    pub buchholz: u32,
    pub sonneborn_berger: u32,
}

impl Table {
    pub fn side_of(&self, pupil: PupilId) -> Option<Side> {
        [(self.white, Side::White), (self.black, Side::Black)]
            .into_iter()
            .find(|&(id, _)| id == pupil)
            .map(|(_, side)| side)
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
        Score { place, pupil: player, points, games, buchholz, sonneborn_berger }
    }
}

/// Those whose games have no result yet.
fn playing(history: &[Round]) -> Vec<PupilId> {
    let unfinished = history.iter().flat_map(|round| &round.pairings).filter(|game| game.winner.is_none());
    unfinished.flat_map(|game| [game.white, game.black]).collect()
}

impl Contest {
    pub fn new(number: u32, system: System, terms: Terms, date: NaiveDate) -> Contest {
        Contest { number, system, terms, date, rounds: 0 }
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

    /// A round of one game, between two whom the teacher has chosen.
    pub fn pair(&self, [a, b]: [PupilId; 2], history: &[Round]) -> Result<Round, Refusal> {
        let playing = playing(history);
        if self.system != System::Free || a == b || playing.contains(&a) || playing.contains(&b) {
            return Err(Refusal::NobodyToPair);
        }
        Ok(Round { pairings: vec![pairing::with_fair_colours(a, b, history)], byes: Vec::new() })
    }
}

impl Class {
    /// Of those who have played in a contest, and in the current one of all members.
    pub fn scores(&self, contest: &Contest, history: &[Round]) -> Vec<Score> {
        let games = || history.iter().flat_map(|round| &round.pairings);
        let has_played = |id| games().any(|game| game.white == id || game.black == id);
        let is_current = contest.number == self.contest.number;
        let listed = self.pupils.iter().filter(|pupil| (is_current && !pupil.removed) || has_played(pupil.id));
        let ids: Vec<PupilId> = listed.map(|pupil| pupil.id).collect();
        pairing::standings(contest.system.into(), &ids, history).into_iter().map(Score::from).collect()
    }

    pub fn tally_of(&self, history: &[Round]) -> Tally {
        let contest = &self.contest;
        let byes = history.last().into_iter().flat_map(|round| &round.byes);
        Tally {
            scores: self.scores(contest, history),
            byes: byes.copied().filter(|&id| self.pupil(id).is_ok()).collect(),
            is_complete: contest.system != System::Free
                && contest.next_round(self.present(), history) == Err(Refusal::AllHaveMet),
        }
    }
}
