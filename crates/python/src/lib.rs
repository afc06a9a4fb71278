//! The native half of the Python package. It only converts: `source/amazons/_native.pyi` has its types.

mod arguments;
mod environment;
mod game;
mod matches;
mod position;
mod state;
mod thinking;
mod waiting;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        environment::{PyBatch, examples, winning_moves},
        game::{PyGame, read},
        matches::{opening, score},
        position::{PyMove, PyPosition},
        state::PyState,
        thinking::{PyEngine, puzzles, review, solve, training_samples, why},
    };
}
