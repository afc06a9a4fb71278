//! The native half of the Python package. It only converts: `source/amazons/_native.pyi` has its types.

mod arguments;
mod environment;
mod game;
mod position;
mod thinking;
mod waiting;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        environment::{PyBatch, PyEpisode, winning_moves},
        game::{PyGame, read},
        position::{PyMove, PyPosition},
        thinking::{PyEngine, puzzles, review, solve, training_samples, why},
    };
}
