//! Where the page draws the points and tracks of a drawn board.

use oxo_rules::{Cell, Rules};
use serde::Serialize;

type Place = [f64; 2];

#[derive(Serialize)]
pub(crate) struct Drawing {
    extent: Place,
    /// The points in reading order, a list for each row that has any.
    rows: Vec<Vec<Point>>,
    /// For each track, the places to join up.
    courses: Vec<Vec<Place>>,
}

#[derive(Serialize)]
struct Point {
    cell: Cell,
    place: Place,
    /// Where the arrow keys lead.
    up: Option<Cell>,
    down: Option<Cell>,
}

fn rounded(place: (f64, f64)) -> Place {
    <[f64; 2]>::from(place).map(|length| (100.0 * length).round() / 100.0)
}

impl Drawing {
    /// A grid has none: its size says it all.
    pub(crate) fn of(rules: Rules) -> Option<Drawing> {
        let point = |&cell: &Cell| Point {
            cell,
            place: rounded(rules.place(cell)),
            up: rules.beside(cell, 0, -1),
            down: rules.beside(cell, 0, 1),
        };
        let path = |(from, to)| rules.track_path(from, to).into_iter().map(rounded).collect();
        let cells: Vec<_> = rules.is_drawn().then(|| rules.cells().iter().collect())?;
        Some(Drawing {
            extent: rounded(rules.extent()),
            rows: cells.chunk_by(|a, b| a.row() == b.row()).map(|row| row.iter().map(point).collect()).collect(),
            courses: rules.tracks().into_iter().map(path).collect(),
        })
    }
}
