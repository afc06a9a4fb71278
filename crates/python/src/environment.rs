//! Episodes, batches of them, and the truth about the paper game, as NumPy arrays.

use std::sync::{LazyLock, Mutex};

use amazons_environment::{Batch, Episode, Error, Grid, PLANES, Truth};
use amazons_rules::{Move, Position, Side, Squares};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::{prelude::*, types::PyType};

use crate::{
    arguments::{self, value_error},
    position::{PyMove, PyPosition, moves, to_move, to_position, to_positions},
    waiting::{Budget, wait_for},
};

/// Built when it is first asked, and then kept.
static TRUTH: LazyLock<Mutex<Truth>> = LazyLock::new(Mutex::default);

fn ask_truth<T: Send>(py: Python, ask: impl FnOnce(&mut Truth) -> Result<T, Error> + Send) -> PyResult<T> {
    wait_for(py, Budget::UNLIMITED, |_| ask(&mut TRUTH.lock().expect("a lookup does not panic")))?.map_err(value_error)
}

#[pyfunction]
pub fn winning_moves(
    py: Python,
    #[pyo3(from_py_with = to_positions)] positions: Vec<Position>,
) -> PyResult<Vec<Vec<PyMove>>> {
    Ok(ask_truth(py, |truth| truth.winning_moves(&positions))?.into_iter().map(moves).collect())
}

#[pyclass(name = "Batch", module = "amazons._native")]
pub struct PyBatch(Batch);

/// Observations, masks, and for each game whether Black is to move.
type View<'py> = (Bound<'py, PyArray4<u8>>, Bound<'py, PyArray2<bool>>, Bound<'py, PyArray1<i8>>);

#[pymethods]
impl PyBatch {
    #[new]
    fn new(#[pyo3(from_py_with = to_positions)] starts: Vec<Position>, seed: u64) -> PyResult<PyBatch> {
        Batch::new(starts, seed).map(PyBatch).map_err(value_error)
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<i64>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let actions = actions.as_array().to_vec();
        Ok(py.detach(|| self.0.step(&actions)).map_err(value_error)?.into_pyarray(py))
    }

    fn view<'py>(&self, py: Python<'py>) -> PyResult<View<'py>> {
        let (observations, masks) = py.detach(|| (self.0.observations(), self.0.masks()));
        let players: Vec<i8> =
            self.0.episodes().iter().map(|episode| (episode.position().turn() == Side::Black).into()).collect();
        let size = self.0.grid().size();
        let observations =
            observations.into_pyarray(py).reshape([players.len(), PLANES, size.height(), size.width()])?;
        Ok((observations, self.by_game(py, masks)?, players.into_pyarray(py)))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        self.0.random_actions().into_pyarray(py)
    }

    fn winning_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        self.by_game(py, ask_truth(py, |truth| truth.winning_actions(&self.0))?)
    }

    fn positions(&self) -> Vec<PyPosition> {
        self.0.episodes().iter().map(|episode| PyPosition(*episode.position())).collect()
    }

    fn symmetries(&self) -> Vec<Vec<usize>> {
        self.0.grid().symmetries()
    }
}

impl PyBatch {
    fn by_game<'py>(&self, py: Python<'py>, planes: Vec<bool>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        planes.into_pyarray(py).reshape([self.0.episodes().len(), self.0.grid().size().area()])
    }
}

/// One game of three actions a move, for PettingZoo and Gymnasium.
#[pyclass(name = "Episode", module = "amazons._native")]
pub struct PyEpisode {
    episode: Episode,
    grid: Grid,
    /// The actions of the move that is being chosen, by which a copy gets there.
    chosen: Vec<i64>,
}

#[pymethods]
impl PyEpisode {
    #[new]
    #[pyo3(signature = (start, actions = Vec::new()))]
    fn new(#[pyo3(from_py_with = to_position)] start: Position, actions: Vec<i64>) -> PyResult<PyEpisode> {
        let mut episode = PyEpisode { episode: Episode::new(start), grid: Grid::new(start.size()), chosen: Vec::new() };
        actions.into_iter().try_for_each(|action| episode.step(action))?;
        Ok(episode)
    }

    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.episode.position())
    }

    fn step(&mut self, action: i64) -> PyResult<()> {
        let next = self.grid.square(action).and_then(|square| self.episode.after(square));
        let next = next.ok_or_else(|| value_error(format!("action {action} is not legal")))?;
        self.chosen.push(action);
        if next.position() != self.episode.position() {
            self.chosen.clear();
        }
        self.episode = next;
        Ok(())
    }

    /// The three actions of a move.
    fn actions(&self, #[pyo3(from_py_with = to_move)] mv: Move) -> [usize; 3] {
        [mv.from, mv.to, mv.arrow].map(|square| self.grid.number(square))
    }

    fn observe<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let size = self.grid.size();
        let mut planes = vec![0; PLANES * size.area()];
        self.episode.observe(arguments::side(side)?, &self.grid, &mut planes);
        planes.into_pyarray(py).reshape([PLANES, size.height(), size.width()])
    }

    /// A side that is not to move has no legal actions.
    fn mask<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let is_to_move = arguments::side(side)? == self.episode.position().turn();
        let mut mask = vec![0; self.grid.size().area()];
        self.grid.mark(if is_to_move { self.episode.legal() } else { Squares::EMPTY }, &mut mask);
        Ok(mask.into_pyarray(py))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (PyPosition, Vec<i64>)) {
        (py.get_type::<PyEpisode>(), (self.position(), self.chosen.clone()))
    }
}
