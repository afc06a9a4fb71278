//! The openings and the arithmetic of `amazons match`, for a match that Python plays.

use amazons_arena::{Openings, Score};
use amazons_rules::Position;
use pyo3::prelude::*;

use crate::position::{PyPosition, to_position};

/// Where the pair of games with this index begins.
#[pyfunction]
pub fn opening(#[pyo3(from_py_with = to_position)] start: Position, pair: usize, seed: u64) -> PyPosition {
    PyPosition(*Openings::usual(start).get(pair, seed).position())
}

/// The Elo difference and the ends of its interval, from whether each game was won, and how many were repeats.
#[pyfunction]
pub fn score(won: Vec<bool>, repeats: usize) -> [f64; 3] {
    let mut score = Score::default();
    won.into_iter().enumerate().for_each(|(index, is_won)| score.add(index, is_won));
    score.repeats = repeats;
    score.elo()
}
