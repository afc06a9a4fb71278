//! A game as it was played: its moves, its clocks and its end.

use std::time::Duration;

use crate::{BySide, Clock, Ending, GameId, IllegalMove, Line, Move, Outcome, Side, TimeControl};

/// A game with its identity, its clocks and its outcome. Once it has an outcome, no play changes it.
///
/// ```
/// use std::time::Duration;
///
/// use amazons_rules::{Ending, GameId, Line, Outcome, PlayedGame, Position, Side, TimeControl};
///
/// let minute = TimeControl { initial: Duration::from_secs(60), increment: Duration::ZERO };
/// let mut game = PlayedGame::new(GameId(1), Line::new(Position::paper()), Some(minute));
/// game.play("a1-b2/b1".parse()?)?;
/// assert_eq!(game.side_on_the_clock(), Some(Side::Black));
///
/// game.spend(Side::Black, minute.initial);
/// assert_eq!(game.outcome(), Some(Outcome::new(Side::White, Ending::Time)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    /// Its identity.
    pub id: GameId,
    line: Line,
    clocks: Option<BySide<Clock>>,
    /// One for each move.
    times: Vec<Option<Duration>>,
    outcome: Option<Outcome>,
}

impl PlayedGame {
    /// A game that goes on from the end of `line`, with full clocks if it has a time control.
    pub fn new(id: GameId, line: Line, control: Option<TimeControl>) -> PlayedGame {
        let clocks = control.map(|control| BySide::from_fn(|_| Clock::new(control)));
        PlayedGame::restore(id, line, clocks, Vec::new(), None)
    }

    /// A game from its stored parts. Any [times](PlayedGame::times) that are missing are unknown.
    pub fn restore(
        id: GameId,
        line: Line,
        clocks: Option<BySide<Clock>>,
        mut times: Vec<Option<Duration>>,
        outcome: Option<Outcome>,
    ) -> PlayedGame {
        times.resize(line.moves().len(), None);
        let mut game = PlayedGame { id, line, clocks, times, outcome: None };
        game.overrule(outcome);
        game
    }

    /// The start and the moves that were played.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Who won and why, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The clocks as they stand, if it is played by them.
    pub fn clocks(&self) -> Option<BySide<Clock>> {
        self.clocks
    }

    /// The time that was agreed, which is the same for both sides.
    pub fn control(&self) -> Option<TimeControl> {
        self.clocks.map(|clocks| clocks.white.control)
    }

    /// For each move, what its player had left after it, if that is known.
    pub fn times(&self) -> &[Option<Duration>] {
        &self.times
    }

    /// What a side's clock showed after `ply` moves of the game, if that is known.
    pub fn time_at(&self, ply: usize, side: Side) -> Option<Duration> {
        match self.line.last_move_of(side, ply) {
            Some(own_last_move) => self.times[own_last_move],
            None => self.control().map(|control| control.initial),
        }
    }

    /// The side to move, if its clock runs. Clocks start with the first move.
    pub fn side_on_the_clock(&self) -> Option<Side> {
        let is_running = self.clocks.is_some() && self.outcome.is_none() && !self.line.moves().is_empty();
        is_running.then(|| self.line.position().turn())
    }

    /// Takes `time` from a side, which loses if that leaves it none. While no clock runs, time is free.
    pub fn spend(&mut self, side: Side, time: Duration) {
        let is_running = self.side_on_the_clock().is_some();
        let Some(clocks) = self.clocks.as_mut().filter(|_| is_running) else { return };
        clocks[side].spend(time);
        if clocks[side].left.is_zero() {
            self.outcome = Some(Outcome::new(!side, Ending::Time));
        }
    }

    /// Makes a move for the side to move, which earns its increment.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        let mover = self.line.position().turn();
        self.line.play(mv)?;
        if let Some(clocks) = &mut self.clocks {
            clocks[mover].add_increment();
        }
        self.times.push(self.clocks.map(|clocks| clocks[mover].left));
        self.outcome = self.line.position().outcome();
        Ok(())
    }

    /// Takes back all but the first `count` moves, with their increments. The time that they took stays spent.
    pub fn take_back_to(&mut self, count: usize) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        if let Some(clocks) = &mut self.clocks {
            for ply in count..self.line.moves().len() {
                clocks[self.line.mover_at(ply)].remove_increment();
            }
        }
        self.line = self.line.beginning(count);
        self.times.truncate(count);
        Ok(())
    }

    /// Ends the game off the board: by a resignation, a forfeit or an agreement.
    pub fn end(&mut self, outcome: Outcome) -> Result<(), IllegalMove> {
        self.check_not_over()?;
        self.overrule(Some(outcome));
        Ok(())
    }

    /// Sets the outcome as a referee may, even of a game that is over. Only the board can say that a side has no move,
    /// and where it does, that stands.
    pub fn overrule(&mut self, outcome: Option<Outcome>) {
        let stated = outcome.filter(|outcome| outcome.reason != Ending::NoMove);
        self.outcome = self.line.position().outcome().or(stated);
    }

    fn check_not_over(&self) -> Result<(), IllegalMove> {
        if self.outcome.is_some() { Err(IllegalMove::GameOver) } else { Ok(()) }
    }
}
