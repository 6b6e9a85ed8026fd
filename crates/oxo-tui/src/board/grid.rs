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
        let most = if rules.is_drawn() { area.height / 2 } else { area.height / 3 };
        let pitches = (2..=most).rev().filter(|pitch| rules.is_drawn() || pitch % 2 == 0).chain([1]);
        let mut grids = pitches.map(|pitch| Grid { rules, pitch, corner: Point::ORIGIN });
        let grid = grids.find(|grid| grid.size().width <= area.width && grid.size().height <= area.height)?;
        let Size { width, height } = grid.size();
        let corner = Point::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
        Some(Grid { corner, ..grid })
    }

    pub(crate) fn size(self) -> Size {
        if self.rules.is_drawn() {
            let (far, margin) = (self.offset(self.rules.extent()), self.margin());
            return Size::new(
                far.0.round() as u16 + 2 * margin.width + 1,
                far.1.round() as u16 + 2 * margin.height + 1,
            );
        }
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
        if self.rules.is_drawn() {
            let ((x, y), half) = (self.spot(self.rules.place(cell)), self.half_point());
            let (x, y) = (x.round() as u16, y.round() as u16);
            return Rect::new(x - half.width, y - half.height, 2 * half.width + 1, 2 * half.height + 1);
        }
        Rect::new(
            self.corner.x + GUTTER + 1 + cell.column() as u16 * self.stride(),
            self.corner.y + 1 + cell.row() as u16 * self.pitch,
            self.stride() - 1,
            (self.pitch - 1).max(1),
        )
    }

    /// The column and row, with their fractions, of a place in the picture of the board.
    pub(super) fn spot(self, place: (f64, f64)) -> (f64, f64) {
        let ((x, y), margin) = (self.offset(place), self.margin());
        (f64::from(self.corner.x + margin.width) + x, f64::from(self.corner.y + margin.height) + y)
    }

    fn offset(self, (x, y): (f64, f64)) -> (f64, f64) {
        (x * f64::from(self.stride()), y * f64::from(self.pitch))
    }

    /// From the corner to the middle of a cell that is at the top left.
    fn margin(self) -> Size {
        if !self.rules.is_drawn() {
            return Size::new(GUTTER + self.stride() / 2, self.pitch.max(2) / 2);
        }
        Size::new(self.half_point().width + 1, self.half_point().height + u16::from(self.has_frames()))
    }

    /// How far a drawn board's point reaches from its middle. Points may lie corner to corner, so it is under a cell.
    fn half_point(self) -> Size {
        let width = (self.stride() * 7 / 20).max(1);
        Size::new(width, if width < 3 { 0 } else { width / 2 })
    }

    /// Whether there are rows between the cells for a frame or a label.
    pub(super) fn has_frames(self) -> bool {
        self.pitch > if self.rules.is_drawn() { 2 } else { 1 }
    }

    /// How many columns wide a stone is: an odd number.
    pub(super) fn stone_size(self) -> u16 {
        match self.half_point() {
            Size { height: 0, .. } if self.rules.is_drawn() => 1,
            Size { width, .. } if self.rules.is_drawn() => 2 * width - 1,
            _ if self.pitch <= 2 => 1,
            // Smaller stones leave the tracks between them in sight.
            _ => (self.stride() * if self.rules.tracks().is_empty() { 7 } else { 6 } / 10) | 1,
        }
    }

    pub(crate) fn middle(self, cell: Cell) -> Point {
        let inside = self.inside(cell);
        Point::new(inside.x + inside.width / 2, inside.y + inside.height / 2)
    }
}
