//! Plays a UCI program.

use std::{
    io,
    time::{Duration, Instant},
};

use amazons_engine::Stop;
use amazons_rules::Position;

use super::{info::read_score, notation::read_move, transcript::Transcript};
use crate::{
    process::{Launch, Process},
    seat::{Fault, Reply, Seat, Turn, Unfitness, Unready},
    text::quote,
};

/// The option by which a program that plays several games is told which.
const VARIANT_OPTION: &str = "UCI_Variant";
const VARIANT: &str = "amazons";

pub struct Client {
    process: Process,
    options: Vec<(String, String)>,
    transcript: Transcript,
    /// What it has printed since the last request, before the answer.
    heard: Vec<String>,
}

impl Client {
    pub fn start(launch: &Launch, options: &[(String, String)]) -> io::Result<Client> {
        Ok(Client {
            process: Process::start(launch)?,
            options: options.to_vec(),
            transcript: Transcript::default(),
            heard: Vec::new(),
        })
    }

    /// Sends a request, and returns what follows `word` on the first line that starts with it, and the lines before.
    fn ask(&mut self, request: &str, word: &str, time: Duration, stop: Stop) -> Result<(String, Vec<String>), Fault> {
        let deadline = Instant::now() + time;
        self.process.send(request);
        self.heard.clear();
        loop {
            let line = self.process.line(deadline, stop)?;
            match line.strip_prefix(word) {
                Some(rest) => return Ok((rest.trim().to_owned(), std::mem::take(&mut self.heard))),
                None => self.heard.push(line),
            }
        }
    }

    /// One step of getting ready. Returns the lines before `word`.
    fn greet(&mut self, request: &str, word: &'static str, time: Duration, stop: Stop) -> Result<Vec<String>, Fault> {
        match self.ask(request, word, time, stop) {
            Ok((_, lines)) => Ok(lines),
            Err(Fault::Timeout) => Err(Fault::NotReady(word)),
            Err(fault) => Err(fault),
        }
    }

    /// Fairy-Stockfish reads any FEN as one of 10×10, and says nothing. Its command `d` shows what it has understood.
    fn check_board(&mut self, start: &Position, time: Duration, stop: Stop) -> Result<(), Unready> {
        let shown = self.greet(&format!("position fen {start}\nd\nisready"), "readyok", time, stop)?;
        let Some(fen) = shown.iter().find_map(|line| line.strip_prefix("Fen:")) else { return Ok(()) };
        if fen.parse().as_ref() == Ok(start) {
            Ok(())
        } else {
            Err(Unready::Unfit(Unfitness::Board(Box::new(*start), quote(fen.trim()))))
        }
    }
}

impl Seat for Client {
    fn prepare(&mut self, start: &Position, time: Duration, stop: Stop) -> Result<(), Unready> {
        let introduction = self.greet("uci", "uciok", time, stop)?;
        let variants = declaration(&introduction, VARIANT_OPTION).filter(|rest| rest.starts_with("combo"));
        if variants.is_some_and(|list| !list.split_whitespace().any(|name| name == VARIANT)) {
            return Err(Unready::Unfit(Unfitness::NoVariant));
        }

        let mut request = format!("setoption name {VARIANT_OPTION} value {VARIANT}\n");
        for (name, value) in &self.options {
            if declaration(&introduction, name).is_none() {
                return Err(Unready::Unfit(Unfitness::UnknownOption(name.clone())));
            }
            request += &format!("setoption name {name} value {value}\n");
        }
        self.greet(&format!("{request}ucinewgame\nisready"), "readyok", time, stop)?;
        // A simpler program is not sent a command that it may not know.
        if variants.is_some() && start.size() != Position::standard().size() {
            self.check_board(start, time, stop)?;
        }
        self.process.pause();
        Ok(())
    }

    fn choose(&mut self, turn: Turn) -> Result<Reply, Fault> {
        let started = Instant::now();
        let request = format!("{}\n{}", self.transcript.position_command(turn.game), go_command(&turn));
        let (answer, reports) = self.ask(&request, "bestmove", turn.time.deadline(), turn.stop)?;
        let time = started.elapsed();
        self.process.pause();
        // A move to ponder on may follow.
        let written = answer.split_whitespace().next().unwrap_or_default();
        let mv = read_move(written).ok_or_else(|| Fault::Unreadable(quote(&answer)))?;
        let score = reports.iter().rev().find_map(|line| read_score(line));
        Ok(Reply { mv, time, score, written: written.to_owned() })
    }

    fn unheeded_line(&self) -> Option<String> {
        self.heard.iter().rfind(|line| !line.starts_with("info")).map(|line| quote(line))
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}

/// What follows `type` in the line that declares an option.
fn declaration<'a>(introduction: &'a [String], option: &str) -> Option<&'a str> {
    let mut declared = introduction.iter().filter_map(|line| line.strip_prefix("option name ")?.split_once(" type "));
    declared.find(|(name, _)| name.trim().eq_ignore_ascii_case(option)).map(|(_, rest)| rest)
}

fn go_command(turn: &Turn) -> String {
    // To some programs a time of 0 means no limit.
    let millis = |time: Duration| time.as_millis().max(1);
    let mut command = "go".to_owned();
    if let Some(clocks) = turn.time.clocks(turn.game.position().turn(), turn.opponents_clock) {
        command += &format!(" wtime {} btime {}", millis(clocks.white.left), millis(clocks.black.left));
        command += &format!(
            " winc {} binc {}",
            clocks.white.control.increment.as_millis(),
            clocks.black.control.increment.as_millis()
        );
    }
    let control = turn.time.control;
    if let Some(nodes) = control.nodes {
        command += &format!(" nodes {nodes}");
    } else if let Some(time) = control.move_time {
        command += &format!(" movetime {}", millis(time));
    }
    command
}
