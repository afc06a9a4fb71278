//! A solver's rating, the puzzle that suits it, and the theme that goes worst.
//!
//! The rating is Elo's, with each grade as an opponent of a fixed strength. It stops moving only where the solver does
//! as well as it expects. So if each puzzle is picked to be solved three times in four, that many are, even where the
//! grades are not as far apart as is assumed here.

use std::collections::HashSet;

use amazons_engine::Random;
use amazons_rules::Position;

use super::{large::library, phase::Phase, puzzle::Puzzle, selection::Selection, theme::Theme};

/// The strength of grade 0, and what each grade adds.
const BASE_POINTS: f32 = 600.0;
const POINTS_PER_GRADE: f32 = 200.0;
/// A lead of so many points makes the odds ten times greater.
const POINTS_PER_TENFOLD: f32 = 400.0;
/// The lead with which three puzzles in four are solved.
const COMFORTABLE_LEAD: f32 = 191.0;
/// The most points that one puzzle moves a rating: the first, and any in the long run.
const FIRST_STAKE: f32 = 320.0;
const LEAST_STAKE: f32 = 48.0;
/// After so many puzzles the stake has halved.
const SETTLING: f32 = 3.0;
/// A theme is a weak one only after so many of its puzzles were missed, of the latest so many of any theme.
const FEWEST_MISSES: usize = 2;
const RECENT: usize = 60;

/// The first try at a puzzle.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Attempt {
    pub position: Position,
    pub grade: u8,
    pub theme: Option<Theme>,
    /// With no mistake and no hint.
    pub solved: bool,
}

/// What the puzzles of one board show of whoever has tried them.
#[derive(Clone, Debug)]
pub struct Practice {
    points: f32,
    /// The earliest first, each with the chance that it had of being solved.
    attempts: Vec<(Attempt, f32)>,
    /// The canonical form of each of their positions.
    seen: HashSet<Position>,
}

impl Practice {
    /// Of someone for whom this grade is the right one to begin with.
    pub fn new(grade: u8) -> Practice {
        Practice { points: strength(grade) + POINTS_PER_GRADE, attempts: Vec::new(), seen: HashSet::new() }
    }

    /// Takes in one more puzzle, unless it has been tried before in any turned or mirrored form.
    pub fn add(&mut self, attempt: Attempt) {
        if !self.seen.insert(attempt.position.canonical()) {
            return;
        }
        let odds_against = 10_f32.powf((strength(attempt.grade) - self.points) / POINTS_PER_TENFOLD);
        let expected = 1.0 / (1.0 + odds_against);
        let stake = (FIRST_STAKE / (1.0 + self.attempts.len() as f32 / SETTLING)).max(LEAST_STAKE);
        // Without a floor, a bad start would keep a solver at the first grade long after it has become easy.
        self.points = (self.points + stake * (f32::from(attempt.solved) - expected)).max(BASE_POINTS);
        self.attempts.push((attempt, expected));
    }

    /// The rating, from 1000 for a beginner.
    pub fn rating(&self) -> u16 {
        self.points.round() as u16
    }

    /// How many puzzles were tried.
    pub fn tried(&self) -> usize {
        self.attempts.len()
    }

    /// A puzzle of a selection's kind that suits the rating. It is a new one, as long as any grade has one.
    pub fn next_puzzle(&self, kind: Selection) -> Option<Puzzle> {
        const LOTS: usize = 1000;
        // Between two grades, the nearer comes more often.
        let jitter = Random::new(kind.seed).below(LOTS) as f32 / LOTS as f32 - 0.5;
        let wanted = self.points - COMFORTABLE_LEAD + jitter * POINTS_PER_GRADE;
        let distance = |&grade: &u8| (strength(grade) - wanted).abs();
        let mut grades = kind.grades();
        grades.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let is_new = |puzzle: &Puzzle| !self.seen.contains(&puzzle.position.canonical());
        grades
            .iter()
            .find_map(|&grade| kind.series(grade).find(is_new))
            .or_else(|| kind.series(*grades.first()?).next())
    }

    /// The phase of the latest puzzle of a theme that was missed.
    pub fn phase_of_miss(&self, theme: Theme) -> Option<Phase> {
        let (miss, _) = self.attempts.iter().rfind(|(attempt, _)| attempt.theme == Some(theme) && !attempt.solved)?;
        Some(library::find(&miss.position).map(|puzzle| puzzle.phase()).unwrap_or_default())
    }

    /// The theme whose latest puzzles have fallen furthest short of what the rating expected.
    pub fn weakest_theme(&self) -> Option<Theme> {
        let recent = &self.attempts[self.attempts.len().saturating_sub(RECENT)..];
        let shortfall = |theme: Theme| {
            let own = || recent.iter().filter(|(attempt, _)| attempt.theme == Some(theme));
            let misses = own().filter(|(attempt, _)| !attempt.solved).count();
            let shortfall: f32 = own().map(|(attempt, expected)| expected - f32::from(attempt.solved)).sum();
            (misses >= FEWEST_MISSES && shortfall > 0.0).then_some((theme, shortfall))
        };
        let weak = Theme::ALL.into_iter().filter_map(shortfall);
        weak.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(theme, _)| theme)
    }
}

fn strength(grade: u8) -> f32 {
    BASE_POINTS + POINTS_PER_GRADE * f32::from(grade)
}
