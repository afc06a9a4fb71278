//! What is agreed before a game.

use amazons_app::{Board, Game, Occupant, Seat};
use amazons_rules::{BySide, ClockTerms, Line, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::error::Error;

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
    clock: Option<ClockTerms>,
    #[serde(default)]
    fair: bool,
}

impl Terms {
    /// The terms of `game`, with these players.
    pub fn like(game: &Game, seats: BySide<Seat>) -> Terms {
        Terms {
            board: Board::Position(*game.line().start()),
            players: Side::BOTH.map(|side| seats[side].occupant.code()),
            names: Side::BOTH.map(|side| seats[side].name.clone().unwrap_or_default()),
            clock: game.played.control().map(ClockTerms::from),
            fair: game.is_fair,
        }
    }

    pub fn game(self, seed: u64, today: Option<NaiveDate>) -> Result<Game, Error> {
        let [white, black] = &self.players;
        let [white_name, black_name] = &self.names;
        let seats = BySide::new(seat(white, white_name)?, seat(black, black_name)?);
        let control = self
            .clock
            .map(|clock| clock.control().ok_or_else(|| Error::Malformed("bad clock".to_owned())))
            .transpose()?;
        let start = self.board.start()?;
        if start.winner().is_some() {
            return Err(Error::NoFirstMove);
        }
        let game = Game::from_line(Line::new(start), control, seats, seed, today);
        Ok(Game { is_fair: self.fair, ..game })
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
