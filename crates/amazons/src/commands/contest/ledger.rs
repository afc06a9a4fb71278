//! Writes down a match: each game as it ends, and then the result.

use std::{
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use amazons_arena::{GameReport, Match, Score, Sprt, Verdict};
use amazons_records::write_sgf;
use amazons_words::{Language, say};
use serde_json::json;

use super::games_file::GamesFile;
use crate::{
    failure::{Failure, Result},
    files,
    output::{print, warn},
};

/// With more than one game in this many a repeat, there is a warning.
const GAMES_PER_REPEAT: usize = 10;

/// Where the results go.
pub struct Ledger<'a> {
    /// The first contestant's and the second's.
    names: [&'a str; 2],
    json: bool,
    language: Language,
    file: GamesFile,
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
        Ok(Ledger { names, json, language, file })
    }

    pub fn enter(&mut self, game: &GameReport) -> Result {
        if let Some(report) = game.forfeit_report(self.language) {
            warn(&report);
        }
        let written = self.file.append(&write_sgf(&game.record(self.language)));
        written.map_err(|error| Failure::Input(files::cannot_write(self.file.path(), &error, self.language)))?;
        if self.json { print(json!(game)) } else { Ok(()) }
    }

    pub fn summarise(&self, played: &Match, seed: u64) -> Result {
        let Score { wins, losses, repeats, .. } = played.score;
        if self.file.has_games() {
            warn(&say!(self.language, "match-games", path = self.file.path().display().to_string()));
        }
        if GAMES_PER_REPEAT * repeats > wins + losses {
            warn(&say!(self.language, "match-repeats", count = repeats));
        }
        if self.json { print(self.summary_json(played, seed)) } else { print(self.summary(played, seed).join("\n")) }
    }

    fn summary_json(&self, played: &Match, seed: u64) -> serde_json::Value {
        let &Match { ref score, sprt, .. } = played;
        let [first, second] = self.names;
        let [elo, low, high] = score.elo();
        json!({
            "first": first,
            "second": second,
            "seed": seed,
            "games": score.wins + score.losses,
            "wins": score.wins,
            "losses": score.losses,
            "score": score.share(),
            "elo": elo,
            "elo_interval": [low, high],
            "llr": sprt.map(|test| test.ratio(score)),
            "verdict": verdict_name(score, sprt),
            "repeats": score.repeats,
            "forfeits": played.forfeits(),
            "slowest_move": played.slowest.map(|time| time.as_secs_f64()),
        })
    }

    fn summary(&self, played: &Match, seed: u64) -> [String; 4] {
        let language = self.language;
        let score @ &Score { wins, losses, .. } = &played.score;
        let sprt = played.sprt;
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

        let [first, second] = played.slowest.map(|time| format!("{:.3}", time.as_secs_f64()));
        let [own, other] = played.forfeits();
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
