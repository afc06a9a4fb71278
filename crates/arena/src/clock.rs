//! What a contestant may spend, and how much of that goes to a move.

use std::time::Duration;

use amazons_rules::{BySide, Position, Side};

/// One part in this many of the time is kept back, to end the search and to write the answer.
const RESERVE_DIVISOR: u32 = 20;
/// More than this is never kept back.
const MAX_RESERVE: Duration = Duration::from_millis(30);
/// A side makes about one move for this many live squares before the rest of the game is counting.
const LIVE_SQUARES_PER_MOVE: u32 = 4;
/// The clock is shared out among this many moves more than that.
const SPARE_MOVES: u32 = 2;

/// How long to search so that the answer is out within `allowed`.
pub fn thinking_time(allowed: Duration) -> Duration {
    let reserve = (allowed / RESERVE_DIVISOR).min(MAX_RESERVE);
    allowed - reserve
}

/// One side's time for a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What is on it.
    pub left: Duration,
    /// What is added after each move.
    pub increment: Duration,
}

impl Clock {
    /// An even share of the time and the increment, but never more than half of what is left.
    pub(crate) fn share(&self, position: &Position, moves_to_go: Option<u64>) -> Duration {
        let expected_moves = position.live().len() as u32 / LIVE_SQUARES_PER_MOVE + SPARE_MOVES;
        let moves = moves_to_go.map_or(expected_moves, |moves| moves.clamp(1, expected_moves.into()) as u32);
        (self.left / moves).saturating_add(self.increment).min(self.left / 2)
    }
}

/// What a contestant may spend. Of a time for each move and a clock it has one or both.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// The time for a move. With `nodes` it is only the deadline.
    pub move_time: Option<Duration>,
    /// The time for the game.
    pub clock: Option<Clock>,
    /// The positions that `best` and UCI programs may search.
    pub nodes: Option<u64>,
    /// By how much a move, or the game as a whole, may be late before it is lost.
    pub margin: Duration,
    /// The time that a UCI program has to get ready.
    pub startup: Duration,
}

impl Control {
    /// The same with `factor` times the time.
    pub(crate) fn scaled(self, factor: f64) -> Control {
        let scale =
            |clock: Clock| Clock { left: clock.left.mul_f64(factor), increment: clock.increment.mul_f64(factor) };
        Control { move_time: self.move_time.map(|time| time.mul_f64(factor)), clock: self.clock.map(scale), ..self }
    }
}

/// A contestant's time during one game.
#[derive(Clone, Copy)]
pub struct TimeBudget {
    pub control: Control,
    /// All that it has been given, on its clock at the start and by increments.
    granted: Duration,
    spent: Duration,
}

impl TimeBudget {
    pub fn new(control: Control) -> TimeBudget {
        let granted = control.clock.map(|clock| clock.left).unwrap_or_default();
        TimeBudget { control, granted, spent: Duration::ZERO }
    }

    /// Its clock as it now stands.
    pub fn clock(&self) -> Option<Clock> {
        self.control.clock.map(|clock| Clock { left: self.granted.saturating_sub(self.spent), ..clock })
    }

    pub fn charge(&mut self, time: Duration) {
        self.spent += time;
        self.granted += self.control.clock.map(|clock| clock.increment).unwrap_or_default();
    }

    /// Both clocks, if it has one and plays `side`. An opponent without a clock is shown with the same.
    pub fn clocks(&self, side: Side, opponent: Option<Clock>) -> Option<BySide<Clock>> {
        let own = self.clock()?;
        Some(BySide::from_fn(|each| if each == side { own } else { opponent.unwrap_or(own) }))
    }

    /// The time that it does well to take over this move.
    pub fn planned(&self, position: &Position) -> Duration {
        let share = self.clock().map(|clock| clock.share(position, None));
        share.into_iter().chain(self.control.move_time).min().unwrap_or_default()
    }

    /// The time after which its next move loses. The margin is added to a clock once, and not with each move.
    pub fn deadline(&self) -> Duration {
        let Control { move_time, clock, margin, .. } = self.control;
        let by_clock = clock.map(|_| (self.granted + margin).saturating_sub(self.spent));
        by_clock.into_iter().chain(move_time.map(|time| time + margin)).min().unwrap_or(margin)
    }

    /// The same for one move that has `factor` times the usual time. A clock stays as it is.
    pub fn stretched(mut self, factor: u32) -> TimeBudget {
        self.control.move_time = self.control.move_time.map(|time| time * factor);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_not_a_second_increment() {
        let seconds = Duration::from_secs;
        let clock = Some(Clock { left: seconds(10), increment: seconds(1) });
        let control = Control { move_time: None, clock, nodes: None, margin: seconds(5), startup: seconds(1) };
        let mut time = TimeBudget::new(control);
        assert_eq!(time.deadline(), seconds(15));
        time.charge(seconds(14));
        assert_eq!((time.clock().unwrap().left, time.deadline()), (seconds(0), seconds(2)));
    }
}
