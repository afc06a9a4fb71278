//! A side's clock. It is arithmetic only: whoever has a real clock says how much time has passed.

use std::time::Duration;

const LEAST_AFTER_TAKEBACK: Duration = Duration::from_secs(1);
/// About thirty years, whose milliseconds a number in JSON still holds exactly.
const MAX_SECONDS: f64 = 1e9;
const MILLISECONDS_IN_SECOND: f64 = 1000.0;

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

/// A time control as JSON spells it: in seconds, and not yet checked.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClockTerms {
    /// The time at the start.
    pub seconds: f64,
    /// The time added after each move.
    #[cfg_attr(feature = "serde", serde(default))]
    pub increment: f64,
}

impl ClockTerms {
    /// The time control, if both numbers are times.
    pub fn control(self) -> Option<TimeControl> {
        Some(TimeControl { initial: from_seconds(self.seconds)?, increment: from_seconds(self.increment)? })
    }
}

impl From<TimeControl> for ClockTerms {
    fn from(control: TimeControl) -> ClockTerms {
        ClockTerms { seconds: seconds(control.initial), increment: seconds(control.increment) }
    }
}

/// A time in seconds, to the millisecond, as records and JSON give it.
pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / MILLISECONDS_IN_SECOND
}

/// The time of so many [`seconds`], unless they are negative or absurdly many.
pub fn from_seconds(seconds: f64) -> Option<Duration> {
    (0.0..=MAX_SECONDS)
        .contains(&seconds)
        .then(|| Duration::from_millis((seconds * MILLISECONDS_IN_SECOND).round() as u64))
}
