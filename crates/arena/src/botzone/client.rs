//! Plays a Botzone bot, unchanged.
//!
//! A bot does not say in advance whether it is long-running, and one that is not may read to the end of its input.
//! So its input is closed at first; if it then asks to keep running, that turn is put to it again with the input open.

use std::{
    io,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use amazons_rules::{Game, Move};
use serde_json::{Value, json};

use super::{Format, KEEP_RUNNING, Numbers};
use crate::{Control, Fault, contestant::Seat, process::Process, quote};

/// How long a bot has, after its move, to end or to ask to keep running.
const AFTERWARDS: Duration = Duration::from_millis(300);

pub struct Client {
    format: Format,
    command: Vec<String>,
    /// The process that answers next, or that answered last.
    process: Process,
    state: State,
    long_running: bool,
    first_turn: bool,
    /// What the bot asked to be told on its next turn: `data` and `globaldata`.
    notes: [String; 2],
}

#[derive(PartialEq)]
enum State {
    Unasked,
    Paused,
    Spent,
}

impl Client {
    pub fn new(format: Format, command: &[String]) -> io::Result<Client> {
        let (process, state, notes) = (Process::start(command)?, State::Unasked, Default::default());
        Ok(Client { format, command: command.to_vec(), process, state, long_running: false, first_turn: true, notes })
    }

    fn whole_game(&self, game: &Game) -> String {
        let opening = game.moves().len().is_multiple_of(2).then_some(Numbers::NO_MOVE);
        let turns: Vec<Numbers> = opening.into_iter().chain(game.moves().iter().map(|&mv| Numbers::new(mv))).collect();
        let [data, global] = &self.notes;
        if self.format == Format::Json {
            let every_other = |first| turns.iter().skip(first).step_by(2).map(|turn| turn.json()).collect::<Value>();
            json!({"requests": every_other(0), "responses": every_other(1), "data": data, "globaldata": global})
                .to_string()
        } else {
            let lines: String = turns.iter().map(|turn| format!("\n{}", turn.text())).collect();
            format!("{}{lines}\n{data}\n{global}", turns.len().div_ceil(2)).trim_end().to_owned()
        }
    }

    fn ask(&mut self, game: &Game) -> Result<(), Fault> {
        match (std::mem::replace(&mut self.state, State::Spent), game.moves().last()) {
            (State::Paused, Some(&last)) => {
                let last = Numbers::new(last);
                self.process.pause(false);
                self.process.send(&if self.format == Format::Json { last.json().to_string() } else { last.text() });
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

    fn answer(&mut self, deadline: Instant, stopped: &AtomicBool) -> Result<Move, Fault> {
        let mut text = self.process.line(deadline, stopped)?;
        let numbers = if self.format == Format::Simple {
            Numbers::from_text(&text)
        } else {
            // JSON may be spread over lines.
            while serde_json::from_str::<Value>(&text).is_err_and(|error| error.is_eof()) {
                text += &self.process.line(deadline, stopped)?;
            }
            let answer: Value = serde_json::from_str(&text).unwrap_or_default();
            for (note, key) in self.notes.iter_mut().zip(["data", "globaldata"]) {
                if let Some(value) = answer.get(key) {
                    *note = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                }
            }
            Numbers::from_json(&answer["response"])
        };
        numbers.and_then(Numbers::to_move).ok_or_else(|| Fault::Unreadable(quote(&text)))
    }

    /// Reads what follows the move, and returns whether the bot asks to keep running.
    fn keeps_running(&mut self, stopped: &AtomicBool) -> Result<bool, Fault> {
        let deadline = Instant::now() + AFTERWARDS;
        for line in 1.. {
            match self.process.raw_line(deadline, stopped) {
                Ok(text) if text == KEEP_RUNNING => return Ok(true),
                // A line of debugging comes first.
                Ok(text) if self.format == Format::Simple && (2..=3).contains(&line) => self.notes[line - 2] = text,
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
    fn choose(&mut self, game: &Game, control: &Control, stopped: &AtomicBool) -> Result<Move, Fault> {
        // As on Botzone, the first turn has twice the time.
        let deadline = Instant::now() + control.time * if self.first_turn { 2 } else { 1 } + control.margin;
        self.ask(game)?;
        let mv = self.answer(deadline, stopped)?;
        if self.keeps_running(stopped)? {
            if !std::mem::replace(&mut self.long_running, true) {
                return self.choose(game, control, stopped);
            }
            self.process.pause(true);
            self.state = State::Paused;
        } else {
            self.process.kill();
        }
        self.first_turn = false;
        Ok(mv)
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}
