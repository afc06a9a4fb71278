//! A session as the page holds and stores it. Every version that a release has stored must go on opening.

use std::time::Duration;

use amazons_app::{Cursor, Game, Half, Jottings, Mistake, Mode, Occupant, Seat, Session, Study, Task};
use amazons_coach::Slide;
use amazons_records::{ReadOptions, Record, read_clocks, read_within, write_clocks, write_sgf};
use amazons_rules::{BySide, GameId, Line, Move, Outcome, PlayedGame, Position, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    clocks::milliseconds,
    error::{Error, RECORD_EXTENT},
};

const VERSION: u32 = 2;

/// A state of any version.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Stored {
    Current(Box<State>),
    First(Box<FirstState>),
    #[cfg_attr(feature = "types", ts(skip))]
    Unreadable {
        version: Option<u32>,
    },
}

/// A session. Fields may be added, with defaults; any other change needs a new version.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct State {
    version: u32,
    /// The game, which only playing changes.
    game: GameState,
    /// The tree of lines and comments, as SGF.
    study: String,
    mode: Mode,
    cursor: CursorState,
    /// Where the other mode was left.
    parked: Option<CursorState>,
}

/// Version 1, in which the game was the main line of an SGF text.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FirstState {
    sgf: String,
    #[serde(default)]
    exploring: bool,
    #[serde(flatten)]
    cursor: CursorState,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct GameState {
    /// A game that was stored without one gets it from its other facts.
    #[cfg_attr(feature = "types", ts(optional))]
    id: Option<GameId>,
    start: Position,
    moves: Vec<Move>,
    seats: BySide<SeatState>,
    /// As text, since a number in JavaScript cannot hold 64 bits.
    seed: String,
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    date: Option<NaiveDate>,
    clock: Option<String>,
    /// For each move, the milliseconds that its player had left. It is left out where none is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    times: Option<Vec<Option<u64>>>,
    #[serde(default)]
    fair: bool,
    #[serde(default)]
    hosted: bool,
    outcome: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct SeatState {
    occupant: String,
    name: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct CursorState {
    /// The way from the start to the position on the board.
    moves: Vec<Move>,
    half: Option<Half>,
    #[serde(default)]
    hints: u8,
    task: Option<Task>,
    #[serde(default)]
    task_done: bool,
    opponent: Option<Side>,
    attempt: Option<Move>,
    mistake: Option<Mistake>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(type = "unknown[]", optional))]
    slides: Option<Vec<Slide>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    slide: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    jottings: Option<Jottings>,
}

impl Stored {
    /// The session, if the state is one that play could have led to.
    pub fn session(self) -> Result<Session, Error> {
        let (version, session) = match self {
            Stored::Current(state) => (Some(state.version), state.session()),
            Stored::First(state) => (None, state.session()),
            Stored::Unreadable { version } => (version, None),
        };
        if version.is_some_and(|version| version > VERSION) {
            return Err(Error::NewerState);
        }
        session.ok_or(Error::DamagedState)
    }
}

impl State {
    pub fn new(session: &Session) -> State {
        State {
            version: VERSION,
            game: GameState::new(session.game()),
            study: write_sgf(session.study().tree()),
            mode: session.mode(),
            cursor: CursorState::new(session.cursor()),
            parked: session.parked().map(CursorState::new),
        }
    }

    fn session(self) -> Option<Session> {
        let start = self.game.start;
        let tree = read_sgf(&self.study).filter(|tree| *tree.start() == start)?;
        let cursor = self.cursor.cursor(&start)?;
        let parked = match self.parked {
            Some(parked) => Some(parked.cursor(&start)?),
            None => None,
        };
        Some(Session::from_parts(self.game.game()?, Study::from_record(tree), self.mode, cursor, parked))
    }
}

impl FirstState {
    fn session(self) -> Option<Session> {
        let record = read_sgf(&self.sgf)?;
        let cursor = self.cursor.cursor(record.start())?;
        let opened = Session::open_as_recorded(record);
        let mode = if self.exploring { Mode::Explore } else { Mode::Play };
        Some(Session::from_parts(opened.game().clone(), opened.study().clone(), mode, cursor, None))
    }
}

fn read_sgf(text: &str) -> Option<Record> {
    read_within(text.as_bytes(), &ReadOptions::default(), RECORD_EXTENT).ok()?.records.into_iter().next()
}

impl GameState {
    fn new(game: &Game) -> GameState {
        let times: Vec<Option<u64>> = game.played.times().iter().map(|time| time.map(milliseconds)).collect();
        GameState {
            id: Some(game.played.id),
            start: *game.line().start(),
            moves: game.line().moves().to_vec(),
            seats: game.seats.clone().map(|seat| SeatState { occupant: seat.occupant.code(), name: seat.name }),
            seed: game.seed.to_string(),
            date: game.date,
            clock: game.played.clocks().map(write_clocks),
            times: times.iter().any(Option::is_some).then_some(times),
            fair: game.is_fair,
            hosted: game.is_hosted,
            outcome: game.outcome(),
        }
    }

    fn game(self) -> Option<Game> {
        let line = Line::replay(self.start, &self.moves).ok()?;
        let seats = BySide::new(self.seats.white.seat()?, self.seats.black.seat()?);
        let clocks = match self.clock {
            Some(text) => Some(read_clocks(&text)?),
            None => None,
        };
        let times = self.times.into_iter().flatten().map(|time| time.map(Duration::from_millis)).collect();
        let GameState { date, fair: is_fair, hosted: is_hosted, .. } = self;
        let seed = self.seed.parse().ok()?;
        let id = self.id.unwrap_or_else(|| Game::id_from_facts(&line, &seats, seed, date));
        let played = PlayedGame::restore(id, line, clocks, times, self.outcome);
        Some(Game { played, seats, seed, date, is_fair, is_hosted })
    }
}

impl SeatState {
    fn seat(self) -> Option<Seat> {
        Some(Seat { occupant: Occupant::from_code(&self.occupant)?, name: self.name })
    }
}

impl CursorState {
    fn new(cursor: &Cursor) -> CursorState {
        let &Cursor { half, hints, task, task_done, opponent, attempt, .. } = cursor;
        let mistake = cursor.mistake.clone();
        let slide = cursor.slide;
        let jottings = Some(cursor.jottings).filter(|&jottings| jottings != Jottings::default());
        let slides = Some(cursor.slides.clone()).filter(|slides| !slides.is_empty());
        CursorState {
            moves: cursor.moves().to_vec(),
            half,
            hints,
            task,
            task_done,
            opponent,
            attempt,
            mistake,
            slides,
            slide,
            jottings,
        }
    }

    fn cursor(self, start: &Position) -> Option<Cursor> {
        let CursorState { moves, half, hints, task, task_done, opponent, attempt, mistake, slides, slide, jottings } =
            self;
        let slides = slides.unwrap_or_default();
        let jottings = jottings.unwrap_or_default();
        let slide = slide.filter(|&index| slides.get(index).is_some_and(|slide| slide.moves() == moves));
        let line = Line::replay(*start, &moves).ok()?;
        let position = line.position();
        let half_is_legal = match half {
            Some(Half { from, to: Some(to) }) => position.check_step(from, to).is_ok(),
            Some(Half { from, to: None }) => position.check_amazon(from).is_ok(),
            None => true,
        };
        let attempt_is_legal = attempt.is_none_or(|mv| task.is_some() && position.play(mv).is_ok());
        let task_exists = match task {
            Some(task @ Task::Lesson(_)) => task.lesson().is_some_and(|lesson| lesson.position == *start),
            Some(task @ Task::Guess { .. }) => {
                task.model_game().is_some_and(|game| game.line.beginning(moves.len()) == line)
            }
            _ => true,
        };
        let mistake_fits = mistake.as_ref().is_none_or(|each| task.is_some() && half.is_none() && each.fits(position));
        let marks_fit = (jottings.marked - position.size().squares()).is_empty();
        let is_sound = marks_fit
            && half_is_legal
            && attempt_is_legal
            && (opponent.is_none() || task.is_none())
            && task_exists
            && mistake_fits;
        is_sound.then_some(Cursor {
            line,
            half,
            hints,
            task,
            task_done,
            opponent,
            attempt,
            mistake,
            slides,
            slide,
            jottings,
        })
    }
}
