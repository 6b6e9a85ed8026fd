//! `oxo.Rules`.

use oxo_rules::{Options, Preset};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple, PyType};

use crate::names::{cell_at, cell_names};
use crate::options::{is_given, set_keywords};
use crate::words::value_error;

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

    /// Each integer action's move. Under the oldest-stone rule, a cell also stands for moving there.
    fn actions(&self) -> Vec<String> {
        oxo_engine::Encoding::of(self.0).actions().map(|mv| mv.to_string()).collect()
    }

    /// These rules as the text of a board file.
    fn export(&self) -> String {
        self.0.to_board_file()
    }

    /// The name of the cell at these coordinates, from 0 at the top left.
    fn cell(&self, column: &Bound<'_, PyAny>, row: &Bound<'_, PyAny>) -> PyResult<String> {
        match cell_at(self.0, column, row)? {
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
