//! The clock of a game between devices. Its times are milliseconds of the server's uptime, which passes only while the
//! server works, so that no outage is charged to anyone.

use amazons_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{
    limits::{MAX_INCREMENT_SECONDS, MAX_SECONDS},
    refusal::Refusal,
};

const LEAST_AFTER_TAKEBACK: u64 = 1000;
const MILLISECONDS_IN_SECOND: f64 = 1000.0;

/// The seconds that each side has for the game, and those that it gains with each move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TimeControl {
    seconds: f64,
    #[serde(default)]
    increment: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// What each side had when the turn began.
    left: BySide<u64>,
    turn_began: u64,
}

/// A clock at one moment, in seconds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClockView {
    #[serde(flatten)]
    control: TimeControl,
    white: f64,
    black: f64,
    running: Option<Side>,
}

impl TimeControl {
    pub fn checked(self) -> Result<TimeControl, Refusal> {
        let has_time = milliseconds(self.seconds) > 0 && self.seconds <= MAX_SECONDS as f64;
        let has_sound_increment = (0.0..=MAX_INCREMENT_SECONDS as f64).contains(&self.increment);
        if has_time && has_sound_increment { Ok(self) } else { Err(Refusal::BadClock) }
    }
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, left: BySide::from_fn(|_| milliseconds(control.seconds)), turn_began: 0 }
    }

    pub fn deadline(&self, mover: Side) -> u64 {
        self.turn_began + self.left[mover]
    }

    /// Charges the side whose clock was running, if one was, and begins a new turn.
    pub fn punch(&mut self, running: Option<Side>, now: u64) {
        if let Some(side) = running {
            self.left[side] = self.left[side].saturating_sub(now.saturating_sub(self.turn_began));
        }
        self.turn_began = now;
    }

    pub fn add_increment(&mut self, side: Side) {
        self.left[side] += milliseconds(self.control.increment);
    }

    /// A move that is taken back gives its increment up, but that alone loses no game.
    pub fn remove_increment(&mut self, side: Side) {
        let left = self.left[side];
        self.left[side] = left.saturating_sub(milliseconds(self.control.increment)).max(left.min(LEAST_AFTER_TAKEBACK));
    }

    pub fn view(&self, running: Option<Side>, now: u64) -> ClockView {
        let mut stopped = self.clone();
        stopped.punch(running, now);
        let seconds = stopped.left.map(|time| time as f64 / MILLISECONDS_IN_SECOND);
        ClockView { control: self.control, white: seconds.white, black: seconds.black, running }
    }
}

fn milliseconds(seconds: f64) -> u64 {
    (seconds * MILLISECONDS_IN_SECOND).round() as u64
}
