//! Languages, and reasons as Python's exceptions.

use oxo_text::{Language, Text};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

/// The messages in `language`, or in the system's.
pub(crate) fn text_in(language: Option<&str>) -> PyResult<Text> {
    language.map_or_else(|| Ok(Language::detect()), str::parse).map(Text::new).map_err(value_error)
}

pub(crate) fn value_error(reason: impl ToString) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

pub(crate) fn runtime_error(reason: impl ToString) -> PyErr {
    PyRuntimeError::new_err(reason.to_string())
}
