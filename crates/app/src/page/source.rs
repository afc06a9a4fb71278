//! Where a session of the page comes from.

use amazons_coach::puzzles;
use amazons_engine::Engine;
use amazons_records::{Link, ReadOptions, Record, read};
use amazons_rules::{BySide, Position, Setup, Side, Size, Square};
use chrono::NaiveDate;
use serde::Deserialize;

use crate::{
    board::Board,
    error::Error,
    event::Event,
    game::{Game, Occupant, Seat},
    session::Session,
    task::Task,
};

/// The most notes of the reader that are shown.
const NOTES: usize = 3;

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// `players` are the codes of White's occupant and of Black's.
    Game {
        board: Board,
        players: [String; 2],
        seed: u64,
    },
    Lesson(usize),
    Puzzle {
        seed: u64,
        grade: u8,
    },
    Link(String),
    Text(String),
    /// A file in any encoding, one character to a byte.
    File(String),
    Setup {
        size: Size,
        white: Vec<Square>,
        black: Vec<Square>,
        arrows: Vec<Square>,
        turn: Side,
    },
}

impl Source {
    /// Whether opening it needs the solver.
    pub fn is_search(&self) -> bool {
        match self {
            Source::Puzzle { .. } => true,
            Source::Link(text) => Link::read(text).is_ok_and(|link| link.puzzle),
            _ => false,
        }
    }

    /// The session, and what had to be assumed to open it.
    pub fn open(self, engine: &mut Engine, today: Option<NaiveDate>) -> Result<(Session, Vec<Event>), Error> {
        let session = match self {
            Source::Game { board, players: [white, black], seed } => {
                Session::new(Game::new(board.start()?, BySide::new(seat(&white)?, seat(&black)?), seed, today))
            }
            Source::Lesson(index) => Session::lesson(index).ok_or(Error::NoSuchLesson)?,
            Source::Puzzle { seed, grade } => {
                Session::puzzle(&puzzles(seed, 1, Some(grade)).next().ok_or(Error::NoSuchPuzzles)?)
            }
            Source::Link(text) => open_link(Link::read(&text)?, engine),
            Source::Text(text) => return open_record(text.as_bytes()),
            Source::File(text) => return open_record(&text.chars().map(|byte| byte as u8).collect::<Vec<_>>()),
            Source::Setup { size, white, black, arrows, turn } => {
                let [white, black, arrows] = [white, black, arrows].map(|squares| squares.into_iter().collect());
                Session::explore(Record::new(Position::new(Setup { size, white, black, arrows, turn })?))
            }
        };
        Ok((session, Vec::new()))
    }
}

fn seat(code: &str) -> Result<Seat, Error> {
    Occupant::from_code(code).map(Seat::from).ok_or_else(|| Error::Malformed("unknown player".to_owned()))
}

/// A position opens as a puzzle only if it is proven to be one.
fn open_link(link: Link, engine: &mut Engine) -> Session {
    let position = *link.game.position();
    if link.puzzle && engine.oracle().winner(&position) == Some(position.turn()) {
        Session::exercise(position, Task::Puzzle { grade: None, theme: None })
    } else {
        Session::explore(Record::from(&link.game))
    }
}

fn open_record(bytes: &[u8]) -> Result<(Session, Vec<Event>), Error> {
    let mut reading = read(bytes, &ReadOptions::default())?;
    let mut remarks = Vec::new();
    if reading.records.len() > 1 {
        remarks.push(Event::FirstOfSeveral(reading.records.len()));
    }
    remarks.extend(reading.notes.into_iter().take(NOTES).map(Event::Assumed));
    Ok((Session::explore(reading.records.swap_remove(0)), remarks))
}
