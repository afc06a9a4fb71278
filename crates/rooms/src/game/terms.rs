//! What a game is played from, and by which clock.

use amazons_rules::{ClockTerms, Position};
use serde::{Deserialize, Serialize};

use crate::{
    limits::{MAX_INCREMENT_SECONDS, MAX_SECONDS},
    refusal::Refusal,
};

/// A start and a clock that have been checked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub start: Position,
    pub clock: Option<ClockTerms>,
}

/// A position in which there is something to play.
pub fn open_position(fen: &str) -> Result<Position, Refusal> {
    let is_open = |position: &Position| position.winner().is_none() && !position.amazons(!position.turn()).is_empty();
    fen.parse().ok().filter(is_open).ok_or(Refusal::BadPosition)
}

impl Terms {
    pub fn new(fen: &str, clock: Option<ClockTerms>) -> Result<Terms, Refusal> {
        let start = open_position(fen)?;
        if !clock.is_none_or(is_within_limits) {
            return Err(Refusal::BadClock);
        }
        Ok(Terms { start, clock })
    }
}

fn is_within_limits(clock: ClockTerms) -> bool {
    let is_too_long = clock.seconds > MAX_SECONDS as f64 || clock.increment > MAX_INCREMENT_SECONDS as f64;
    !is_too_long && clock.control().is_some_and(|control| !control.initial.is_zero())
}
