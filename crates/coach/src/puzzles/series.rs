//! An endless run of different puzzles of one grade.

use std::collections::HashSet;

use amazons_engine::Random;
use amazons_rules::{Position, Setup, Side};
use amazons_solver::Oracle;

use super::{
    games, grading,
    puzzle::Puzzle,
    theme::{Theme, grade},
};

/// How many games are searched for the theme whose turn it is, before any theme will do.
const GAMES_PER_THEME: usize = 6;

/// The two easiest grades come from late positions, with at least this many arrows.
const LATE_ARROWS: usize = 9;
/// The others may come from the middle game as well.
const MIDDLE_GAME_ARROWS: usize = 7;
/// The two hardest also come from positions with exactly this many, which the shipped opening answers.
/// Positions between here and the middle game are skipped, since their tables take longest.
const OPENING_ARROWS: usize = 4;

/// The puzzles of one grade for one seed. No two come from the same game, and the grade's themes take turns.
pub struct Series {
    grade: u8,
    /// The one theme that is wanted, in place of those.
    theme: Option<Theme>,
    random: Random,
    oracle: Oracle,
    /// The [`identity`] of each puzzle so far.
    seen: HashSet<Position>,
}

impl Series {
    /// Each grade has random numbers of its own, so that its puzzles do not depend on what else is in the set.
    pub fn new(seed: u64, grade: u8, theme: Option<Theme>) -> Series {
        let random = Random::new(seed).branch(grade.into());
        Series { grade, theme, random, oracle: Oracle::default(), seen: HashSet::new() }
    }

    /// Plays one game, and returns the puzzles of this grade in it, in the order of play.
    fn puzzles_of_next_game(&mut self) -> Vec<Puzzle> {
        games::play(&mut self.random)
            .into_iter()
            .filter(|position| is_worth_solving(position, self.grade))
            .filter_map(|position| grading::puzzle_in(position, &mut self.oracle))
            .filter(|puzzle| puzzle.grade == self.grade)
            .collect()
    }
}

impl Iterator for Series {
    type Item = Puzzle;

    /// Never `None`: it plays games until one has a new puzzle.
    fn next(&mut self) -> Option<Puzzle> {
        let themes = themes_of(self.grade);
        let wanted_theme = themes[self.seen.len() % themes.len()];
        let mut games_searched = 0;
        loop {
            let any_theme_will_do = games_searched >= GAMES_PER_THEME;
            for puzzle in self.puzzles_of_next_game() {
                let has_its_turn = any_theme_will_do || puzzle.theme == wanted_theme;
                let puzzle = grading::with_evident_theme(puzzle);
                let suits = self.theme.map_or(has_its_turn, |only| puzzle.theme == only);
                if suits && self.seen.insert(identity(&puzzle.position)) {
                    return Some(puzzle);
                }
            }
            games_searched += 1;
        }
    }
}

/// The themes that a grade looks for in turn.
fn themes_of(grade: u8) -> &'static [Theme] {
    match grade {
        grade::TRAP => &[Theme::Trap],
        grade::COUNTING => &[Theme::Wall, Theme::Filling, Theme::ShootBack],
        grade::NATURAL_MOVE => &[Theme::Space, Theme::HastyWall, Theme::ShootBack, Theme::Wall],
        _ => &[Theme::Quiet, Theme::HastyWall, Theme::ShootBack],
    }
}

/// Whether the position is at a stage of the game from which this grade is taken.
fn is_worth_solving(position: &Position, grade: u8) -> bool {
    let arrows = position.arrows().len();
    match grade {
        grade::TRAP | grade::COUNTING => arrows >= LATE_ARROWS,
        grade::NATURAL_MOVE => arrows >= MIDDLE_GAME_ARROWS,
        _ => arrows >= MIDDLE_GAME_ARROWS || arrows == OPENING_ARROWS,
    }
}

/// The same for a position's mirror images, and for the same task with the colours exchanged.
fn identity(position: &Position) -> Position {
    let mover = position.turn();
    let mover_as_white = Setup {
        white: position.amazons(mover),
        black: position.amazons(!mover),
        turn: Side::White,
        ..position.setup()
    };
    Position::new(mover_as_white).expect("only the colours changed").canonical()
}
