//! What the referee asks of a contestant during a game, and how a contestant can fail.

use std::{io, time::Duration};

use amazons_engine::Stop;
use amazons_rules::{Game, IllegalMove, Move};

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
///
/// `stop` says that the whole match is called off. A seat then returns soon, and what it returns is not used.
pub(crate) trait Seat {
    /// Its move in a game that is not over. The referee checks that the move is legal.
    fn choose(&mut self, game: &Game, control: &Control, stop: Stop) -> Result<Move, Fault>;

    /// Gets ready for a game, outside the time of any move.
    fn prepare(&mut self, _stop: Stop) -> Result<(), Fault> {
        Ok(())
    }

    /// The end of its standard error, after a fault.
    fn last_words(&mut self) -> String {
        String::new()
    }
}
