//! `amazons match`.

mod games_file;
mod ledger;

use std::{path::PathBuf, sync::atomic::Ordering, time::Duration};

use amazons_arena::{Contestant, Fixture, Sprt, Verdict};
use amazons_engine::Random;
use amazons_rules::BySide;
use amazons_rules::TimeControl;
use amazons_words::say;
use clap::value_parser;

use crate::{
    arena::{Terms, Times, clock, explain_unfit},
    context::{Context, catch_interrupt},
    failure::{Failure, Result},
    options::seconds,
    output::games_progress,
};
use ledger::Ledger;

#[derive(clap::Args)]
#[command(after_help = "amazons match 2 1 --games 200\n  amazons match 'botzone:python3 bots/starter.py' 3\n  \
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
    let contestants = [args.first.clone(), args.second.clone()];
    let openings = args.terms.openings(&contestants, context)?;
    let controls = [args.terms.times, args.second_times()].map(|times| args.terms.control(times));
    let sprt = match args.sprt.as_deref() {
        Some(&[lower, upper]) if lower < upper => Some(Sprt { lower, upper }),
        Some(_) => return Err(Failure::Usage(say!(language, "match-bad-sprt"))),
        None => None,
    };
    let first_side = |index: usize| {
        let starter = openings.get(index / 2, context.seed).start().turn();
        if index.is_multiple_of(2) { starter } else { !starter }
    };
    let fixture = |index: usize| {
        let first = first_side(index);
        let seat = BySide::from_fn(|side| usize::from(side != first));
        // The openings draw on the seed itself, so the contestants get other numbers.
        let mut random = Random::new(!context.seed).branch(index as u64);
        let seeds = [random.bits(), random.bits()];
        Fixture {
            contestants: seat.map(|seat| &contestants[seat]),
            controls: seat.map(|seat| controls[seat]),
            seeds: seat.map(|seat| seeds[seat]),
            opening: args.terms.opening(&openings, index / 2, context.seed, contestants.each_ref()),
        }
    };

    let mut ledger = Ledger::new([&args.first.name, &args.second.name], args.output.clone(), args.json, language)?;
    let stop = catch_interrupt();
    let games = args.games as usize;
    let bar = games_progress(games, 0, language);
    let mut decided = false;
    let mut written = Ok(());
    let played = args.terms.referee(context).run(games, &fixture, stop, &mut |index, game| {
        if written.is_err() || decided {
            return;
        }
        written = bar.suspend(|| ledger.enter(index, first_side(index), &game));
        decided = sprt.is_some_and(|test| test.verdict(&ledger.score) != Verdict::Inconclusive);
        stop.fetch_or(decided || written.is_err(), Ordering::Relaxed);
        bar.set_message(format!("{}–{}", ledger.score.wins, ledger.score.losses));
        bar.inc(1);
    });
    bar.finish_and_clear();
    played.map_err(|unfit| explain_unfit(unfit, language))?;
    written?;
    ledger.summarise(sprt, context.seed)?;
    if stop.load(Ordering::Relaxed) && !decided { Err(Failure::Interrupted) } else { Ok(()) }
}
