//! The engine as a UCI program. One thread reads commands, so that `stop` and `isready` are heard at once;
//! another carries them out in order.

use std::{
    io::{self, BufRead, Write},
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use amazons_engine::{Analysis, Engine, Limits, Outlook, Progress, Stop};
use amazons_rules::Position;

use super::{
    command::{self, Command, Go, HASH, MULTI_PV, THREADS},
    write_move,
};
use crate::{read_line, thinking_time};

/// The score of a proven win, in hundredths of the log-odds. Estimates stay below it.
const PROVEN: f32 = 10_000.0;
const INFO_EVERY: Duration = Duration::from_millis(500);

struct Shared<W> {
    output: Mutex<W>,
    /// Commands are numbered from 1. Searches up to these numbers must stop: all of them, and the endless ones.
    stopped: AtomicU64,
    superseded: AtomicU64,
}

impl<W: Write> Shared<W> {
    fn say(&self, text: &str) -> io::Result<()> {
        let mut output = self.output.lock().expect("writing does not panic");
        writeln!(output, "{text}").and_then(|()| output.flush())
    }
}

/// Speaks UCI until `quit` or the end of the input, where a search with a limit still finishes.
pub fn serve(mut input: impl BufRead, output: impl Write + Send, threads: usize) -> io::Result<()> {
    let shared = &Shared { output: Mutex::new(output), stopped: AtomicU64::new(0), superseded: AtomicU64::new(0) };
    let (queue, commands) = mpsc::channel();
    std::thread::scope(|scope| {
        let worker = scope.spawn(move || work(shared, commands.into_iter(), threads));
        let mut read = || {
            for number in 1.. {
                let Some(line) = read_line(&mut input)? else { break };
                match command::read(&line) {
                    Err(message) => shared.say(&format!("info string error: {message}"))?,
                    Ok(Command::IsReady) => shared.say("readyok")?,
                    Ok(Command::Uci) => shared.say(&identity(threads))?,
                    Ok(Command::Stop) => shared.stopped.store(number, Ordering::Relaxed),
                    Ok(Command::Quit) => {
                        shared.stopped.store(number, Ordering::Relaxed);
                        break;
                    }
                    Ok(command) => {
                        if matches!(command, Command::Go(_) | Command::Perft(_)) {
                            shared.superseded.store(number - 1, Ordering::Relaxed);
                        }
                        queue.send((number, command)).map_err(|_| io::ErrorKind::BrokenPipe)?;
                    }
                }
            }
            Ok(())
        };
        let result: io::Result<()> = read();
        shared.superseded.store(u64::MAX, Ordering::Relaxed);
        drop(queue);
        worker.join().expect("the engine does not panic").and(result)
    })
}

fn identity(threads: usize) -> String {
    let spins = [("Threads", threads, THREADS), ("Hash", Engine::DEFAULT_MEMORY >> 20, HASH), ("MultiPV", 1, MULTI_PV)];
    let spins = spins.map(|(name, default, range)| {
        format!("option name {name} type spin default {default} min {} max {}\n", range.start(), range.end())
    });
    format!(
        "id name amazons {}\nid author the amazons contributors\n{}\
         option name UCI_Variant type combo default amazons var amazons\nuciok",
        env!("CARGO_PKG_VERSION"),
        spins.concat()
    )
}

fn work<W: Write + Send>(
    shared: &Shared<W>,
    commands: impl Iterator<Item = (u64, Command)>,
    mut threads: usize,
) -> io::Result<()> {
    let (mut memory, mut lines, mut position) = (Engine::DEFAULT_MEMORY, 1, Position::standard());
    let mut engine = Engine::new(threads, memory);
    'commands: for (number, command) in commands {
        match command {
            Command::Threads(count) => (threads, engine) = (count, Engine::new(count, memory)),
            Command::Hash(mebibytes) => {
                memory = mebibytes.saturating_mul(1 << 20);
                engine = Engine::new(threads, memory);
            }
            Command::MultiPv(count) => lines = count,
            Command::NewGame => engine.forget(),
            Command::Position(new) => position = new,
            Command::Show => shared.say(&format!("Fen: {position}"))?,
            Command::Perft(depth) => {
                let (mut total, stopped) = (0, || shared.stopped.load(Ordering::Relaxed) >= number);
                for mv in position.moves() {
                    let Some(count) = perft(&position.play_unchecked(mv), depth - 1, &stopped) else {
                        shared.say("info string stopped")?;
                        continue 'commands;
                    };
                    shared.say(&format!("{}: {count}", write_move(mv)))?;
                    total += count;
                }
                shared.say(&format!("\nNodes searched: {total}"))?;
            }
            Command::Go(go) => search(shared, &mut engine, &position, &go, lines, number)?,
            Command::Uci | Command::IsReady | Command::Stop | Command::Quit | Command::Nothing => {}
        }
    }
    Ok(())
}

/// `None` if it was stopped. Shallow counts always finish, since scripts send `quit` right behind them.
fn perft(position: &Position, depth: u32, stopped: &impl Fn() -> bool) -> Option<u64> {
    match depth {
        0..=2 => Some(position.perft(depth)),
        _ => position
            .moves()
            .map(|mv| (!stopped()).then(|| perft(&position.play_unchecked(mv), depth - 1, stopped))?)
            .sum(),
    }
}

fn search<W: Write + Send>(
    shared: &Shared<W>,
    engine: &mut Engine,
    position: &Position,
    go: &Go,
    lines: usize,
    number: u64,
) -> io::Result<()> {
    let (started, time, endless) = (Instant::now(), go.time(position).map(thinking_time), go.is_endless(position));
    let told = || {
        shared.stopped.load(Ordering::Relaxed) >= number
            || (endless && shared.superseded.load(Ordering::Relaxed) >= number)
    };
    let reports = AtomicU64::new(0);
    let output_closed = AtomicBool::new(false);
    let report = |progress: &Progress| {
        let elapsed = started.elapsed();
        let due = elapsed.div_duration_f32(INFO_EVERY) as u64;
        if reports.fetch_max(due, Ordering::Relaxed) < due {
            let said = shared.say(&info(&progress.analysis(), position, elapsed));
            output_closed.store(said.is_err(), Ordering::Relaxed);
        }
    };
    let unwanted = || told() || output_closed.load(Ordering::Relaxed);
    let stop = time.map_or(Stop::NEVER, |time| Stop::after_time(time, &started));
    let mut limits = Limits::new(stop.or_after_work(go.nodes.unwrap_or(u64::MAX)).with_signal(&unwanted));
    limits.report = &report;
    limits.lines = lines;
    let analysis = engine.analyse(position, &limits);
    shared.say(&info(&analysis, position, started.elapsed()))?;
    // The protocol forbids an answer to an endless search before it is stopped, even with a proof in hand.
    while endless && !told() {
        std::thread::sleep(Duration::from_millis(1));
    }
    shared.say(&format!("bestmove {}", analysis.best().map_or("(none)".into(), write_move)))
}

fn info(analysis: &Analysis, position: &Position, elapsed: Duration) -> String {
    let (nodes, time) = (analysis.nodes, elapsed.as_millis());
    let speed = (nodes as f64 / elapsed.as_secs_f64().max(1e-3)) as u64;
    let lines = analysis.lines.iter().zip(1..).map(|(line, rank)| {
        let score = match line.outlook {
            Outlook::Proven(winner) if winner == position.turn() => PROVEN,
            Outlook::Proven(_) => -PROVEN,
            Outlook::Estimate(chance) => (100.0 * chance.log_odds(position.turn())).clamp(-PROVEN / 2.0, PROVEN / 2.0),
        };
        let moves: String = line.moves.iter().map(|&mv| format!(" {}", write_move(mv))).collect();
        let (depth, score, pv) = (line.moves.len(), score as i32, if moves.is_empty() { "" } else { " pv" });
        format!("info depth {depth} multipv {rank} score cp {score} nodes {nodes} nps {speed} time {time}{pv}{moves}")
    });
    lines.collect::<Vec<_>>().join("\n")
}
