//! A position to be won, whether it is a puzzle of ours or one that a teacher has thought of.

use amazons_engine::{Engine, Solver};
use amazons_rules::{Move, Position};

use super::{
    grading,
    large::{self, library},
    puzzle::Puzzle,
    theme::Theme,
};

/// The work for proving every move of a position that the tables do not reach: a few seconds on a phone.
const EVERY_MOVE_NODES: u64 = 6_000_000;
/// The work for proving who wins it. Homework that was set must still open when other weights order the proof.
const WINNER_NODES: u64 = EVERY_MOVE_NODES / 4;
/// The work for every move of a position that a puzzle has come to, which nobody should have to wait for.
const SEQUEL_NODES: u64 = 150_000;

/// A position that the side to move is proven to win, or one of our puzzles that are estimates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Where it starts.
    pub position: Position,
    /// Every winning move, or the best ones.
    pub solutions: Vec<Move>,
    /// Its grade as a puzzle, if it fits one.
    pub grade: Option<u8>,
    /// Its theme, likewise.
    pub theme: Option<Theme>,
    /// Whether the solutions are proven.
    pub is_proven: bool,
}

/// Why a position is no exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// Not all of its moves can be proven.
    Unsolved,
    /// The side to move loses it.
    Lost,
}

impl Exercise {
    /// The exercise in a position.
    pub fn of(position: Position, engine: &mut Engine) -> Result<Exercise, Unfit> {
        if let Some(puzzle) = library::find(&position) {
            return Ok(puzzle.into());
        }
        if engine.prove(&position, WINNER_NODES).ok_or(Unfit::Unsolved)? != position.turn() {
            return Err(Unfit::Lost);
        }
        let from_table = engine.oracle().winning_moves(&position);
        let search = || Solver::few_winning_moves(&position, usize::MAX, EVERY_MOVE_NODES);
        let solutions = from_table.or_else(search).ok_or(Unfit::Unsolved)?;
        let puzzle = if engine.oracle().knows(&position) {
            grading::puzzle_in(position, engine.oracle()).map(grading::with_evident_theme)
        } else {
            large::grading::puzzle_with(position, solutions.clone())
        };
        Ok(puzzle.map_or(Exercise { position, solutions, grade: None, theme: None, is_proven: true }, Exercise::from))
    }
}

/// Whether a won position on a large board is soon proven to have only a few winning moves.
pub fn is_demanding(position: &Position) -> bool {
    large::grading::few_solutions(position, SEQUEL_NODES).is_some()
}

impl From<Puzzle> for Exercise {
    fn from(puzzle: Puzzle) -> Exercise {
        let is_proven = puzzle.is_proven();
        let Puzzle { position, solutions, grade, theme, .. } = puzzle;
        Exercise { position, solutions, grade: Some(grade), theme: Some(theme), is_proven }
    }
}
