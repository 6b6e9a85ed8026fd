//! What a board holds, once it has passed its checks.

use super::frame::{Frame, Place};
use crate::{ByPlayer, Cell, CellSet, Size};

/// A checked board.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub(super) name: String,
    pub(crate) drawn: bool,
    /// The columns and rows that the points' names span.
    pub(crate) size: Size,
    pub(crate) points: CellSet,
    /// The points that are not drawn at their column and row.
    pub(super) places: Vec<(Cell, Place)>,
    pub(super) tracks: Vec<Vec<Cell>>,
    /// Tracks that return to their first point, and are drawn round.
    pub(super) rings: Vec<Vec<Cell>>,
    /// On a grid, these are in addition to the grid's own.
    pub(crate) lines: Vec<CellSet>,
    pub(crate) closed: CellSet,
    /// Oldest first.
    pub(crate) start: ByPlayer<Vec<Cell>>,
    /// By cell: the points that are one step along a track, if there are tracks.
    pub(crate) neighbours: Option<Box<[u128; Cell::COUNT]>>,
    pub(super) frame: Frame,
}

impl Layout {
    /// Each key that lists points, with its entries. A grid's points are left out, since its size gives them.
    pub(super) fn lists(&self) -> [(&'static str, Vec<Vec<Cell>>); 7] {
        let one = |cells: Vec<Cell>| if cells.is_empty() { Vec::new() } else { vec![cells] };
        let all = |cells: CellSet| cells.iter().collect::<Vec<_>>();
        [
            ("points", one(all(if self.drawn { self.points } else { CellSet::EMPTY }))),
            ("tracks", self.tracks.clone()),
            ("rings", self.rings.clone()),
            ("lines", self.lines.iter().copied().map(all).collect()),
            ("closed", one(all(self.closed))),
            ("start.x", one(self.start.x.clone())),
            ("start.o", one(self.start.o.clone())),
        ]
    }

    pub(super) fn written_places(&self) -> impl Iterator<Item = (Cell, [f64; 2])> {
        self.places.iter().map(|&(cell, place)| (cell, place.map(|hundredths| f64::from(hundredths) / 100.0)))
    }
}

/// Each step around a ring, the last one included.
pub(super) fn around(ring: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

pub(super) fn along(track: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    track.windows(2).map(|pair| (pair[0], pair[1]))
}
