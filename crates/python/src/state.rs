//! One game of three actions a move, with the methods of OpenSpiel's states.

use std::sync::Arc;

use amazons_environment::{Episode, Grid, PLANES};
use amazons_rules::{Move, Position, Side, Squares};
use numpy::{IntoPyArray, PyArray1, PyArray3, PyArrayMethods};
use pyo3::{
    prelude::*,
    types::{PyDict, PyType},
};

use crate::{
    arguments::value_error,
    position::{PyMove, PyPosition, to_move, to_position},
};

/// A game in which a move is three actions: the amazon, its landing square and its arrow. Player 0 is White.
#[pyclass(name = "State", module = "amazons")]
#[derive(Clone)]
pub struct PyState {
    pub episode: Episode,
    grid: Arc<Grid>,
}

impl PyState {
    pub fn of(episode: Episode) -> PyState {
        PyState { episode, grid: Arc::new(Grid::new(episode.position().size())) }
    }

    fn chosen(&self) -> Vec<usize> {
        self.episode.chosen().into_iter().map(|square| self.grid.number(square)).collect()
    }

    fn side(&self, player: Option<usize>) -> PyResult<Side> {
        let named = |player| {
            Side::BOTH.get(player).copied().ok_or_else(|| value_error(format!("a player is 0 or 1, not {player}")))
        };
        player.map_or(Ok(self.episode.position().turn()), named)
    }
}

#[pymethods]
impl PyState {
    #[new]
    #[pyo3(signature = (start = Position::paper(), actions = Vec::new()))]
    fn new(#[pyo3(from_py_with = to_position)] start: Position, actions: Vec<i64>) -> PyResult<PyState> {
        let mut state = PyState::of(Episode::new(start));
        actions.into_iter().try_for_each(|action| state.apply_action(action))?;
        Ok(state)
    }

    /// The position before the move that is being chosen.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.episode.position())
    }

    /// A copy, which changes apart from this one.
    #[pyo3(name = "clone")]
    fn copy(&self) -> PyState {
        self.clone()
    }

    /// A new state after a legal action.
    fn child(&self, action: i64) -> PyResult<PyState> {
        let next = self.grid.square(action).and_then(|square| self.episode.after(square));
        let episode = next.ok_or_else(|| value_error(format!("action {action} is not legal")))?;
        Ok(PyState { episode, grid: Arc::clone(&self.grid) })
    }

    /// Takes a legal action.
    fn apply_action(&mut self, action: i64) -> PyResult<()> {
        self.episode = self.child(action)?.episode;
        Ok(())
    }

    /// In rising order. There are none once the game is over.
    fn legal_actions(&self) -> Vec<usize> {
        let mut actions: Vec<usize> = self.episode.legal().iter().map(|square| self.grid.number(square)).collect();
        actions.sort_unstable();
        actions
    }

    /// 1 for each legal action of a player, by default the one to move.
    #[pyo3(signature = (player = None))]
    fn legal_actions_mask<'py>(&self, py: Python<'py>, player: Option<usize>) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let is_to_move = self.side(player)? == self.episode.position().turn();
        let mut mask = vec![0; self.grid.size().area()];
        self.grid.mark(if is_to_move { self.episode.legal() } else { Squares::EMPTY }, &mut mask);
        Ok(mask.into_pyarray(py))
    }

    /// The five planes that a player sees, by default the one to move.
    #[pyo3(signature = (player = None))]
    fn observation_tensor<'py>(&self, py: Python<'py>, player: Option<usize>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let size = self.grid.size();
        let mut planes = vec![0; PLANES * size.area()];
        self.episode.observe(self.side(player)?, &self.grid, &mut planes);
        planes.into_pyarray(py).reshape([PLANES, size.height(), size.width()])
    }

    /// The player to move. Once the game is over, that is the loser.
    fn current_player(&self) -> usize {
        (self.episode.position().turn() == Side::Black).into()
    }

    /// Whether the game is over.
    fn is_terminal(&self) -> bool {
        self.episode.legal().is_empty()
    }

    /// For each player: 1 for a win, -1 for a loss, and 0 while the game goes on.
    fn returns(&self) -> [f32; 2] {
        let winner = self.episode.position().winner();
        Side::BOTH.map(|side| winner.map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 }))
    }

    /// The three actions of a move.
    fn actions(&self, #[pyo3(from_py_with = to_move)] mv: Move) -> PyResult<[usize; 3]> {
        self.episode.position().play(mv).map_err(|why| crate::arguments::illegal(mv, &why))?;
        Ok([mv.from, mv.to, mv.arrow].map(|square| self.grid.number(square)))
    }

    /// The move that three actions make.
    #[pyo3(name = "move")]
    fn move_of(&self, actions: [i64; 3]) -> PyResult<PyMove> {
        let start = PyState::of(Episode::new(*self.episode.position()));
        actions.iter().try_fold(start, |state, &action| state.child(action))?;
        let [from, to, arrow] = actions.map(|action| self.grid.square(action).expect("a legal action is a square"));
        Ok(PyMove(Move { from, to, arrow }))
    }

    /// For each action, its share of the visits of the moves that go on from here, such as those of `Engine.visits`.
    fn policy<'py>(&self, py: Python<'py>, visits: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let visits =
            visits.iter().map(|(mv, count)| Ok((to_move(&mv)?, count.extract()?))).collect::<PyResult<Vec<_>>>()?;
        let shares = self.episode.policy(&visits, &self.grid);
        if shares.iter().all(|&share| share == 0.0) {
            return Err(value_error("none of the visited moves goes on from this state"));
        }
        Ok(shares.into_pyarray(py))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (PyPosition, Vec<usize>)) {
        (py.get_type::<PyState>(), (self.position(), self.chosen()))
    }

    fn __repr__(&self) -> String {
        format!("State('{}', {:?})", self.episode.position(), self.chosen())
    }
}
