//! `amazons review`.

use std::path::PathBuf;

use amazons_coach::{REVIEW_NODES, Review};
use amazons_engine::Engine;
use amazons_rules::Game;
use amazons_words::{Language, say};
use serde_json::json;

use crate::{
    args::{Board, Choice},
    context::{Context, Result, print, progress},
    files,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  amazons review game.sgf\n  echo 'a1-b2/b1 e5-d4/e4 b2-a1/b2' | amazons review - --json"
)]
pub struct Arguments {
    /// A game in any format, or - for standard input
    input: PathBuf,
    /// The positions to search for each move that is not proven at once
    #[arg(long, value_name = "N", default_value_t = REVIEW_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    board: Board,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let record = files::first(files::read_chosen(&args.input, &args.choice, &args.board, language)?, language);
    let review = with_progress(&mut Engine::default(), &record.main_line(), args.nodes);
    if !args.json {
        return lines(&review, language).iter().try_for_each(print);
    }
    review.moves.iter().enumerate().try_for_each(|(index, judged)| {
        print(json!({
            "move": judged.played,
            "side": judged.side,
            "proven": judged.proven,
            "verdict": judged.verdict,
            "fault": judged.fault,
            "better": judged.better,
            "refutation": judged.refutation,
            "white_chance": (f64::from(review.white_chance(index).0) * 1000.0).round() / 1000.0,
        }))
    })
}

pub fn with_progress(engine: &mut Engine, game: &Game, nodes: u64) -> Review {
    let bar = progress(Some(game.moves().len()));
    Review::new(engine, game, nodes, |_| {
        bar.inc(1);
        true
    })
}

/// A line for each move, more below each bad one, and the summary.
pub fn lines(review: &Review, language: Language) -> Vec<String> {
    const BAR: usize = 10;
    let with_chances = review.moves.iter().any(|judged| !judged.proven);
    let mut lines = Vec::new();
    for (index, judged) in review.moves.iter().enumerate() {
        let (side, played) = (say!(language, "side", side = judged.side), format!("{:#}", judged.played));
        let (chance, proven) = review.white_chance(index);
        let filled = (chance * BAR as f32).round() as usize;
        let percent = format!("{}{:.0}", if proven { "" } else { "≈" }, 100.0 * chance);
        let percent = say!(language, "white-chance", percent = format!("{percent:>4}"));
        let graph = if with_chances { format!("{:░<BAR$} {percent}  ", "█".repeat(filled)) } else { String::new() };
        lines.push(format!("{:>3}. {side:<6} {played:<11} {graph}{}", index + 1, language.verdict(judged)));
        lines.extend(language.explanation(judged).into_iter().map(|line| format!("       {line}")));
    }
    lines.extend((!lines.is_empty()).then(String::new));
    lines.extend(language.summary(review));
    lines
}
