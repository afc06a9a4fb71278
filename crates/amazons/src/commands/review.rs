//! `amazons review`.

use std::path::PathBuf;

use amazons_app::Session;
use amazons_coach::{REVIEW_NODES, Review, Summary};
use amazons_engine::{Engine, Stop};
use amazons_rules::{BySide, Line};
use amazons_words::{Language, say};
use serde_json::{Map, Value, json};

use crate::{
    context::Context,
    failure::Result,
    input,
    options::{Board, Choice},
    output::{print, progress, rounded},
};

#[derive(clap::Args)]
#[command(after_help = "amazons review game.sgf\n  echo 'a1-b2/b1 e5-d4/e4 b2-a1/b2' | amazons review - --json")]
pub struct Arguments {
    input: PathBuf,
    #[arg(long, value_name = "N", default_value_t = REVIEW_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    board: Board,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let record = input::first(input::read_chosen(&args.input, &args.choice, &args.board, context)?, language);
    let game = record.main_line();
    let review = Review::new(record.outcome()).after_opening(record.given_opening());
    let review = with_progress(&mut Engine::default(), &game, review, args.nodes);
    if !args.json {
        let own = Session::open_as_recorded(record).own_sides();
        return lines(&game, &review, own, args.all, language).iter().try_for_each(print);
    }
    review.moves.iter().enumerate().try_for_each(|(index, judged)| {
        let mut object = json!({
            "move": judged.played,
            "side": judged.side,
            "proven": judged.proven,
            "verdict": judged.verdict,
            "fault": judged.fault,
            "idea": judged.idea.map(|point| point.idea()),
            "better": judged.better,
            "refutation": judged.refutation,
            "white_chance": rounded(review.white_chance(index).0),
            "white_lead": judged.cost.map(|cost| rounded(cost.white_lead)),
            "chance_lost": rounded(judged.loss().max(0.0)),
            "moves_lost": judged.cost.map(|cost| rounded(cost.moves)),
            "wasted": judged.wasted(),
        });
        // Every line stays a move's, so the last one carries what is said of the whole game.
        if index + 1 == review.moves.len() {
            object["summary"] = json!(BySide::from_fn(|side| summary_json(Summary::of(&game, &review, side))));
        }
        print(object)
    })
}

fn summary_json(Summary { accuracy, inaccuracies, mistakes, blunders, ideas }: Summary) -> Value {
    let ideas: Map<String, Value> = ideas.into_iter().map(|(idea, count)| (idea.name().into(), count.into())).collect();
    json!({"accuracy": accuracy, "inaccuracies": inaccuracies, "mistakes": mistakes, "blunders": blunders, "ideas": ideas})
}

/// Takes a review to its end.
pub fn with_progress(engine: &mut Engine, game: &Line, mut review: Review, nodes: u64) -> Review {
    // Each move is judged, and then gone through again.
    let bar = progress(Some(2 * game.moves().len()));
    while !review.covers(game) {
        // A move at a time, so that the bar can follow.
        review.advance(engine, game, nodes, Stop::after_work(nodes));
        bar.inc(1);
    }
    review
}

/// A line for each move, more below each bad one, and the summary for whoever played the sides in `own`. Of a decided
/// ending only the waste is listed, unless `all` moves are wanted.
pub fn lines(game: &Line, review: &Review, own: BySide<bool>, all: bool, language: Language) -> Vec<String> {
    let folded = review.ending(game).filter(|_| !all);
    let with_chances = review.moves.iter().any(|judged| !judged.proven);
    let mut lines = Vec::new();
    for (index, judged) in review.moves.iter().enumerate() {
        if let Some(ending) = folded.filter(|ending| ending.first == index) {
            lines.push(format!("     {}", language.ending(ending, review.moves.len())));
        }
        if folded.is_some_and(|ending| index >= ending.first) && judged.wasted() == 0 {
            continue;
        }
        let cost =
            language.cost(judged).map(|cost| format!(". {}", say!(language, "cost", cost = cost))).unwrap_or_default();
        let side = say!(language, "side", side = judged.side);
        let played = format!("{:#}", judged.played);
        let graph = if with_chances { chance_bar(review, index, language) } else { String::new() };
        lines.push(format!("{:>3}. {side:<6} {played:<11} {graph}{}{cost}", index + 1, language.verdict(judged)));
        lines.extend(language.explanation(judged).into_iter().map(|line| format!("       {line}")));
    }
    if !lines.is_empty() {
        lines.push(String::new());
    }
    lines.extend(language.summary(game, review, own));
    lines
}

/// White's chance after a move, as a bar and a number.
fn chance_bar(review: &Review, index: usize, language: Language) -> String {
    const WIDTH: usize = 10;
    let (chance, proven) = review.white_chance(index);
    let filled = "█".repeat((chance * WIDTH as f32).round() as usize);
    let percent = (100.0 * chance).round();
    // An estimate must not look like a certainty.
    let number = if proven { percent.to_string() } else { format!("≈{}", percent.clamp(1.0, 99.0)) };
    format!("{filled:░<WIDTH$} {}  ", say!(language, "white-chance", percent = format!("{number:>4}")))
}
