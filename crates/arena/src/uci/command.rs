//! Reads the lines that a UCI engine is sent.

use std::{ops::RangeInclusive, time::Duration};

use amazons_rules::{Position, Side};

use super::read_move;
use crate::quote;

pub const THREADS: RangeInclusive<usize> = 1..=256;
pub const HASH: RangeInclusive<usize> = 1..=65_536;
pub const MULTI_PV: RangeInclusive<usize> = 1..=256;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Threads(usize),
    /// In MiB.
    Hash(usize),
    MultiPv(usize),
    Position(Position),
    Go(Go),
    Perft(u32),
    Show,
    Stop,
    Quit,
    Nothing,
}

#[derive(Default)]
pub struct Go {
    pub nodes: Option<u64>,
    pub move_time: Option<u64>,
    /// White's and Black's, in milliseconds.
    clocks: [Option<u64>; 2],
    increments: [u64; 2],
    moves_to_go: Option<u64>,
    infinite: bool,
}

impl Go {
    /// The time for this move, if there is a clock.
    pub fn time(&self, position: &Position) -> Option<Duration> {
        let share = |clock: u64| {
            // A side makes about a quarter as many moves as there are live squares before the rest is counting.
            let moves = self.moves_to_go.unwrap_or(u64::MAX).clamp(1, position.live().len() as u64 / 4 + 2);
            (clock / moves).saturating_add(self.increments[position.turn() as usize]).min(clock / 2)
        };
        let limits = self.clocks[position.turn() as usize].map(share).into_iter().chain(self.move_time);
        limits.min().filter(|_| !self.infinite).map(Duration::from_millis)
    }

    /// Whether only `stop` ends the search.
    pub fn is_endless(&self, position: &Position) -> bool {
        self.infinite || (self.nodes.is_none() && self.time(position).is_none())
    }
}

/// A command, or a message that says what is wrong with the line.
pub fn read(line: &str) -> Result<Command, String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    Ok(match words[..] {
        [] | ["debug" | "ponderhit", ..] => Command::Nothing,
        ["uci"] => Command::Uci,
        ["isready"] => Command::IsReady,
        ["ucinewgame"] => Command::NewGame,
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        ["d"] => Command::Show,
        ["setoption", "name", name, "value", value] => option(name, value)?,
        ["position", ref rest @ ..] => Command::Position(position(rest)?),
        ["go", "perft", depth] | ["perft", depth] => Command::Perft(number(depth, 1..=121)? as u32),
        ["go", ref rest @ ..] => Command::Go(go(rest)?),
        _ => return Err(format!("unknown command {:?}", quote(line))),
    })
}

fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let expected = || format!("expected a number from {} to {}, not {:?}", range.start(), range.end(), quote(text));
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(expected)
}

fn option(name: &str, value: &str) -> Result<Command, String> {
    match name.to_ascii_lowercase().as_str() {
        "threads" => number(value, THREADS).map(Command::Threads),
        "hash" => number(value, HASH).map(Command::Hash),
        "multipv" => number(value, MULTI_PV).map(Command::MultiPv),
        "uci_variant" if value == "amazons" => Ok(Command::Nothing),
        "uci_variant" => Err(format!("unknown variant {:?}", quote(value))),
        _ => Err(format!("unknown option {:?}", quote(name))),
    }
}

fn position(words: &[&str]) -> Result<Position, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => Position::standard(),
        ["fen", fen @ ..] => {
            fen.join(" ").parse().map_err(|error| format!("bad FEN: {}", quote(&format!("{error}"))))?
        }
        _ => return Err("expected startpos or fen".into()),
    };
    moves.iter().skip(1).try_fold(start, |position, text| {
        let mv = read_move(text).ok_or_else(|| format!("unreadable move {:?}", quote(text)))?;
        position.play(mv).map_err(|illegal| format!("illegal move {text}: {illegal}"))
    })
}

fn go(words: &[&str]) -> Result<Go, String> {
    let (mut go, mut words) = (Go::default(), words.iter());
    while let Some(&word) = words.next() {
        // A clock that has run out may be reported as negative.
        let mut value = || match words.next().and_then(|text| text.parse::<i64>().ok()) {
            Some(value) if value >= 0 || matches!(word, "wtime" | "btime") => Ok(value.max(0) as u64),
            _ => Err(format!("go {word} needs a number")),
        };
        match word {
            "infinite" => go.infinite = true,
            "movetime" => go.move_time = Some(value()?),
            "nodes" => go.nodes = Some(value()?),
            // The search has no depth, so each level of it doubles the work.
            "depth" => go.nodes = Some(1000 << value()?.min(40)),
            "wtime" => go.clocks[Side::White as usize] = Some(value()?),
            "btime" => go.clocks[Side::Black as usize] = Some(value()?),
            "winc" => go.increments[Side::White as usize] = value()?,
            "binc" => go.increments[Side::Black as usize] = value()?,
            "movestogo" => go.moves_to_go = Some(value()?),
            _ => return Err(format!("unknown limit {:?}", quote(word))),
        }
    }
    Ok(go)
}
