//! `amazons tournament`.

mod field;
mod journal;
mod report;
mod standings;
mod state;
mod trial;

use std::{
    collections::{BTreeSet, HashSet},
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use amazons_arena::{Contestant, Finished, Fixture, Format, Meeting, Openings};
use amazons_engine::Random;
use amazons_records::write_sgf;
use amazons_rules::{BySide, Line};
use amazons_words::say;
use clap::value_parser;
use indicatif::ProgressBar;
use serde_json::json;

use crate::{
    arena::{GameReport, Terms, explain_unfit},
    context::{Context, catch_interrupt},
    failure::{Failure, Result},
    files,
    output::{games_progress, print, warn},
};
use standings::Standings;
use state::State;

const GAMES_FILE: &str = "games.sgf";
const TABLE_FILE: &str = "crosstable.csv";
const REPORT_FILE: &str = "report.html";
const MAX_GAMES_A_PAIR: i64 = 10_000;
const MAX_GAMES: usize = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "amazons tournament random 1 2 3 --games 20\n  \
                        amazons tournament class.toml --board standard --time 0.1 -o results")]
pub struct Arguments {
    #[arg(required = true, value_name = "CONTESTANT")]
    contestants: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=MAX_GAMES_A_PAIR))]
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

    /// Refuses a folder in which the results would replace someone's own files.
    fn check_folder(&self, context: &Context) -> Result {
        let is_ours = self.output.join(journal::FILE_NAME).exists();
        let mut results = [GAMES_FILE, TABLE_FILE, REPORT_FILE].map(|name| self.output.join(name)).into_iter();
        match results.find(|path| !is_ours && path.exists()) {
            Some(path) => {
                Err(Failure::Input(say!(context.language, "tournament-foreign", path = path.display().to_string())))
            }
            None => Ok(()),
        }
    }
}

struct Tournament<'a> {
    context: &'a Context,
    args: &'a Arguments,
    contestants: &'a [Contestant],
    openings: &'a Openings,
    state: State,
    stop: &'a AtomicBool,
    /// Those whose first forfeit has been shown. The report has the others.
    reported: HashSet<usize>,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let field = field::read(&args.contestants, context)?;
    let mut contestants: Vec<Contestant> = field.iter().map(|entry| entry.contestant.clone()).collect();
    contestants.iter_mut().for_each(|contestant| contestant.may_be_absent = args.keep_broken);
    let games = args.games as usize;
    if args.format() == Format::RoundRobin && games * field.len() * (field.len() - 1) / 2 > MAX_GAMES {
        return Err(Failure::Usage(say!(language, "tournament-too-long", limit = MAX_GAMES)));
    }
    let openings = args.terms.openings(&contestants, context)?;
    let mut conditions = args.terms.conditions(&openings);
    conditions.insert("--swiss".to_owned(), args.swiss.is_some().into());
    args.check_folder(context)?;
    let state = State::open(&args.output, &field, args.format(), games, &conditions, context)?;

    let stop = catch_interrupt();
    let mut tournament = Tournament {
        context,
        args,
        contestants: &contestants,
        openings: &openings,
        state,
        stop,
        reported: HashSet::new(),
    };
    tournament.try_contestants()?;
    tournament.state.begin(&field, conditions, language)?;
    let played = tournament.play();
    let is_interrupted = stop.load(Relaxed) && played.is_ok();
    let published = tournament.publish();
    if tournament.games_left() > 0 {
        warn(&say!(language, "tournament-resume"));
    }
    played.and(published)?;
    if is_interrupted { Err(Failure::Interrupted) } else { Ok(()) }
}

impl Tournament<'_> {
    fn games_left(&self) -> usize {
        let schedule = &self.state.schedule;
        let due = schedule.due().len();
        if due == 0 && schedule.draw().is_none() { 0 } else { due + schedule.undrawn_games() }
    }

    /// Tries those that have games to play.
    fn try_contestants(&self) -> Result {
        let schedule = &self.state.schedule;
        let players: BTreeSet<usize> = match schedule.undrawn_games() {
            0 => schedule.due().iter().flat_map(Meeting::pair).collect(),
            _ => (0..schedule.size).collect(),
        };
        let contestants: Vec<&Contestant> = players.into_iter().map(|player| &self.contestants[player]).collect();
        let terms = &self.args.terms;
        let game = Line::new(*self.openings.get(0, 0).start());
        if game.position().winner().is_some() {
            return Ok(());
        }
        trial::try_all(
            &contestants,
            terms.control(terms.times),
            &game,
            self.args.keep_broken,
            self.stop,
            self.context.language,
        )
    }

    fn play(&mut self) -> Result {
        let language = self.context.language;
        let done = self.state.schedule.played.len();
        let left = self.games_left();
        if done > 0 {
            let path = self.args.output.display().to_string();
            warn(&say!(language, "tournament-resumed", path = path, done = done, left = left));
        }
        if self.state.games().any(|(_, game)| game.forfeit_report(language).is_some()) {
            warn(&say!(language, "tournament-forfeits-stay"));
        }
        let bar = games_progress(done + left, done, language).with_finish(indicatif::ProgressFinish::AndClear);
        while !self.stop.load(Relaxed) {
            let due = self.state.schedule.due();
            if !due.is_empty() {
                self.play_games(&due, &bar)?;
            } else if let Some(round) = self.state.schedule.draw() {
                self.state.add_round(round)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn play_games(&mut self, due: &[Meeting], bar: &ProgressBar) -> Result {
        let Tournament { context, args, contestants, openings, stop, .. } = *self;
        let seed = self.state.seed;
        let fixture = |index: usize| fixture(due[index], contestants, &args.terms, openings, seed);
        let mut written = Ok(());
        let played = args.terms.referee(context).run(due.len(), &fixture, stop, &mut |index, finished| {
            if written.is_ok() {
                written = self.enter(due[index], &finished, bar);
                stop.fetch_or(written.is_err(), Relaxed);
            }
        });
        played.map_err(|unfit| explain_unfit(unfit, context.language)).and(written)
    }

    fn enter(&mut self, meeting: Meeting, finished: &Finished, bar: &ProgressBar) -> Result {
        let language = self.context.language;
        let names = meeting.players.map(|player| self.contestants[player].name.as_str());
        let last_number = self.state.journal.games().next_back().map_or(0, |(_, game)| game.game);
        let played = GameReport::new(last_number + 1, names, finished, language);
        let loser = meeting.players[!played.winner];
        let report = played.forfeit_report(language).filter(|_| self.reported.insert(loser));
        let line = self.args.json.then(|| json!(played));
        self.state.add_game(meeting, played)?;
        bar.inc(1);
        bar.suspend(|| {
            if let Some(report) = report {
                warn(&report);
            }
            line.map_or(Ok(()), print)
        })
    }

    /// Writes the files, and prints the standings.
    fn publish(&self) -> Result {
        let language = self.context.language;
        let folder = &self.args.output;
        let standings = Standings::new(&self.state);
        let left = self.games_left();
        let mut notes = vec![say!(language, "tournament-count", games = standings.games, seed = self.state.seed)];
        notes.extend((left > 0).then(|| say!(language, "tournament-unfinished", left = left)));
        let is_cut_short = left == 0 && self.state.schedule.undrawn_games() > 0;
        notes
            .extend(is_cut_short.then(|| say!(language, "swiss-exhausted", rounds = self.state.schedule.rounds.len())));
        notes.extend((standings.repeats > 0).then(|| say!(language, "match-repeats", count = standings.repeats)));

        let sgf: String = self.state.games().map(|(_, game)| write_sgf(&game.record(language))).collect();
        files::write_file(&folder.join(GAMES_FILE), sgf.as_bytes(), language)?;
        files::write_file(&folder.join(TABLE_FILE), &standings.csv(language), language)?;
        let report = folder.join(REPORT_FILE);
        files::write_file(&report, report::html(&self.state, &standings, &notes, language).as_bytes(), language)?;

        if self.args.json {
            let Standings { rows, games, repeats, .. } = &standings;
            let seed = self.state.seed;
            print(json!({"standings": rows, "games": games, "games_left": left, "repeats": repeats, "seed": seed}))?;
        } else {
            print(standings.text(language))?;
        }
        warn(&notes.join("\n"));
        warn(&say!(language, "tournament-report", path = report.display().to_string()));
        Ok(())
    }
}

/// A game depends on its players' names and not on their places in the field, so a newcomer changes no other game.
fn fixture<'a>(
    meeting: Meeting,
    field: &'a [Contestant],
    terms: &Terms,
    openings: &Openings,
    seed: u64,
) -> Fixture<'a> {
    let contestants = meeting.players.map(|player| &field[player]);
    let key = |name: &str| name.bytes().fold(Random::new(seed), |random, byte| random.branch(byte.into())).bits();
    let pair_key = key(&contestants.white.name) ^ key(&contestants.black.name);
    let first_opening = Random::new(pair_key).below(MAX_GAMES);
    let opening =
        terms.opening(openings, first_opening + meeting.index / 2, pair_key, [contestants.white, contestants.black]);
    let mut random = Random::new(!pair_key).branch(meeting.index as u64);
    let control = terms.control(terms.times);
    Fixture { contestants, controls: BySide::new(control, control), seeds: BySide::from_fn(|_| random.bits()), opening }
}
