//! Plays a UCI program.

use std::{
    io,
    time::{Duration, Instant},
};

use amazons_engine::Stop;
use amazons_rules::{Game, Move, Position};

use super::notation::{read_move, write_move_list};
use crate::{
    process::Process,
    seat::{Control, Fault, Seat},
    text::quote,
};

/// The time that a program has to start up.
const START_UP: Duration = Duration::from_secs(10);

pub struct Client {
    process: Process,
}

impl Client {
    pub fn start(command: &[String]) -> io::Result<Client> {
        Ok(Client { process: Process::start(command)? })
    }

    /// Sends a request, and returns what follows `word` on the first line that starts with it.
    fn ask(&mut self, request: &str, word: &str, time: Duration, stop: Stop) -> Result<String, Fault> {
        let deadline = Instant::now() + time;
        self.process.send(request);
        loop {
            if let Some(rest) = self.process.line(deadline, stop)?.strip_prefix(word) {
                return Ok(rest.trim().to_owned());
            }
        }
    }
}

impl Seat for Client {
    fn prepare(&mut self, stop: Stop) -> Result<(), Fault> {
        self.ask("uci", "uciok", START_UP, stop)?;
        let new_game = "setoption name UCI_Variant value amazons\nucinewgame\nisready";
        self.ask(new_game, "readyok", START_UP, stop)?;
        Ok(())
    }

    fn choose(&mut self, game: &Game, control: &Control, stop: Stop) -> Result<Move, Fault> {
        let request = format!("{}\n{}", position_command(game), go_command(control));
        let answer = self.ask(&request, "bestmove", control.time + control.margin, stop)?;
        // A move to ponder on may follow.
        let first_word = answer.split_whitespace().next();
        first_word.and_then(read_move).ok_or_else(|| Fault::Unreadable(quote(&answer)))
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}

fn position_command(game: &Game) -> String {
    let moves = write_move_list("moves", game.moves());
    if *game.start() == Position::standard() {
        format!("position startpos{moves}")
    } else {
        format!("position fen {}{moves}", game.start())
    }
}

fn go_command(control: &Control) -> String {
    match control.nodes {
        Some(nodes) => format!("go nodes {nodes}"),
        None => format!("go movetime {}", control.time.as_millis().max(1)),
    }
}
