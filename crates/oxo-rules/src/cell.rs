//! A cell's coordinates.

use std::fmt;
use std::sync::LazyLock;

/// The fewest columns or rows that a board can have.
pub const MIN_SIDE: usize = 3;
/// The most columns or rows that a board can have.
pub const MAX_SIDE: usize = 11;

/// A column and a row, both from 0 at the top left. Cells sort in reading order.
///
/// ```
/// let cell = oxo_rules::Cell::new(2, 0).unwrap();
/// assert_eq!(cell.to_string(), "c1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// How many cells the largest board has: one more than any [`index`](Cell::index).
    pub const COUNT: usize = MAX_SIDE * MAX_SIDE;

    /// The cell at these coordinates, if the largest board has one. [`Rules::cell`](crate::Rules::cell) checks
    /// against a particular board.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Cell> {
        if column < MAX_SIDE && row < MAX_SIDE { Some(Cell((row * MAX_SIDE + column) as u8)) } else { None }
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % MAX_SIDE
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / MAX_SIDE
    }

    /// `row * 11 + column` on every board, for tables indexed by cell.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column's letter in notation.
    pub const fn letter(self) -> char {
        (b'a' + self.column() as u8) as char
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Made once, since every save prints many cells.
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            (0..Cell::COUNT as u8).map(Cell).map(|cell| format!("{}{}", cell.letter(), cell.row() + 1)).collect()
        });
        let name = &NAMES[self.index()];
        if f.width().is_some() { f.pad(name) } else { f.write_str(name) }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
