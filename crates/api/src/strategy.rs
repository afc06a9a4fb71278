//! The screen "How to win".

use amazons_coach::{Illustration, strategy};
use amazons_rules::Squares;
use amazons_words::Language;
use serde::Serialize;

use crate::{
    overlay::Marking,
    speech::Stroke,
    squares::{self, Cell},
};

/// All of it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct StrategyPage {
    introduction: String,
    rules: Vec<Figure>,
    /// Each a heading with its paragraphs.
    advice: Vec<(String, Vec<String>)>,
    game_title: String,
    game: Vec<Figure>,
    limits: String,
}

/// A board with its words.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Figure {
    rows: Vec<Vec<Cell>>,
    moves: Vec<Stroke>,
    marking: Option<Marking>,
    framed: Squares,
    heading: String,
    text: String,
    caption: String,
}

impl StrategyPage {
    pub fn new(language: Language) -> StrategyPage {
        let strategy = strategy();
        let texts = language.strategy(&strategy);
        let figure = |Illustration { position, slide }: Illustration, [heading, text, caption]: [String; 3]| {
            let shown = slide.shown(&position);
            Figure {
                rows: squares::rows(&shown),
                moves: slide.moves().into_iter().map(Stroke::from).collect(),
                marking: slide.point.map(|point| Marking::of_point(&point, &shown, language)),
                framed: slide.point.map(|point| point.framed()).unwrap_or_default(),
                heading,
                text,
                caption,
            }
        };
        let notes = texts.notes.into_iter().map(|[moves, note]| [String::new(), note, moves]);
        StrategyPage {
            introduction: texts.introduction,
            rules: strategy
                .rules
                .into_iter()
                .zip(texts.rules)
                .map(|((_, shown), words)| figure(shown, words))
                .collect(),
            advice: texts.advice.into(),
            game_title: texts.game,
            game: strategy.game.into_iter().zip(notes).map(|((_, shown), words)| figure(shown, words)).collect(),
            limits: texts.limits,
        }
    }
}
