//! Plays a Botzone bot, unchanged.
//!
//! A bot does not say in advance whether it is long-running, and one that is not may read to the end of its input.
//! So its input is closed at first; if it then asks to keep running, that turn is put to it again with the input open.

use std::{
    io,
    time::{Duration, Instant},
};

use amazons_engine::Stop;
use amazons_rules::{Game, Move};
use serde_json::{Value, json};

use super::wire::{Format, KEEP_RUNNING, Numbers};
use crate::{
    process::Process,
    seat::{Control, Fault, Seat},
    text::quote,
};

/// How long a bot has, after its move, to end or to ask to keep running.
const AFTERWARDS: Duration = Duration::from_millis(300);
/// As on Botzone, the first turn has this many times the usual time.
const FIRST_TURN_FACTOR: u32 = 2;
/// In the simple format, the lines after the move that hold a bot's [`Notes`]. The first is for debugging.
const DATA_LINE: usize = 2;
const GLOBAL_DATA_LINE: usize = 3;

pub struct Client {
    format: Format,
    command: Vec<String>,
    /// The process that answers next, or that answered last.
    process: Process,
    state: State,
    /// Whether the bot has ever asked to keep running.
    long_running: bool,
    first_turn: bool,
    notes: Notes,
}

/// What the process can still do.
enum State {
    /// It has just started, and waits for a whole game.
    Unasked,
    /// It has answered and is suspended. It needs only the opponent's last move.
    Paused,
    /// It has had its request, and the next one needs a new process.
    Spent,
}

/// What the bot asked to be told on its next turn.
#[derive(Default)]
struct Notes {
    data: String,
    global_data: String,
}

impl Notes {
    /// Takes those notes that a JSON answer has, and keeps the others.
    fn update(&mut self, answer: &Value) {
        let as_text = |value: &Value| match value {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        if let Some(value) = answer.get("data") {
            self.data = as_text(value);
        }
        if let Some(value) = answer.get("globaldata") {
            self.global_data = as_text(value);
        }
    }
}

impl Client {
    pub fn new(format: Format, command: &[String]) -> io::Result<Client> {
        Ok(Client {
            format,
            command: command.to_vec(),
            process: Process::start(command)?,
            state: State::Unasked,
            long_running: false,
            first_turn: true,
            notes: Notes::default(),
        })
    }

    /// The request for a process that knows nothing of the game yet.
    fn whole_game(&self, game: &Game) -> String {
        // The opponent's moves and the bot's own alternate, and the opponent's come first and last.
        let mut moves = Vec::new();
        let bot_started = game.moves().len().is_multiple_of(2);
        if bot_started {
            moves.push(Numbers::NO_MOVE);
        }
        moves.extend(game.moves().iter().copied().map(Numbers::new));

        let Notes { data, global_data } = &self.notes;
        match self.format {
            Format::Json => {
                let requests: Value = moves.iter().step_by(2).map(|mv| mv.json()).collect();
                let responses: Value = moves.iter().skip(1).step_by(2).map(|mv| mv.json()).collect();
                json!({"requests": requests, "responses": responses, "data": data, "globaldata": global_data})
                    .to_string()
            }
            Format::Simple => {
                let turn_count = moves.len().div_ceil(2);
                let lines: String = moves.iter().map(|mv| format!("\n{}", mv.text())).collect();
                format!("{turn_count}{lines}\n{data}\n{global_data}").trim_end().to_owned()
            }
        }
    }

    /// The request for a process that has kept running.
    fn one_move(&self, mv: Move) -> String {
        match self.format {
            Format::Json => Numbers::new(mv).json().to_string(),
            Format::Simple => Numbers::new(mv).text(),
        }
    }

    /// Sends the request for this turn, to a new process if the last one is spent.
    fn ask(&mut self, game: &Game) -> Result<(), Fault> {
        let state = std::mem::replace(&mut self.state, State::Spent);
        match (state, game.moves().last()) {
            (State::Paused, Some(&last)) => {
                self.process.resume();
                self.process.send(&self.one_move(last));
                return Ok(());
            }
            (State::Unasked, _) => {}
            _ => self.process = Process::start(&self.command).map_err(|error| Fault::Restart(error.kind()))?,
        }
        self.process.send(&self.whole_game(game));
        if !self.long_running {
            self.process.close_input();
        }
        Ok(())
    }

    fn read_move(&mut self, deadline: Instant, stop: Stop) -> Result<Move, Fault> {
        let mut text = self.process.line(deadline, stop)?;
        let numbers = match self.format {
            Format::Simple => Numbers::from_text(&text),
            Format::Json => {
                // JSON may be spread over lines.
                while serde_json::from_str::<Value>(&text).is_err_and(|error| error.is_eof()) {
                    text += &self.process.line(deadline, stop)?;
                }
                let answer: Value = serde_json::from_str(&text).unwrap_or_default();
                self.notes.update(&answer);
                Numbers::from_json(&answer["response"])
            }
        };
        numbers.and_then(Numbers::to_move).ok_or_else(|| Fault::Unreadable(quote(&text)))
    }

    /// Reads what follows the move, and returns whether the bot asks to keep running.
    fn keeps_running(&mut self, stop: Stop) -> Result<bool, Fault> {
        let deadline = Instant::now() + AFTERWARDS;
        let simple = self.format == Format::Simple;
        for line in 1.. {
            match self.process.raw_line(deadline, stop) {
                Ok(text) if text == KEEP_RUNNING => return Ok(true),
                Ok(text) if simple && line == DATA_LINE => self.notes.data = text,
                Ok(text) if simple && line == GLOBAL_DATA_LINE => self.notes.global_data = text,
                Ok(_) => {}
                Err(Fault::Flood) => return Err(Fault::Flood),
                // As on Botzone, a bot that fails after its move has still failed.
                Err(Fault::Crash(Some(status))) if !status.success() => return Err(Fault::Crash(Some(status))),
                Err(_) => break,
            }
        }
        Ok(false)
    }
}

impl Seat for Client {
    fn choose(&mut self, game: &Game, control: &Control, stop: Stop) -> Result<Move, Fault> {
        let time = if self.first_turn { FIRST_TURN_FACTOR * control.time } else { control.time };
        let deadline = Instant::now() + time + control.margin;
        self.ask(game)?;
        let mv = self.read_move(deadline, stop)?;
        if !self.keeps_running(stop)? {
            self.process.kill();
        } else if self.long_running {
            self.process.pause();
            self.state = State::Paused;
        } else {
            // This process has had its input closed, so the turn goes to a new one.
            self.long_running = true;
            return self.choose(game, control, stop);
        }
        self.first_turn = false;
        Ok(mv)
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}
