//! Sets of cells as bitboards.
//!
//! Every board uses the layout of the largest, so a cell means the same bit everywhere:
//!
//! ```text
//!       a    b    c  ...   k
//!  1    0    1    2       10
//!  2   11   12   13       21
//!  .
//! 11  110  111  112      120
//! ```

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::Cell;

/// A set of cells. `|` is union, `&` intersection and `-` difference; it iterates in reading order.
///
/// ```
/// let board = oxo_rules::Rules::default().cells();
/// assert_eq!(board.len(), 9);
/// assert_eq!(board.first().unwrap().to_string(), "a1");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) u128);

impl CellSet {
    /// The set with no cells.
    pub const EMPTY: CellSet = CellSet(0);

    /// A bit for each cell, at its [`index`](Cell::index).
    #[inline]
    #[doc(hidden)]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// How many cells the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cells.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first cell in reading order.
    #[inline]
    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    /// The set's cell, if it has exactly one.
    #[inline]
    pub const fn single(self) -> Option<Cell> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The cells in reading order.
    #[inline]
    pub const fn iter(self) -> Cells {
        Cells(self)
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Cells {}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> CellSet {
        CellSet(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, |set, cell| set | cell)
    }
}

impl<T: Into<CellSet>> BitOr<T> for CellSet {
    type Output = CellSet;

    #[inline]
    fn bitor(self, other: T) -> CellSet {
        CellSet(self.0 | other.into().0)
    }
}

impl<T: Into<CellSet>> BitOrAssign<T> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<CellSet>> BitAnd<T> for CellSet {
    type Output = CellSet;

    #[inline]
    fn bitand(self, other: T) -> CellSet {
        CellSet(self.0 & other.into().0)
    }
}

impl<T: Into<CellSet>> Sub<T> for CellSet {
    type Output = CellSet;

    #[inline]
    fn sub(self, other: T) -> CellSet {
        CellSet(self.0 & !other.into().0)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
