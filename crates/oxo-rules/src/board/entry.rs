//! A piece of a board's text, and the points that it names.

use super::{BoardError, BoardFault};
use crate::text::excerpt;
use crate::{Cell, CellSet};

/// Some text, and the line of the file that it is on.
#[derive(Default)]
pub(super) struct SourceText {
    pub(super) line: Option<usize>,
    pub(super) text: String,
}

impl SourceText {
    /// The names in `a1 b2`, `a1, b2`, `a1-b2` or `a1b2`.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '-' | '–')).flat_map(|mut word| {
            std::iter::from_fn(move || {
                let ends = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
                let name;
                (name, word) = word.split_at(word.as_bytes().windows(2).position(ends).map_or(word.len(), |at| at + 1));
                (!name.is_empty()).then_some(name)
            })
        })
    }

    pub(super) fn cells(&self, points: CellSet) -> Result<Vec<Cell>, BoardError> {
        let cell = |name: &str| match name.parse() {
            Ok(cell) if points.contains(cell) => Ok(cell),
            Ok(cell) => Err(BoardFault::UnknownPoint(cell).at(self.line)),
            Err(_) => Err(BoardFault::NotAPoint(excerpt(name)).at(self.line)),
        };
        self.names().map(cell).collect()
    }
}

pub(super) fn repeated(cells: &[Cell], mut seen: CellSet) -> Option<Cell> {
    cells.iter().copied().find(|&cell| {
        let again = seen.contains(cell);
        seen |= cell;
        again
    })
}

/// The points that `entries` name, none twice and none that is `taken`.
pub(super) fn distinct(entries: &[SourceText], points: CellSet, taken: CellSet) -> Result<Vec<Cell>, BoardError> {
    let mut cells = Vec::new();
    for entry in entries {
        cells.extend(entry.cells(points)?);
        if let Some(cell) = repeated(&cells, taken) {
            return Err(BoardFault::RepeatedPoint(cell).at(entry.line));
        }
    }
    Ok(cells)
}
