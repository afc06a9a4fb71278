//! What the page needs once: its words, the rules, and the choices that its forms offer.

use std::collections::BTreeMap;

use amazons_coach::{GRADES, Lesson, Theme, lessons};
use amazons_rules::{BySide, Preset, Size};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    assessment::MAX_LINES,
    error::{Error, MAX_RECORD_BYTES, MAX_SET},
    players::Character,
    squares::{self, ANY_SQUARE},
};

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
    /// The prompts of a move under way, and the labels of squares. Each has `{square}` in it.
    choose_landing: String,
    choose_arrow: String,
    cell_labels: BTreeMap<&'static str, [String; 2]>,
    introduction: Vec<String>,
    rules: Vec<String>,
    /// Each question with its answer.
    disputes: Vec<(String, String)>,
    sizes: String,
    lessons: Vec<LessonName>,
    /// The computer's players, the gentlest first.
    ladder: Vec<Character>,
    grades: Vec<u8>,
    puzzle_boards: Vec<PuzzleBoard>,
    /// The most lines of an assessment.
    max_lines: usize,
    /// The most puzzles in a link or for a class.
    max_set: usize,
    /// The longest side of a board.
    max_side: usize,
    /// The bytes of the largest record, and what to say of a larger one.
    max_record: usize,
    too_large: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct LessonName {
    key: usize,
    id: &'static str,
    chapter: String,
    /// It is one of the whole games that the page "How to win" is for.
    leads_to_strategy: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ThemeName {
    #[cfg_attr(feature = "types", ts(type = "string"))]
    code: Theme,
    name: String,
    grades: Vec<u8>,
}

/// A board that has puzzles.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PuzzleBoard {
    code: Preset,
    size: Size,
    name: String,
    themes: Vec<ThemeName>,
}

impl Words {
    pub(crate) fn new(language: Language) -> Words {
        let name = |lesson: &Lesson| LessonName {
            key: lesson.key,
            id: lesson.id,
            chapter: language.lesson(lesson).chapter,
            leads_to_strategy: lesson.chapter == "winning",
        };
        let themes = |board: Preset| {
            let theme =
                |code: Theme| ThemeName { code, name: language.theme(code), grades: code.grades(board).collect() };
            Theme::of_board(board).map(theme).collect()
        };
        let puzzle_board = |code: Preset| {
            let size = code.position().size();
            PuzzleBoard { code, size, name: say!(language, "board-size", size = size), themes: themes(code) }
        };
        Words {
            lang: language.code(),
            languages: Language::ALL.iter().map(|&each| (each.code(), say!(each, "language-name"))).collect(),
            ui: language.interface().collect(),
            letters: BySide::from_fn(|side| language.letters().amazon(side)),
            choose_landing: say!(language, "choose-landing", square = ANY_SQUARE),
            choose_arrow: say!(language, "choose-arrow", square = ANY_SQUARE),
            cell_labels: squares::labels(language),
            introduction: vec![say!(language, "rules-start"), say!(language, "rules-squares")],
            rules: language.rules(),
            disputes: language.disputes().into_iter().map(|dispute| (dispute.question, dispute.answer)).collect(),
            sizes: say!(language, "rules-sizes"),
            lessons: lessons().iter().map(name).collect(),
            ladder: Character::ladder(language),
            grades: GRADES.collect(),
            puzzle_boards: [Preset::Paper, Preset::Botzone, Preset::Standard].map(puzzle_board).into(),
            max_lines: MAX_LINES,
            max_set: MAX_SET,
            max_side: Size::MAX_SIDE,
            max_record: MAX_RECORD_BYTES,
            too_large: Error::TooLarge.text(language),
        }
    }
}
