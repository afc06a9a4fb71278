//! A tournament, or a spell of free play: its rounds and their results.

use amazons_pairing::{self as pairing, Pairing, Standing};
use amazons_rules::Side;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::PupilId;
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
    pub system: System,
    pub terms: Terms,
    pub date: NaiveDate,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub tables: Vec<Table>,
    pub byes: Vec<PupilId>,
}

/// Two pupils and their game. The result here is the one that counts, since the teacher may correct it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Table {
    pub white: PupilId,
    pub black: PupilId,
    pub game: Code,
    pub winner: Option<Side>,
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

impl Contest {
    pub fn new(system: System, terms: Terms, date: NaiveDate) -> Contest {
        Contest { system, terms, date, rounds: Vec::new() }
    }

    pub fn tables(&self) -> impl DoubleEndedIterator<Item = &Table> {
        self.rounds.iter().flat_map(|round| &round.tables)
    }

    pub fn tables_of(&self, pupil: PupilId) -> impl DoubleEndedIterator<Item = &Table> {
        self.tables().filter(move |table| table.side_of(pupil).is_some())
    }

    pub fn table_mut(&mut self, game: Code) -> Option<&mut Table> {
        self.rounds.iter_mut().flat_map(|round| &mut round.tables).find(|table| table.game == game)
    }

    pub fn is_playing(&self, pupil: PupilId) -> bool {
        self.tables_of(pupil).any(|table| table.winner.is_none())
    }

    /// Takes a game out, as if it had not been paired. A round that is left with no game goes too.
    pub fn call_off(&mut self, game: Code) {
        for round in &mut self.rounds {
            round.tables.retain(|table| table.game != game);
        }
        self.rounds.retain(|round| !round.tables.is_empty());
    }

    /// The next round for those who are present. A tournament waits for every result; free play pairs whoever is free.
    pub fn next_round(&self, present: impl Iterator<Item = PupilId>) -> Result<pairing::Round, Refusal> {
        if self.system != System::Free && self.tables().any(|table| table.winner.is_none()) {
            return Err(Refusal::RoundUnfinished);
        }
        let free: Vec<PupilId> = present.filter(|&pupil| !self.is_playing(pupil)).collect();
        if free.len() < 2 {
            return Err(Refusal::NobodyToPair);
        }
        pairing::next_round(self.system.into(), &free, &self.history()).ok_or(Refusal::AllHaveMet)
    }

    /// A round of one game, between two whom the teacher has chosen.
    pub fn pair(&self, [a, b]: [PupilId; 2]) -> Result<pairing::Round, Refusal> {
        if self.system != System::Free || a == b || self.is_playing(a) || self.is_playing(b) {
            return Err(Refusal::NobodyToPair);
        }
        Ok(pairing::Round { pairings: vec![pairing::with_fair_colours(a, b, &self.history())], byes: Vec::new() })
    }

    pub fn standings(&self, pupils: &[PupilId]) -> Vec<Standing> {
        pairing::standings(self.system.into(), pupils, &self.history())
    }

    fn history(&self) -> Vec<pairing::Round> {
        let pairing = |&Table { white, black, winner, .. }: &Table| Pairing { white, black, winner };
        let round = |round: &Round| pairing::Round {
            pairings: round.tables.iter().map(pairing).collect(),
            byes: round.byes.clone(),
        };
        self.rounds.iter().map(round).collect()
    }
}
