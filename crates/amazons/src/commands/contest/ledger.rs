//! Writes down a match: each game as it ends, and then the result.

use std::{
    collections::HashSet,
    fs::File,
    io::Write,
    path::PathBuf,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use amazons_arena::{Fault, Finished, Score, Sprt, Verdict};
use amazons_records::{NodeId, Record, write_sgf};
use amazons_rules::{Move, Side};
use amazons_words::{Language, say};
use serde_json::json;

use super::Arguments;
use crate::{
    context::{Failure, Result, print, warn},
    files,
};

/// The results so far, and where they go.
pub struct Ledger<'a> {
    args: &'a Arguments,
    language: Language,
    path: PathBuf,
    file: Option<File>,
    pub score: Score,
    /// Each different game, with the first contestant's colour.
    distinct: HashSet<(Side, Vec<Move>)>,
    forfeits: [usize; 2],
    slowest: [Duration; 2],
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
        Fault::Restart(kind) => {
            ("crash", say!(language, "fault-restart", reason = files::io_reason(&(*kind).into(), language)))
        }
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

impl<'a> Ledger<'a> {
    pub fn new(args: &'a Arguments, language: Language) -> Ledger<'a> {
        Ledger {
            args,
            language,
            path: args.output.clone().unwrap_or_else(default_path),
            file: None,
            score: Score::default(),
            distinct: HashSet::new(),
            forfeits: [0; 2],
            slowest: [Duration::ZERO; 2],
        }
    }

    pub fn enter(&mut self, finished: &Finished) -> Result {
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

    pub fn summarise(&self, sprt: Option<Sprt>, seed: u64) -> Result {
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
