//! Moves and positions. Both are immutable.

use amazons_paper::Picture;
use amazons_records::{DiagramStyle, Typed, read_typed, write_diagram};
use amazons_rules::{Move, Position, Preset, Size, Squares};
use pyo3::{
    IntoPyObjectExt,
    basic::CompareOp,
    prelude::*,
    types::{PyString, PyType},
};

use crate::arguments::{self, LANGUAGE, type_error, value_error};

/// A step and an arrow, written as in `a1-b2/b1`. It equals that text.
#[pyclass(name = "Move", module = "amazons", frozen)]
#[derive(Clone, Copy)]
pub struct PyMove(pub Move);

#[pymethods]
impl PyMove {
    #[new]
    fn new(#[pyo3(from_py_with = to_move)] text: Move) -> PyMove {
        PyMove(text)
    }

    /// Where the amazon stands.
    #[getter]
    fn origin(&self) -> String {
        self.0.from.to_string()
    }

    /// Where it lands.
    #[getter]
    fn landing(&self) -> String {
        self.0.to.to_string()
    }

    /// Where its arrow lands.
    #[getter]
    fn arrow(&self) -> String {
        self.0.arrow.to_string()
    }

    fn __richcmp__<'py>(&self, other: &Bound<'py, PyAny>, operator: CompareOp) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        match other.cast::<PyMove>() {
            Ok(other) => operator.matches(self.0.cmp(&other.get().0)).into_bound_py_any(py),
            Err(_) if other.is_instance_of::<PyString>() => {
                PyString::new(py, &self.__str__()).rich_compare(other, operator)
            }
            Err(_) => Ok(py.NotImplemented().into_bound(py)),
        }
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        PyString::new(py, &self.__str__()).hash()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<PyMove>(), (self.0.to_string(),))
    }
}

pub fn moves(moves: impl IntoIterator<Item = Move>) -> Vec<PyMove> {
    moves.into_iter().map(PyMove).collect()
}

/// A board and the side to move: from a FEN, "paper", "standard", "botzone", or a size such as "6x5".
#[pyclass(name = "Position", module = "amazons", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PyPosition(pub Position);

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (fen = Position::paper()), text_signature = "(fen='paper')")]
    fn new(#[pyo3(from_py_with = to_position)] fen: Position) -> PyPosition {
        PyPosition(fen)
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.size().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.size().height()
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn turn(&self) -> String {
        self.0.turn().to_string()
    }

    /// The side that has won, once the other cannot move.
    #[getter]
    fn winner(&self) -> Option<String> {
        self.0.winner().map(|side| side.to_string())
    }

    /// The squares of a side's amazons.
    fn amazons(&self, side: &str) -> PyResult<Vec<String>> {
        Ok(names(self.0.amazons(arguments::side(side)?)))
    }

    /// The squares that arrows have closed.
    fn arrows(&self) -> Vec<String> {
        names(self.0.arrows())
    }

    /// Every legal move.
    fn legal_moves(&self) -> Vec<PyMove> {
        moves(self.0.moves())
    }

    /// The position after a move. An illegal one raises ValueError, with the rule that it breaks.
    #[pyo3(signature = (mv, /))]
    fn play(&self, mv: &Bound<PyAny>) -> PyResult<PyPosition> {
        let mv = move_in(&self.0, mv)?;
        self.0.play(mv).map(PyPosition).map_err(|why| arguments::illegal(mv, &why))
    }

    /// The position as FEN.
    fn fen(&self) -> String {
        self.0.to_string()
    }

    fn _repr_svg_(&self) -> String {
        Picture::new(self.0, LANGUAGE.letters()).svg()
    }

    fn __str__(&self) -> String {
        write_diagram(&self.0, DiagramStyle::Plain, LANGUAGE.letters())
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<PyPosition>(), (self.fen(),))
    }
}

fn names(squares: Squares) -> Vec<String> {
    squares.iter().map(|square| square.to_string()).collect()
}

/// A `Position`, a FEN, the name of a board, or a size.
pub fn to_position(value: &Bound<PyAny>) -> PyResult<Position> {
    if let Ok(position) = value.cast::<PyPosition>() {
        return Ok(position.get().0);
    }
    let text: String = value.extract().map_err(|_| type_error("a Position or a str", value))?;
    if let Some(preset) = Preset::from_name(&text) {
        Ok(preset.position())
    } else if let Ok(size) = text.parse::<Size>() {
        Position::corners(size).map_err(|error| value_error(LANGUAGE.bad_setup(&error)))
    } else {
        let hint = "A position is a FEN, paper, standard, botzone, or a size up to 11x11.";
        let is_meant_as_fen = text.contains(['/', ' ']);
        let cause =
            |error| if is_meant_as_fen { LANGUAGE.fen_error(&error) } else { format!("{text:?} is no position.") };
        text.parse().map_err(|error| value_error(format!("{} {hint}", cause(error))))
    }
}

pub fn to_positions(values: &Bound<PyAny>) -> PyResult<Vec<Position>> {
    if values.is_instance_of::<PyString>() || values.is_instance_of::<PyPosition>() {
        return Err(type_error("a list of positions", values));
    }
    values.try_iter()?.map(|value| to_position(&value?)).collect()
}

/// A `Move` or its text.
pub fn to_move(value: &Bound<PyAny>) -> PyResult<Move> {
    if let Ok(mv) = value.cast::<PyMove>() {
        return Ok(mv.get().0);
    }
    let text: String = value.extract().map_err(|_| type_error("a Move or a str", value))?;
    text.parse().map_err(|_| value_error(format!("{text:?} is not a move such as a1-b2/b1")))
}

/// A `Move`, or its text in any spelling, which is read as a move in this position.
pub fn move_in(position: &Position, value: &Bound<PyAny>) -> PyResult<Move> {
    to_move(value).or_else(|error| match value.extract::<String>().map(|text| read_typed(position, &text)) {
        Ok(Ok(Typed::Move(mv))) => Ok(mv),
        _ => Err(error),
    })
}
