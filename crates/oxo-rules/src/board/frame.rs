//! The scale of a board's picture.

use crate::{Cell, CellSet};

/// A picture is at most this many units across, so that stones can be told apart.
const WIDEST: i64 = 20;

/// Where a file draws a point, in hundredths.
pub(super) type Place = [i32; 2];

/// What turns a file's places into units.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Frame {
    corner: Place,
    unit_squared: i64,
}

fn written_place(cell: Cell, places: &[(Cell, Place)]) -> Place {
    let moved = places.binary_search_by_key(&cell, |&(cell, _)| cell).map(|index| places[index].1);
    moved.unwrap_or([cell.column(), cell.row()].map(|index| 100 * index as i32))
}

impl Frame {
    /// Fails with two points that are too close together.
    pub(super) fn around(points: CellSet, places: &[(Cell, Place)]) -> Result<Frame, (Cell, Cell)> {
        let all: Vec<_> = points.iter().map(|cell| (cell, written_place(cell, places))).collect();
        let apart = |a: Place, b: Place| i64::from(a[0] - b[0]).pow(2) + i64::from(a[1] - b[1]).pow(2);
        let pairs = all.iter().enumerate().flat_map(|(index, &(later, b))| {
            all[..index].iter().map(move |&(earlier, a)| (apart(a, b), earlier, later))
        });
        let (unit_squared, one, other) = pairs.min().expect("a board has several points");
        let on = |axis: usize| all.iter().map(move |(_, place)| place[axis]);
        let corner = [0, 1].map(|axis| on(axis).min().unwrap_or(0));
        let across = [0, 1].iter().flat_map(|&axis| on(axis).map(move |at| at - corner[axis])).max().unwrap_or(0);
        if unit_squared == 0 || i64::from(across).pow(2) > WIDEST.pow(2) * unit_squared {
            return Err((one, other));
        }
        Ok(Frame { corner, unit_squared })
    }

    /// Where `cell` is, in units from the corner.
    pub(super) fn place(&self, cell: Cell, places: &[(Cell, Place)]) -> (f64, f64) {
        let (place, unit) = (written_place(cell, places), (self.unit_squared as f64).sqrt());
        [0, 1].map(|axis| f64::from(place[axis] - self.corner[axis]) / unit).into()
    }
}
