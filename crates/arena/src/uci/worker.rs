//! The server's thread that owns the engine, and carries out commands in order.

use std::{
    io::{self, Write},
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicU64, Ordering},
        mpsc::Receiver,
    },
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Limits, Progress, Stop, Weights};
use amazons_rules::Position;

use super::{
    command::{Command, DEFAULT_MULTI_PV, MEBIBYTE},
    go::Go,
    info::info,
    notation::{write_move, write_move_list},
    shared::{CommandNumber, Shared},
};
use crate::deadlines::thinking_time;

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
    names_reply: bool,
    position: Position,
}

impl<'a, W: Write + Send> Worker<'a, W> {
    pub fn new(shared: &'a Shared<W>, threads: usize, weights: Weights) -> Self {
        let memory = Engine::DEFAULT_MEMORY;
        let engine = Engine::new(threads, memory).with_weights(weights.clone());
        Worker {
            shared,
            engine,
            weights,
            threads,
            memory,
            multi_pv: DEFAULT_MULTI_PV,
            names_reply: false,
            position: Position::standard(),
        }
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
                Command::Ponder(is_on) => self.names_reply = is_on,
                Command::NewGame => self.engine.forget(),
                Command::Position(position) => self.position = position,
                Command::Show => self.shared.say(&format!("Fen: {}", self.position))?,
                Command::Perft(depth) => self.divide(depth, number)?,
                Command::Go(go) => self.search(&go, number)?,
                Command::Uci
                | Command::IsReady
                | Command::Stop
                | Command::PonderHit
                | Command::Quit
                | Command::Nothing => {}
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
        let must_wait = || endless || (go.ponder && !shared.is_hit(number));
        let told_to_stop = || shared.is_stopped(number) || (shared.is_superseded(number) && must_wait());
        for complaint in &go.complaints {
            shared.say(&format!("info string error: {complaint}"))?;
        }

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

        let time = go.time(&self.position).map(thinking_time);
        let own_time_began = if go.ponder { OnceLock::new() } else { OnceLock::from(started) };
        let is_late =
            || !must_wait() && time.is_some_and(|time| own_time_began.get_or_init(Instant::now).elapsed() >= time);
        let must_end = || told_to_stop() || is_late() || output_closed.load(Ordering::Relaxed);
        let stop = Stop::after_work(go.nodes.unwrap_or(u64::MAX)).with_signal(&must_end);
        let mut limits = Limits::new(stop).among(&go.moves);
        limits.report = &report;
        limits.lines = self.multi_pv;
        let analysis = self.engine.analyse(&self.position, &limits);
        shared.say(&info(&analysis, mover, started.elapsed()))?;

        // The protocol forbids an answer to an endless or pondering search, even with a proof in hand.
        while must_wait() && !told_to_stop() {
            std::thread::sleep(POLL);
        }
        let best = analysis.best().map_or("(none)".into(), write_move);
        let reply = analysis.lines[0].moves.get(1..2).filter(|_| self.names_reply).unwrap_or_default();
        shared.say(&format!("bestmove {best}{}", write_move_list("ponder", reply)))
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
