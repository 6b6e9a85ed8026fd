//! Where things go in a picture of the board. The unit is the distance between the nearest two points.

use std::f64::consts::{PI, TAU};

use super::layout::{Layout, along, around};
use crate::{Cell, Rules};

/// The straight pieces that stand for one step around a ring.
const PIECES_OF_AN_ARC: usize = 8;

type Point = (f64, f64);

impl Layout {
    fn place(&self, cell: Cell) -> Point {
        self.frame.place(cell, &self.places)
    }

    /// The way from one point of a ring to the next, turning about the ring's middle.
    fn arc(&self, ring: &[Cell], from: Cell, to: Cell) -> Vec<Point> {
        let sum = ring.iter().map(|&cell| self.place(cell)).fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
        let middle = (sum.0 / ring.len() as f64, sum.1 / ring.len() as f64);
        let polar = |(x, y): Point| ((x - middle.0).hypot(y - middle.1), (y - middle.1).atan2(x - middle.0));
        let ((near, first), (far, last)) = (polar(self.place(from)), polar(self.place(to)));
        let turn = (last - first + PI).rem_euclid(TAU) - PI;
        let point = |piece: usize| {
            let part = piece as f64 / PIECES_OF_AN_ARC as f64;
            let (radius, angle) = (near + (far - near) * part, first + turn * part);
            (middle.0 + radius * angle.cos(), middle.1 + radius * angle.sin())
        };
        (0..=PIECES_OF_AN_ARC).map(point).collect()
    }
}

impl Rules {
    /// Where to draw `cell`: rightwards and downwards from the top left, with no two points less than 1 apart.
    /// On a grid that is its column and row.
    ///
    /// ```
    /// let rules = oxo_rules::Rules::default();
    /// assert_eq!(rules.place("c2".parse().unwrap()), (2.0, 1.0));
    /// ```
    pub fn place(self, cell: Cell) -> (f64, f64) {
        self.layout().map_or((cell.column() as f64, cell.row() as f64), |layout| layout.place(cell))
    }

    /// The greatest coordinates of any [`place`](Rules::place).
    pub fn extent(self) -> (f64, f64) {
        let places = self.cells().iter().map(|cell| self.place(cell));
        places.fold((0.0, 0.0), |(right, bottom), (x, y)| (x.max(right), y.max(bottom)))
    }

    /// Where an arrow key leads from `cell`: `right` or `down` is 1 or -1, and the other 0. Sideways is along the row,
    /// and up or down is to the nearest point of the next row, so every point can be reached.
    #[doc(hidden)]
    pub fn beside(self, cell: Cell, right: isize, down: isize) -> Option<Cell> {
        let (x, middle) = (self.place(cell).0, self.extent().0 / 2.0);
        let hundredths = |length: f64| (100.0 * length.abs()).round() as i64;
        let ahead = |&other: &Cell| {
            let (across, below) = (other.column().cmp(&cell.column()) as isize, other.row().cmp(&cell.row()) as isize);
            below == down && (down != 0 || across == right)
        };
        self.cells().iter().filter(ahead).min_by_key(|&other| {
            let (columns, at) = (other.column().abs_diff(cell.column()), self.place(other).0);
            let sideways = if down == 0 { 0 } else { hundredths(at - x) };
            (other.row().abs_diff(cell.row()), sideways, columns, hundredths(at - middle))
        })
    }

    /// The points to join up to draw one of the [`tracks`](Rules::tracks): its two ends, and more if it curves.
    pub fn track_path(self, from: Cell, to: Cell) -> Vec<(f64, f64)> {
        let joins = |step| step == (from, to) || step == (to, from);
        let curved = self.layout().and_then(|layout| {
            let straight = layout.tracks.iter().any(|track| along(track).any(joins));
            let ring = layout.rings.iter().find(|ring| !straight && around(ring).any(joins))?;
            Some(layout.arc(ring, from, to))
        });
        curved.unwrap_or_else(|| vec![self.place(from), self.place(to)])
    }
}
