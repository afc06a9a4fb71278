//! `amazons match`.

mod ledger;

use std::{path::PathBuf, sync::atomic::Ordering, time::Duration};

use amazons_arena::{Contestant, Control, Match, MatchError, Sprt, Verdict};
use amazons_rules::Position;
use amazons_words::say;
use clap::value_parser;

use crate::{
    args::{Board, seconds},
    context::{Context, Failure, Result, catch_interrupt, progress},
    files,
};
use ledger::Ledger;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  amazons match 2 1 --games 200\n  amazons match 'botzone:python3 bots/starter.py' 3\n  \
                        amazons match uci:./new uci:./old --board standard --time 0.1 --sprt 0 20 --games 5000"
)]
pub struct Arguments {
    /// random, a level from 1 to 8, best, uci:COMMAND, botzone:COMMAND or botzone-json:COMMAND
    first: Contestant,
    /// Its opponent, in the same form
    second: Contestant,
    /// The most games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The time for a move [default: 1; with --nodes, a deadline of 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// The positions that best and UCI programs search for a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How late a program's move may be before it loses the game
    #[arg(long, value_name = "SECONDS", default_value = "0.5", value_parser = seconds)]
    margin: Duration,
    /// The random moves that start each pair of games [default: 2; on up to 30 squares, 0]
    #[arg(long, value_name = "MOVES")]
    opening: Option<usize>,
    /// Stop once a sequential test decides between these Elo differences
    #[arg(long, num_args = 2, value_names = ["LOWER", "UPPER"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Write the games to this SGF file [default: a new file in the data folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print a JSON object for each game, and then one for the match
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: Board,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let contestants = [args.first.clone(), args.second.clone()];
    let usual = if contestants.iter().any(Contestant::is_botzone) { Position::botzone() } else { Position::paper() };
    let start = args.board.start_or(usual, language)?;
    let time = args.time.unwrap_or(Duration::from_secs(if args.nodes.is_some() { 60 } else { 1 }));
    let sprt = match args.sprt.as_deref() {
        Some(&[lower, upper]) if lower < upper => Some(Sprt { lower, upper }),
        Some(_) => return Err(Failure::Usage(say!(language, "match-bad-sprt"))),
        None => None,
    };
    let contest = Match {
        contestants,
        start,
        games: args.games as usize,
        // Two random moves would all but decide a small game.
        opening_moves: args.opening.unwrap_or(if start.size().area() > 30 { 2 } else { 0 }),
        control: Control { time, nodes: args.nodes, margin: args.margin },
        seed: context.seed,
        parallel: context.threads(),
    };

    let mut ledger = Ledger::new(args, language);
    let (stop, bar, mut decided, mut written) = (catch_interrupt(), progress(Some(contest.games)), false, Ok(()));
    bar.enable_steady_tick(Duration::from_millis(500));
    let played = contest.run(stop, |game| {
        if written.is_ok() && !decided {
            written = bar.suspend(|| ledger.enter(&game));
            decided = sprt.is_some_and(|test| test.verdict(&ledger.score) != Verdict::Inconclusive);
            stop.fetch_or(decided || written.is_err(), Ordering::Relaxed);
            bar.set_message(format!("{}–{}", ledger.score.wins, ledger.score.losses));
            bar.inc(1);
        }
    });
    bar.finish_and_clear();
    played.map_err(|error| match error {
        MatchError::WrongBoard => Failure::Usage(say!(language, "match-wrong-board")),
        MatchError::Start(name, error) => Failure::Input(say!(
            language,
            "match-cannot-start",
            name = name,
            reason = files::io_reason(&error, language)
        )),
    })?;
    written?;
    ledger.summarise(sprt, context.seed)?;
    if stop.load(Ordering::Relaxed) && !decided { Err(Failure::Interrupted) } else { Ok(()) }
}
