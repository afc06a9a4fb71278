//! `amazons selfplay`.

use std::{
    fs::{File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use amazons_engine::{
    Random,
    training::{is_settled, play_game},
};
use amazons_words::say;
use clap::value_parser;

use crate::{
    context::{Context, catch_interrupt},
    failure::{Failure, Result},
    files::cannot_write,
    options::Board,
    output::{progress, warn, write_out},
    weights::WeightsFile,
};

#[derive(clap::Args)]
#[command(after_help = "amazons selfplay --games 2\n  amazons selfplay --weights new.bin -o games.tsv")]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 12_000, value_parser = value_parser!(u64).range(1..=MAX_NODES))]
    nodes: u64,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    weights: WeightsFile,
    #[command(flatten)]
    board: Board,
}

/// A search of this much still fits in memory on every thread.
const MAX_NODES: u64 = 1_000_000;

pub fn run(context: &Context, args: &Arguments) -> Result {
    let weights = args.weights.read(context.language)?;
    let start = args.board.read_options(context.language)?.start;
    if start.as_ref().is_some_and(is_settled) {
        return Err(Failure::Usage(say!(context.language, "selfplay-settled")));
    }
    let write = |line: &str| match &args.output {
        Some(path) => append(path, line).map_err(|error| Failure::Input(cannot_write(path, &error, context.language))),
        None => write_out(line.as_bytes()),
    };
    // A file that cannot be written is refused before any work.
    write("")?;

    let stop = catch_interrupt();
    let bar = progress(args.games.map(|games| games as usize));
    let begun = AtomicU64::new(0);
    let play = |_: rayon::BroadcastContext| -> Result {
        while !stop.load(Relaxed) {
            let number = begun.fetch_add(1, Relaxed);
            if args.games.is_some_and(|games| number >= games) {
                break;
            }
            let game = play_game(&weights, start, args.nodes, Random::new(context.seed).branch(number));
            bar.suspend(|| write(&format!("{game}\n"))).inspect_err(|_| stop.store(true, Relaxed))?;
            bar.inc(1);
            bar.set_message(say!(context.language, "selfplay-games", games = bar.position() as usize));
        }
        Ok(())
    };
    let results = rayon::broadcast(play);
    bar.finish_and_clear();
    results.into_iter().collect::<Result>()?;
    warn(&say!(context.language, "selfplay-done", games = bar.position() as usize, seed = context.seed.to_string()));
    if stop.load(Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Adds a whole line or nothing, however many processes write to the file.
fn append(path: &Path, line: &str) -> io::Result<()> {
    let mut file: File = OpenOptions::new().create(true).read(true).append(true).open(path)?;
    file.lock()?;
    let length = file.metadata()?.len();
    file.write_all(line.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
}
