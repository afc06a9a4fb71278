//! A game's clock. It is arithmetic only: whoever has a real clock says how much time has passed.

use std::time::Duration;

use amazons_rules::{BySide, Side};

/// The engine shares out what it has left as if so many moves were always still to come.
const MOVES_TO_PLAN_FOR: u32 = 20;
const LEAST_AFTER_TAKEBACK: Duration = Duration::from_secs(1);

/// The time that each side has for the whole game, and what it gains with each move (a Fischer increment).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// The time at the start.
    pub initial: Duration,
    /// The time added after each move.
    pub increment: Duration,
}

impl TimeControl {
    /// `initial` for the game, and `increment` more after each move.
    pub fn new(initial: Duration, increment: Duration) -> TimeControl {
        TimeControl { initial, increment }
    }
}

/// The time that each side has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What was agreed.
    pub control: TimeControl,
    /// What is left of it.
    pub left: BySide<Duration>,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Clock {
        Clock { control, left: BySide::new(control.initial, control.initial) }
    }

    /// What the engine may take for one move, so that it never runs short.
    pub(crate) fn allowance(&self, side: Side) -> Duration {
        self.left[side] / MOVES_TO_PLAN_FOR
    }

    pub(super) fn spend(&mut self, side: Side, time: Duration) {
        self.left[side] = self.left[side].saturating_sub(time);
    }

    pub(super) fn add_increment(&mut self, side: Side) {
        self.left[side] = self.left[side].saturating_add(self.control.increment);
    }

    /// A move that is taken back gives its increment up, but that alone loses no game.
    pub(super) fn remove_increment(&mut self, side: Side) {
        let left = self.left[side];
        self.left[side] = left.saturating_sub(self.control.increment).max(left.min(LEAST_AFTER_TAKEBACK));
    }

    /// How it is stored: the initial time, the increment, White's time and Black's, in milliseconds.
    pub(crate) fn code(&self) -> String {
        let times = [self.control.initial, self.control.increment, self.left.white, self.left.black];
        times.map(|time| time.as_millis().to_string()).join(" ")
    }

    pub(crate) fn from_code(code: &str) -> Option<Clock> {
        let times: Option<Vec<Duration>> =
            code.split(' ').map(|number| number.parse().ok().map(Duration::from_millis)).collect();
        let [initial, increment, white, black] = times?[..] else { return None };
        Some(Clock { control: TimeControl { initial, increment }, left: BySide::new(white, black) })
    }
}
