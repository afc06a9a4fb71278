//! Where a session of the page comes from.

use amazons_coach::puzzles;
use amazons_engine::{Engine, Player};
use amazons_records::{ReadOptions, Record, read};
use amazons_rules::{Position, Setup, Side, Size, Square};
use amazons_words::{Language, say};
use serde::Deserialize;

use crate::{
    Message, Session, Task, Tone,
    link::{Link, LinkError},
};

/// A start, as a form names it.
#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Board {
    #[default]
    Paper,
    Standard,
    Botzone,
    Custom {
        size: Size,
        four: bool,
    },
    Position(Position),
}

impl Board {
    pub fn start(self, language: Language) -> Result<Position, String> {
        let start = match self {
            Board::Paper => Ok(Position::paper()),
            Board::Standard => Ok(Position::standard()),
            Board::Botzone => Ok(Position::botzone()),
            Board::Custom { size, four: true } => Position::four_each(size, 1),
            Board::Custom { size, four: false } => Position::corners(size),
            Board::Position(position) => Ok(position),
        };
        start.map_err(|error| language.bad_setup(&error))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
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

fn explore(record: Record) -> Session {
    let mut session = Session::open(record, [Player::Human; 2], 0);
    session.exploring = true;
    session
}

impl Source {
    /// The session, and what had to be assumed to open it.
    pub fn open(self, engine: &mut Engine, language: Language) -> Result<(Session, Vec<Message>), String> {
        let nonsense = |what: &str| say!(language, "bad-call", reason = what);
        let session = match self {
            Source::Game { board, players: [white, black], seed } => Session::new(
                board.start(language)?,
                [white.parse().map_err(nonsense)?, black.parse().map_err(nonsense)?],
                seed,
            ),
            Source::Lesson(index) => Session::lesson(index).ok_or_else(|| nonsense("lesson"))?,
            Source::Puzzle { seed, grade } => {
                Session::puzzle(&puzzles(seed, 1, Some(grade)).next().ok_or_else(|| nonsense("grade"))?)
            }
            Source::Link(text) => {
                let key = |error| if error == LinkError::Newer { "newer-link" } else { "bad-link" };
                let Link { game, puzzle } = Link::read(&text).map_err(|error| say!(language, key(error)))?;
                let position = *game.position();
                if puzzle && engine.oracle().winner(&position) == Some(position.turn()) {
                    Session::with_task(position, Task::Puzzle { grade: None, theme: None })
                } else {
                    explore(Record::from(&game))
                }
            }
            Source::Text(text) => return open_record(text.as_bytes(), language),
            Source::File(text) => {
                return open_record(&text.chars().map(|byte| byte as u8).collect::<Vec<_>>(), language);
            }
            Source::Setup { size, white, black, arrows, turn } => {
                let [white, black, arrows] = [white, black, arrows].map(|squares| squares.into_iter().collect());
                let position = Position::new(Setup { size, white, black, arrows, turn });
                explore(Record::new(position.map_err(|error| language.bad_setup(&error))?))
            }
        };
        Ok((session, Vec::new()))
    }
}

fn open_record(bytes: &[u8], language: Language) -> Result<(Session, Vec<Message>), String> {
    let mut reading = read(bytes, &ReadOptions::default()).map_err(|error| language.read_error(&error))?;
    let several =
        (reading.records.len() > 1).then(|| say!(language, "first-of-several", count = reading.records.len()));
    let notes = several.into_iter().chain(reading.notes.iter().take(2).map(|note| language.note(note)));
    let notes = notes.map(|text| Message::new(Tone::Info, text)).collect();
    Ok((explore(reading.records.swap_remove(0)), notes))
}
