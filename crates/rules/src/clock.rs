//! A side's clock. It is arithmetic only: whoever has a real clock says how much time has passed.

use std::time::Duration;

const LEAST_AFTER_TAKEBACK: Duration = Duration::from_secs(1);

/// The time that a side has for the whole game, and what it gains with each move (a Fischer increment).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// The time at the start.
    pub initial: Duration,
    /// The time added after each move.
    pub increment: Duration,
}

/// The time that one side has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What was agreed.
    pub control: TimeControl,
    /// What is left of it.
    pub left: Duration,
}

impl Clock {
    /// The clock before the first move.
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, left: control.initial }
    }

    /// Takes `time` off, down to nothing.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.saturating_sub(time);
    }

    /// Adds what a move earns.
    pub fn add_increment(&mut self) {
        self.left = self.left.saturating_add(self.control.increment);
    }

    /// A move that is taken back gives its increment up, but that alone loses no game.
    pub(crate) fn remove_increment(&mut self) {
        let least = self.left.min(LEAST_AFTER_TAKEBACK);
        self.left = self.left.saturating_sub(self.control.increment).max(least);
    }
}
