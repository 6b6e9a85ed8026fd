//! Which stones make a line.

use std::ops::{BitAnd, BitOr, Shr};

use crate::geometry::{LEFT_COLUMN, RIGHT_COLUMN};
use crate::{CellSet, MAX_SIDE, Rules};

/// The bits of a set of cells. Boards of up to five rows fit the narrower kind, where a shift is one instruction.
trait Word: Copy + Default + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Shr<usize, Output = Self> {
    fn truncated(bits: u128) -> Self;
}

impl Word for u64 {
    fn truncated(bits: u128) -> u64 {
        bits as u64
    }
}

impl Word for u128 {
    fn truncated(bits: u128) -> u128 {
        bits
    }
}

/// A way for a line to run: the shift to its next cell, and the cells that have a next cell without wrapping.
#[derive(Clone, Copy)]
struct Direction {
    shift: usize,
    continues: u128,
}

const ACROSS: Direction = Direction { shift: 1, continues: !RIGHT_COLUMN };
const DOWN: Direction = Direction { shift: MAX_SIDE, continues: !0 };
const DOWN_RIGHT: Direction = Direction { shift: MAX_SIDE + 1, continues: !RIGHT_COLUMN };
const DOWN_LEFT: Direction = Direction { shift: MAX_SIDE - 1, continues: !LEFT_COLUMN };

impl Direction {
    /// The stones that begin a run of `length`.
    #[inline(always)]
    fn starts<W: Word>(self, stones: W, length: usize) -> W {
        let continuing = stones & W::truncated(self.continues);
        (1..length).fold(stones, |starts, _| continuing & (starts >> self.shift))
    }

    /// The runs of `length` that begin at `starts`.
    fn runs(self, starts: u128, length: usize) -> u128 {
        (0..length).fold(0, |cells, step| cells | starts << (step * self.shift))
    }
}

#[inline(always)]
fn square_corners<W: Word>(stones: W) -> W {
    DOWN.starts(ACROSS.starts(stones, 2), 2)
}

impl Rules {
    /// Whether these stones, all one player's, hold a line.
    #[inline(always)]
    pub fn has_line(self, stones: CellSet) -> bool {
        if self.board().is_some() {
            return self.has_line_on_board(stones);
        }
        // The usual games get a copy each, which the compiler unrolls.
        match (u64::try_from(stones.0), self.line()) {
            (Ok(stones), 3) => self.has_line_of(stones, 3),
            (Ok(stones), 4) => self.has_line_of(stones, 4),
            _ => self.has_any_line(stones.0),
        }
    }

    #[inline(never)]
    fn has_line_on_board(self, stones: CellSet) -> bool {
        let Some(layout) = self.layout() else { return false };
        layout.lines.iter().any(|&line| (line - stones).is_empty()) || (!layout.drawn && self.has_any_line(stones.0))
    }

    #[inline(never)]
    fn has_any_line(self, stones: u128) -> bool {
        self.has_line_of(stones, self.line())
    }

    #[inline(always)]
    fn has_line_of<W: Word>(self, stones: W, length: usize) -> bool {
        let mut starts = ACROSS.starts(stones, length) | DOWN.starts(stones, length);
        if self.diagonals() {
            starts = starts | DOWN_RIGHT.starts(stones, length) | DOWN_LEFT.starts(stones, length);
        }
        if self.squares() {
            starts = starts | square_corners(stones);
        }
        starts != W::default()
    }

    /// Every shortest set of cells that counts as a line on this board, squares included.
    ///
    /// ```
    /// assert_eq!(oxo_rules::Rules::default().lines().len(), 8);
    /// ```
    pub fn lines(self) -> Vec<CellSet> {
        self.lines_among(self.cells())
    }

    /// The [`lines`](Rules::lines) that the board lists: all of a drawn board's, or those added to a grid's own.
    pub fn listed_lines(self) -> &'static [CellSet] {
        self.layout().map_or(&[], |layout| &layout.lines)
    }

    /// The [`lines`](Rules::lines) that lie wholly within `stones`.
    pub fn lines_among(self, stones: CellSet) -> Vec<CellSet> {
        let mut lines = if self.is_drawn() { Vec::new() } else { self.grid_lines_among(stones) };
        let listed = self.listed_lines().iter().copied();
        let more: Vec<_> = listed.filter(|&line| (line - stones).is_empty() && !lines.contains(&line)).collect();
        lines.extend(more);
        lines
    }

    fn grid_lines_among(self, stones: CellSet) -> Vec<CellSet> {
        let stones = (stones & self.cells()).0;
        let each = |starts| CellSet(starts).iter().map(|start| CellSet::from(start).0);
        let directions = &[ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT][..if self.diagonals() { 4 } else { 2 }];
        let mut lines = Vec::new();
        for direction in directions {
            let starts = direction.starts(stones, self.line());
            lines.extend(each(starts).map(|start| CellSet(direction.runs(start, self.line()))));
        }
        if self.squares() {
            lines.extend(each(square_corners(stones)).map(|corner| CellSet(DOWN.runs(ACROSS.runs(corner, 2), 2))));
        }
        lines
    }
}
