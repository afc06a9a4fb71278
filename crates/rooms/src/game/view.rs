//! A game as clients get it, and as SGF.

use amazons_records::{NodeId, Record};
use amazons_rules::{BySide, Ending, Line, Move, Position, Side};
use chrono::NaiveDate;
use serde::Serialize;

use super::{Game, clock::ClockView, offer::Offer};
use crate::{code::Code, refusal::Refusal};

/// A game at one moment. Anyone with its code may see it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct GameView {
    pub(crate) code: Code,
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

impl Game {
    pub fn view(&self, you: Option<Side>, now: u64) -> Result<GameView, Refusal> {
        let position = self.position()?;
        let BySide { white, black, .. } = self.names();
        let within_reach = |side| position.amazons(side).flood(position.empty()) & position.empty();
        Ok(GameView {
            code: self.code,
            start: self.start,
            position,
            moves: self.moves.clone(),
            to_move: self.outcome.is_none().then_some(position.turn()),
            white,
            black,
            winner: self.outcome.map(|outcome| outcome.winner),
            reason: self.outcome.map(|outcome| outcome.reason),
            clock: self.clock.as_ref().map(|clock| clock.view(self.running(), now)),
            you,
            offer: self.offer,
            walled_off: (within_reach(Side::White) & within_reach(Side::Black)).is_empty(),
            takebacks: self.takebacks,
            next: self.next,
            in_class: self.class.is_some(),
            on_paper: self.is_on_paper(),
            date: self.date,
            revision: self.revision,
        })
    }

    pub fn record(&self) -> Result<Record, Refusal> {
        let mut line = Line::new(self.start);
        for &mv in &self.moves {
            line.play(mv).map_err(|_| Refusal::Unreadable)?;
        }
        let mut record = Record::from(&line);
        let names = self.names();
        record.set_property(NodeId::ROOT, "PW", names.white.as_deref());
        record.set_property(NodeId::ROOT, "PB", names.black.as_deref());
        record.set_property(NodeId::ROOT, "DT", Some(&self.date.to_string()));
        record.set_outcome(self.outcome);
        Ok(record)
    }

    fn names(&self) -> BySide<Option<String>> {
        BySide::from_fn(|side| self.seats[side].as_ref().map(|seat| seat.name.clone()))
    }
}
