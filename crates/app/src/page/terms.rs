//! What is agreed before a game.

use std::time::Duration;

use amazons_rules::{BySide, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    board::Board,
    error::Error,
    game::{Game, Occupant, Seat, TimeControl},
};

/// A longer name is cut to this many characters.
const MAX_NAME: usize = 40;

/// The board, the players and the conditions of a game.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Terms {
    board: Board,
    /// The codes of White's occupant and of Black's.
    players: [String; 2],
    /// Their names, which may be empty.
    #[serde(default)]
    names: [String; 2],
    clock: Option<Timing>,
    #[serde(default)]
    fair: bool,
}

/// A time control, in seconds.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Timing {
    seconds: u32,
    increment: u32,
}

impl Terms {
    /// Those of `game`, with these players.
    pub fn like(game: &Game, seats: BySide<Seat>) -> Terms {
        let whole_seconds = |time: Duration| u32::try_from(time.as_secs()).unwrap_or(u32::MAX);
        let timing = |control: TimeControl| Timing {
            seconds: whole_seconds(control.initial),
            increment: whole_seconds(control.increment),
        };
        Terms {
            board: Board::Position(*game.line().start()),
            players: Side::BOTH.map(|side| seats[side].occupant.code()),
            names: Side::BOTH.map(|side| seats[side].name.clone().unwrap_or_default()),
            clock: game.clock().map(|clock| timing(clock.control)),
            fair: game.is_fair(),
        }
    }

    pub fn game(self, seed: u64, today: Option<NaiveDate>) -> Result<Game, Error> {
        let [white, black] = &self.players;
        let [white_name, black_name] = &self.names;
        let seats = BySide::new(seat(white, white_name)?, seat(black, black_name)?);
        let control = |Timing { seconds, increment }| {
            TimeControl::new(Duration::from_secs(seconds.into()), Duration::from_secs(increment.into()))
        };
        let game = Game::new(self.board.start()?, seats, seed, today);
        Ok(game.with_clock(self.clock.map(control)).with_fairness(self.fair))
    }
}

fn seat(code: &str, name: &str) -> Result<Seat, Error> {
    let occupant = Occupant::from_code(code).ok_or_else(|| Error::Malformed("unknown player".to_owned()))?;
    Ok(Seat { occupant, name: tidy_name(name) })
}

/// A name on one line and of a sensible length, if anything is left of it.
pub fn tidy_name(typed: &str) -> Option<String> {
    let name: String = typed.trim().chars().filter(|symbol| !symbol.is_control()).take(MAX_NAME).collect();
    (!name.is_empty()).then_some(name)
}
