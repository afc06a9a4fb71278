//! Reads the lines that a UCI engine is sent.

use std::{ops::RangeInclusive, time::Duration};

use amazons_rules::{BySide, Position, Size};

use super::notation::read_move;
use crate::text::quote;

/// The values that each option takes.
pub const THREADS: RangeInclusive<usize> = 1..=256;
pub const HASH: RangeInclusive<usize> = 1..=65_536;
pub const MULTI_PV: RangeInclusive<usize> = 1..=256;
pub const DEFAULT_MULTI_PV: usize = 1;
/// The unit of the `Hash` option, in bytes.
pub const MEBIBYTE: usize = 1 << 20;

/// No game has more moves than the largest board has squares.
const PERFT_DEPTHS: RangeInclusive<usize> = 1..=Size::MAX_SIDE * Size::MAX_SIDE;
/// The search has no depth, so `go depth` stands for work: this many nodes, doubled for each level.
const NODES_AT_DEPTH_ZERO: u64 = 1000;
/// A greater depth counts as this one, so that the nodes do not overflow.
const MAX_DEPTH: u64 = 40;
/// A side makes about one move for this many live squares before the rest of the game is counting.
const LIVE_SQUARES_PER_MOVE: u64 = 4;
/// The clock is shared out among this many moves more than that.
const SPARE_MOVES: u64 = 2;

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
    /// `d`: print the position.
    Show,
    Stop,
    Quit,
    /// A line that is understood and needs no action.
    Nothing,
}

/// The limits of a search. Times are in milliseconds.
#[derive(Default)]
pub struct Go {
    pub nodes: Option<u64>,
    move_time: Option<u64>,
    clocks: BySide<Option<u64>>,
    increments: BySide<u64>,
    moves_to_go: Option<u64>,
    infinite: bool,
}

impl Go {
    /// The time for this move, if it is limited: by `movetime`, by the clock, or by the stricter of both.
    pub fn time(&self, position: &Position) -> Option<Duration> {
        if self.infinite {
            return None;
        }
        let limits = [self.share_of_clock(position), self.move_time];
        limits.into_iter().flatten().min().map(Duration::from_millis)
    }

    /// An even share of the mover's clock and its increment, but never more than half of the clock.
    fn share_of_clock(&self, position: &Position) -> Option<u64> {
        let clock = self.clocks[position.turn()]?;
        let increment = self.increments[position.turn()];
        let expected_moves = position.live().len() as u64 / LIVE_SQUARES_PER_MOVE + SPARE_MOVES;
        let moves = self.moves_to_go.map_or(expected_moves, |moves| moves.clamp(1, expected_moves));
        let share = (clock / moves).saturating_add(increment);
        Some(share.min(clock / 2))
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
        ["go", "perft", depth] | ["perft", depth] => Command::Perft(number(depth, PERFT_DEPTHS)? as u32),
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

/// Reads `startpos` or `fen FEN`, either of which `moves MOVE…` may follow.
fn position(words: &[&str]) -> Result<Position, String> {
    let (start, moves) = match words.iter().position(|&word| word == "moves") {
        Some(keyword) => (&words[..keyword], &words[keyword + 1..]),
        None => (words, &[][..]),
    };
    let mut position = match start {
        ["startpos"] => Position::standard(),
        ["fen", fields @ ..] => {
            let parsed = fields.join(" ").parse::<Position>();
            parsed.map_err(|error| format!("bad FEN: {}", quote(&error.to_string())))?
        }
        _ => return Err("expected startpos or fen".into()),
    };
    for text in moves {
        let mv = read_move(text).ok_or_else(|| format!("unreadable move {:?}", quote(text)))?;
        position = position.play(mv).map_err(|illegal| format!("illegal move {text}: {illegal}"))?;
    }
    Ok(position)
}

fn go(words: &[&str]) -> Result<Go, String> {
    let mut go = Go::default();
    let mut words = words.iter().copied();
    while let Some(limit) = words.next() {
        let mut value = || limit_value(limit, words.next());
        match limit {
            "infinite" => go.infinite = true,
            "movetime" => go.move_time = Some(value()?),
            "nodes" => go.nodes = Some(value()?),
            "depth" => go.nodes = Some(NODES_AT_DEPTH_ZERO << value()?.min(MAX_DEPTH)),
            "wtime" => go.clocks.white = Some(value()?),
            "btime" => go.clocks.black = Some(value()?),
            "winc" => go.increments.white = value()?,
            "binc" => go.increments.black = value()?,
            "movestogo" => go.moves_to_go = Some(value()?),
            _ => return Err(format!("unknown limit {:?}", quote(limit))),
        }
    }
    Ok(go)
}

/// The number that follows the name of a limit.
fn limit_value(limit: &str, text: Option<&str>) -> Result<u64, String> {
    match text.and_then(|text| text.parse::<i64>().ok()) {
        Some(value @ 0..) => Ok(value as u64),
        // A clock that has run out may be reported as negative.
        Some(_) if matches!(limit, "wtime" | "btime") => Ok(0),
        _ => Err(format!("go {limit} needs a number")),
    }
}
