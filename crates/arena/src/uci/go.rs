//! The command `go`: the limits of a search. Whatever is wrong with one, the host must get its `bestmove`.

use std::time::Duration;

use amazons_engine::time_for_move;
use amazons_rules::{BySide, Clock, Move, Position, TimeControl};

use super::notation::read_move;
use crate::text::quote;

/// The search has no depth, so depth stands for work: this many nodes, times the depth cubed.
const NODES_AT_DEPTH_ONE: u64 = 1000;
/// The time for a search whose limit was not understood.
const STAND_IN_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Go {
    pub nodes: Option<u64>,
    /// Only these moves are considered, if any of them is legal.
    pub moves: Vec<Move>,
    /// The opponent is still thinking. The limits count from `ponderhit`.
    pub ponder: bool,
    /// What was skipped.
    pub complaints: Vec<String>,
    move_time: Option<Duration>,
    clocks: BySide<Option<Duration>>,
    increments: BySide<Duration>,
    moves_to_go: Option<u64>,
    infinite: bool,
}

/// The depth that this much work stands for.
pub fn depth_of(nodes: u64) -> u64 {
    (1..).find(|depth| nodes_of(depth + 1) > nodes).expect("the nodes grow without end")
}

fn nodes_of(depth: u64) -> u64 {
    NODES_AT_DEPTH_ONE.saturating_mul(depth.saturating_pow(3))
}

impl Go {
    pub fn read(words: &[&str]) -> Go {
        let mut go = Go::default();
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "searchmoves" => {
                    while let Some(mv) = words.peek().and_then(|word| read_move(word)) {
                        go.moves.push(mv);
                        words.next();
                    }
                }
                limit => {
                    let value = words.next_if(|word| word.parse::<i64>().is_ok()).and_then(|word| word.parse().ok());
                    if go.set(limit, value).is_none() {
                        go.complaints.push(format!("skipped {:?}, which is no limit with a number", quote(limit)));
                    }
                }
            }
        }
        let has_limit = go.nodes.is_some() || go.move_time.is_some() || go.clocks != BySide::default();
        if !go.complaints.is_empty() && !has_limit {
            go.move_time = Some(STAND_IN_TIME);
        }
        go
    }

    /// Sets a limit, if there is one of this name that takes this value.
    fn set(&mut self, limit: &str, value: Option<i64>) -> Option<()> {
        // A clock that has run out may be reported as negative.
        let is_clock = matches!(limit, "wtime" | "btime");
        let value = u64::try_from(if is_clock { value?.max(0) } else { value? }).ok()?;
        let time = Duration::from_millis(value);
        match limit {
            "movetime" => self.move_time = Some(time),
            "nodes" => self.bound_work(value),
            "depth" => self.bound_work(nodes_of(value)),
            // A search ends with its first proof in any case.
            "mate" => self.bound_work(nodes_of(value.saturating_mul(2))),
            "wtime" => self.clocks.white = Some(time),
            "btime" => self.clocks.black = Some(time),
            "winc" => self.increments.white = time,
            "binc" => self.increments.black = time,
            "movestogo" => self.moves_to_go = Some(value),
            _ => return None,
        }
        Some(())
    }

    fn bound_work(&mut self, nodes: u64) {
        self.nodes = Some(self.nodes.map_or(nodes, |earlier| earlier.min(nodes)));
    }

    /// The time for this move, if it is limited: by `movetime`, by the clock, or by the stricter of both.
    pub fn time(&self, position: &Position) -> Option<Duration> {
        let mover = position.turn();
        let control = self.clocks[mover].map(|initial| TimeControl { initial, increment: self.increments[mover] });
        let share = control.map(|control| time_for_move(Clock::new(control), position, self.moves_to_go));
        share.into_iter().chain(self.move_time).min().filter(|_| !self.infinite)
    }

    /// Whether only `stop` ends the search.
    pub fn is_endless(&self, position: &Position) -> bool {
        self.infinite || (self.nodes.is_none() && self.time(position).is_none())
    }
}
