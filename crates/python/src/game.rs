//! Games, and their records.

use amazons_paper::Picture;
use amazons_records::{
    DiagramStyle, Encoding, Link, NodeId, ReadOptions, Record, write_diagram, write_moves, write_sgf,
};
use amazons_rules::{Position, Side};
use pyo3::{exceptions::PyIndexError, prelude::*, types::PyType};

use crate::{
    arguments::{self, LANGUAGE, value_error},
    position::{PyMove, PyPosition, move_in, moves, to_position},
};

/// A start and the moves from it. One that was read keeps its comments and side lines, for SGF.
#[pyclass(name = "Game", module = "amazons")]
pub struct PyGame(pub Record);

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (start = Position::paper()), text_signature = "(start='paper')")]
    fn new(#[pyo3(from_py_with = to_position)] start: Position) -> PyGame {
        PyGame(Record::new(start))
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(*self.0.start())
    }

    /// The position after the last.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.0.main_line().position())
    }

    /// The moves, as a new list.
    #[getter]
    fn moves(&self) -> Vec<PyMove> {
        moves(self.0.main_line().moves().iter().copied())
    }

    /// The side that has won: on the board, or as the record says.
    #[getter]
    fn winner(&self) -> Option<String> {
        self.0.outcome().map(|outcome| outcome.winner.to_string())
    }

    /// White's name.
    #[getter]
    fn white(&self) -> Option<String> {
        self.0.player(Side::White)
    }

    #[setter]
    fn set_white(&mut self, name: Option<&str>) {
        self.0.set_player(Side::White, name);
    }

    /// Black's name.
    #[getter]
    fn black(&self) -> Option<String> {
        self.0.player(Side::Black)
    }

    #[setter]
    fn set_black(&mut self, name: Option<&str>) {
        self.0.set_player(Side::Black, name);
    }

    /// Makes a move. An illegal one raises ValueError, with the rule that it breaks.
    #[pyo3(signature = (mv, /))]
    fn push(&mut self, mv: &Bound<PyAny>) -> PyResult<()> {
        let mv = move_in(self.0.main_line().position(), mv)?;
        self.0.play(self.0.end(NodeId::ROOT), mv).map_err(|why| arguments::illegal(mv, &why))?;
        self.0.set_outcome(self.0.main_line().position().outcome());
        Ok(())
    }

    /// Takes the last move back, with any side lines in its place, and returns it.
    fn pop(&mut self) -> PyResult<PyMove> {
        let last = self.0.origin(self.0.end(NodeId::ROOT));
        let (before, mv) = last.ok_or_else(|| PyIndexError::new_err("the game has no moves"))?;
        self.0.cut(before);
        self.0.set_outcome(None);
        Ok(PyMove(mv))
    }

    /// The game as "sgf", "moves" or "link", or its last position as "fen", "diagram", "plain" or "svg".
    #[pyo3(signature = (format = "sgf"))]
    fn write(&self, format: &str) -> PyResult<String> {
        let game = self.0.main_line();
        Ok(match format {
            "sgf" => write_sgf(&self.0),
            "moves" => write_moves(&game),
            "link" => format!("#{}", Link::to_game(game).write()),
            "fen" => game.position().to_string(),
            "diagram" => write_diagram(game.position(), DiagramStyle::Boxed, LANGUAGE.letters()),
            "plain" => write_diagram(game.position(), DiagramStyle::Plain, LANGUAGE.letters()),
            "svg" => self._repr_svg_(),
            _ => return Err(value_error(format!("{format:?} is not sgf, moves, link, fen, diagram, plain or svg"))),
        })
    }

    fn _repr_svg_(&self) -> String {
        let game = self.0.main_line();
        let mut picture = Picture::new(*game.position(), LANGUAGE.letters());
        picture.last = game.moves().last().copied();
        picture.svg()
    }

    fn __repr__(&self) -> String {
        let game = self.0.main_line();
        format!("<Game of {} moves, at '{}'>", game.moves().len(), game.position())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (), String) {
        (py.get_type::<PyGame>(), (), write_sgf(&self.0))
    }

    fn __setstate__(&mut self, py: Python, sgf: &str) -> PyResult<()> {
        let (mut games, _) = read(py, sgf.as_bytes(), None, None)?;
        *self = games.swap_remove(0);
        Ok(())
    }
}

/// The games of a record, and the reader's notes on it.
#[pyfunction]
pub fn read(
    py: Python,
    data: &[u8],
    start: Option<&Bound<PyAny>>,
    encoding: Option<&str>,
) -> PyResult<(Vec<PyGame>, Vec<String>)> {
    let encoding = encoding.map(str::parse::<Encoding>).transpose().map_err(value_error)?;
    let options = ReadOptions { start: start.map(to_position).transpose()?, turn: None, encoding };
    let reading = py.detach(|| amazons_records::read(data, &options));
    let reading = reading.map_err(|error| value_error(LANGUAGE.read_error(&error)))?;
    let notes = reading.notes.iter().map(|note| LANGUAGE.note(note)).collect();
    Ok((reading.records.into_iter().map(PyGame).collect(), notes))
}
