//! `amazons tournament`.

mod field;
mod results;
mod trial;

use std::{collections::HashSet, path::PathBuf, sync::atomic::Ordering::Relaxed, time::Instant};

use amazons_arena::{
    Contest, Contestant, Error, Format, JOURNAL_FILE, MAX_GAMES, MAX_GAMES_A_PAIR, MAX_SHOWN_GAMES, Plan, Standings,
    Tournament,
};
use amazons_rules::Line;
use amazons_words::{Language, say};
use clap::value_parser;
use serde_json::{Value, json};

use crate::{
    arena::{Terms, explain_unfit},
    context::Context,
    failure::{Failure, Result},
    files,
    output::{games_progress, print, progress, warn},
};

#[derive(clap::Args)]
#[command(after_help = "amazons tournament random 1 2 3 --games 20\n  \
                        amazons tournament class.toml --board standard --time 0.1 -o results")]
pub struct Arguments {
    #[arg(required = true, value_name = "CONTESTANT")]
    contestants: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=MAX_GAMES_A_PAIR as i64))]
    games: u32,
    #[arg(long)]
    gauntlet: bool,
    #[arg(long, value_name = "ROUNDS", conflicts_with = "gauntlet", value_parser = value_parser!(u8).range(1..))]
    swiss: Option<u8>,
    #[arg(long)]
    keep_broken: bool,
    #[arg(short, long, value_name = "DIR", default_value = "tournament")]
    output: PathBuf,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    terms: Terms,
}

impl Arguments {
    fn format(&self) -> Format {
        match self.swiss {
            Some(rounds) => Format::Swiss(rounds.into()),
            None if self.gauntlet => Format::Gauntlet,
            None => Format::RoundRobin,
        }
    }

    fn explain(&self, error: Error, language: Language) -> Failure {
        let folder = self.output.display().to_string();
        let journal = self.output.join(JOURNAL_FILE);
        match error {
            Error::Busy => Failure::Input(say!(language, "tournament-busy", path = folder)),
            Error::Damaged(line) => {
                Failure::Input(say!(language, "journal-damaged", path = journal.display().to_string(), line = line))
            }
            Error::Differs(option, earlier) => {
                let refusal = say!(language, "tournament-differs", path = folder, option = option);
                let value = match earlier {
                    Value::String(text) => text,
                    Value::Number(number) => number.to_string(),
                    _ => return Failure::Usage(refusal),
                };
                Failure::Usage(format!("{refusal} {}", say!(language, "tournament-begun-with", value = value)))
            }
            Error::Journal(error) => Failure::Input(files::cannot_write(&journal, &error, language)),
            Error::Unfit(unfit) => explain_unfit(unfit, language),
        }
    }
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let mut field = field::read(&args.contestants, args.keep_broken, context)?;
    let games = args.games as usize;
    if args.format() == Format::RoundRobin && games * field.len() * (field.len() - 1) / 2 > MAX_GAMES {
        return Err(Failure::Usage(say!(language, "tournament-too-long", limit = MAX_GAMES)));
    }
    let openings = args.terms.openings(&field, context)?;
    let mut conditions = args.terms.conditions(&openings);
    conditions.insert("--swiss".to_owned(), args.swiss.is_some().into());
    results::check_folder(&args.output, language)?;
    args.terms.sandbox.apply(&mut field, language)?;
    let plan =
        Plan { format: args.format(), games, conditions, seed: context.seed, insists_on_seed: context.is_seed_given };
    let mut tournament = Tournament::open(&args.output, &field, plan).map_err(|error| args.explain(error, language))?;

    let contest = args.terms.contest(&field, &openings, context)?;
    try_contestants(&tournament, &contest, args)?;
    announce(&tournament, args, language);
    let played = play(&mut tournament, &contest, args);
    let is_interrupted = contest.stop.load(Relaxed) && played.is_ok();
    let published = publish(&mut tournament, &contest, args);
    if tournament.games_left() > 0 {
        warn(&say!(language, "tournament-resume"));
    }
    // If this cannot be written, the next run finds out the same for itself.
    tournament.close(&field).ok();
    played.and(published)?;
    if is_interrupted { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Tries those that have games to play.
fn try_contestants(tournament: &Tournament, contest: &Contest, args: &Arguments) -> Result {
    let due: Vec<&Contestant> = tournament.players_due().into_iter().map(|player| &contest.field[player]).collect();
    let game = Line::new(contest.openings.start());
    if game.position().winner().is_some() {
        return Ok(());
    }
    trial::try_all(&due, contest.controls[0], &game, args.keep_broken, contest.stop, contest.language)
}

/// Says what becomes of the games of earlier runs.
fn announce(tournament: &Tournament, args: &Arguments, language: Language) {
    let [left_out, changed] = tournament.left_out_and_changed().map(|names| Vec::from_iter(names).join(", "));
    if !left_out.is_empty() {
        warn(&say!(language, "tournament-left-out", names = left_out));
    }
    if !changed.is_empty() {
        warn(&say!(language, "tournament-changed", names = changed));
    }
    let done = tournament.games_played();
    if done > 0 {
        let path = args.output.display().to_string();
        warn(&say!(language, "tournament-resumed", path = path, done = done, left = tournament.games_left()));
    }
}

/// Plays the games that are left, and then has them looked at.
fn play(tournament: &mut Tournament, contest: &Contest, args: &Arguments) -> Result {
    let language = contest.language;
    let started = Instant::now();
    let done = tournament.games_played();
    let bar = games_progress(done + tournament.games_left(), done, language);
    // Only a contestant's first forfeit is shown. The report has the others.
    let mut reported = HashSet::new();
    let mut written = Ok(());
    let played = tournament.play(contest, &mut |event| {
        let game = event.game;
        bar.inc(1);
        if let Some(report) =
            game.forfeit_report(language).filter(|_| reported.insert(game.names()[!game.winner].to_owned()))
        {
            bar.suspend(|| warn(&report));
        }
        if written.is_ok() {
            let printed = if args.json { bar.suspend(|| print(json!(game))) } else { Ok(()) };
            written = printed.and_then(|()| args.terms.write_log(&event, language));
        }
        contest.stop.fetch_or(written.is_err(), Relaxed);
    });
    bar.finish_and_clear();
    played.map_err(|error| args.explain(error, language)).and(written)?;

    let bar = progress(Some(tournament.unsketched())).with_message(say!(language, "tournament-sketching"));
    let sketched = tournament.sketch(started.elapsed(), contest.stop, &|| bar.inc(1));
    bar.finish_and_clear();
    sketched.map_err(|error| args.explain(error, language))
}

/// Prints the standings, and writes the files.
fn publish(tournament: &mut Tournament, contest: &Contest, args: &Arguments) -> Result {
    let language = contest.language;
    let standings = tournament.standings();
    let Standings { ref rows, games, repeats, .. } = standings;
    let (seed, left, unsketched) = (tournament.seed(), tournament.games_left(), tournament.unsketched());
    let remarks = [
        Some(args.terms.describe(contest)),
        Some(say!(language, "tournament-count", games = games, seed = seed)),
        (left > 0).then(|| say!(language, "tournament-unfinished", left = left)),
        tournament.exhausted_after().map(|rounds| say!(language, "swiss-exhausted", rounds = rounds)),
        (repeats > 0).then(|| say!(language, "match-repeats", count = repeats)),
        (games > MAX_SHOWN_GAMES).then(|| say!(language, "tournament-shown", count = MAX_SHOWN_GAMES)),
        (unsketched > 0).then(|| say!(language, "tournament-unsketched", count = unsketched)),
    ];
    let notes: Vec<String> = remarks.into_iter().flatten().chain(standings.tie_breaks(language)).collect();
    let printed = match args.json {
        true => print(json!({"standings": rows, "games": games, "games_left": left, "repeats": repeats, "seed": seed})),
        false => print(standings.text(language)),
    };
    warn(&notes.join("\n"));
    results::publish(tournament, &args.output, &notes, language).and(printed)
}
