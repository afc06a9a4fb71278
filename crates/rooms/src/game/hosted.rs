//! A played game with its seats, and the server's time.
//!
//! Moments are milliseconds of the server's uptime, which passes only while the server works, so that no outage is
//! charged to anyone.

use std::time::Duration;

use amazons_rules::{BySide, ClockTerms, Ending, GameId, Line, Move, Outcome, PlayedGame, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{offer::Offer, terms::Terms};
use crate::{
    code::Code,
    refusal::Refusal,
    token::{Token, TokenHash},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// A child with no device has none.
    pub key: Option<TokenHash>,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub code: Code,
    pub class: Option<Code>,
    pub date: NaiveDate,
    pub seats: BySide<Option<Seat>>,
    pub(super) played: PlayedGame,
    /// The moment up to which the clocks have been charged.
    pub(super) charged_until: u64,
    pub(super) offer: Option<Offer>,
    pub(super) takebacks: u32,
    /// The rematch.
    pub next: Option<Code>,
    /// The number of changes so far, so that a client can tell the later of two views.
    pub revision: u32,
}

impl Game {
    pub fn new(code: Code, terms: Terms, seats: BySide<Option<Seat>>, date: NaiveDate) -> Game {
        let id = GameId(getrandom::u64().expect("the system has random numbers"));
        Game {
            code,
            class: None,
            date,
            seats,
            played: PlayedGame::new(id, Line::new(terms.start), terms.clock.and_then(ClockTerms::control)),
            charged_until: 0,
            offer: None,
            takebacks: 0,
            next: None,
            revision: 0,
        }
    }

    /// The same game again, with the colours swapped.
    pub fn rematch(&self, code: Code, date: NaiveDate) -> Game {
        let terms = Terms { start: *self.played.line().start(), clock: self.played.control().map(ClockTerms::from) };
        Game::new(code, terms, BySide::from_fn(|side| self.seats[!side].clone()), date)
    }

    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    pub fn has_both_players(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.seats[side].is_some())
    }

    pub fn have_both_moved(&self) -> bool {
        self.played.line().moves().len() >= Side::BOTH.len()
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

    /// The moment at which the side to move loses on time.
    pub fn deadline(&self) -> Option<u64> {
        let clock = self.played.clocks()?[self.played.side_on_the_clock()?];
        Some(self.charged_until + clock.left.as_millis() as u64)
    }

    /// The time that the side to move has used, and has yet to be charged with.
    pub(super) fn time_used(&self, now: u64) -> Duration {
        Duration::from_millis(now.saturating_sub(self.charged_until))
    }

    /// Charges the side whose clock runs, if one does. From its deadline on, that ends the game.
    pub fn charge(&mut self, now: u64) {
        if let Some(side) = self.played.side_on_the_clock() {
            self.played.spend(side, self.time_used(now));
            self.offer.take_if(|_| self.played.outcome().is_some());
        }
        self.charged_until = now;
    }

    pub(super) fn check_under_way(&self) -> Result<(), Refusal> {
        match self.played.outcome() {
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
        let line = self.played.line();
        line.moves().get(ply) == Some(&mv) && line.mover_at(ply) == side
    }

    pub fn check_fresh(&self, ply: Option<usize>, takebacks: Option<u32>) -> Result<(), Refusal> {
        let length = self.played.line().moves().len();
        let is_fresh = ply.is_none_or(|ply| ply == length) && takebacks.is_none_or(|count| count == self.takebacks);
        if is_fresh { Ok(()) } else { Err(Refusal::Stale) }
    }

    pub fn play(&mut self, side: Side, mv: Move, now: u64) -> Result<(), Refusal> {
        self.check_under_way()?;
        if side != self.played.line().position().turn() {
            return Err(Refusal::NotYourTurn);
        }
        self.drop_clock_if_on_paper();
        self.charge(now);
        self.played.play(mv).map_err(Refusal::Illegal)?;
        self.offer = None;
        Ok(())
    }

    /// Resigning again is no fault, since the first answer may have been lost.
    pub fn resign(&mut self, side: Side, now: u64) -> Result<(), Refusal> {
        let outcome = Outcome::new(!side, Ending::Resignation);
        if self.played.outcome() != Some(outcome) {
            self.check_under_way()?;
            self.end(outcome, now);
        }
        Ok(())
    }

    pub fn is_ended_by_teacher(&self) -> bool {
        self.played.outcome().is_some_and(|outcome| outcome.reason == Ending::Unstated)
    }

    /// Lets it go on, with the clocks as they stood.
    pub fn resume(&mut self, now: u64) {
        self.played.overrule(None);
        self.charged_until = now;
    }

    /// A child with no device cannot answer, and must not lose on time for that.
    pub fn drop_clock_if_on_paper(&mut self) {
        if self.is_on_paper() {
            let played = &self.played;
            self.played = PlayedGame::restore(played.id, played.line().clone(), None, Vec::new(), played.outcome());
        }
    }

    /// Ends the game, or corrects how it ended. An end on the board stands.
    pub fn end(&mut self, outcome: Outcome, now: u64) {
        self.charge(now);
        self.offer = None;
        self.played.overrule(Some(outcome));
    }
}
