//! A game as clients get it, and as SGF.

use amazons_records::Record;
use amazons_rules::{BySide, ClockTerms, Ending, GameId, Move, Position, Side, seconds};
use chrono::NaiveDate;
use serde::Serialize;

use super::{hosted::Game, offer::Offer};
use crate::code::Code;

/// A game at one moment.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct GameView {
    pub(crate) code: Code,
    id: GameId,
    start: Position,
    /// After the moves.
    position: Position,
    moves: Vec<Move>,
    /// While the game is under way.
    to_move: Option<Side>,
    /// The nickname, once the seat is taken.
    white: Option<String>,
    black: Option<String>,
    winner: Option<Side>,
    reason: Option<Ending>,
    clock: Option<ClockView>,
    /// For each move, the seconds that its player had left after it, if that is known.
    times: Vec<Option<f64>>,
    /// The side of the token that was sent.
    pub(crate) you: Option<Side>,
    offer: Option<Offer>,
    /// Neither side can get to a square of the other's, so a finish may be offered.
    walled_off: bool,
    takebacks: u32,
    /// The rematch.
    next: Option<Code>,
    /// A teacher has paired its players.
    in_class: bool,
    /// One of them has no device.
    on_paper: bool,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    date: NaiveDate,
    revision: u32,
}

/// The clocks at one moment, in seconds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ClockView {
    #[serde(flatten)]
    control: ClockTerms,
    white: f64,
    black: f64,
    running: Option<Side>,
}

impl Game {
    pub fn view(&self, you: Option<Side>, now: u64) -> GameView {
        let line = self.played.line();
        let position = *line.position();
        let outcome = self.played.outcome();
        let BySide { white, black } = self.names().map(|name| name.map(str::to_owned));
        let within_reach = |side| position.amazons(side).flood(position.empty()) & position.empty();
        GameView {
            code: self.code,
            id: self.played.id,
            start: *line.start(),
            position,
            moves: line.moves().to_vec(),
            to_move: outcome.is_none().then_some(position.turn()),
            white,
            black,
            winner: outcome.map(|outcome| outcome.winner),
            reason: outcome.map(|outcome| outcome.reason),
            clock: self.clock_view(now),
            times: self.played.times().iter().map(|time| time.map(seconds)).collect(),
            you,
            offer: self.offer,
            walled_off: (within_reach(Side::White) & within_reach(Side::Black)).is_empty(),
            takebacks: self.takebacks,
            next: self.next,
            in_class: self.class.is_some(),
            on_paper: self.is_on_paper(),
            date: self.date,
            revision: self.revision,
        }
    }

    fn clock_view(&self, now: u64) -> Option<ClockView> {
        let mut clocks = self.played.clocks()?;
        let running = self.played.side_on_the_clock();
        if let Some(side) = running {
            clocks[side].spend(self.time_used(now));
        }
        let BySide { white, black } = clocks.map(|clock| seconds(clock.left));
        Some(ClockView { control: self.played.control()?.into(), white, black, running })
    }

    pub fn record(&self) -> Record {
        let mut record = Record::from(self.played.line());
        record.set_game(&self.played, self.names(), Some(self.date));
        record
    }

    fn names(&self) -> BySide<Option<&str>> {
        BySide::from_fn(|side| self.seats[side].as_ref().map(|seat| seat.name.as_str()))
    }
}
