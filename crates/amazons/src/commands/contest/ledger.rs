//! Writes down a match: each game as it ends, and then the result.

use std::{
    collections::HashSet,
    path::PathBuf,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use amazons_arena::{Finished, Score, Sprt, Verdict};
use amazons_records::{Record, write_sgf};
use amazons_rules::{BySide, Move, Position, Side};
use amazons_words::{Language, say};
use serde_json::json;

use super::games_file::GamesFile;
use crate::{
    arena::GameReport,
    failure::{Failure, Result},
    files,
    output::{print, warn},
};

/// With more than one game in this many a repeat, there is a warning.
const GAMES_PER_REPEAT: usize = 10;

/// The results so far, and where they go.
pub struct Ledger<'a> {
    /// The first contestant's and the second's, as in the other pairs.
    names: [&'a str; 2],
    json: bool,
    language: Language,
    file: GamesFile,
    pub score: Score,
    /// Each different game, with the first contestant's colour.
    distinct: HashSet<(Side, Position, Vec<Move>)>,
    forfeits: [usize; 2],
    slowest: [Duration; 2],
}

fn default_path() -> PathBuf {
    let folder = dirs::data_dir().map(|data| data.join("amazons").join("matches"));
    let folder = folder.filter(|folder| std::fs::create_dir_all(folder).is_ok()).unwrap_or_default();
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    folder.join(format!("{now}-{}.sgf", std::process::id()))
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
    pub fn new(names: [&'a str; 2], output: Option<PathBuf>, json: bool, language: Language) -> Result<Ledger<'a>> {
        let path = output.unwrap_or_else(default_path);
        let file = GamesFile::open(&path, language)
            .map_err(|error| Failure::Input(files::cannot_write(&path, &error, language)))?;
        Ok(Ledger {
            names,
            json,
            language,
            file,
            score: Score::default(),
            distinct: HashSet::new(),
            forfeits: [0; 2],
            slowest: [Duration::ZERO; 2],
        })
    }

    /// Adds the game with this index, in which the first contestant had the colour `first`.
    pub fn enter(&mut self, index: usize, first: Side, finished: &Finished) -> Result {
        let contestant = |side| usize::from(side != first);
        self.score.add(index, finished.winner == first);
        let game = &finished.game;
        self.score.repeats += usize::from(!self.distinct.insert((first, *game.start(), game.moves().to_vec())));
        for side in Side::BOTH {
            let slowest = &mut self.slowest[contestant(side)];
            *slowest = finished.slowest[side].max(*slowest);
        }
        let names = BySide::from_fn(|side| self.names[contestant(side)]);
        let played = GameReport::new(index + 1, names, finished, self.language);
        if let Some(report) = played.forfeit_report(self.language) {
            self.forfeits[contestant(!finished.winner)] += 1;
            warn(&report);
        }
        self.append(&played.record(self.language))?;
        if self.json { print(json!(played)) } else { Ok(()) }
    }

    fn append(&mut self, record: &Record) -> Result {
        let written = self.file.append(&write_sgf(record));
        written.map_err(|error| Failure::Input(files::cannot_write(self.file.path(), &error, self.language)))
    }

    fn games(&self) -> usize {
        self.score.wins + self.score.losses
    }

    pub fn summarise(&self, sprt: Option<Sprt>, seed: u64) -> Result {
        if self.file.has_games() {
            warn(&say!(self.language, "match-games", path = self.file.path().display().to_string()));
        }
        if GAMES_PER_REPEAT * self.score.repeats > self.games() {
            warn(&say!(self.language, "match-repeats", count = self.score.repeats));
        }
        if self.json { print(self.summary_json(sprt, seed)) } else { print(self.summary(sprt, seed).join("\n")) }
    }

    fn summary_json(&self, sprt: Option<Sprt>, seed: u64) -> serde_json::Value {
        let score = &self.score;
        let [first, second] = self.names;
        let [elo, low, high] = score.elo();
        json!({
            "first": first,
            "second": second,
            "seed": seed,
            "games": self.games(),
            "wins": score.wins,
            "losses": score.losses,
            "score": score.share(),
            "elo": elo,
            "elo_interval": [low, high],
            "llr": sprt.map(|test| test.ratio(score)),
            "verdict": verdict_name(score, sprt),
            "repeats": self.score.repeats,
            "forfeits": self.forfeits,
            "slowest_move": self.slowest.map(|time| time.as_secs_f64()),
        })
    }

    fn summary(&self, sprt: Option<Sprt>, seed: u64) -> [String; 4] {
        let language = self.language;
        let score @ &Score { wins, losses, .. } = &self.score;
        let [first, second] = self.names;
        let percent = format!("{:.1}", 100.0 * score.share());
        let result = say!(
            language,
            "match-result",
            first = first,
            second = second,
            wins = wins,
            losses = losses,
            percent = percent
        );

        let [elo, low, high] = score.elo().map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
        let rating = say!(language, "match-elo", elo = elo, low = low, high = high);

        let [first, second] = self.slowest.map(|time| format!("{:.3}", time.as_secs_f64()));
        let [own, other] = self.forfeits;
        let times =
            say!(language, "match-times", first = first, second = second, own = own, other = other, seed = seed);

        let verdict = verdict_name(score, sprt);
        let conclusion = match sprt {
            None => say!(language, "match-verdict", verdict = verdict),
            Some(test) => {
                let [lower, upper] = [test.lower, test.upper].map(|bound| bound.to_string());
                let ratio = format!("{:.2}", test.ratio(score));
                say!(language, "match-sprt", lower = lower, upper = upper, ratio = ratio, verdict = verdict)
            }
        };
        [result, rating, times, conclusion]
    }
}
