//! Puzzles for one learner: the next one, today's, and what those that were tried add up to.

use amazons_coach::{Attempt, Idea, Phase, Practice, Puzzle, Selection, Theme, daily_puzzles, is_small};
use amazons_records::miniature;
use amazons_rules::{Position, Preset};
use amazons_words::{Language, say};
use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

/// Reviews name a weak idea once it is behind so many errors.
const FEWEST_ERRORS: usize = 2;

/// What the page has kept of a learner on one board.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Learner {
    /// The grade that was reached before any of the attempts.
    first_grade: u8,
    /// The earliest first.
    attempts: Vec<KeptAttempt>,
    /// The idea behind each error of the latest reviewed games.
    errors: Vec<String>,
}

/// One that is damaged is left out, and costs no other.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct KeptAttempt {
    position: String,
    grade: u8,
    theme: Option<String>,
    solved: bool,
}

/// What the next puzzle is to be. Without a grade, the learner's rating picks one. Any other is the nearest on offer.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Wish {
    seed: u64,
    grade: Option<u8>,
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    theme: Option<Theme>,
    #[cfg_attr(feature = "types", ts(type = "'opening' | 'middle' | 'ending'"))]
    #[serde(default)]
    phase: Phase,
    board: Option<Preset>,
    #[serde(default)]
    learner: Learner,
}

/// How a learner does on one board.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Standing {
    board: Preset,
    /// There is one once a puzzle was tried.
    rating: Option<u16>,
    weakest: Option<Weakness>,
}

/// An idea, and the puzzles that practise it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Weakness {
    name: String,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    theme: Theme,
    #[cfg_attr(feature = "types", ts(type = "'opening' | 'middle' | 'ending'"))]
    phase: Phase,
}

/// A position as a card shows it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Preview {
    position: Position,
    picture: Vec<String>,
    small: bool,
    size_name: String,
}

impl Preview {
    pub fn new(position: Position, language: Language) -> Preview {
        let size = position.size();
        let size_name = say!(language, "board-size", size = size);
        Preview { position, picture: miniature(&position), small: is_small(size), size_name }
    }

    /// The puzzles of a day.
    pub fn of_day(day: NaiveDate, language: Language) -> Vec<Preview> {
        // The first day of the calendar was a Monday.
        let since_monday = day.num_days_from_ce().abs_diff(1);
        daily_puzzles(since_monday).map(|puzzle| Preview::new(puzzle.position, language)).into()
    }
}

impl KeptAttempt {
    fn read(&self) -> Option<Attempt> {
        let theme = self.theme.as_deref().and_then(Theme::from_name);
        Some(Attempt { position: self.position.parse().ok()?, grade: self.grade, theme, solved: self.solved })
    }
}

impl Learner {
    fn practice(&self) -> Practice {
        let mut practice = Practice::new(self.first_grade);
        self.attempts.iter().filter_map(KeptAttempt::read).for_each(|attempt| practice.add(attempt));
        practice
    }

    pub fn standing(&self, board: Preset, language: Language) -> Standing {
        let practice = self.practice();
        let phase_for = |theme| {
            let has_theme = |&phase: &Phase| supply(board, phase, theme) > 0;
            practice.phase_of_miss(theme).filter(has_theme).or_else(|| phase_with(board, theme))
        };
        let weakness = |theme| Some(Weakness { name: language.theme(theme), theme, phase: phase_for(theme)? });
        Standing {
            board,
            rating: (practice.tried() > 0).then(|| practice.rating()),
            weakest: practice.weakest_theme().or_else(|| self.commonest_error(board)).and_then(weakness),
        }
    }

    /// Of the themes that the board has puzzles of.
    fn commonest_error(&self, board: Preset) -> Option<Theme> {
        let errors = |idea: Idea| self.errors.iter().filter(|&name| name == idea.name()).count();
        let is_weak = |&theme: &Theme| errors(theme.idea()) >= FEWEST_ERRORS && phase_with(board, theme).is_some();
        Theme::ALL.into_iter().filter(is_weak).max_by_key(|theme| errors(theme.idea()))
    }
}

/// The one that has most puzzles of a theme, if any has.
fn phase_with(board: Preset, theme: Theme) -> Option<Phase> {
    let offering = Phase::ALL.into_iter().filter(|&phase| supply(board, phase, theme) > 0);
    offering.max_by_key(|&phase| supply(board, phase, theme))
}

fn supply(board: Preset, phase: Phase, theme: Theme) -> usize {
    let kind = Selection { board, phase, theme: Some(theme), ..Selection::new(0, 1) };
    kind.grades().into_iter().map(|grade| Selection { grade: Some(grade), ..kind }.most()).sum()
}

impl Wish {
    pub fn puzzle(&self) -> Option<Puzzle> {
        let Wish { seed, theme, phase, ref learner, .. } = *self;
        let kind = Selection { theme, board: self.board.unwrap_or(Preset::Paper), phase, ..Selection::new(seed, 1) };
        let grade = self.grade.and_then(|wanted| kind.grades().into_iter().min_by_key(|each| each.abs_diff(wanted)));
        learner.practice().next_puzzle(Selection { grade, ..kind })
    }
}
