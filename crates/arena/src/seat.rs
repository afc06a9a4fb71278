//! What the referee asks of a contestant during a game, and how a contestant can fail.

use std::{io, time::Duration};

use amazons_engine::Stop;
use amazons_rules::{Clock, IllegalMove, Line, Move, Position};

use crate::deadlines::TimeBudget;

/// A contestant's move.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The move.
    pub mv: Move,
    /// How long it took.
    pub time: Duration,
    /// What it thinks of its own position, in the units of UCI's `score cp`.
    pub score: Option<i32>,
    /// The move as the program wrote it.
    pub written: String,
}

/// Why a contestant loses a game without being out of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its move, which it wrote so, breaks a rule.
    Illegal(Move, String, IllegalMove),
    /// The program answered with this, which is not a move.
    Unreadable(String),
    /// The program ended with this status, or closed its output and ran on.
    Crash(Option<std::process::ExitStatus>),
    /// The program gave its move, and then ended with this status, which is not that of success.
    CrashAfterMove(std::process::ExitStatus),
    /// The program could not be started, for this reason.
    Restart(io::ErrorKind),
    /// The program did not give this word of the handshake in time.
    NotReady(&'static str),
    /// The program did not answer in time.
    Timeout,
    /// Likewise, at its first move. It may have printed this line, which its protocol gives no meaning.
    Mute(Option<String>),
    /// The program printed without end.
    Flood,
    /// The program took more memory than its sandbox has.
    Memory,
}

/// Why a contestant cannot play at all. That is for the user to mend, so it costs no game.
#[derive(Debug)]
pub enum Unfitness {
    /// Its program, which has this path, cannot be started.
    Start(String, io::Error),
    /// A Botzone bot was asked to play from another start than that site's.
    NotBotzone,
    /// The program plays several games, and this one is not among them.
    NoVariant,
    /// The program was given the first position, and says that it has this other FEN.
    Board(Box<Position>, String),
    /// The program has no UCI option of this name.
    UnknownOption(String),
}

/// Why a contestant did not get ready.
pub(crate) enum Unready {
    Fault(Fault),
    Unfit(Unfitness),
}

impl From<Fault> for Unready {
    fn from(fault: Fault) -> Unready {
        Unready::Fault(fault)
    }
}

/// A request for a move in a game that is not over.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub game: &'a Line,
    pub time: TimeBudget,
    pub opponents_clock: Option<Clock>,
    /// The signal that says that all play is called off. A seat then returns soon, and what it returns is not used.
    pub stop: Stop<'a>,
}

/// A contestant during one game.
pub(crate) trait Seat {
    /// The referee checks that the move is legal.
    fn choose(&mut self, turn: Turn) -> Result<Reply, Fault>;

    /// Gets ready for a game from `start`, within `time` and outside the time of any move.
    fn prepare(&mut self, _start: &Position, _time: Duration, _stop: Stop) -> Result<(), Unready> {
        Ok(())
    }

    /// The last line since the last request that was passed over as meaning nothing.
    fn unheeded_line(&self) -> Option<String> {
        None
    }

    /// The end of its standard error, after a fault.
    fn last_words(&mut self) -> String {
        String::new()
    }
}
