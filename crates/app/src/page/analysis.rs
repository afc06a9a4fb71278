//! The page's two longer questions: who wins here, and what went wrong in this game.

use amazons_coach::{Judgement, REVIEW_NODES, Review, judge};
use amazons_engine::{Engine, Limits, Outlook, Stop};
use amazons_rules::{Game, Position, Side};
use amazons_words::{Language, say};
use serde_json::{Value, json};

/// How long one call works on a review before it reports its progress.
const SLICE_SECONDS: f64 = 0.4;
/// The moves of a line that are shown.
const LINE: usize = 6;

pub fn assess(
    engine: &mut Engine,
    position: &Position,
    language: Language,
    abandoned: &(dyn Fn() -> bool + Sync),
) -> Value {
    let analysis =
        engine.analyse_afresh(position, &Limits::new(Stop::NEVER.with_signal(abandoned)).with_nodes(REVIEW_NODES));
    let mut line = analysis.lines[0].moves.clone();
    line.truncate(LINE);
    let mut at = line.iter().fold(*position, |at, &mv| at.play_unchecked(mv));
    while let Some(&mv) = engine.oracle().best_moves(&at).filter(|_| line.len() < LINE).unwrap_or_default().first() {
        line.push(mv);
        at = at.play_unchecked(mv);
    }
    let text = match analysis.outlook() {
        Outlook::Proven(side) => say!(language, "assess-proven", side = side),
        Outlook::Estimate(chance) => {
            say!(language, "assess-estimate", percent = (100.0 * chance.of(Side::White)).clamp(1.0, 99.0) as usize)
        }
    };
    let named: Vec<String> = line.iter().map(|mv| format!("{mv:#}")).collect();
    json!({"text": text, "proven": analysis.outlook().winner().is_some(), "line": line, "named": named})
}

pub fn review(
    engine: &mut Engine,
    game: &Game,
    mut judged: Vec<Judgement>,
    language: Language,
    seconds: &dyn Fn() -> f64,
) -> Value {
    let still_true = judged.iter().zip(game.moves()).take_while(|&(judged, &mv)| judged.played == mv).count();
    judged.truncate(still_true);
    for (position, mv) in game.turns().skip(still_true) {
        judged.push(judge(engine, &position, mv, REVIEW_NODES));
        if seconds() >= SLICE_SECONDS {
            break;
        }
    }
    let review = Review { moves: judged };
    let moves = review.moves.iter().enumerate().map(|(index, judged)| {
        let (chance, proven) = review.white_chance(index);
        json!({
            "heading": format!("{}. {:#}: {}", index + 1, judged.played, language.verdict(judged)),
            "verdict": judged.verdict,
            "bad": judged.is_bad(),
            "criticism": language.criticism(judged),
            "better": judged.better,
            "refutation": judged.refutation,
            "chance": chance,
            "proven": proven,
        })
    });
    let done = review.moves.len() == game.moves().len();
    json!({
        "moves": moves.collect::<Value>(),
        "summary": if done { language.summary(&review) } else { Vec::new() },
        "worst": review.worst().filter(|_| done),
        "done": done,
        "judged": review.moves,
    })
}
