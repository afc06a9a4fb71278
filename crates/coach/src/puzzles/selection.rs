//! Which puzzles make a set, and the short code that names it.

use amazons_rules::Preset;
use serde::{Deserialize, Serialize};

use super::{GRADES, MAX_PUZZLES, large::library, phase::Phase, puzzle::Puzzle, series::Series, theme::Theme};

/// A code's digit for "any grade" and for "any theme".
const ANY: u32 = 0;
const BASE: u32 = 10;
/// The weights of the digits in the check digit, in turn. They catch any one wrong digit, and most swaps.
const CHECK_WEIGHTS: [u32; 2] = [1, 3];
/// Before the ending, a theme is offered in a grade that has at least this many puzzles of it.
const FEWEST_OF_A_KIND: usize = 4;

/// A set of puzzles. The same selection gives the same puzzles on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// The seed that fixes all random choices.
    pub seed: u64,
    /// How many puzzles.
    pub count: usize,
    /// Their one grade. Otherwise they rise evenly through all that the theme has.
    pub grade: Option<u8>,
    /// Their one theme. Otherwise the themes take turns.
    pub theme: Option<Theme>,
    /// Their board.
    #[serde(default = "paper")]
    pub board: Preset,
    /// The part of the game that they come from.
    #[serde(default)]
    pub phase: Phase,
}

fn paper() -> Preset {
    Preset::Paper
}

impl Selection {
    /// Puzzles of all grades and themes, on the paper board.
    pub fn new(seed: u64, count: usize) -> Selection {
        Selection { seed, count, grade: None, theme: None, board: paper(), phase: Phase::Ending }
    }

    /// Whether there are so many puzzles of this board, grade and theme.
    pub fn exists(self) -> bool {
        !self.grades().is_empty() && (1..=self.most()).contains(&self.count)
    }

    /// How many puzzles of this kind there can be in a set. Those of a large board come from a library, which ends.
    pub fn most(self) -> usize {
        if self.board == Preset::Paper {
            return MAX_PUZZLES;
        }
        let grades = self.grades();
        let supply = |&grade: &u8| library::series(self.board, self.phase, self.seed, grade, self.theme).len();
        MAX_PUZZLES.min(grades.len() * grades.iter().map(supply).min().unwrap_or(0))
    }

    /// The puzzles, the easiest first. Each is made when it is asked for.
    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> {
        let count = self.count.min(MAX_PUZZLES);
        let grades = self.grades();
        let grade_count = grades.len();
        grades.into_iter().enumerate().flat_map(move |(rank, grade)| {
            let share = (0..count).filter(|index| index * grade_count / count == rank).count();
            self.series(grade).take(share)
        })
    }

    /// All its puzzles of one grade, whatever its count.
    pub(super) fn series(self, grade: u8) -> Box<dyn Iterator<Item = Puzzle>> {
        match self.board {
            Preset::Paper => Box::new(Series::new(self.seed, grade, self.theme)),
            large => Box::new(library::series(large, self.phase, self.seed, grade, self.theme)),
        }
    }

    /// The seed, the count, and a digit each for the grade, the theme and a check: `417305-12-005`. A large board
    /// has a digit too, before the check: its place among the presets. So has a phase before the ending.
    pub fn code(self) -> String {
        let grade = self.grade.map_or(ANY, u32::from);
        let theme = self.phase.themes().iter().zip(1..).find(|&(&theme, _)| Some(theme) == self.theme);
        let mut unchecked = format!("{}-{}-{grade}{}", self.seed, self.count, theme.map_or(ANY, |(_, digit)| digit));
        let board = Preset::ALL.iter().position(|&board| board == self.board && board != Preset::Paper);
        let phase = Phase::ALL.iter().position(|&phase| phase == self.phase && phase != Phase::Ending);
        unchecked.extend([board, phase].into_iter().flatten().map(|digit| digit.to_string()));
        let digits = unchecked.chars().filter_map(|c| c.to_digit(BASE));
        let sum: u32 = digits.zip(CHECK_WEIGHTS.into_iter().cycle()).map(|(digit, weight)| digit * weight).sum();
        format!("{unchecked}{}", sum % BASE)
    }

    /// The selection that a code names, unless it is mistyped. Anything but digits may stand between its three parts.
    pub fn from_code(text: &str) -> Option<Selection> {
        let parts: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
        let [seed, count, kind] = parts[..] else { return None };
        let digits: Vec<u8> = kind.bytes().map(|digit| digit - b'0').collect();
        let (&[grade, theme], more) = digits.split_last()?.1.split_first_chunk()?;
        let board = more.first().map_or(Some(Preset::Paper), |&digit| Preset::ALL.get(usize::from(digit)).copied())?;
        let phase = more.get(1).map_or(Some(Phase::Ending), |&digit| Phase::ALL.get(usize::from(digit)).copied())?;
        let selection = Selection {
            seed: seed.parse().ok()?,
            count: count.parse().ok()?,
            grade: (u32::from(grade) != ANY).then_some(grade),
            theme: usize::from(theme).checked_sub(1).and_then(|index| phase.themes().get(index).copied()),
            board,
            phase,
        };
        (selection.exists() && selection.code() == parts.join("-")).then_some(selection)
    }

    /// The themes that its board and phase have puzzles of.
    pub fn themes(self) -> Vec<Theme> {
        let has_puzzles = |&theme: &Theme| GRADES.into_iter().any(|grade| self.offers(theme, grade));
        self.phase.themes().iter().copied().filter(has_puzzles).collect()
    }

    /// The grades that it has puzzles of, the easiest first.
    pub fn grades(self) -> Vec<u8> {
        let themes = || Theme::ALL.into_iter().filter(|&theme| self.theme.is_none_or(|only| only == theme));
        let possible = GRADES.filter(|&grade| themes().any(|theme| self.offers(theme, grade)));
        possible.filter(|&each| self.grade.is_none_or(|only| only == each)).collect()
    }

    fn offers(self, theme: Theme, grade: u8) -> bool {
        if self.phase == Phase::Ending {
            return theme.grades(self.board).contains(&grade);
        }
        let known = library::all(self.board, self.phase).iter();
        known.filter(|puzzle| (puzzle.theme, puzzle.grade) == (theme, grade)).count() >= FEWEST_OF_A_KIND
    }
}
