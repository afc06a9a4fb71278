//! What the page needs once: its words, the rules, and the choices that its forms offer.

use std::collections::BTreeMap;

use amazons_coach::{GRADES, lessons};
use amazons_rules::{BySide, Size};
use amazons_words::{Language, say};
use serde::Serialize;

use super::players::Character;
use crate::error::{Error, MAX_RECORD_BYTES};

/// The page's words in one language.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Words {
    /// The code of the language that was chosen.
    lang: &'static str,
    /// The code of each language, with its name in that language.
    languages: Vec<(&'static str, String)>,
    #[cfg_attr(feature = "types", ts(type = "Record<WordKey, string>"))]
    ui: BTreeMap<&'static str, String>,
    /// The letters on the amazons.
    letters: BySide<char>,
    introduction: Vec<String>,
    rules: Vec<String>,
    /// Each question with its answer.
    disputes: Vec<(String, String)>,
    sizes: String,
    lessons: Vec<LessonName>,
    /// The computer's players, the gentlest first.
    ladder: Vec<Character>,
    grades: Vec<u8>,
    /// The longest side of a board.
    max_side: usize,
    /// The bytes of the largest record, and what to say of a larger one.
    max_record: usize,
    too_large: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct LessonName {
    id: &'static str,
    chapter: String,
}

impl Words {
    pub(super) fn new(language: Language) -> Words {
        let name = |lesson| LessonName { chapter: language.lesson(&lesson).chapter, id: lesson.id };
        Words {
            lang: language.code(),
            languages: Language::ALL.iter().map(|&each| (each.code(), say!(each, "language-name"))).collect(),
            ui: language.interface().collect(),
            letters: BySide::from_fn(|side| language.letters().amazon(side)),
            introduction: vec![say!(language, "rules-start"), say!(language, "rules-squares")],
            rules: language.rules(),
            disputes: language.disputes().into_iter().map(|dispute| (dispute.question, dispute.answer)).collect(),
            sizes: say!(language, "rules-sizes"),
            lessons: lessons().into_iter().map(name).collect(),
            ladder: Character::ladder(language),
            grades: GRADES.collect(),
            max_side: Size::MAX_SIDE,
            max_record: MAX_RECORD_BYTES,
            too_large: Error::TooLarge.text(language),
        }
    }
}
