//! `amazons match`.

mod games_file;
mod ledger;

use std::{path::PathBuf, sync::atomic::Ordering, time::Duration};

use amazons_arena::{Contestant, Control, Match, MatchError, Sprt, Verdict};
use amazons_rules::Preset;
use amazons_words::{Language, say};
use clap::value_parser;

use crate::{
    context::{Context, catch_interrupt},
    failure::{Failure, Result, io_reason},
    options::{Board, seconds},
    output::progress,
};
use ledger::Ledger;

const USUAL_TIME: Duration = Duration::from_secs(1);
/// With a limit on nodes, the time only catches a program that hangs.
const DEADLINE_WITH_NODES: Duration = Duration::from_secs(60);
const USUAL_OPENING_MOVES: usize = 2;
/// On up to this many squares, random moves would all but decide a game.
const SMALL_BOARD: usize = 30;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  amazons match 2 1 --games 200\n  amazons match 'botzone:python3 bots/starter.py' 3\n  \
                        amazons match uci:./new uci:./old --board standard --time 0.1 --sprt 0 20 --games 5000"
)]
pub struct Arguments {
    /// random, a level from 1 to 9, best, uci:COMMAND, botzone:COMMAND or botzone-json:COMMAND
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
    let contest = arrange(context, args)?;
    let sprt = match args.sprt.as_deref() {
        Some(&[lower, upper]) if lower < upper => Some(Sprt { lower, upper }),
        Some(_) => return Err(Failure::Usage(say!(language, "match-bad-sprt"))),
        None => None,
    };
    let mut ledger = Ledger::new([&args.first.name, &args.second.name], args.output.clone(), args.json, language)?;
    let stop = catch_interrupt();
    let bar = progress(Some(contest.games));
    bar.enable_steady_tick(Duration::from_millis(500));
    let mut decided = false;
    let mut written = Ok(());
    let played = contest.run(stop, |game| {
        if written.is_err() || decided {
            return;
        }
        written = bar.suspend(|| ledger.enter(&game));
        decided = sprt.is_some_and(|test| test.verdict(&ledger.score) != Verdict::Inconclusive);
        stop.fetch_or(decided || written.is_err(), Ordering::Relaxed);
        bar.set_message(format!("{}–{}", ledger.score.wins, ledger.score.losses));
        bar.inc(1);
    });
    bar.finish_and_clear();
    played.map_err(|error| explain(error, language))?;
    written?;
    ledger.summarise(sprt, context.seed)?;
    if stop.load(Ordering::Relaxed) && !decided { Err(Failure::Interrupted) } else { Ok(()) }
}

fn arrange(context: &Context, args: &Arguments) -> Result<Match> {
    let contestants = [args.first.clone(), args.second.clone()];
    let usual = if contestants.iter().any(Contestant::is_botzone) { Preset::Botzone } else { Preset::Paper };
    let start = args.board.start_or(usual, context.language)?;
    let usual_time = if args.nodes.is_some() { DEADLINE_WITH_NODES } else { USUAL_TIME };
    let usual_opening = if start.size().area() > SMALL_BOARD { USUAL_OPENING_MOVES } else { 0 };
    Ok(Match {
        contestants,
        start,
        games: args.games as usize,
        opening_moves: args.opening.unwrap_or(usual_opening),
        control: Control { time: args.time.unwrap_or(usual_time), nodes: args.nodes, margin: args.margin },
        seed: context.seed,
        parallel: context.threads(),
    })
}

fn explain(error: MatchError, language: Language) -> Failure {
    match error {
        MatchError::WrongBoard => Failure::Usage(say!(language, "match-wrong-board")),
        MatchError::Start(name, error) => {
            Failure::Input(say!(language, "match-cannot-start", name = name, reason = io_reason(&error, language)))
        }
    }
}
