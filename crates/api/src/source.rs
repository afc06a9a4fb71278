//! Where a session of the page comes from.

use amazons_app::{Context, Event, Explicable, Session};
use amazons_coach::{Exercise, REVIEW_NODES, why};
use amazons_engine::Engine;
use amazons_records::{Link, ReadOptions, Reading, Record, read_within, usual_turn};
use amazons_rules::{Position, Setup, Side, Size, Square, Squares};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::Deserialize;

use crate::{
    error::{Error, MAX_RECORD_BYTES, RECORD_EXTENT},
    hosted::Hosted,
    links,
    practice::Wish,
    sets::PuzzleSet,
    state::Stored,
    terms::Terms,
};

/// The most notes of the reader that are shown.
pub const NOTES: usize = 3;

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Game {
        #[serde(flatten)]
        terms: Terms,
        seed: u64,
    },
    Lesson(usize),
    /// A new puzzle.
    Puzzle(Wish),
    /// The model game with this index, to be guessed on from so many moves.
    Guess {
        game: usize,
        moves: usize,
        found: usize,
    },
    /// A position as a puzzle, with hints.
    Exercise(Position),
    /// A position in which the player once went wrong.
    Mistake(Position),
    /// The explanation of a move.
    Why(Explicable),
    Link(String),
    /// A position that a teacher has set.
    Task(Position),
    Hosted(Box<Hosted>),
    /// A saved game, brought up to date with what a link to it has opened.
    Merger {
        saved: Box<Stored>,
        arrived: Box<Stored>,
    },
    /// Without a `turn`, the crosses say whose it is.
    Setup {
        size: Size,
        white: Vec<Square>,
        black: Vec<Square>,
        arrows: Vec<Square>,
        turn: Option<Side>,
    },
    #[serde(untagged)]
    Document(Document),
}

/// A record in any format.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Document {
    Text(String),
    /// A file in any encoding, as Base64.
    File(String),
}

impl Document {
    pub fn read(self) -> Result<Reading, Error> {
        let bytes = match self {
            Document::Text(text) => text.into_bytes(),
            Document::File(text) => {
                BASE64_STANDARD.decode(text).map_err(|error| Error::Malformed(error.to_string()))?
            }
        };
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(Error::TooLarge);
        }
        Ok(read_within(&bytes, &ReadOptions::default(), RECORD_EXTENT)?)
    }

    /// A link in a pasted message, if it holds more than the moves that any reader finds in it.
    fn link(&self) -> Option<Link> {
        let Document::Text(text) = self else { return None };
        Link::find(text)?.ok().filter(|link| link.puzzle || !link.extras.is_empty())
    }
}

impl Source {
    /// Whether opening it needs the solver.
    pub fn is_search(&self) -> bool {
        match self {
            Source::Puzzle(_) | Source::Exercise(_) | Source::Mistake(_) | Source::Why(_) | Source::Task(_) => true,
            Source::Link(text) => Link::read(text).is_ok_and(|link| links::is_search(&link)),
            Source::Document(document) => document.link().is_some_and(|link| links::is_search(&link)),
            _ => false,
        }
    }

    /// The homework that it brings, if any.
    pub fn set(&self, engine: &mut Engine) -> Result<Option<PuzzleSet>, Error> {
        let link = match self {
            Source::Link(text) => Link::read(text).ok(),
            Source::Document(document) => document.link(),
            _ => None,
        };
        link.map_or(Ok(None), |link| PuzzleSet::of_link(&link, engine))
    }

    /// The session, and what there is to say of its opening.
    pub fn open(self, engine: &mut Engine, context: Context) -> Result<(Session, Vec<Event>), Error> {
        let session = match self {
            Source::Game { terms, seed } => Session::new(terms.game(seed, context.today)?.with_id(context.new_id)),
            Source::Lesson(key) => Session::lesson(key).ok_or(Error::NoSuchLesson)?,
            Source::Puzzle(wish) => Session::puzzle(&wish.puzzle().ok_or(amazons_app::Error::NoSuchPuzzles)?.into()),
            Source::Guess { game, moves, found } => Session::guessing(game, moves, found).ok_or(Error::DamagedState)?,
            Source::Exercise(position) => {
                let exercise = Exercise::of(position, engine);
                Session::puzzle(&exercise.map_err(|unfit| amazons_app::Error::Unfit { number: 1, unfit })?)
            }
            Source::Mistake(position) => Session::mistake(position, engine),
            Source::Why(Explicable { position, played }) => {
                position.play(played).map_err(|_| Error::DamagedState)?;
                let estimate = Session::explanation_of_estimate(&position, played, engine);
                let proven = || why(engine, &position, played, REVIEW_NODES).map(|why| Session::explanation(&why));
                estimate.or_else(proven).ok_or(amazons_app::Error::Unproven)?
            }
            Source::Link(text) => return links::open(&Link::read(&text)?, engine, context),
            Source::Task(position) => return Ok(links::to_solve(position, engine, context)),
            Source::Hosted(hosted) => return hosted.open(),
            Source::Merger { saved, arrived } => {
                let mut session = saved.session()?;
                let remark = links::merge(&mut session, &arrived.session()?)?;
                return Ok((session, vec![remark]));
            }
            Source::Document(document) => {
                return match document.link() {
                    Some(link) => links::open(&link, engine, context),
                    None => Ok(open_first(document.read()?)),
                };
            }
            Source::Setup { size, white, black, arrows, turn } => {
                let [white, black, arrows] = [white, black, arrows].map(Squares::from_iter);
                let turn = turn.unwrap_or(usual_turn(arrows));
                let position = Position::new(Setup { size, white, black, arrows, turn })?;
                if let Some(side) = Side::BOTH.into_iter().find(|&side| position.amazons(side).is_empty()) {
                    return Err(Error::NoAmazon(side));
                }
                Session::explore(Record::new(position))
            }
        };
        Ok((session, Vec::new()))
    }
}

fn open_first(mut reading: Reading) -> (Session, Vec<Event>) {
    let mut remarks = Vec::new();
    if reading.records.len() > 1 {
        remarks.push(Event::FirstOfSeveral(reading.records.len()));
    }
    remarks.extend(reading.notes.into_iter().take(NOTES).map(Event::Assumed));
    (Session::explore(reading.records.swap_remove(0)), remarks)
}
