//! Who can play in a match.

use std::{io, str::FromStr, time::Instant};

use amazons_engine::{Engine, Player, Random, Stop, Strength};
use amazons_rules::{Game, Move};

use crate::{
    botzone,
    clock::thinking_time,
    seat::{Control, Fault, Seat},
    uci,
};

/// A contestant, as it is named on the command line: `random`, `1` to `8`, `best`, `uci:COMMAND`,
/// `botzone:COMMAND` or `botzone-json:COMMAND`. A command is split into words as a shell would, and run directly.
#[derive(Clone, Debug)]
pub struct Contestant {
    /// The text that it was read from.
    pub name: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Random,
    Own(Strength),
    Uci(Vec<String>),
    Botzone(botzone::Format, Vec<String>),
}

/// The text names no contestant.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("expected random, 1 to 9, best, uci:COMMAND, botzone:COMMAND or botzone-json:COMMAND")]
pub struct ContestantError;

impl FromStr for Contestant {
    type Err = ContestantError;

    fn from_str(text: &str) -> Result<Contestant, ContestantError> {
        let kind = match text.split_once(':') {
            Some(("uci", command)) => Kind::Uci(split_command(command)?),
            Some(("botzone", command)) => Kind::Botzone(botzone::Format::Simple, split_command(command)?),
            Some(("botzone-json", command)) => Kind::Botzone(botzone::Format::Json, split_command(command)?),
            None if text == "random" => Kind::Random,
            _ => {
                let player: Player = text.parse().map_err(|_| ContestantError)?;
                Kind::Own(player.strength().ok_or(ContestantError)?)
            }
        };
        Ok(Contestant { name: text.to_owned(), kind })
    }
}

/// The program and its arguments. There is at least the program.
fn split_command(command: &str) -> Result<Vec<String>, ContestantError> {
    match shell_words::split(command) {
        Ok(words) if !words.is_empty() => Ok(words),
        _ => Err(ContestantError),
    }
}

impl Contestant {
    /// Whether the contestant is a Botzone bot, which plays only on that site's board.
    pub fn is_botzone(&self) -> bool {
        matches!(self.kind, Kind::Botzone(..))
    }

    /// Seats the contestant for one game, which starts its program if it has one.
    pub(crate) fn seat(&self, seed: u64) -> io::Result<Box<dyn Seat>> {
        Ok(match &self.kind {
            Kind::Random => Box::new(Random::new(seed)),
            Kind::Own(strength) => Box::new(Own { engine: Engine::default(), strength: *strength, seed }),
            Kind::Uci(command) => Box::new(uci::Client::start(command)?),
            Kind::Botzone(format, command) => Box::new(botzone::Client::new(*format, command)?),
        })
    }
}

impl Seat for Random {
    fn choose(&mut self, game: &Game, _: &Control, _: Stop) -> Result<Move, Fault> {
        let moves: Vec<Move> = game.position().moves().collect();
        Ok(self.pick(&moves).expect("the game goes on"))
    }
}

/// This project's own engine, in the referee's process.
struct Own {
    engine: Engine,
    strength: Strength,
    seed: u64,
}

impl Seat for Own {
    fn choose(&mut self, game: &Game, control: &Control, stop: Stop) -> Result<Move, Fault> {
        let started = Instant::now();
        let is_called_off = || stop.is_interrupted();
        let search_stop = Stop::after_time(thinking_time(control.time), &started)
            .or_after_work(control.nodes.unwrap_or(u64::MAX))
            .with_signal(&is_called_off);
        let mv = self.engine.choose_move(game.position(), self.strength, self.seed, search_stop);
        Ok(mv.expect("the game goes on"))
    }
}
