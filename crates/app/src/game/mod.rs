//! A game: what was played, by whom and when, and how it ended.

mod clock;
mod seat;

use std::time::Duration;

use amazons_engine::Strength;
use amazons_rules::{BySide, Ending, IllegalMove, Line, Move, Outcome, Position, Side};
use chrono::NaiveDate;

pub use clock::{Clock, TimeControl};
pub use seat::{Occupant, Seat};

/// A game. It has no side lines and no place that is being looked at.
///
/// Once it has an outcome, no method changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    line: Line,
    seats: BySide<Seat>,
    seed: u64,
    date: Option<NaiveDate>,
    clock: Option<Clock>,
    fair: bool,
    /// A server judges it, and this is a copy.
    hosted: bool,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game with no moves and no clock. `seed` fixes the engine's choices.
    pub fn new(start: Position, seats: BySide<Seat>, seed: u64, date: Option<NaiveDate>) -> Game {
        Game::from_line(Line::new(start), seats, seed, date)
    }

    /// The same game, played by a clock.
    #[must_use]
    pub fn with_clock(self, time: Option<TimeControl>) -> Game {
        Game { clock: time.map(Clock::new), ..self }
    }

    /// The same game, [fair](Game::is_fair) or not.
    #[must_use]
    pub fn with_fairness(self, fair: bool) -> Game {
        Game { fair, ..self }
    }

    /// The same game, as a copy of one that a server judges. Such a game is fair.
    pub(crate) fn hosted(self) -> Game {
        Game { hosted: true, fair: true, ..self }
    }

    pub(crate) fn is_hosted(&self) -> bool {
        self.hosted
    }

    pub(crate) fn from_line(line: Line, seats: BySide<Seat>, seed: u64, date: Option<NaiveDate>) -> Game {
        let outcome = line.position().outcome();
        Game { line, seats, seed, date, clock: None, fair: false, hosted: false, outcome }
    }

    /// The game with a clock and an outcome that were stored. An outcome by the rules overrules a stored one.
    pub(crate) fn restored(self, clock: Option<Clock>, outcome: Option<Outcome>) -> Game {
        let stated = outcome.filter(|outcome| outcome.reason != Ending::NoMove);
        Game { clock, outcome: self.outcome.or(stated), ..self }
    }

    /// The start and the moves that were played.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Who plays each side.
    pub fn seats(&self) -> &BySide<Seat> {
        &self.seats
    }

    /// It fixes the engine's choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The day on which it began, if that is known.
    pub fn date(&self) -> Option<NaiveDate> {
        self.date
    }

    /// The time that each side has left, if it is played by a clock.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// Whether it is played with no hints, overlays, analysis or take-backs.
    pub fn is_fair(&self) -> bool {
        self.fair
    }

    /// How well the engine plays this side, if it does.
    pub fn engine_at(&self, side: Side) -> Option<Strength> {
        if let Occupant::Engine(strength) = self.seats[side].occupant { Some(strength) } else { None }
    }

    /// The side of the person at this device, if there is just one.
    pub fn lone_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_here(side) && !self.is_here(!side))
    }

    /// Who won and why, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether a person at this device plays this side.
    pub fn is_here(&self, side: Side) -> bool {
        self.seats[side].occupant == Occupant::Here
    }

    /// Whether a person at this device plays either side.
    pub fn is_anyone_here(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_here(side))
    }

    /// Whether either side is played from outside: by a person elsewhere, or by another program.
    pub fn is_anyone_away(&self) -> bool {
        Side::BOTH.into_iter().any(|side| matches!(self.seats[side].occupant, Occupant::Elsewhere | Occupant::Program))
    }

    /// Makes a move for the side to move.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        let mover = self.line.position().turn();
        self.line.play(mv)?;
        if let Some(clock) = &mut self.clock {
            clock.add_increment(mover);
        }
        self.outcome = self.line.position().outcome();
        Ok(())
    }

    /// Ends the game with the resignation of `loser`.
    pub fn resign(&mut self, loser: Side) -> Result<(), IllegalMove> {
        self.end(Outcome::new(!loser, Ending::Resignation))
    }

    /// Ends the game because `loser` has broken a rule of the match.
    pub fn forfeit(&mut self, loser: Side) -> Result<(), IllegalMove> {
        self.end(Outcome::new(!loser, Ending::Forfeit))
    }

    /// Takes `time` from the side to move, which loses if that leaves it none. Without a clock, time is free.
    pub fn spend(&mut self, time: Duration) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        let mover = self.line.position().turn();
        let Some(clock) = &mut self.clock else { return Ok(()) };
        clock.spend(mover, time);
        if clock.left[mover].is_zero() {
            self.outcome = Some(Outcome::new(!mover, Ending::Time));
        }
        Ok(())
    }

    /// Takes moves back, or replaces them: the game goes on from the end of `line`, which has its start.
    pub(crate) fn go_on_from(&mut self, line: Line) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        if let Some(clock) = &mut self.clock {
            for (position, _) in self.line.turns().skip(line.moves().len()) {
                clock.remove_increment(position.turn());
            }
        }
        self.outcome = line.position().outcome();
        self.line = line;
        Ok(())
    }

    /// Seats other players, or the same under other names.
    pub(crate) fn reseat(&mut self, seats: BySide<Seat>) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        self.seats = seats;
        Ok(())
    }

    /// Another game from the end of `line`, with the same clock. It is a second try, so it is not fair, a player
    /// elsewhere has no part in it, and the names stay with this game.
    pub(crate) fn sequel(&self, line: Line, date: Option<NaiveDate>) -> Game {
        let seats = BySide::from_fn(|side| match self.seats[side].occupant {
            Occupant::Elsewhere => Seat::HERE,
            occupant => Seat::from(occupant),
        });
        let clock = self.clock.map(|clock| Clock::new(clock.control));
        Game { clock, ..Game::from_line(line, seats, self.seed, date) }
    }

    fn end(&mut self, outcome: Outcome) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        self.outcome = Some(outcome);
        Ok(())
    }

    fn check_not_over(&self) -> Result<(), IllegalMove> {
        if self.outcome.is_some() { Err(IllegalMove::GameOver) } else { Ok(()) }
    }
}
