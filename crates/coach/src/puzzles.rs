//! Proven puzzles from plausible paper games.
//!
//! Only the rules, the tables and whole numbers decide anything here, never the engine's weights, so that a seed
//! gives the same puzzles on every machine and in every release with the same [`GENERATOR_VERSION`].

use std::{cmp::Reverse, collections::HashSet, ops::RangeInclusive};

use amazons_engine::Random;
use amazons_rules::{Move, Position, Setup, Side};
use amazons_solver::Oracle;
use serde::{Deserialize, Serialize};

use crate::{moves_left, reason::space};

/// It changes whenever a seed would give other puzzles.
pub const GENERATOR_VERSION: u8 = 1;
/// From "trap in one move" to a quiet only move.
pub const GRADES: RangeInclusive<u8> = 1..=5;
/// The most puzzles in one set.
pub const MAX_PUZZLES: usize = 1000;

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Leave the opponent without a move.
    Trap,
    /// The sides are walled off already, and no square may be wasted.
    Filling,
    /// Every solution shoots at the square just left.
    ShootBack,
    /// A solution walls the sides off.
    Wall,
    /// A wall can be built at once, and it loses.
    HastyWall,
    /// The move that takes most space wins.
    Space,
    /// The move that takes most space loses.
    Quiet,
}

/// A position that the side to move wins, though with few moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// Every winning move.
    pub solutions: Vec<Move>,
    /// From 1 to 5.
    pub grade: u8,
    /// What it is about.
    pub theme: Theme,
}

/// `count` puzzles, at most [`MAX_PUZZLES`]: all of one of the [`GRADES`], or else rising evenly through them.
pub fn puzzles(seed: u64, count: usize, grade: Option<u8>) -> impl Iterator<Item = Puzzle> {
    let count = count.min(MAX_PUZZLES);
    GRADES.filter(move |&each| grade.is_none_or(|only| only == each)).flat_map(move |each| {
        let share = (0..count).filter(|index| grade.is_some() || 1 + index * 5 / count == usize::from(each)).count();
        of_grade(seed, each).take(share)
    })
}

/// An endless series, one puzzle to a game. It looks for the grade's themes in turn, and settles for any.
fn of_grade(seed: u64, grade: u8) -> impl Iterator<Item = Puzzle> {
    const GAMES_PER_THEME: usize = 6;
    let themes: &[Theme] = match grade {
        1 => &[Theme::Trap],
        2 => &[Theme::Wall, Theme::Filling, Theme::ShootBack],
        3 => &[Theme::Space, Theme::HastyWall, Theme::ShootBack, Theme::Wall],
        _ => &[Theme::Quiet, Theme::HastyWall, Theme::ShootBack],
    };
    let (mut random, mut oracle, mut seen) =
        (Random::new(seed).branch(grade.into()), Oracle::default(), HashSet::new());
    themes.iter().cycle().map(move |&theme| {
        for games in 0.. {
            let candidates = game(&mut random).into_iter().filter(|position| is_worth_solving(position, grade));
            let mut found: Vec<Puzzle> = candidates.filter_map(|position| Puzzle::new(&mut oracle, position)).collect();
            found.retain(|puzzle| puzzle.grade == grade && (puzzle.theme == theme || games >= GAMES_PER_THEME));
            if let Some(puzzle) = found.into_iter().find(|puzzle| seen.insert(identity(&puzzle.position))) {
                return puzzle;
            }
        }
        unreachable!("games never run out")
    })
}

/// Easy grades come from late positions. Five and six arrows are skipped, since their tables take longest.
fn is_worth_solving(position: &Position, grade: u8) -> bool {
    let arrows = position.arrows().len();
    if grade <= 2 { arrows >= 9 } else { arrows >= 7 || (grade >= 4 && arrows == 4) }
}

/// The same for a position's mirror images, and for the same task with the colours exchanged.
fn identity(position: &Position) -> Position {
    let (white, black) = (position.amazons(position.turn()), position.amazons(!position.turn()));
    let setup = Setup { white, black, turn: Side::White, ..position.setup() };
    Position::new(setup).expect("only the colours changed").canonical()
}

/// How much more space the player of a move has after it.
fn lead(position: &Position, mv: Move) -> isize {
    let (own, other) = space(&position.play_unchecked(mv), position.turn());
    own as isize - other as isize
}

/// The positions of a game between two players who each take the most space among a few moves.
fn game(random: &mut Random) -> Vec<Position> {
    let next = |position: &Position| {
        let mut moves: Vec<Move> = position.moves().collect();
        let noticed = 2 + random.below(5);
        random.sample(&mut moves, noticed);
        moves.into_iter().max_by_key(|&mv| lead(position, mv)).map(|mv| position.play_unchecked(mv))
    };
    std::iter::successors(Some(Position::paper()), next).collect()
}

impl Puzzle {
    /// The puzzle in a position, if it is one.
    fn new(oracle: &mut Oracle, position: Position) -> Option<Puzzle> {
        let (solutions, legal) = (oracle.winning_moves(&position)?, position.move_count());
        let traps = |mv: &Move| position.play_unchecked(*mv).winner().is_some();
        if solutions.is_empty() || legal < 4 || 2 * solutions.len() > legal {
            return None;
        }
        if solutions.iter().any(traps) {
            let plain = solutions.iter().all(traps) && solutions.len() * 6 >= legal;
            return plain.then_some(Puzzle { position, solutions, grade: 1, theme: Theme::Trap });
        }
        if solutions.len() > 3.max(legal / 10) {
            return None;
        }

        let walls = |mv: &Move| moves_left(&position.play_unchecked(*mv)).is_some();
        let mut by_space: Vec<Move> = position.moves().collect();
        // Of moves that take equal space the losing ones come first, so a tie counts as a temptation.
        by_space.sort_by_cached_key(|&mv| (Reverse(lead(&position, mv)), solutions.contains(&mv)));
        let temptations = by_space.iter().position(|mv| solutions.contains(mv))?;
        let theme = match () {
            () if moves_left(&position).is_some() => Theme::Filling,
            () if solutions.iter().all(|mv| mv.arrow == mv.from) => Theme::ShootBack,
            () if solutions.iter().any(walls) => Theme::Wall,
            () if by_space.iter().any(walls) => Theme::HastyWall,
            () if temptations == 0 => Theme::Space,
            () => Theme::Quiet,
        };
        let counted = theme == Theme::Filling || solutions.iter().any(walls);
        let grade = match (temptations, solutions.len()) {
            _ if counted && legal <= 30 => 2,
            _ if legal < 12 => return None,
            (0, _) => 3,
            (3.., 1) if !counted && legal >= 30 => 5,
            (_, 2..) if legal >= 20 => 4,
            _ => return None,
        };
        Some(Puzzle { position, solutions, grade, theme })
    }
}
