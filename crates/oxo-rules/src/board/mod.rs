//! Boards as data: points, tracks, lines, closed points and a start position.
//!
//! A board is written as a TOML [`file`] or as one [`word`]. Both are read into a [`draft`], whose checks make a
//! [`Layout`], and the [`registry`] keeps each layout once so that a [`Board`] is two bytes.

mod draft;
mod drawing;
mod error;
mod export;
pub(crate) mod file;
mod registry;
mod word;

use std::fmt;
use std::num::NonZeroU16;

pub use error::{BoardError, BoardFault};

use crate::{ByPlayer, Cell, CellSet, Size};

/// A board that is more than a plain grid. It prints as one word that holds all of it, and reads that back.
/// [`Options::from_board_file`](crate::Options::from_board_file) makes one from a file.
///
/// ```
/// let board = oxo_rules::Preset::Rota.rules().board().unwrap();
/// assert_eq!((board.name(), board.is_drawn()), ("Rota", true));
/// assert_eq!(board.to_string().parse(), Ok(board));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// Unaligned, which keeps a position within 64 bytes.
#[repr(C, packed)]
pub struct Board(NonZeroU16);

impl Board {
    /// The most bytes that a board file may have.
    pub const MAX_FILE_BYTES: usize = 64 * 1024;

    /// What its file calls it, which may be nothing. This is its author's text.
    pub fn name(self) -> &'static str {
        &self.layout().name
    }

    /// Whether it is points and tracks. Otherwise it is a grid with additions.
    #[inline]
    pub fn is_drawn(self) -> bool {
        self.layout().drawn
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Where a file draws a point, in hundredths.
type Place = [i32; 2];

/// A checked board.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    name: String,
    pub(crate) drawn: bool,
    /// The columns and rows that the points' names span.
    pub(crate) size: Size,
    pub(crate) points: CellSet,
    /// The points that are not drawn at their column and row.
    places: Vec<(Cell, Place)>,
    tracks: Vec<Vec<Cell>>,
    /// Tracks that return to their first point, and are drawn round.
    rings: Vec<Vec<Cell>>,
    /// On a grid, these are beside the grid's own.
    pub(crate) lines: Vec<CellSet>,
    pub(crate) closed: CellSet,
    /// Oldest first.
    pub(crate) start: ByPlayer<Vec<Cell>>,
    /// By cell: the points that are one step along a track, if there are tracks.
    pub(crate) neighbours: Option<Box<[u128; Cell::COUNT]>>,
    frame: drawing::Frame,
}

/// Each step around a ring, the last one included.
fn around(ring: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

fn along(track: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    track.windows(2).map(|pair| (pair[0], pair[1]))
}
