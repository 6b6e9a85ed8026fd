//! `oxo.Rules`, and rule options read from Python values.

use std::fmt::Display;
use std::path::PathBuf;

use oxo_rules::{Board, Options, Preset, RuleOption};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBool, PyDict, PyString, PyTuple, PyType};

use crate::names::cell_names;

pub(crate) fn value_error(reason: impl Display) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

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

/// One game of the family: a preset or board="file.toml", and keywords that override it.
///
/// >>> Rules("tic-tac-toe", size=4).stones
/// 8
///
/// Options that make no game raise ValueError, with a value that would work.
#[pyclass(module = "oxo", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Rules(pub(crate) oxo_rules::Rules);

/// Reads a `Rules`, a preset's name or command-line flags, and applies `keywords` over it.
pub(crate) fn read_rules(
    base: Option<&Bound<'_, PyAny>>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<oxo_rules::Rules> {
    let mut options = match base.map(|base| (base.cast::<Rules>(), base)) {
        None => Options::default(),
        Some((Ok(rules), _)) if keywords.is_none() => return Ok(rules.get().0),
        Some((Ok(rules), _)) => rules.get().0.options(),
        Some((Err(_), base)) => match base.cast::<PyString>() {
            Ok(flags) => flags.to_str()?.parse().map_err(value_error)?,
            Err(_) => {
                return Err(PyTypeError::new_err(format!(
                    "rules are a Rules or a preset's name, not {}",
                    base.get_type().name()?
                )));
            }
        },
    };
    if is_given("board", keywords)? && options != Options::default() {
        return Err(value_error("give a game or a board, not both"));
    }
    set_keywords(&mut options, keywords)?;
    options.build().map_err(value_error)
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (game=None, **options))]
    fn new(game: Option<&Bound<'_, PyAny>>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        read_rules(game, options).map(Rules)
    }

    /// The names of the presets.
    #[staticmethod]
    fn presets() -> Vec<&'static str> {
        Preset::ALL.iter().map(|preset| preset.name()).collect()
    }

    /// Columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    /// Rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.height()
    }

    /// Stones for each player.
    #[getter]
    fn stones(&self) -> usize {
        self.0.stones()
    }

    /// How many adjacent stones make a line.
    #[getter]
    fn line(&self) -> usize {
        self.0.line()
    }

    /// "jump", "king", "orthogonal", "lines" or "none".
    #[getter]
    fn movement(&self) -> &'static str {
        self.0.movement().name()
    }

    /// Whether making a line loses.
    #[getter]
    fn misere(&self) -> bool {
        self.0.misere()
    }

    /// "free", "locked" or "late".
    #[getter]
    fn centre(&self) -> &'static str {
        self.0.centre().name()
    }

    /// Whether diagonals are lines.
    #[getter]
    fn diagonals(&self) -> bool {
        self.0.diagonals()
    }

    /// Whether a 2x2 block is a line.
    #[getter]
    fn squares(&self) -> bool {
        self.0.squares()
    }

    /// Whether a third repetition is played through instead of drawn.
    #[getter]
    fn endless(&self) -> bool {
        self.0.endless()
    }

    /// Whether only a player's oldest stone may move.
    #[getter]
    fn oldest(&self) -> bool {
        self.0.oldest()
    }

    /// Whether the board is points and tracks, not a grid of squares.
    #[getter]
    fn is_drawn(&self) -> bool {
        self.0.is_drawn()
    }

    /// Every cell, in reading order, with the (x, y) at which to draw it. No two are less than 1 apart.
    fn places<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.cells().iter().map(|cell| (cell.to_string(), self.0.place(cell))).into_py_dict(py)
    }

    /// The pairs of cells that a track joins.
    fn tracks(&self) -> Vec<(String, String)> {
        self.0.tracks().into_iter().map(|(from, to)| (from.to_string(), to.to_string())).collect()
    }

    /// These rules as the text of a board file.
    fn export(&self) -> String {
        self.0.to_board_file()
    }

    /// The name of the cell at these coordinates, from 0 at the top left.
    fn cell(&self, column: &Bound<'_, PyAny>, row: &Bound<'_, PyAny>) -> PyResult<String> {
        match crate::names::cell_at(self.0, column, row)? {
            Some(cell) => Ok(cell.to_string()),
            None => Err(value_error(format!("({column}, {row}) is not on the board"))),
        }
    }

    /// The (column, row) of a cell such as "b2".
    fn coordinates(&self, cell: &str) -> PyResult<(usize, usize)> {
        let cell = self.0.parse_cell(cell).map_err(value_error)?;
        Ok((cell.column(), cell.row()))
    }

    /// Every set of cells that makes a line.
    fn lines<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        self.0.lines().into_iter().map(|line| cell_names(py, line)).collect()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Rules({})", self.literal())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Rules>(), (self.0.to_string(),))
    }
}

impl Rules {
    /// A Python string that reads back as these rules.
    pub(crate) fn literal(&self) -> String {
        match self.0.preset() {
            Some(preset) => format!("'{preset}'"),
            None => format!("'{}'", self.0),
        }
    }
}
