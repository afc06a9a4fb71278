//! Batches of games, the truth about them, and training games, as NumPy arrays.

use std::sync::{LazyLock, Mutex};

use amazons_engine::training::TrainingGame;
use amazons_environment::{Batch, Episode, Error, Examples, PLANES, Scale, Truth};
use amazons_rules::{Position, Side};
use numpy::{
    IntoPyArray, PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2,
    PyUntypedArrayMethods,
};
use pyo3::{prelude::*, types::PyString};

use crate::{
    arguments::{type_error, value_error},
    position::{PyMove, PyPosition, moves, to_position, to_positions},
    state::PyState,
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

#[derive(FromPyObject)]
enum Floats<'py> {
    Single(PyReadonlyArray2<'py, f32>),
    Double(PyReadonlyArray2<'py, f64>),
}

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

    fn sample_actions<'py>(
        &mut self,
        py: Python<'py>,
        numbers: Floats<'py>,
        are_logits: bool,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let scale = if are_logits { Scale::Logits } else { Scale::Probabilities };
        let expected = [self.0.episodes().len(), self.0.grid().size().area()];
        let check = |shape: &[usize]| {
            (shape == expected)
                .then_some(())
                .ok_or_else(|| value_error(format!("expected the shape {expected:?} of the masks, not {shape:?}")))
        };
        let drawn = match numbers {
            Floats::Single(array) => {
                check(array.shape())?;
                self.0.sample_actions(array.as_slice()?, scale, |number| number)
            }
            Floats::Double(array) => {
                check(array.shape())?;
                self.0.sample_actions(array.as_slice()?, scale, |number| number as f32)
            }
        };
        Ok(drawn.map_err(value_error)?.into_pyarray(py))
    }

    fn set_states(&mut self, states: &Bound<PyAny>) -> PyResult<()> {
        if states.is_instance_of::<PyString>() {
            return Err(type_error("a list of positions", states));
        }
        let episode = |value: Bound<PyAny>| match value.cast::<PyState>() {
            Ok(state) => Ok(state.borrow().episode),
            Err(_) => to_position(&value).map(Episode::new),
        };
        let episodes = states.try_iter()?.map(|value| episode(value?)).collect::<PyResult<_>>()?;
        self.0.set_episodes(episodes).map_err(value_error)
    }

    /// The starts, the seed and the states, from which a copy is made.
    fn parts(&self) -> (Vec<PyPosition>, u64, Vec<PyState>) {
        let (starts, seed) = self.0.origin();
        let states = self.0.episodes().iter().copied().map(PyState::of).collect();
        (starts.iter().copied().map(PyPosition).collect(), seed, states)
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

/// Observations, masks, policies and values.
type Rows<'py> =
    (Bound<'py, PyArray4<u8>>, Bound<'py, PyArray2<bool>>, Bound<'py, PyArray2<f32>>, Bound<'py, PyArray1<f32>>);

/// The games in these lines of `amazons selfplay`: those of the size of `board`, or else all, which must have one size.
#[pyfunction]
pub fn examples<'py>(
    py: Python<'py>,
    lines: &Bound<'py, PyAny>,
    board: Option<&Bound<'py, PyAny>>,
) -> PyResult<Rows<'py>> {
    let mut wanted = board.map(to_position).transpose()?.map(|position| position.size());
    let mut found = Examples::default();
    for (line, number) in lines.try_iter()?.zip(1usize..) {
        let line: String = line?.extract()?;
        if line.trim().is_empty() {
            continue;
        }
        let game: TrainingGame = line.parse().map_err(|error| value_error(format!("line {number}: {error}")))?;
        let (size, first) = (game.start.size(), *wanted.get_or_insert(game.start.size()));
        if size == first {
            found.add(&game);
        } else if board.is_none() {
            return Err(value_error(format!(
                "line {number} is on a {size} board, and the first on {first}: choose one with board="
            )));
        }
    }
    let size = wanted
        .filter(|_| !found.values.is_empty())
        .ok_or_else(|| value_error("there is no whole game on such a board"))?;
    let rows = found.values.len();
    Ok((
        found.observations.into_pyarray(py).reshape([rows, PLANES, size.height(), size.width()])?,
        found.masks.into_pyarray(py).reshape([rows, size.area()])?,
        found.policies.into_pyarray(py).reshape([rows, size.area()])?,
        found.values.into_pyarray(py),
    ))
}
