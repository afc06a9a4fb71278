//! What the page needs once: its words, the rules, and the choices that its forms offer.

use std::collections::BTreeMap;

use amazons_app::ladder;
use amazons_coach::{CHAPTERS, Chapter, GRADES, ModelGame, Phase, Selection, Theme, lessons, model_games};
use amazons_rules::{BySide, Preset, Size};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    assessment::MAX_LINES,
    error::{Error, MAX_RECORD_BYTES, MAX_SET},
    players::Character,
    practice::Preview,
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
    chapters: Vec<ChapterName>,
    model_games: Vec<GameName>,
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
struct ChapterName {
    id: &'static str,
    name: String,
    preview: Preview,
    topics: Vec<TopicName>,
    /// The game that ends it: its board, the ladder that it counts for, and the opponent's code.
    board: Preset,
    ladder: Option<String>,
    opponent: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TopicName {
    name: String,
    lessons: Vec<LessonName>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct LessonName {
    key: usize,
    id: &'static str,
    /// The lesson is one of the whole games that the page "How to win" is for.
    leads_to_strategy: bool,
}

/// A game to be guessed, with its last position and its number of moves to find.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct GameName {
    name: String,
    preview: Preview,
    guesses: usize,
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
    /// The phases that the board has puzzles of. The ending is last.
    phases: Vec<PuzzlePhase>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PuzzlePhase {
    #[cfg_attr(feature = "types", ts(type = "'opening' | 'middle' | 'ending'"))]
    code: Phase,
    themes: Vec<ThemeName>,
}

impl ChapterName {
    fn new(chapter: &Chapter, language: Language) -> ChapterName {
        let of_topic = |topic: &'static str| lessons().iter().filter(move |lesson| lesson.topic == topic);
        let topic = |&topic: &&'static str| {
            let names = of_topic(topic).map(|lesson| LessonName {
                key: lesson.key,
                id: lesson.id,
                leads_to_strategy: topic == "winning",
            });
            TopicName { name: language.lesson_topic(topic), lessons: names.collect() }
        };
        ChapterName {
            id: chapter.id,
            name: language.chapter(chapter),
            preview: Preview::new(chapter.picture(), language),
            topics: chapter.topics.iter().map(topic).collect(),
            board: chapter.board,
            ladder: ladder(&chapter.board.position()),
            opponent: chapter.level.to_string(),
        }
    }
}

impl GameName {
    fn new(game: &ModelGame, number: usize, language: Language) -> GameName {
        let end = *game.line.position();
        let name = say!(language, "guess-name", number = number, size = end.size(), side = game.winner);
        GameName { name, preview: Preview::new(end, language), guesses: game.guesses() }
    }
}

impl PuzzleBoard {
    fn new(code: Preset, language: Language) -> PuzzleBoard {
        let phase = |phase: Phase| {
            let kind = Selection { board: code, phase, ..Selection::new(0, 1) };
            let theme = |code: Theme| ThemeName {
                code,
                name: language.theme(code),
                grades: Selection { theme: Some(code), ..kind }.grades(),
            };
            (!kind.grades().is_empty())
                .then(|| PuzzlePhase { code: phase, themes: kind.themes().into_iter().map(theme).collect() })
        };
        let size = code.position().size();
        let phases = Phase::ALL.into_iter().filter_map(phase).collect();
        PuzzleBoard { code, size, name: say!(language, "board-size", size = size), phases }
    }
}

impl Words {
    pub(crate) fn new(language: Language) -> Words {
        let puzzle_board = |code| PuzzleBoard::new(code, language);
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
            chapters: CHAPTERS.iter().map(|chapter| ChapterName::new(chapter, language)).collect(),
            model_games: model_games()
                .iter()
                .zip(1..)
                .map(|(game, number)| GameName::new(game, number, language))
                .collect(),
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
