//! A game between devices: its seats, its moves and its end.

mod clock;
mod offer;
mod view;

use amazons_rules::{BySide, Ending, Move, Outcome, Position, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    code::Code,
    refusal::Refusal,
    token::{Token, TokenHash},
};
use clock::Clock;
pub use clock::TimeControl;
use offer::Offer;
pub use offer::OfferKind;
pub use view::GameView;

/// A start and a clock that have been checked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub start: Position,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// A child with no device has none.
    pub key: Option<TokenHash>,
}

/// A game, as it is stored. Fields may be added, with defaults; any other change needs a migration.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub code: Code,
    pub class: Option<Code>,
    pub date: NaiveDate,
    pub start: Position,
    pub moves: Vec<Move>,
    pub seats: BySide<Option<Seat>>,
    clock: Option<Clock>,
    pub outcome: Option<Outcome>,
    offer: Option<Offer>,
    takebacks: u32,
    /// The rematch.
    pub next: Option<Code>,
    /// It grows with each change, so that a client can tell the later of two views.
    pub revision: u32,
}

/// A position in which there is something to play.
pub fn open_position(fen: &str) -> Result<Position, Refusal> {
    let is_open = |position: &Position| position.winner().is_none() && !position.amazons(!position.turn()).is_empty();
    fen.parse().ok().filter(is_open).ok_or(Refusal::BadPosition)
}

impl Terms {
    pub fn new(fen: &str, clock: Option<TimeControl>) -> Result<Terms, Refusal> {
        Ok(Terms { start: open_position(fen)?, clock: clock.map(TimeControl::checked).transpose()? })
    }
}

impl Game {
    pub fn new(code: Code, terms: Terms, seats: BySide<Option<Seat>>, date: NaiveDate) -> Game {
        Game {
            code,
            class: None,
            date,
            start: terms.start,
            moves: Vec::new(),
            seats,
            clock: terms.clock.map(Clock::new),
            outcome: None,
            offer: None,
            takebacks: 0,
            next: None,
            revision: 0,
        }
    }

    /// The same game again, with the colours swapped.
    pub fn rematch(&self, code: Code, date: NaiveDate) -> Game {
        let terms = Terms { start: self.start, clock: self.clock.as_ref().map(|clock| clock.control) };
        Game::new(code, terms, BySide::from_fn(|side| self.seats[!side].clone()), date)
    }

    /// The position at the end, unless what was stored is no legal game.
    pub fn position(&self) -> Result<Position, Refusal> {
        self.moves.iter().try_fold(self.start, |position, &mv| position.play(mv)).map_err(|_| Refusal::Unreadable)
    }

    /// The side that is to move after so many moves.
    fn mover_at(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) { self.start.turn() } else { !self.start.turn() }
    }

    fn mover(&self) -> Side {
        self.mover_at(self.moves.len())
    }

    pub fn has_both_players(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.seats[side].is_some())
    }

    pub fn is_on_paper(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.seats[side].as_ref().is_some_and(|seat| seat.key.is_none()))
    }

    /// The side that a token holds.
    pub fn side_of(&self, token: Option<&Token>) -> Result<Side, Refusal> {
        let key = Some(token.ok_or(Refusal::NoToken)?.hash());
        let holds = |side: &Side| self.seats[*side].as_ref().is_some_and(|seat| seat.key == key);
        Side::BOTH.into_iter().find(holds).ok_or(Refusal::WrongToken)
    }

    /// Clocks start with the first move.
    fn running(&self) -> Option<Side> {
        (self.clock.is_some() && self.outcome.is_none() && !self.moves.is_empty()).then(|| self.mover())
    }

    /// The uptime at which the side to move loses on time.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.clock.as_ref()?.deadline(self.running()?))
    }

    fn punch_clock(&mut self, now: u64) {
        let running = self.running();
        if let Some(clock) = &mut self.clock {
            clock.punch(running, now);
        }
    }

    fn check_under_way(&self) -> Result<(), Refusal> {
        match self.outcome {
            Some(_) => Err(Refusal::GameOver),
            None if !self.has_both_players() => Err(Refusal::NoOpponent),
            None => Ok(()),
        }
    }

    /// Takes the free seat.
    pub fn join(&mut self, seat: Seat) -> Result<(), Refusal> {
        let side = Side::BOTH.into_iter().find(|&side| self.seats[side].is_none()).ok_or(Refusal::SeatsTaken)?;
        self.seats[side] = Some(seat);
        Ok(())
    }

    /// Whether this very move has been made already.
    pub fn has_move(&self, side: Side, mv: Move, ply: usize) -> bool {
        self.moves.get(ply) == Some(&mv) && self.mover_at(ply) == side
    }

    pub fn check_fresh(&self, ply: Option<usize>, takebacks: Option<u32>) -> Result<(), Refusal> {
        let is_fresh = ply.is_none_or(|ply| ply == self.moves.len()) && takebacks.is_none_or(|n| n == self.takebacks);
        if is_fresh { Ok(()) } else { Err(Refusal::Stale) }
    }

    pub fn play(&mut self, side: Side, mv: Move, now: u64) -> Result<(), Refusal> {
        self.check_under_way()?;
        if side != self.mover() {
            return Err(Refusal::NotYourTurn);
        }
        let next = self.position()?.play(mv).map_err(Refusal::Illegal)?;
        self.punch_clock(now);
        if let Some(clock) = &mut self.clock {
            clock.add_increment(side);
        }
        self.moves.push(mv);
        self.offer = None;
        self.outcome = next.outcome();
        Ok(())
    }

    /// Resigning again is no fault, since the first answer may have been lost.
    pub fn resign(&mut self, side: Side, now: u64) -> Result<(), Refusal> {
        let outcome = Outcome::new(!side, Ending::Resignation);
        if self.outcome != Some(outcome) {
            self.check_under_way()?;
            self.end(outcome, now);
        }
        Ok(())
    }

    pub fn lose_on_time(&mut self, now: u64) {
        self.end(Outcome::new(!self.mover(), Ending::Time), now);
    }

    pub fn end(&mut self, outcome: Outcome, now: u64) {
        self.punch_clock(now);
        self.offer = None;
        self.outcome = Some(outcome);
    }
}
