//! What the page needs once: its words, the rules, and the choices that its forms offer.

use std::collections::BTreeMap;

use amazons_coach::{GRADES, lessons};
use amazons_engine::Level;
use amazons_rules::{BySide, Preset, Size};
use amazons_words::{Language, say};
use serde::Serialize;

/// The page's words in one language.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Words {
    /// The code of the language that was chosen.
    lang: &'static str,
    /// The language that the page's button switches to.
    next_language: OtherLanguage,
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
    presets: Vec<Preset>,
    levels: Vec<u8>,
    grades: Vec<u8>,
    /// The longest side of a board.
    max_side: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct OtherLanguage {
    code: &'static str,
    /// In that language.
    name: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct LessonName {
    id: &'static str,
    chapter: String,
}

impl Words {
    pub(super) fn new(language: Language) -> Words {
        let mut in_a_ring = Language::ALL.iter().copied().cycle().skip_while(|&other| other != language);
        let next = in_a_ring.nth(1).unwrap_or(language);
        let name = |lesson| LessonName { chapter: language.lesson(&lesson).chapter, id: lesson.id };
        Words {
            lang: language.code(),
            next_language: OtherLanguage { code: next.code(), name: say!(next, "language-name") },
            ui: language.interface().collect(),
            letters: BySide::from_fn(|side| language.letters().amazon(side)),
            introduction: vec![say!(language, "rules-start"), say!(language, "rules-squares")],
            rules: language.rules(),
            disputes: language.disputes().into_iter().map(|dispute| (dispute.question, dispute.answer)).collect(),
            sizes: say!(language, "rules-sizes"),
            lessons: lessons().into_iter().map(name).collect(),
            presets: Preset::ALL.to_vec(),
            levels: Level::all().map(Level::number).collect(),
            grades: GRADES.collect(),
            max_side: Size::MAX_SIDE,
        }
    }
}
