//! The words and the mark sheet behind `oxo-check-board`.

use std::collections::HashMap;
use std::path::PathBuf;

use oxo_marks::Detail;
use oxo_text::FluentValue;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::words::{text_in, value_error};

#[derive(FromPyObject)]
pub(crate) enum Argument {
    Number(f64),
    Words(String),
}

/// A message in `language`, or in the system's.
#[pyfunction]
pub(crate) fn say(language: Option<&str>, id: &str, arguments: HashMap<String, Argument>) -> PyResult<String> {
    let values = arguments.iter().map(|(name, argument)| match argument {
        Argument::Number(number) => (name.as_str(), FluentValue::from(number)),
        Argument::Words(words) => (name.as_str(), FluentValue::from(words)),
    });
    Ok(text_in(language)?.format(id, values))
}

/// The marks of a class.
#[pyclass(module = "oxo._native")]
pub(crate) struct Sheet(oxo_marks::Sheet);

#[pymethods]
impl Sheet {
    #[new]
    fn new(language: Option<&str>, students: Vec<String>, details: bool, notes: bool) -> PyResult<Self> {
        Ok(Sheet(oxo_marks::Sheet::new(text_in(language)?, &students, Detail::asked(details, notes))))
    }

    /// Keeps a report, given as JSON, and returns the lines to print for it.
    fn add(&mut self, report: &str) -> PyResult<String> {
        Ok(self.0.add(serde_json::from_str(report).map_err(value_error)?))
    }

    fn progress(&self) -> String {
        self.0.progress()
    }

    fn closing(&self) -> String {
        self.0.closing()
    }

    fn save(&self, csv: Option<PathBuf>, report: Option<PathBuf>) -> PyResult<()> {
        self.0.save(csv.as_deref(), report.as_deref()).map_err(PyOSError::new_err)
    }
}
