//! Plays a Botzone bot, unchanged.
//!
//! A bot does not say in advance whether it is long-running. One that is needs its input left open, and one that is not
//! may read to the end of it. So at its very first turn the input stays open, until the bot is seen to wait for more
//! or its time is up. Its answer then shows which kind it is.

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use amazons_engine::Stop;
use amazons_rules::{Line, Move};
use serde_json::{Value, json};

use super::{
    memory::{Lifetime, Memory},
    wire::{Format, KEEP_RUNNING, Numbers},
};
use crate::{
    process::{Launch, Process},
    seat::{Fault, Reply, Seat, Turn},
    text::quote,
};

/// How long a bot has, after its move, to end or to ask to keep running.
const AFTERWARDS: Duration = Duration::from_millis(300);
/// As on Botzone, the first turn has this many times the usual time.
const FIRST_TURN_FACTOR: u32 = 2;
/// What a bot is told that it may use, in megabytes, as on Botzone. Nothing holds it to that.
const MEMORY_LIMIT: u32 = 256;
/// A bot wants the end of its input if it is found waiting at so many looks in a row, this far apart.
const IDLE_LOOKS: u32 = 3;
const LOOK_EVERY: Duration = Duration::from_millis(30);

pub struct Client {
    format: Format,
    launch: Launch,
    /// The process that answers next, or that answered last.
    process: Process,
    state: State,
    first_turn: bool,
    /// What the bot asked to be told on its next turn.
    data: Value,
    memory: Arc<Memory>,
}

/// What the process can still do.
enum State {
    /// The process has just started, and waits for a whole game.
    Unasked,
    /// The process has answered and is suspended. It knows these moves, and needs only the next.
    Paused(Vec<Move>),
    /// The process has had its request, and the next one needs a new process.
    Spent,
}

impl Client {
    pub fn new(format: Format, launch: Launch, memory: Arc<Memory>) -> io::Result<Client> {
        let process = Process::start(&launch)?;
        Ok(Client { format, launch, process, state: State::Unasked, first_turn: true, data: "".into(), memory })
    }

    /// The request for a process that knows nothing of the game yet.
    fn whole_game(&self, game: &Line, time: Duration) -> String {
        // The opponent's moves and the bot's own alternate, and the opponent's come first and last.
        let mut moves = Vec::new();
        let bot_started = game.moves().len().is_multiple_of(2);
        if bot_started {
            moves.push(Numbers::NO_MOVE);
        }
        moves.extend(game.moves().iter().copied().map(Numbers::new));

        let global_data = self.memory.lock().global_data.clone().unwrap_or("".into());
        match self.format {
            Format::Json => json!({
                "requests": moves.iter().step_by(2).map(|mv| mv.json()).collect::<Value>(),
                "responses": moves.iter().skip(1).step_by(2).map(|mv| mv.json()).collect::<Value>(),
                "data": self.data,
                "globaldata": global_data,
                "time_limit": time.as_millis() as u64,
                "memory_limit": MEMORY_LIMIT,
            })
            .to_string(),
            Format::Simple => {
                let turn_count = moves.len().div_ceil(2);
                let lines: String = moves.iter().map(|mv| format!("\n{}", mv.text())).collect();
                let [data, global_data] = [&self.data, &global_data].map(|value| value.as_str().unwrap_or_default());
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

    /// Sends the request for this turn, to a new process if the last one is spent or moves were taken back.
    fn ask(&mut self, game: &Line, time: Duration) -> Result<(), Fault> {
        let state = std::mem::replace(&mut self.state, State::Spent);
        match (state, game.moves().split_last()) {
            (State::Paused(known), Some((&last, earlier))) if known == earlier => {
                self.process.send(&self.one_move(last));
                return Ok(());
            }
            (State::Unasked, _) => {}
            _ => self.process = Process::start(&self.launch).map_err(|error| Fault::Restart(error.kind()))?,
        }
        self.process.send(&self.whole_game(game, time));
        Ok(())
    }

    /// The first line of a bot that answers while its input is open, or `None` if it wants the end of that.
    fn line_unless_waiting(&mut self, deadline: Instant, stop: Stop) -> Result<Option<String>, Fault> {
        let mut idle_looks = 0;
        while idle_looks < IDLE_LOOKS && Instant::now() < deadline && !stop.is_interrupted() {
            match self.process.line(deadline.min(Instant::now() + LOOK_EVERY), stop) {
                Err(Fault::Timeout) if self.process.is_waiting_for_input() => idle_looks += 1,
                Err(Fault::Timeout) => idle_looks = 0,
                answer => return answer.map(Some),
            }
        }
        Ok(None)
    }

    /// The move in an answer that begins with `text`.
    fn read_move(&mut self, mut text: String, deadline: Instant, stop: Stop) -> Result<(Move, Numbers), Fault> {
        let numbers = match self.format {
            Format::Simple => Numbers::from_text(&text),
            Format::Json => {
                // JSON may be spread over lines.
                while serde_json::from_str::<Value>(&text).is_err_and(|error| error.is_eof()) {
                    text += &self.process.line(deadline, stop)?;
                }
                let answer: Value = serde_json::from_str(&text).unwrap_or_default();
                if let Some(data) = answer.get("data") {
                    self.data = data.clone();
                }
                self.memory.keep_global_data(answer["globaldata"].clone());
                Numbers::from_json(answer.get("response").unwrap_or(&answer))
            }
        };
        numbers.and_then(Numbers::to_move).zip(numbers).ok_or_else(|| Fault::Unreadable(quote(&text)))
    }

    /// Reads what follows the move, up to the request to keep running if there is one.
    fn read_rest(&mut self, stop: Stop) -> Result<Lifetime, Fault> {
        let deadline = Instant::now() + AFTERWARDS;
        let mut lines = Vec::new();
        let lifetime = loop {
            match self.process.raw_line(deadline, stop) {
                Ok(text) if text == KEEP_RUNNING => break Lifetime::LongRunning,
                Ok(text) => lines.push(text),
                Err(fault @ (Fault::Flood | Fault::Memory)) => return Err(fault),
                // As on Botzone, a bot that fails after its move has still failed.
                Err(Fault::Crash(Some(status))) if !status.success() => return Err(Fault::CrashAfterMove(status)),
                Err(_) => break Lifetime::OneTurn,
            }
        };
        if let (Format::Simple, [_debugging, data, global_data @ ..]) = (self.format, &lines[..]) {
            self.data = data.as_str().into();
            self.memory.keep_global_data(global_data.join("\n").trim_end().into());
        }
        Ok(lifetime)
    }
}

impl Seat for Client {
    fn choose(&mut self, Turn { game, time, stop, .. }: Turn) -> Result<Reply, Fault> {
        let time = if std::mem::take(&mut self.first_turn) { time.stretched(FIRST_TURN_FACTOR) } else { time };
        let mut started = Instant::now();
        let known = self.memory.lock().lifetime;
        self.ask(game, time.planned(game.position()))?;

        let early_line =
            if known.is_none() { self.line_unless_waiting(started + time.deadline(), stop)? } else { None };
        let is_input_open = early_line.is_some() || known == Some(Lifetime::LongRunning);
        if !is_input_open {
            self.process.close_input();
        }
        if known.is_none() && !is_input_open {
            // It could not begin to think before now.
            started = Instant::now();
        }
        let deadline = started + time.deadline();
        let line = early_line.map_or_else(|| self.process.line(deadline, stop), Ok)?;
        let (mv, numbers) = self.read_move(line, deadline, stop)?;
        let reply = Reply { mv, time: started.elapsed(), score: None, written: numbers.text() };

        let lifetime = self.read_rest(stop)?;
        self.memory.note(lifetime);
        match lifetime {
            Lifetime::LongRunning if is_input_open => {
                self.process.pause();
                self.state = State::Paused([game.moves(), &[mv]].concat());
            }
            // It was not waiting for the end of its input, then, but late.
            Lifetime::LongRunning if known.is_none() => return Err(Fault::Timeout),
            _ => self.process.kill(),
        }
        Ok(reply)
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}
