//! Many games at once: their cards in a list, and their way out to one file and back.

use amazons_app::Session;
use amazons_coach::is_small;
use amazons_records::{NodeId, Reading, Record, miniature, write_sgf};
use amazons_rules::{BySide, Side};
use amazons_words::{Language, say};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    links,
    players::{self, Player},
    source::NOTES,
    state::{State, Stored},
};

/// This property of the root marks a game that was played in the page, and not only opened there.
const PLAYED_HERE: &str = "XG";

/// What a list shows of a game.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Card {
    /// A miniature of its last position.
    picture: Vec<String>,
    small: bool,
    players: BySide<Player>,
    winner: Option<Side>,
    /// How it ended, or how it stands.
    result: String,
    /// Its board and its length.
    extent: String,
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    date: Option<NaiveDate>,
}

pub fn cards(states: Vec<Stored>, language: Language) -> Vec<Option<Card>> {
    states.into_iter().map(|state| Some(Card::new(&state.session().ok()?, language))).collect()
}

impl Card {
    fn new(session: &Session, language: Language) -> Card {
        let game = session.game();
        let position = game.line().position();
        let result = match game.outcome() {
            Some(outcome) => language.outcome(outcome),
            None if links::is_played_by_link(game) => say!(language, "card-by-link", waiting = links::is_owed(game)),
            None => say!(language, "card-unfinished"),
        };
        Card {
            picture: miniature(position),
            small: is_small(position.size()),
            players: Player::both(game, language),
            winner: game.outcome().map(|outcome| outcome.winner),
            result,
            extent: say!(language, "card-extent", size = position.size(), moves = game.line().moves().len()),
            date: game.date,
        }
    }
}

/// A game as the page keeps it.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Kept {
    state: Stored,
    /// It was opened to be studied, not played here.
    record: bool,
    /// The day of its last move, for a game from before games had dates.
    #[cfg_attr(feature = "types", ts(type = "string"))]
    day: Option<NaiveDate>,
}

impl Kept {
    pub fn sgf(self) -> Option<String> {
        let mut record = self.state.session().ok()?.to_record();
        if !self.record && record.property(NodeId::ROOT, "DT").is_none() {
            record.set_property(NodeId::ROOT, "DT", self.day.map(|day| day.to_string()).as_deref());
        }
        // Read once more, it is in the very form that it will have after an import, by which a twin is known.
        Some(marked_sgf(&Session::open_as_recorded(record), self.record))
    }
}

fn marked_sgf(session: &Session, is_record: bool) -> String {
    let mut record = session.to_record();
    record.set_property(NodeId::ROOT, PLAYED_HERE, (!is_record).then_some(""));
    write_sgf(&record)
}

/// The games of a record, and what had to be assumed to read them.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Contents {
    games: Vec<Found>,
    notes: Vec<String>,
}

/// One game of a record, ready to be kept.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Found {
    state: State,
    title: String,
    record: bool,
    /// What an export of it would be. A kept game with the same export is the same game.
    sgf: String,
}

impl Contents {
    pub fn new(reading: Reading, language: Language) -> Contents {
        Contents {
            games: reading.records.into_iter().map(|record| Found::new(record, language)).collect(),
            notes: reading.notes.iter().take(NOTES).map(|note| language.note(note)).collect(),
        }
    }
}

impl Found {
    fn new(record: Record, language: Language) -> Found {
        let is_record = record.property(NodeId::ROOT, PLAYED_HERE).is_none();
        let session = if is_record { Session::explore(record) } else { Session::open_as_recorded(record) };
        Found {
            state: State::new(&session),
            title: players::title(session.game(), language),
            record: is_record,
            sgf: marked_sgf(&session, is_record),
        }
    }
}
