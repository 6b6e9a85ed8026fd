//! Rule options, read from Python values.

use std::path::PathBuf;

use oxo_rules::{Board, Options, RuleOption};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::words::value_error;

/// Sets one option by name. `None` leaves it unset.
pub(crate) fn set_option(options: &mut Options, name: &str, value: &Bound<'_, PyAny>) -> PyResult<()> {
    if value.is_none() {
        return Ok(());
    }
    if name == "board" {
        return set_board(options, value.extract()?, value.py());
    }
    options.set(name, &option_text(name, value)?).map_err(|error| match error {
        oxo_rules::OptionError::Unknown(_) => PyTypeError::new_err(error.to_string()),
        _ => value_error(error),
    })
}

/// Reads a board file, whose options give way to all the others.
fn set_board(options: &mut Options, path: PathBuf, py: Python<'_>) -> PyResult<()> {
    if let Some(word) = path.to_str().filter(|word| Board::looks_like_word(word) && !path.exists()) {
        return options.set("board", word).map_err(value_error);
    }
    // Python's own errors name the file.
    let file = py.import("builtins")?.call_method1("open", (path.as_os_str(), "rb"))?;
    let bytes = file.call_method1("read", (Board::MAX_FILE_BYTES + 1,));
    file.call_method0("close")?;
    let refused = |error| value_error(oxo_text::Text::default().board_error(&path.to_string_lossy(), &error));
    *options = options.over(Options::from_board_file(bytes?.extract()?).map_err(refused)?);
    Ok(())
}

/// Whether the keyword is there, and not `None`.
pub(crate) fn is_given(name: &str, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<bool> {
    let value = keywords.map(|keywords| keywords.get_item(name)).transpose()?.flatten();
    Ok(value.is_some_and(|value| !value.is_none()))
}

pub(crate) fn set_keywords(options: &mut Options, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
    keywords
        .into_iter()
        .flatten()
        .try_for_each(|(name, value)| set_option(options, name.cast::<PyString>()?.to_str()?, &value))
}

/// The value as the command line would spell it, so that one parser judges both.
fn option_text(name: &str, value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(switch) = value.cast::<PyBool>() {
        Ok(switch.is_true().to_string())
    } else if let Ok(count) = value.extract::<i64>() {
        Ok(count.to_string())
    } else if let ("size", Ok([width, height])) = (name, value.extract::<[i64; 2]>()) {
        Ok(format!("{width}x{height}"))
    } else {
        Ok(value.str()?.to_string_lossy().into_owned())
    }
}

/// An option's name, flags, placeholder and help, and the value of a flag that takes none.
type Flag = (&'static str, Vec<String>, &'static str, &'static str, Option<bool>);

/// The table of rule options, for argparse.
#[pyfunction]
pub(crate) fn rule_flags() -> Vec<Flag> {
    let row = |option: &RuleOption| {
        let flags = std::iter::once(option.flag).chain(option.alias).map(|flag| format!("--{flag}")).collect();
        (option.name, flags, option.placeholder, option.help, option.flag_value().map(|value| value == "true"))
    };
    RuleOption::ALL.iter().map(row).collect()
}
