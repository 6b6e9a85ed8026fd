//! The turns and reflections that leave a game unchanged.

use crate::{Cell, CellSet, Rules};

/// A turn or reflection of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    rules: Rules,
    mirror_columns: bool,
    mirror_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// Where `cell` goes. A cell off the board stays where it is.
    pub fn cell(self, cell: Cell) -> Cell {
        if !self.rules.cells().contains(cell) {
            return cell;
        }
        let column = if self.mirror_columns { self.rules.width() - 1 - cell.column() } else { cell.column() };
        let row = if self.mirror_rows { self.rules.height() - 1 - cell.row() } else { cell.row() };
        let (column, row) = if self.transpose { (row, column) } else { (column, row) };
        Cell::new(column, row).unwrap_or(cell)
    }

    /// Where each of `cells` goes.
    pub fn cells(self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }
}

impl Rules {
    /// The symmetries that these rules really have, the identity first.
    ///
    /// ```
    /// use oxo_rules::Rules;
    /// assert_eq!(Rules::default().symmetries().len(), 8);
    /// // The drawn diagonals of an even board do not survive a mirror.
    /// assert_eq!("--size 4 --movement lines".parse::<Rules>().unwrap().symmetries().len(), 4);
    /// ```
    pub fn symmetries(self) -> Vec<Symmetry> {
        let candidates = if self.width() == self.height() { 8 } else { 4 };
        let lines = self.lines();
        let keeps_lines = |symmetry: &Symmetry| lines.iter().all(|&line| self.has_line(symmetry.cells(line)));
        let keeps_moves = |symmetry: &Symmetry| {
            self.cells().iter().all(|cell| symmetry.cells(self.reach(cell)) == self.reach(symmetry.cell(cell)))
        };
        (0..candidates)
            .map(|bits| Symmetry {
                rules: self,
                mirror_columns: bits & 1 != 0,
                mirror_rows: bits & 2 != 0,
                transpose: bits & 4 != 0,
            })
            .filter(keeps_lines)
            .filter(keeps_moves)
            .collect()
    }
}
