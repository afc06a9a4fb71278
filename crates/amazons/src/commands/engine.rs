//! `amazons engine` and `amazons bench`.

use std::{
    io,
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Limits};
use amazons_rules::Position;
use amazons_words::say;

use crate::{
    context::Context,
    failure::{Failure, Result},
    options::seconds,
    output::{print, warn},
    weights::WeightsFile,
};

#[derive(clap::Args)]
#[command(after_help = "amazons engine\n  echo '1\n  -1 -1 -1 -1 -1 -1' | amazons engine --protocol botzone --once")]
pub struct Arguments {
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    #[arg(long, value_name = "SECONDS", default_value = "0.9", value_parser = seconds)]
    time: Duration,
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    weights: WeightsFile,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Protocol {
    #[default]
    Uci,
    Botzone,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let input = io::stdin().lock();
    let threads = context.given_threads.unwrap_or(1);
    let weights = args.weights.read(context.language)?;
    match args.protocol {
        Protocol::Uci => Ok(amazons_arena::serve_uci(input, io::stdout(), threads, weights)?),
        Protocol::Botzone => {
            let engine = &mut Engine::new(threads, Engine::DEFAULT_MEMORY).with_weights(weights);
            match amazons_arena::serve_botzone(input, io::stdout(), engine, args.time, !args.once, warn)? {
                0 => Err(Failure::Input(say!(context.language, "no-request"))),
                _ => Ok(()),
            }
        }
    }
}

/// Plays the start of a game on each large preset, by a fixed amount of work for each move.
/// The total of the nodes changes with any change in what the engine does.
pub fn bench(_: &Context) -> Result {
    const MOVES: usize = 24;
    const NODES: u64 = 100_000;
    let started = Instant::now();
    let mut signature = 0;
    let speed = |nodes: u64, since: Instant| (nodes as f64 / since.elapsed().as_secs_f64()) as u64;
    for mut position in [Position::botzone(), Position::standard()] {
        let since = Instant::now();
        let mut engine = Engine::default();
        let mut nodes = 0;
        for _ in 0..MOVES {
            let analysis = engine.analyse(&position, &Limits::nodes(NODES).repeatable());
            nodes += analysis.nodes;
            position = analysis.best().map_or(position, |mv| position.play_unchecked(mv));
        }
        print(format!("{}: {} evaluations/s", position.size(), speed(nodes, since)))?;
        signature += nodes;
    }
    print(format!("all: {} evaluations/s\nsignature: {signature} nodes", speed(signature, started)))
}
