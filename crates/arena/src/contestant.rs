//! Who can play in a match.

use std::{
    io,
    str::FromStr,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Player, Random, Stop, Strength};
use amazons_rules::{Game, IllegalMove, Move};

use crate::{botzone, thinking_time, uci};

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
#[error("expected random, 1 to 8, best, uci:COMMAND, botzone:COMMAND or botzone-json:COMMAND")]
pub struct ContestantError;

impl FromStr for Contestant {
    type Err = ContestantError;

    fn from_str(text: &str) -> Result<Contestant, ContestantError> {
        let words = |command| shell_words::split(command).ok().filter(|words| !words.is_empty()).ok_or(ContestantError);
        let kind = match text.split_once(':') {
            Some(("uci", command)) => Kind::Uci(words(command)?),
            Some(("botzone", command)) => Kind::Botzone(botzone::Format::Simple, words(command)?),
            Some(("botzone-json", command)) => Kind::Botzone(botzone::Format::Json, words(command)?),
            None if text == "random" => Kind::Random,
            _ => Kind::Own(text.parse().ok().and_then(Player::strength).ok_or(ContestantError)?),
        };
        Ok(Contestant { name: text.to_owned(), kind })
    }
}

/// What a contestant may spend on a move.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// The time for a move. With `nodes` it is only the deadline.
    pub time: Duration,
    /// The positions that `best` and UCI programs may search.
    pub nodes: Option<u64>,
    /// By how much a move may be late before it loses the game.
    pub margin: Duration,
}

/// Why a contestant loses a game without being out of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its move breaks a rule.
    Illegal(Move, IllegalMove),
    /// It answered with this, which is not a move.
    Unreadable(String),
    /// It ended with this status, or closed its output and ran on.
    Crash(Option<std::process::ExitStatus>),
    /// It could not be started again for a later move, for this reason.
    Restart(io::ErrorKind),
    /// It did not answer in time.
    Timeout,
    /// It printed without end.
    Flood,
}

/// A contestant during one game.
pub(crate) trait Seat {
    fn choose(&mut self, game: &Game, control: &Control, stopped: &AtomicBool) -> Result<Move, Fault>;

    /// Gets ready for a game, outside the time of any move.
    fn prepare(&mut self, _stopped: &AtomicBool) -> Result<(), Fault> {
        Ok(())
    }

    /// The end of its standard error, after a fault.
    fn last_words(&mut self) -> String {
        String::new()
    }
}

impl Contestant {
    /// Whether the contestant is a Botzone bot, which plays only on that site's board.
    pub fn is_botzone(&self) -> bool {
        matches!(self.kind, Kind::Botzone(..))
    }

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
    fn choose(&mut self, game: &Game, _: &Control, _: &AtomicBool) -> Result<Move, Fault> {
        Ok(self.pick(&game.position().moves().collect::<Vec<_>>()).expect("the game goes on"))
    }
}

struct Own {
    engine: Engine,
    strength: Strength,
    seed: u64,
}

impl Seat for Own {
    fn choose(&mut self, game: &Game, control: &Control, stopped: &AtomicBool) -> Result<Move, Fault> {
        let started = Instant::now();
        let is_stopped = || stopped.load(Ordering::Relaxed);
        let stop = Stop::after_time(thinking_time(control.time), &started)
            .or_after_work(control.nodes.unwrap_or(u64::MAX))
            .with_signal(&is_stopped);
        let mv = self.engine.choose_move(game.position(), self.strength, self.seed, stop);
        Ok(mv.expect("the game goes on"))
    }
}
