//! The pages of advice: "How to win", and the opening on 10×10.

use amazons_coach::{Evidence, Illustration, OPENING_MOVES, opening_advice, strategy};
use amazons_rules::Squares;
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    overlay::Marking,
    speech::Stroke,
    squares::{self, Cell},
};

/// One of them.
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
    pub fn of_opening(language: Language) -> StrategyPage {
        let figure = |evidence: &Evidence| {
            let [heading, text, caption] = language.principle(evidence);
            let marking = Some(Marking::uncounted(evidence.counted(), language));
            Figure {
                rows: squares::rows(&evidence.example),
                moves: Vec::new(),
                marking,
                framed: Squares::EMPTY,
                heading,
                text,
                caption,
            }
        };
        StrategyPage {
            introduction: say!(language, "opening-introduction"),
            rules: opening_advice().iter().map(figure).collect(),
            advice: Vec::new(),
            game_title: String::new(),
            game: Vec::new(),
            limits: say!(language, "opening-limits", moves = OPENING_MOVES),
        }
    }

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
