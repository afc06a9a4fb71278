//! A position to be won, whether it is a puzzle of ours or one that a teacher has thought of.

use amazons_rules::{Move, Position};
use amazons_solver::Oracle;

use super::{
    grading,
    puzzle::{Puzzle, Theme},
};

/// A position that the side to move is proven to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// Where it starts.
    pub position: Position,
    /// Every winning move.
    pub solutions: Vec<Move>,
    /// Its grade as a puzzle, if it fits one.
    pub grade: Option<u8>,
    /// Its theme, likewise.
    pub theme: Option<Theme>,
}

/// Why a position is no exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// The tables do not reach it.
    Unsolved,
    /// The side to move loses it.
    Lost,
}

impl Exercise {
    /// The exercise in a position.
    pub fn of(position: Position, oracle: &mut Oracle) -> Result<Exercise, Unfit> {
        let solutions = oracle.winning_moves(&position).ok_or(Unfit::Unsolved)?;
        if solutions.is_empty() {
            return Err(Unfit::Lost);
        }
        let puzzle = grading::puzzle_in(position, oracle).map(grading::with_evident_theme);
        Ok(puzzle.map_or(Exercise { position, solutions, grade: None, theme: None }, Exercise::from))
    }
}

impl From<Puzzle> for Exercise {
    fn from(Puzzle { position, solutions, grade, theme }: Puzzle) -> Exercise {
        Exercise { position, solutions, grade: Some(grade), theme: Some(theme) }
    }
}
