//! What a game is played from, and by which clock.

use amazons_records::{from_seconds, seconds};
use amazons_rules::{Position, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{
    limits::{MAX_INCREMENT_SECONDS, MAX_SECONDS},
    refusal::Refusal,
};

/// A start and a clock that have been checked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub start: Position,
    pub clock: Option<Timing>,
}

/// A time control as requests, views and the store spell it: in seconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Timing {
    seconds: f64,
    #[serde(default)]
    increment: f64,
}

/// A position in which there is something to play.
pub fn open_position(fen: &str) -> Result<Position, Refusal> {
    let is_open = |position: &Position| position.winner().is_none() && !position.amazons(!position.turn()).is_empty();
    fen.parse().ok().filter(is_open).ok_or(Refusal::BadPosition)
}

impl Terms {
    pub fn new(fen: &str, clock: Option<Timing>) -> Result<Terms, Refusal> {
        let start = open_position(fen)?;
        if clock.is_some_and(|timing| timing.control().is_none()) {
            return Err(Refusal::BadClock);
        }
        Ok(Terms { start, clock })
    }
}

impl Timing {
    /// The time control, if it is within the limits.
    pub fn control(self) -> Option<TimeControl> {
        let control = TimeControl { initial: from_seconds(self.seconds)?, increment: from_seconds(self.increment)? };
        let is_too_long = self.seconds > MAX_SECONDS as f64 || self.increment > MAX_INCREMENT_SECONDS as f64;
        (!control.initial.is_zero() && !is_too_long).then_some(control)
    }
}

impl From<TimeControl> for Timing {
    fn from(control: TimeControl) -> Timing {
        Timing { seconds: seconds(control.initial), increment: seconds(control.increment) }
    }
}
