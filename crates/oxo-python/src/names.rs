//! Cells, moves and players as Python values.

use oxo_rules::{Cell, CellSet, MIN_SIDE, Move, Player, Rules};
use pyo3::exceptions::PyOverflowError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple};

/// One row for placements, then one for each cell that a stone can leave.
const MOVES: usize = (Cell::COUNT + 1) * Cell::COUNT;

/// A move in notation. Each string is made once, so that listing moves allocates no strings.
#[inline]
pub(crate) fn move_name(py: Python<'_>, mv: Move) -> &Bound<'_, PyString> {
    static NAMES: [PyOnceLock<Py<PyString>>; MOVES] = [const { PyOnceLock::new() }; MOVES];
    let row = mv.from().map_or(0, |from| from.index() + 1);
    NAMES[row * Cell::COUNT + mv.to().index()]
        .get_or_init(py, || PyString::intern(py, &mv.to_string()).unbind())
        .bind(py)
}

/// The cells' names in reading order. The usual board has only 512 sets of cells, so each of those is made once.
#[inline]
pub(crate) fn cell_names(py: Python<'_>, cells: CellSet) -> PyResult<Bound<'_, PyTuple>> {
    const SMALL: usize = MIN_SIDE * MIN_SIDE;
    static SETS: [PyOnceLock<Py<PyTuple>>; 1 << SMALL] = [const { PyOnceLock::new() }; _];
    let make = || PyTuple::new(py, cells.iter().map(|cell| move_name(py, Move::Place(cell))));
    let small_board = || (0..SMALL).filter_map(|n| Cell::new(n % MIN_SIDE, n / MIN_SIDE));
    if !(cells - small_board().collect::<CellSet>()).is_empty() {
        return make();
    }
    let index = small_board().fold(0, |index, cell| 2 * index + usize::from(cells.contains(cell)));
    Ok(SETS[index].get_or_try_init(py, || make().map(Bound::unbind))?.bind(py).clone())
}

pub(crate) fn read_player(letter: char) -> PyResult<Player> {
    Player::from_letter(letter).ok_or_else(|| crate::words::value_error("a player is X or O"))
}

pub(crate) fn player_name(py: Python<'_>, player: Player) -> &Bound<'_, PyString> {
    match player {
        Player::X => intern!(py, "X"),
        Player::O => intern!(py, "O"),
    }
}

/// The cell at two Python integers of any size or sign, if the board has one.
#[inline]
pub(crate) fn cell_at(rules: Rules, column: &Bound<'_, PyAny>, row: &Bound<'_, PyAny>) -> PyResult<Option<Cell>> {
    let coordinates = coordinate(column)?.zip(coordinate(row)?);
    Ok(coordinates.and_then(|(column, row)| rules.cell(column, row)))
}

#[inline]
fn coordinate(value: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
    match value.extract::<isize>() {
        Ok(number) => Ok(number.try_into().ok()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(error) => Err(error),
    }
}
