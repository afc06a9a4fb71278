//! Python's plain values as ours, and its errors.

use std::{fmt::Display, time::Duration};

use amazons_rules::{Move, Side};
use amazons_words::Language;
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
};

/// The language of every message.
pub const LANGUAGE: Language = Language::English;

pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub fn type_error(expected: &str, found: &Bound<PyAny>) -> PyErr {
    let name = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {expected}, not {name}"))
}

pub fn illegal(mv: Move, why: &amazons_rules::IllegalMove) -> PyErr {
    value_error(format!("{mv} is illegal. {}", LANGUAGE.illegal(why)))
}

pub fn side(name: &str) -> PyResult<Side> {
    let named = Side::BOTH.into_iter().find(|side| side.to_string() == name);
    named.ok_or_else(|| value_error(format!("a side is \"white\" or \"black\", not {name:?}")))
}

pub fn time(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    let duration = |seconds| {
        Duration::try_from_secs_f64(seconds).map_err(|_| value_error(format!("{seconds} is no time in seconds")))
    };
    seconds.map(duration).transpose()
}

/// A count from 1 to `most`.
pub fn count(name: &str, value: i64, most: usize) -> PyResult<usize> {
    let fitting = usize::try_from(value).ok().filter(|value| (1..=most).contains(value));
    fitting.ok_or_else(|| value_error(format!("{name} must be from 1 to {most}, not {value}")))
}
