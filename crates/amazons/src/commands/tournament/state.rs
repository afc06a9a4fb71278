//! A tournament as its journal has it, for the contestants that are now in it.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
};

use amazons_arena::{Format, Meeting, Played, Schedule, SwissRound};
use amazons_words::{Language, say};
use serde_json::{Map, Value};

use super::{
    field::Entry,
    journal::{Event, Journal, VERSION},
};
use crate::{
    arena::GameReport,
    context::Context,
    failure::{Failure, Result},
    output::warn,
};

pub struct State {
    pub journal: Journal,
    /// The journal has names, and this has their indices in the field.
    pub schedule: Schedule,
    pub names: Vec<String>,
    pub seed: u64,
}

impl State {
    /// Takes up the tournament in `folder`, if it has these conditions. A new one writes nothing yet.
    pub fn open(
        folder: &Path,
        field: &[Entry],
        format: Format,
        games: usize,
        conditions: &Map<String, Value>,
        context: &Context,
    ) -> Result<State> {
        let journal = Journal::open(folder, context.language)?;
        let mut seed = context.seed;
        if let Some(Event::Tournament { seed: first_seed, conditions: first, .. }) = journal.events.first() {
            let changed = conditions.keys().find(|&option| first.get(option) != conditions.get(option));
            let other_seed = (context.is_seed_given && seed != *first_seed).then_some("--seed");
            if let Some(option) = changed.map(String::as_str).or(other_seed) {
                let path = folder.display().to_string();
                let mut refusal = say!(context.language, "tournament-differs", path = path, option = option);
                let earlier = match first.get(option) {
                    Some(Value::String(text)) => Some(text.clone()),
                    Some(Value::Number(number)) => Some(number.to_string()),
                    Some(_) => None,
                    None => Some(first_seed.to_string()),
                };
                if let Some(value) = earlier {
                    refusal += &format!(" {}", say!(context.language, "tournament-begun-with", value = value));
                }
                return Err(Failure::Usage(refusal));
            }
            seed = *first_seed;
        }
        let names: Vec<String> = field.iter().map(|entry| entry.contestant.name.clone()).collect();
        let schedule = schedule(&journal, &names, format, games);
        Ok(State { journal, schedule, names, seed })
    }

    /// Writes down the conditions if they are new, and who is run by which command.
    pub fn begin(&mut self, field: &[Entry], conditions: Map<String, Value>, language: Language) -> Result {
        if self.journal.events.is_empty() {
            self.journal.add(Event::Tournament { version: VERSION, seed: self.seed, conditions })?;
        }
        let earlier: BTreeSet<&str> = self.journal.games().flat_map(|(_, game)| [&*game.white, &*game.black]).collect();
        let left_out: Vec<&str> =
            earlier.into_iter().filter(|name| !self.names.iter().any(|own| own == name)).collect();
        if !left_out.is_empty() {
            warn(&say!(language, "tournament-left-out", names = left_out.join(", ")));
        }
        for Entry { contestant, command } in field {
            match self.journal.command_of(&contestant.name) {
                Some(earlier) if earlier == command => continue,
                Some(earlier) => warn(&say!(language, "tournament-command", name = contestant.name, command = earlier)),
                None => {}
            }
            self.journal.add(Event::Contestant { name: contestant.name.clone(), command: command.clone() })?;
        }
        Ok(())
    }

    pub fn add_round(&mut self, round: SwissRound) -> Result {
        let name = |player: usize| self.names[player].clone();
        let pairs = round.pairs.iter().map(|players| players.map(name)).collect();
        let byes = round.byes.iter().copied().map(name).collect();
        self.journal.add(Event::Round { pairs, byes })?;
        self.schedule.rounds.push(round);
        Ok(())
    }

    pub fn add_game(&mut self, meeting: Meeting, played: GameReport) -> Result {
        let winner = played.winner;
        self.journal.add(Event::Game { index: meeting.index, played: Box::new(played) })?;
        self.schedule.played.push(Played { meeting, winner });
        Ok(())
    }

    /// The games that count, with their players' indices.
    pub fn games(&self) -> impl Iterator<Item = (Meeting, &GameReport)> {
        counted_games(&self.journal, &self.names)
    }
}

/// The games between those who are still in the field.
fn counted_games<'a>(journal: &'a Journal, names: &'a [String]) -> impl Iterator<Item = (Meeting, &'a GameReport)> {
    let indices: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    journal.games().filter_map(move |(index, played)| {
        let players = played.names().map(|name| indices.get(name).copied());
        Some((Meeting { players: [players.white?, players.black?].into(), index }, played))
    })
}

fn schedule(journal: &Journal, names: &[String], format: Format, games: usize) -> Schedule {
    let index = |name: &String| names.iter().position(|each| each == name);
    let mut rounds = Vec::new();
    for event in &journal.events {
        if let Event::Round { pairs, byes } = event {
            let mut round = SwissRound { pairs: Vec::new(), byes: byes.iter().filter_map(index).collect() };
            for pair in pairs {
                match (index(&pair.white), index(&pair.black)) {
                    (Some(white), Some(black)) => round.pairs.push([white, black].into()),
                    // Whoever met a player that has left is not to lose a round by it.
                    (white, black) => round.byes.extend(white.or(black)),
                }
            }
            rounds.push(round);
        }
    }
    let played = counted_games(journal, names).map(|(meeting, game)| Played { meeting, winner: game.winner }).collect();
    Schedule { format, size: names.len(), games, played, rounds }
}
