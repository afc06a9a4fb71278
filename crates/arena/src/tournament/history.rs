//! All that a journal holds, less the moves, and what of it counts for the contestants as they now are.
//!
//! Each time a contestant changes it is another version. A game counts only between the present versions of its players,
//! and a Swiss round only if none of those in it has changed since.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use amazons_coach::Sketch;
use amazons_rules::BySide;
use serde::Deserialize;

use super::{
    journal::{Conditions, Entry},
    snapshot::{Outputs, Snapshot},
};
use crate::schedule::{Format, Meeting, Played, Schedule, SwissRound};

/// A contestant as it is, or once was.
#[derive(Clone, PartialEq)]
pub struct Version {
    pub name: String,
    pub command: String,
    pub fingerprint: Option<String>,
}

impl Version {
    /// Where an old journal has no fingerprint, the command is all there is to go by.
    fn is(&self, other: &Version) -> bool {
        let has_same_files = self.fingerprint.is_none() || self.fingerprint == other.fingerprint;
        self.name == other.name && self.command == other.command && has_same_files
    }
}

/// A game, whose players are indices of versions.
#[derive(Clone, Copy)]
pub struct Game {
    pub played: Played,
    pub number: usize,
    /// Where its entry is in the journal, and that of its sketch.
    pub place: u64,
    pub sketch: Option<u64>,
}

#[derive(Default)]
pub struct History {
    pub beginning: Option<(u64, Conditions)>,
    versions: Vec<Version>,
    /// The index of each name's latest version.
    latest: HashMap<String, usize>,
    outputs: HashMap<String, Outputs>,
    /// How each contestant began a run that has not ended.
    pub running: HashMap<String, Snapshot>,
    pub games: Vec<Game>,
    /// The Swiss rounds, whose players are indices of versions too.
    rounds: Vec<SwissRound>,
    /// The digests of the files that were last written.
    published: BTreeMap<String, String>,
    /// The versions whose results are in them.
    published_field: Vec<usize>,
}

impl History {
    pub fn take(&mut self, place: u64, entry: &Entry) {
        match entry {
            Entry::Tournament { seed, conditions, .. } => self.beginning = Some((*seed, conditions.clone())),
            Entry::Contestant { name, command, fingerprint } => {
                self.running.remove(name);
                let version =
                    Version { name: name.clone(), command: command.clone(), fingerprint: fingerprint.clone() };
                match self.latest.get(name).filter(|&&latest| self.versions[latest].is(&version)) {
                    Some(&latest) => self.versions[latest] = version,
                    None => {
                        self.latest.insert(name.clone(), self.versions.len());
                        self.versions.push(version);
                    }
                }
            }
            Entry::Running { name, snapshot } => {
                self.running.insert(name.clone(), snapshot.clone());
            }
            Entry::Outputs { name, files, fingerprint } => {
                self.running.remove(name);
                self.outputs.entry(name.clone()).or_default().extend(files.iter().cloned());
                if let Some(&latest) = self.latest.get(name) {
                    self.versions[latest].fingerprint = Some(fingerprint.clone());
                }
            }
            Entry::Round { pairs, byes } => {
                let pairs = pairs.iter().filter_map(|pair| self.players(BySide::new(&pair.white, &pair.black)));
                let byes = byes.iter().filter_map(|name| self.latest.get(name).copied());
                self.rounds.push(SwissRound { pairs: pairs.collect(), byes: byes.collect() });
            }
            Entry::Game { index, played } => {
                let Some(players) = self.players(played.names()) else { return };
                let number = played.game;
                self.games.push(Game {
                    played: played.played(Meeting { players, index: *index }),
                    number,
                    place,
                    sketch: None,
                });
            }
            Entry::Sketch { game, sketch } => {
                if let Ok(index) = self.games.binary_search_by_key(game, |game| game.number) {
                    self.games[index].sketch = Sketch::deserialize(sketch).is_ok().then_some(place);
                }
            }
            Entry::Published { files, field } => {
                self.published = files.clone();
                self.published_field = field.iter().filter_map(|name| self.latest.get(name).copied()).collect();
            }
        }
    }

    fn players(&self, names: BySide<&str>) -> Option<BySide<usize>> {
        Some(BySide::new(*self.latest.get(names.white)?, *self.latest.get(names.black)?))
    }

    pub fn latest(&self, name: &str) -> Option<&Version> {
        self.latest.get(name).map(|&index| &self.versions[index])
    }

    pub fn outputs(&self, name: &str) -> Outputs {
        self.outputs.get(name).cloned().unwrap_or_default()
    }

    /// Whether a file is as it was last written, and has no results but those of this field.
    pub fn may_replace(&self, file: &str, digest: &str, field: &[Version]) -> bool {
        let is_present = |&version: &usize| field.iter().any(|present| self.versions[version].is(present));
        self.published.get(file).is_some_and(|written| written == digest) && self.published_field.iter().all(is_present)
    }

    /// The names of those who have games, but are not in the field; and of those who are, but had their last as another version.
    pub fn left_out_and_changed(&self, field: &[Version]) -> [BTreeSet<&str>; 2] {
        let players = self.games.iter().flat_map(|game| game.played.meeting.pair());
        let with_games: HashSet<usize> = players.collect();
        let mut names = [BTreeSet::new(), BTreeSet::new()];
        for version in
            self.latest.values().filter(|index| with_games.contains(index)).map(|&index| &self.versions[index])
        {
            let [left_out, changed] = &mut names;
            match field.iter().find(|present| present.name == version.name) {
                None => left_out.insert(version.name.as_str()),
                Some(present) => !version.is(present) && changed.insert(version.name.as_str()),
            };
        }
        names
    }

    /// Fills `schedule` with what counts for this field, and returns the index here of each of its games.
    pub fn count(&self, field: &[Version], schedule: &mut Schedule) -> Vec<usize> {
        let place_of = |version: &Version| field.iter().position(|present| version.is(present));
        let places: Vec<Option<usize>> = self.versions.iter().map(place_of).collect();
        let has_changed = |version: usize| {
            let version = &self.versions[version];
            let present = field.iter().find(|present| present.name == version.name).or(self.latest(&version.name));
            present.is_some_and(|present| !version.is(present))
        };
        schedule.rounds.clear();
        for drawn in &self.rounds {
            let mut everyone =
                drawn.pairs.iter().flat_map(|pair| [pair.white, pair.black]).chain(drawn.byes.iter().copied());
            let mut round =
                SwissRound { pairs: Vec::new(), byes: drawn.byes.iter().filter_map(|&bye| places[bye]).collect() };
            for pair in &drawn.pairs {
                match (places[pair.white], places[pair.black]) {
                    (Some(white), Some(black)) => round.pairs.push(BySide::new(white, black)),
                    // Whoever met a player that has left is not to lose a round by it.
                    (white, black) => round.byes.extend(white.or(black)),
                }
            }
            if !round.pairs.is_empty() && !everyone.any(has_changed) {
                schedule.rounds.push(round);
            }
        }
        let pair_of = |players: &BySide<usize>| Meeting { players: *players, index: 0 }.pair();
        let drawn: HashSet<[usize; 2]> = schedule.rounds.iter().flat_map(|round| &round.pairs).map(pair_of).collect();
        let is_swiss = matches!(schedule.format, Format::Swiss(_));
        let counted = self.games.iter().enumerate().filter_map(|(index, &Game { played, .. })| {
            let players = BySide::new(places[played.meeting.players.white]?, places[played.meeting.players.black]?);
            let played = Played { meeting: Meeting { players, ..played.meeting }, ..played };
            (!is_swiss || drawn.contains(&pair_of(&players))).then_some((index, played))
        });
        let indices;
        (indices, schedule.played) = counted.unzip();
        indices
    }
}
