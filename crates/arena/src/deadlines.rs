//! What a contestant may spend, with the margins by which it may be late.

use std::time::Duration;

use amazons_engine::time_for_move;
use amazons_rules::{BySide, Clock, Position, Side, TimeControl};

/// One part in this many of the time is kept back, to end the search and to write the answer.
const RESERVE_DIVISOR: u32 = 20;
/// More than this is never kept back.
const MAX_RESERVE: Duration = Duration::from_millis(30);

/// How long to search so that the answer is out within `allowed`.
pub fn thinking_time(allowed: Duration) -> Duration {
    let reserve = (allowed / RESERVE_DIVISOR).min(MAX_RESERVE);
    allowed - reserve
}

/// What a contestant may spend. Of a time for each move and a clock it has one or both.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// The time for a move. With `nodes` it is only the deadline.
    pub move_time: Option<Duration>,
    /// The time for the game.
    pub clock: Option<TimeControl>,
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
        let scale = |clock: TimeControl| TimeControl {
            initial: clock.initial.mul_f64(factor),
            increment: clock.increment.mul_f64(factor),
        };
        Control { move_time: self.move_time.map(|time| time.mul_f64(factor)), clock: self.clock.map(scale), ..self }
    }
}

/// A contestant's time during one game.
#[derive(Clone, Copy)]
pub struct TimeBudget {
    pub control: Control,
    pub clock: Option<Clock>,
    /// The part of the margin that it has used, and that increments have yet to pay back.
    overdraft: Duration,
}

impl TimeBudget {
    pub fn new(control: Control) -> TimeBudget {
        TimeBudget { control, clock: control.clock.map(Clock::new), overdraft: Duration::ZERO }
    }

    /// Charges it for a move.
    pub fn charge(&mut self, time: Duration) {
        let Some(clock) = &mut self.clock else { return };
        let owed = self.overdraft + time;
        clock.add_increment();
        self.overdraft = owed.saturating_sub(clock.left);
        clock.spend(owed);
    }

    /// Both clocks, if it has one and plays `side`. An opponent without a clock is shown with the same.
    pub fn clocks(&self, side: Side, opponent: Option<Clock>) -> Option<BySide<Clock>> {
        let own = self.clock?;
        Some(BySide::from_fn(|each| if each == side { own } else { opponent.unwrap_or(own) }))
    }

    /// The time that it does well to take over this move.
    pub fn planned(&self, position: &Position) -> Duration {
        let share = self.clock.map(|clock| time_for_move(clock, position, None));
        share.into_iter().chain(self.control.move_time).min().unwrap_or_default()
    }

    /// The time after which its next move loses. The margin is added to a clock once, and not with each move.
    pub fn deadline(&self) -> Duration {
        let Control { move_time, margin, .. } = self.control;
        let by_clock = self.clock.map(|clock| (clock.left + margin).saturating_sub(self.overdraft));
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
        let clock = Some(TimeControl { initial: seconds(10), increment: seconds(1) });
        let control = Control { move_time: None, clock, nodes: None, margin: seconds(5), startup: seconds(1) };
        let mut time = TimeBudget::new(control);
        assert_eq!(time.deadline(), seconds(15));
        time.charge(seconds(14));
        assert_eq!((time.clock.unwrap().left, time.deadline()), (seconds(0), seconds(2)));
    }
}
