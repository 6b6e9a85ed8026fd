//! Where each cell of a board lies on the screen.

use oxo_rules::{Cell, Rules};
use ratatui::layout::{Position as Point, Rect, Size};

/// Room on the left for the row numbers.
const GUTTER: u16 = 2;

/// A board at one scale. Cells are `pitch` rows apart; above a pitch of 1 a line runs between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(super) rules: Rules,
    pub(crate) pitch: u16,
    corner: Point,
}

impl Grid {
    /// The largest board that fits, in the middle of `area`.
    pub(crate) fn fit(rules: Rules, area: Rect) -> Option<Grid> {
        // An even pitch gives each cell a middle row for the tracks to meet in.
        let pitches = (1..=area.height / 6).rev().map(|half| 2 * half).chain([1]);
        let mut grids = pitches.map(|pitch| Grid { rules, pitch, corner: Point::ORIGIN });
        let grid = grids.find(|grid| grid.size().width <= area.width && grid.size().height <= area.height)?;
        let Size { width, height } = grid.size();
        let corner = Point::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
        Some(Grid { corner, ..grid })
    }

    pub(crate) fn size(self) -> Size {
        Size::new(GUTTER + self.rules.width() as u16 * self.stride() + 1, self.rules.height() as u16 * self.pitch + 1)
    }

    /// Columns from one cell to the next: characters are about twice as tall as they are wide.
    pub(super) fn stride(self) -> u16 {
        2 * self.pitch.max(2)
    }

    pub(super) fn corner(self) -> Point {
        self.corner
    }

    /// The cell without the lines around it.
    pub(crate) fn inside(self, cell: Cell) -> Rect {
        Rect::new(
            self.corner.x + GUTTER + 1 + cell.column() as u16 * self.stride(),
            self.corner.y + 1 + cell.row() as u16 * self.pitch,
            self.stride() - 1,
            (self.pitch - 1).max(1),
        )
    }

    pub(crate) fn middle(self, cell: Cell) -> Point {
        let inside = self.inside(cell);
        Point::new(inside.x + inside.width / 2, inside.y + inside.height / 2)
    }
}
