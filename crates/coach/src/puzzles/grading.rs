//! Whether a position is a puzzle, what it is about, and how hard it is.
//!
//! A puzzle is the harder, the more legal moves hide its solutions, and the more losing moves look as good as they.

use amazons_rules::{Move, Position};
use amazons_solver::Oracle;

use super::{
    puzzle::Puzzle,
    theme::{Theme, grade},
};
use crate::count::{moves_left, space_lead};

/// With fewer legal moves than this, no position is a puzzle.
const MIN_LEGAL_MOVES: usize = 4;
/// In any puzzle, at most one legal move in this many wins.
const MIN_MOVES_PER_SOLUTION: usize = 2;
/// A trap must be easy to find: at least one legal move in this many springs it.
const TRAP_MAX_MOVES_PER_SOLUTION: usize = 6;
/// A puzzle that is no trap may always have this many solutions.
const FEW_SOLUTIONS: usize = 3;
/// A puzzle may have more, as long as at most one legal move in this many wins.
const MIN_MOVES_PER_RARE_SOLUTION: usize = 10;

/// With more legal moves than this, a puzzle is not easy even if counting solves it.
const COUNTING_MAX_LEGAL_MOVES: usize = 30;
/// The legal moves that each of the three harder grades needs.
const NATURAL_MOVE_MIN_LEGAL_MOVES: usize = 12;
const QUIET_MOVE_MIN_LEGAL_MOVES: usize = 20;
const ONLY_MOVE_MIN_LEGAL_MOVES: usize = 30;
/// The temptations that the hardest grade needs.
const ONLY_MOVE_MIN_TEMPTATIONS: usize = 3;

/// The puzzle in a position, if the side to move wins it and it fits one of the grades.
pub fn puzzle_in(position: Position, oracle: &mut Oracle) -> Option<Puzzle> {
    let solutions = oracle.winning_moves(&position)?;
    let candidate = Candidate { position, solutions, legal_moves: position.move_count() };
    if !candidate.is_a_choice() {
        return None;
    }
    if candidate.solutions.iter().any(|&mv| candidate.traps(mv)) {
        return candidate.is_plain_trap().then(|| candidate.into_puzzle(grade::TRAP, Theme::Trap));
    }
    if !candidate.has_few_solutions() {
        return None;
    }
    let temptations = temptations(&position, &candidate.solutions);
    let theme = candidate.theme(temptations);
    let grade = candidate.grade(theme, temptations)?;
    Some(candidate.into_puzzle(grade, theme))
}

/// A puzzle is about space only if the board shows it: each solution must leave its player with more than the opponent.
///
/// This step is apart from [`puzzle_in`] because a series picks its puzzles by the theme given there, and must not change.
pub fn with_evident_theme(puzzle: Puzzle) -> Puzzle {
    let takes_the_lead = |&mv: &Move| space_lead(&puzzle.position, mv) > 0;
    let is_evident = puzzle.theme != Theme::Space || puzzle.solutions.iter().all(takes_the_lead);
    if is_evident { puzzle } else { Puzzle { theme: Theme::Quiet, ..puzzle } }
}

/// The number of losing moves that take at least as much space as every solution.
pub fn temptations(position: &Position, solutions: &[Move]) -> usize {
    let lead = |mv: Move| space_lead(position, mv);
    let best_winning_lead = solutions.iter().copied().map(lead).max().expect("there is a solution");
    let losing_moves = position.moves().filter(|mv| !solutions.contains(mv));
    losing_moves.filter(|&mv| lead(mv) >= best_winning_lead).count()
}

/// A solved position that may make a puzzle.
struct Candidate {
    position: Position,
    /// Every winning move.
    solutions: Vec<Move>,
    legal_moves: usize,
}

impl Candidate {
    /// Whether there is a win, and enough ways to miss it.
    fn is_a_choice(&self) -> bool {
        !self.solutions.is_empty()
            && self.legal_moves >= MIN_LEGAL_MOVES
            && self.legal_moves >= MIN_MOVES_PER_SOLUTION * self.solutions.len()
    }

    /// Whether "trap in one move" is the whole answer, and an easy one: no slower move wins as well.
    fn is_plain_trap(&self) -> bool {
        self.solutions.iter().all(|&mv| self.traps(mv))
            && self.legal_moves <= TRAP_MAX_MOVES_PER_SOLUTION * self.solutions.len()
    }

    fn has_few_solutions(&self) -> bool {
        self.solutions.len() <= FEW_SOLUTIONS.max(self.legal_moves / MIN_MOVES_PER_RARE_SOLUTION)
    }

    /// The first theme that applies, from the most specific.
    fn theme(&self, temptations: usize) -> Theme {
        if is_walled_off(&self.position) {
            Theme::Filling
        } else if self.solutions.iter().all(|mv| mv.arrow == mv.from) {
            Theme::ShootBack
        } else if self.has_walling_solution() {
            Theme::Wall
        } else if self.position.moves().any(|mv| self.walls_off(mv)) {
            Theme::HastyWall
        } else if temptations == 0 {
            Theme::Space
        } else {
            Theme::Quiet
        }
    }

    /// The first grade that applies, or `None` for a position that falls between the grades.
    fn grade(&self, theme: Theme, temptations: usize) -> Option<u8> {
        let counting_decides = theme == Theme::Filling || self.has_walling_solution();
        if counting_decides && self.legal_moves <= COUNTING_MAX_LEGAL_MOVES {
            return Some(grade::COUNTING);
        }
        if temptations == 0 {
            return (self.legal_moves >= NATURAL_MOVE_MIN_LEGAL_MOVES).then_some(grade::NATURAL_MOVE);
        }
        if self.solutions.len() > 1 {
            return (self.legal_moves >= QUIET_MOVE_MIN_LEGAL_MOVES).then_some(grade::QUIET_MOVE);
        }
        let well_hidden = temptations >= ONLY_MOVE_MIN_TEMPTATIONS && self.legal_moves >= ONLY_MOVE_MIN_LEGAL_MOVES;
        (well_hidden && !counting_decides).then_some(grade::ONLY_MOVE)
    }

    fn has_walling_solution(&self) -> bool {
        self.solutions.iter().any(|&mv| self.walls_off(mv))
    }

    /// Whether a move leaves the opponent without one.
    fn traps(&self, mv: Move) -> bool {
        self.position.play_unchecked(mv).winner().is_some()
    }

    fn walls_off(&self, mv: Move) -> bool {
        is_walled_off(&self.position.play_unchecked(mv))
    }

    fn into_puzzle(self, grade: u8, theme: Theme) -> Puzzle {
        Puzzle { position: self.position, solutions: self.solutions, grade, theme, tempting: None }
    }
}

/// Whether no square is left that both sides can reach.
fn is_walled_off(position: &Position) -> bool {
    moves_left(position).is_some()
}
