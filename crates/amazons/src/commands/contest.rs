//! `amazons match`.

use std::{
    collections::HashSet,
    fs::File,
    io::Write,
    path::PathBuf,
    sync::atomic::Ordering,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use amazons_arena::{Contestant, Control, Fault, Finished, Match, MatchError, Score, Sprt, Verdict};
use amazons_records::{NodeId, Record, write_sgf};
use amazons_rules::{Move, Position, Side};
use amazons_words::{Language, say};
use clap::value_parser;
use serde_json::json;

use crate::{
    args::{Board, seconds},
    context::{Context, Failure, Result, catch_interrupt, print, progress, warn},
    files,
};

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

/// The results so far, and where they go.
struct Ledger<'a> {
    args: &'a Arguments,
    language: Language,
    path: PathBuf,
    file: Option<File>,
    score: Score,
    /// Each different game, with the first contestant's colour.
    distinct: HashSet<(Side, Vec<Move>)>,
    forfeits: [usize; 2],
    slowest: [Duration; 2],
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let contestants = [args.first.clone(), args.second.clone()];
    let usual = if contestants.iter().any(Contestant::is_botzone) { Position::botzone() } else { Position::paper() };
    let start = args.board.given(language)?.unwrap_or(usual);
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

    let path = args.output.clone().unwrap_or_else(default_path);
    let mut ledger = Ledger {
        args,
        language,
        path,
        file: None,
        score: Score::default(),
        distinct: HashSet::new(),
        forfeits: [0; 2],
        slowest: [Duration::ZERO; 2],
    };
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

fn default_path() -> PathBuf {
    let folder = dirs::data_dir().map(|data| data.join("amazons").join("matches"));
    let folder = folder.filter(|folder| std::fs::create_dir_all(folder).is_ok()).unwrap_or_default();
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    folder.join(format!("{now}-{}.sgf", std::process::id()))
}

/// A fault's name in JSON, and its description.
fn describe(fault: &Fault, language: Language) -> (&'static str, String) {
    match fault {
        Fault::Illegal(mv, why) => {
            ("illegal", say!(language, "fault-illegal", played = mv, reason = language.illegal(why)))
        }
        Fault::Unreadable(text) => ("illegal", say!(language, "fault-unreadable", text = text)),
        Fault::Crash(status) => (
            "crash",
            match status.map(|status| (status.code(), status.to_string())) {
                Some((Some(code), _)) => say!(language, "fault-exit", code = code.to_string()),
                Some((None, text)) => say!(language, "fault-signal", signal = text.trim_start_matches("signal: ")),
                None => say!(language, "fault-silent"),
            },
        ),
        Fault::Timeout => ("timeout", say!(language, "fault-timeout")),
        Fault::Flood => ("flood", say!(language, "fault-flood")),
    }
}

/// A sequential test chooses between two bounds, which says nothing of who is stronger unless one of them is zero.
fn verdict_name(score: &Score, sprt: Option<Sprt>) -> &'static str {
    match (sprt.map_or(score.verdict(), |test| test.verdict(score)), sprt) {
        (Verdict::Stronger, None) => "stronger",
        (Verdict::Weaker, None) => "weaker",
        (Verdict::Stronger, Some(_)) => "upper",
        (Verdict::Weaker, Some(_)) => "lower",
        (Verdict::Inconclusive, _) => "inconclusive",
    }
}

impl Ledger<'_> {
    fn enter(&mut self, finished: &Finished) -> Result {
        let Finished { index, ref game, first, winner, ref forfeit, slowest } = *finished;
        let language = self.language;
        let name = |side| if side == first { &self.args.first.name } else { &self.args.second.name };
        self.score.add(index, winner == first);
        self.distinct.insert((first, game.moves().to_vec()));
        self.slowest = [0, 1].map(|seat| self.slowest[seat].max(slowest[seat]));

        let (mut record, mut how, mut details) = (Record::from(game), "", None);
        if let Some(forfeit) = forfeit {
            self.forfeits[usize::from(winner == first)] += 1;
            let (kind, reason) = describe(&forfeit.fault, language);
            let mut report = say!(
                language,
                "match-forfeit",
                game = index + 1,
                name = name(!winner),
                position = game.position(),
                reason = reason
            );
            if !forfeit.stderr.trim().is_empty() {
                report = format!("{report}\n{}\n{}", say!(language, "match-stderr"), forfeit.stderr.trim_end());
            }
            warn(&report);
            record.set_property(record.end(NodeId::ROOT), "C", Some(&report));
            how = if forfeit.fault == Fault::Timeout { "T" } else { "F" };
            details = Some(json!({"kind": kind, "reason": reason, "stderr": forfeit.stderr}));
        }
        let result = format!("{}+{how}", if winner == Side::White { 'W' } else { 'B' });
        for (key, value) in
            [("PW", name(Side::White)), ("PB", name(Side::Black)), ("RE", &result), ("RO", &(index + 1).to_string())]
        {
            record.set_property(NodeId::ROOT, key, Some(value));
        }
        let cannot = |error| Failure::Input(files::cannot_write(&self.path, &error, language));
        let file = match &mut self.file {
            Some(file) => file,
            unopened => unopened.insert(File::create(&self.path).map_err(cannot)?),
        };
        file.write_all(write_sgf(&record).as_bytes()).map_err(cannot)?;
        if !self.args.json {
            return Ok(());
        }
        print(json!({
            "game": index + 1,
            "white": name(Side::White),
            "black": name(Side::Black),
            "winner": winner,
            "moves": game.moves(),
            "position": game.position(),
            "forfeit": details,
        }))
    }

    fn summarise(&self, sprt: Option<Sprt>, seed: u64) -> Result {
        let (language, score) = (self.language, &self.score);
        let (first, second, elo) = (&self.args.first.name, &self.args.second.name, score.elo());
        let verdict = verdict_name(score, sprt);
        if self.file.is_some() {
            warn(&say!(language, "match-games", path = self.path.display().to_string()));
        }
        let repeats = score.wins + score.losses - self.distinct.len();
        if 10 * repeats > score.wins + score.losses {
            warn(&say!(language, "match-repeats", count = repeats));
        }
        if self.args.json {
            return print(json!({
                "first": first,
                "second": second,
                "seed": seed,
                "games": score.wins + score.losses,
                "wins": score.wins,
                "losses": score.losses,
                "score": score.share(),
                "elo": elo[0],
                "elo_interval": elo[1..],
                "llr": sprt.map(|test| test.ratio(score)),
                "verdict": verdict,
                "repeats": repeats,
                "forfeits": self.forfeits,
                "slowest_move": self.slowest.map(|time| time.as_secs_f64()),
            }));
        }
        let (wins, losses, percent) = (score.wins, score.losses, format!("{:.1}", 100.0 * score.share()));
        print(say!(
            language,
            "match-result",
            first = first,
            second = second,
            wins = wins,
            losses = losses,
            percent = percent
        ))?;
        let [elo, low, high] = elo.map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
        print(say!(language, "match-elo", elo = elo, low = low, high = high))?;
        let [first, second] = self.slowest.map(|time| format!("{:.3}", time.as_secs_f64()));
        print(say!(
            language,
            "match-times",
            first = first,
            second = second,
            own = self.forfeits[0],
            other = self.forfeits[1],
            seed = seed
        ))?;
        print(match sprt {
            None => say!(language, "match-verdict", verdict = verdict),
            Some(test) => {
                let (lower, upper, ratio) =
                    (test.lower.to_string(), test.upper.to_string(), format!("{:.2}", test.ratio(score)));
                say!(language, "match-sprt", lower = lower, upper = upper, ratio = ratio, verdict = verdict)
            }
        })
    }
}
