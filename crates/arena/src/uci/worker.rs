//! The server's thread that owns the engine, and carries out commands in order.

use std::{
    io::{self, Write},
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering},
        mpsc::Receiver,
    },
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Limits, Progress, Stop, Weights};
use amazons_rules::Position;

use super::{
    command::{Command, DEFAULT_MULTI_PV, Go, MEBIBYTE},
    info::info,
    notation::write_move,
    shared::{CommandNumber, Shared},
};
use crate::clock::thinking_time;

/// The time between two reports on a search.
const INFO_EVERY: Duration = Duration::from_millis(500);
/// How often an endless search that has nothing left to do looks for its `stop`.
const POLL: Duration = Duration::from_millis(1);
/// Counts up to this depth always finish, since scripts send `quit` right behind them.
const UNSTOPPABLE_PERFT_DEPTH: u32 = 2;

pub struct Worker<'a, W> {
    shared: &'a Shared<W>,
    engine: Engine,
    weights: Weights,
    threads: usize,
    /// In bytes.
    memory: usize,
    /// How many lines of play a search reports.
    multi_pv: usize,
    position: Position,
}

impl<'a, W: Write + Send> Worker<'a, W> {
    pub fn new(shared: &'a Shared<W>, threads: usize, weights: Weights) -> Self {
        let memory = Engine::DEFAULT_MEMORY;
        let engine = Engine::new(threads, memory).with_weights(weights.clone());
        Worker { shared, engine, weights, threads, memory, multi_pv: DEFAULT_MULTI_PV, position: Position::standard() }
    }

    /// Works until the queue is closed and empty, or the output fails.
    pub fn run(mut self, commands: Receiver<(CommandNumber, Command)>) -> io::Result<()> {
        for (number, command) in commands {
            match command {
                Command::Threads(count) => {
                    self.threads = count;
                    self.rebuild_engine();
                }
                Command::Hash(mebibytes) => {
                    self.memory = mebibytes.saturating_mul(MEBIBYTE);
                    self.rebuild_engine();
                }
                Command::MultiPv(count) => self.multi_pv = count,
                Command::NewGame => self.engine.forget(),
                Command::Position(position) => self.position = position,
                Command::Show => self.shared.say(&format!("Fen: {}", self.position))?,
                Command::Perft(depth) => self.divide(depth, number)?,
                Command::Go(go) => self.search(&go, number)?,
                Command::Uci | Command::IsReady | Command::Stop | Command::Quit | Command::Nothing => {}
            }
        }
        Ok(())
    }

    fn rebuild_engine(&mut self) {
        self.engine = Engine::new(self.threads, self.memory).with_weights(self.weights.clone());
    }

    /// Prints the perft count below each move, and then their sum. `depth` is at least 1.
    fn divide(&self, depth: u32, number: CommandNumber) -> io::Result<()> {
        let shared = self.shared;
        let is_stopped = || shared.is_stopped(number);
        let stop = Stop::NEVER.with_signal(&is_stopped);
        let mut total = 0;
        for mv in self.position.moves() {
            let Some(count) = perft(&self.position.play_unchecked(mv), depth - 1, stop) else {
                return shared.say("info string stopped");
            };
            shared.say(&format!("{}: {count}", write_move(mv)))?;
            total += count;
        }
        shared.say(&format!("\nNodes searched: {total}"))
    }

    /// Searches, with reports along the way and at the end, and prints the best move.
    fn search(&mut self, go: &Go, number: CommandNumber) -> io::Result<()> {
        let started = Instant::now();
        let shared = self.shared;
        let mover = self.position.turn();
        let endless = go.is_endless(&self.position);
        let told_to_stop = || shared.is_stopped(number) || (endless && shared.is_superseded(number));

        // The search reports far more often, so only the first report of each interval is printed.
        let last_interval = AtomicU64::new(0);
        let output_closed = AtomicBool::new(false);
        let report = |progress: &Progress| {
            let elapsed = started.elapsed();
            let interval = elapsed.div_duration_f32(INFO_EVERY) as u64;
            if last_interval.fetch_max(interval, Ordering::Relaxed) < interval {
                let said = shared.say(&info(&progress.analysis(), mover, elapsed));
                output_closed.store(said.is_err(), Ordering::Relaxed);
            }
        };

        let unwanted = || told_to_stop() || output_closed.load(Ordering::Relaxed);
        let deadline = match go.time(&self.position) {
            Some(allowed) => Stop::after_time(thinking_time(allowed), &started),
            None => Stop::NEVER,
        };
        let stop = deadline.or_after_work(go.nodes.unwrap_or(u64::MAX)).with_signal(&unwanted);
        let mut limits = Limits::new(stop);
        limits.report = &report;
        limits.lines = self.multi_pv;
        let analysis = self.engine.analyse(&self.position, &limits);
        shared.say(&info(&analysis, mover, started.elapsed()))?;

        // The protocol forbids an answer to an endless search before it is stopped, even with a proof in hand.
        while endless && !told_to_stop() {
            std::thread::sleep(POLL);
        }
        let best = analysis.best().map_or("(none)".into(), write_move);
        shared.say(&format!("bestmove {best}"))
    }
}

/// As [`Position::perft`], but `None` if it was stopped.
fn perft(position: &Position, depth: u32, stop: Stop) -> Option<u64> {
    if depth <= UNSTOPPABLE_PERFT_DEPTH {
        return Some(position.perft(depth));
    }
    let mut total = 0;
    for mv in position.moves() {
        if stop.is_interrupted() {
            return None;
        }
        total += perft(&position.play_unchecked(mv), depth - 1, stop)?;
    }
    Some(total)
}
