//! Many games at once: their cards in a list, and their way out to one file and back.

use amazons_app::Session;
use amazons_coach::is_small;
use amazons_records::{NodeId, Reading, Record, miniature, write_sgf};
use amazons_rules::{BySide, GameId, Side, Size};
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
    /// The game was opened to be studied, not played here.
    record: bool,
    /// The day of its last move, for a game from before games had dates.
    #[cfg_attr(feature = "types", ts(type = "string"))]
    day: Option<NaiveDate>,
}

impl Kept {
    pub fn sgf(self) -> Option<String> {
        let mut record = marked(&self.state.session().ok()?, self.record);
        if !self.record && record.property(NodeId::ROOT, "DT").is_none() {
            record.set_property(NodeId::ROOT, "DT", self.day.map(|day| day.to_string()).as_deref());
        }
        Some(write_sgf(&record))
    }
}

/// The game as a record that says whether it was played here.
pub fn marked(session: &Session, is_record: bool) -> Record {
    let mut record = session.to_record();
    record.set_property(NodeId::ROOT, PLAYED_HERE, (!is_record).then_some(""));
    record
}

/// A game of any version, and perhaps another copy of it.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Pair {
    state: Stored,
    other: Option<Stored>,
    /// The other copy is known to be the later one.
    #[serde(default)]
    is_later: bool,
}

/// The one game that a pair makes, in today's version.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Merged {
    state: State,
    title: String,
    /// The other copy has brought a move, a comment or an ending.
    has_grown: bool,
    /// The other copy is another game after all, and is to be kept under this identity.
    other_id: Option<GameId>,
}

impl Pair {
    /// Nothing, if either is damaged.
    pub fn merge(self, language: Language) -> Option<Merged> {
        let session = self.state.session().ok()?;
        let other = self.other.map(Stored::session).transpose().ok()?;
        let merged = other.map(|other| session.merged(&other, self.is_later)).transpose();
        let other_id = merged.as_ref().err().copied();
        let whole = merged.as_ref().ok().and_then(Option::as_ref).unwrap_or(&session);
        let reach = |each: &Session| (each.study().extent(), each.game().line().moves().len(), each.game().outcome());
        let has_grown = reach(whole) != reach(&session);
        Some(Merged { state: State::new(whole), title: players::title(whole.game(), language), has_grown, other_id })
    }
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
    /// The same game on each start that its text leaves open, this one among them.
    alternatives: Vec<Alternative>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Alternative {
    state: State,
    turn: Side,
    size_name: String,
}

/// The sides of the square boards that are offered for a position which states none.
const USUAL_SIDES: [usize; 5] = [5, 6, 7, 8, 10];
/// Only so many games of a record get their alternatives, which would swell the answer to a large one.
const GAMES_WITH_ALTERNATIVES: usize = 200;

impl Contents {
    pub fn new(reading: Reading, language: Language) -> Contents {
        let boards: Vec<Size> = USUAL_SIDES.into_iter().filter_map(|side| Size::new(side, side).ok()).collect();
        let first_games = 0..reading.records.len().min(GAMES_WITH_ALTERNATIVES);
        let alternatives: Vec<Vec<Record>> = first_games.map(|index| reading.alternatives(index, &boards)).collect();
        let games = reading.records.into_iter().zip(alternatives.into_iter().chain(std::iter::repeat(Vec::new())));
        Contents {
            games: games.map(|(record, alternatives)| Found::new(record, alternatives, language)).collect(),
            notes: reading.notes.iter().take(NOTES).map(|note| language.note(note)).collect(),
        }
    }
}

impl Found {
    fn new(record: Record, alternatives: Vec<Record>, language: Language) -> Found {
        let is_record = record.property(NodeId::ROOT, PLAYED_HERE).is_none();
        let session = Session::explore(record);
        Found {
            state: State::new(&session),
            title: players::title(session.game(), language),
            record: is_record,
            alternatives: alternatives.into_iter().map(|record| Alternative::new(record, language)).collect(),
        }
    }
}

impl Alternative {
    fn new(record: Record, language: Language) -> Alternative {
        let start = *record.start();
        let size_name = say!(language, "board-size", size = start.size());
        Alternative { state: State::new(&Session::explore(record)), turn: start.turn(), size_name }
    }
}
