//! `amazons match`.

mod games_file;
mod ledger;

use std::{path::PathBuf, sync::atomic::Ordering, time::Duration};

use amazons_arena::{Contestant, Match, Sprt};
use amazons_rules::TimeControl;
use amazons_words::say;
use clap::value_parser;

use crate::{
    arena::{Terms, Times, clock, explain_unfit},
    context::Context,
    failure::{Failure, Result},
    options::seconds,
    output::games_progress,
};
use ledger::Ledger;

#[derive(clap::Args)]
#[command(after_help = "amazons match 2 1 --games 200\n  amazons match \"botzone:python3 bots/starter.py\" 3\n  \
                        amazons match uci:./new uci:./old --board standard --time 0.1 --sprt 0 20 --games 5000")]
pub struct Arguments {
    first: Contestant,
    second: Contestant,
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, num_args = 2, value_names = ["LOWER", "UPPER"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    second_time: Option<Duration>,
    #[arg(long, value_name = "SECONDS[+INCREMENT]", value_parser = clock)]
    second_clock: Option<TimeControl>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    second_nodes: Option<u64>,
    #[command(flatten)]
    terms: Terms,
}

impl Arguments {
    fn second_times(&self) -> Times {
        match (self.second_time, self.second_clock, self.second_nodes) {
            (None, None, None) => self.terms.times,
            (time, clock, nodes) => Times { time, clock, nodes },
        }
    }
}

/// Games come in pairs: both start with the same opening, and the contestants change colours.
pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let mut field = [args.first.clone(), args.second.clone()];
    let openings = args.terms.openings(&field, context)?;
    let mut played = Match::new(match args.sprt.as_deref() {
        Some(&[lower, upper]) if lower < upper => Some(Sprt { lower, upper }),
        Some(_) => return Err(Failure::Usage(say!(language, "match-bad-sprt"))),
        None => None,
    });
    args.terms.sandbox.apply(&mut field, language)?;
    let mut ledger = Ledger::new([&args.first.name, &args.second.name], args.output.clone(), args.json, language)?;
    let mut contest = args.terms.contest(&field, &openings, context)?;
    contest.controls[1] = args.terms.control(args.second_times());

    let games = args.games as usize;
    let bar = games_progress(games, 0, language);
    let mut written = Ok(());
    let ended = played.play(&contest, games, context.seed, &mut |so_far, event| {
        if written.is_ok() {
            written = bar.suspend(|| ledger.enter(event.game)).and_then(|()| args.terms.write_log(&event, language));
        }
        contest.stop.fetch_or(written.is_err(), Ordering::Relaxed);
        bar.set_message(format!("{}–{}", so_far.score.wins, so_far.score.losses));
        bar.inc(1);
    });
    bar.finish_and_clear();
    ended.map_err(|unfit| explain_unfit(unfit, language))?;
    written?;
    ledger.summarise(&played, context.seed)?;
    if contest.stop.load(Ordering::Relaxed) && !played.is_decided() { Err(Failure::Interrupted) } else { Ok(()) }
}
