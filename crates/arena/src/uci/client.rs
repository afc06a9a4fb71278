//! Plays a UCI program.

use std::{
    io,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use amazons_rules::{Game, Move, Position};

use super::{read_move, write_move};
use crate::{Control, Fault, contestant::Seat, process::Process, quote};

/// The time that a program has to start up.
const START_UP: Duration = Duration::from_secs(10);

pub struct Client(Process);

impl Client {
    pub fn start(command: &[String]) -> io::Result<Client> {
        Process::start(command).map(Client)
    }

    /// Sends a request, and returns what follows `word` on the first line that starts with it.
    fn ask(&mut self, request: &str, word: &str, time: Duration, stopped: &AtomicBool) -> Result<String, Fault> {
        let deadline = Instant::now() + time;
        self.0.send(request);
        loop {
            if let Some(rest) = self.0.line(deadline, stopped)?.strip_prefix(word) {
                return Ok(rest.trim().to_owned());
            }
        }
    }
}

impl Seat for Client {
    fn prepare(&mut self, stopped: &AtomicBool) -> Result<(), Fault> {
        self.ask("uci", "uciok", START_UP, stopped)?;
        self.ask("setoption name UCI_Variant value amazons\nucinewgame\nisready", "readyok", START_UP, stopped)
            .map(drop)
    }

    fn choose(&mut self, game: &Game, control: &Control, stopped: &AtomicBool) -> Result<Move, Fault> {
        let start =
            if *game.start() == Position::standard() { "startpos".into() } else { format!("fen {}", game.start()) };
        let moves: String = game.moves().iter().map(|&mv| format!(" {}", write_move(mv))).collect();
        let moves = if moves.is_empty() { moves } else { format!(" moves{moves}") };
        let limit =
            control.nodes.map_or(format!("movetime {}", control.time.as_millis().max(1)), |n| format!("nodes {n}"));
        let request = format!("position {start}{moves}\ngo {limit}");
        let answer = self.ask(&request, "bestmove", control.time + control.margin, stopped)?;
        answer.split_whitespace().next().and_then(read_move).ok_or_else(|| Fault::Unreadable(quote(&answer)))
    }

    fn last_words(&mut self) -> String {
        self.0.last_words()
    }
}
