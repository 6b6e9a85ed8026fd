//! What the rules mean on the board: its cells, its lines and where a stone can go.

use std::ops::{BitAnd, BitOr, Shr};

use crate::{Cell, CellSet, Centre, MAX_SIDE, Movement, Rules};

const LEFT_COLUMN: u128 = {
    let (mut column, mut row) = (0, 0);
    while row < MAX_SIDE {
        column |= 1 << (row * MAX_SIDE);
        row += 1;
    }
    column
};
const RIGHT_COLUMN: u128 = LEFT_COLUMN << (MAX_SIDE - 1);

/// `BOARDS[width][height]`.
static BOARDS: [[u128; MAX_SIDE + 1]; MAX_SIDE + 1] = {
    let mut boards = [[0; MAX_SIDE + 1]; MAX_SIDE + 1];
    let mut index = 0;
    while index < Cell::COUNT {
        let (width, height) = (index % MAX_SIDE + 1, index / MAX_SIDE + 1);
        boards[width][height] = (LEFT_COLUMN * ((1 << width) - 1)) & ((1 << (height * MAX_SIDE)) - 1);
        index += 1;
    }
    boards
};

/// `REACH[movement][cell]`, before the board's edges are applied.
static REACH: [[u128; Cell::COUNT]; Movement::ALL.len()] = {
    let mut reach = [[0; Cell::COUNT]; Movement::ALL.len()];
    let mut index = 0;
    while index < Cell::COUNT {
        let cell = 1u128 << index;
        let sideways = (cell & !RIGHT_COLUMN) << 1 | (cell & !LEFT_COLUMN) >> 1;
        let orthogonal = sideways | cell << MAX_SIDE | cell >> MAX_SIDE;
        let king = orthogonal | sideways << MAX_SIDE | sideways >> MAX_SIDE;
        let on_a_diagonal = (index % MAX_SIDE + index / MAX_SIDE).is_multiple_of(2);
        reach[Movement::Jump as usize][index] = !cell;
        reach[Movement::King as usize][index] = king;
        reach[Movement::Orthogonal as usize][index] = orthogonal;
        reach[Movement::Lines as usize][index] = if on_a_diagonal { king } else { orthogonal };
        index += 1;
    }
    reach
};

impl Movement {
    /// The cells of `among` that are one move from `from`.
    #[inline(always)]
    pub(crate) fn steps(self, from: Cell, among: CellSet) -> CellSet {
        CellSet(REACH[self as usize][from.index()]) & among
    }
}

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
    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> CellSet {
        CellSet(BOARDS[self.width()][self.height()])
    }

    /// The cell at these coordinates, if the board has one.
    #[inline]
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        Cell::new(column, row).filter(|&cell| self.cells().contains(cell))
    }

    /// The middle cell, which only a board with two odd sides has.
    #[inline]
    pub fn centre_cell(self) -> Option<Cell> {
        let both_odd = self.width() % 2 == 1 && self.height() % 2 == 1;
        Cell::new(self.width() / 2, self.height() / 2).filter(|_| both_odd)
    }

    /// The centre cell, if `rule` applies to it.
    #[inline]
    pub(crate) fn centre_under(self, rule: Centre) -> CellSet {
        if self.centre() == rule { self.centre_cell().map_or(CellSet::EMPTY, CellSet::from) } else { CellSet::EMPTY }
    }

    /// Where a stone on `from` could move if the board were otherwise empty.
    #[inline]
    pub fn reach(self, from: Cell) -> CellSet {
        let movable = self.cells() - self.centre_under(Centre::Locked);
        if movable.contains(from) { self.movement().steps(from, self.cells()) } else { CellSet::EMPTY }
    }

    /// The segments along which stones slide, each once, for drawing the board. Jumping has none.
    pub fn tracks(self) -> Vec<(Cell, Cell)> {
        if self.movement() == Movement::Jump {
            return Vec::new();
        }
        let onward = |from| {
            self.movement().steps(from, self.cells()).iter().filter(move |&to| from < to).map(move |to| (from, to))
        };
        self.cells().iter().flat_map(onward).collect()
    }

    /// Whether these stones, all one player's, hold a line.
    #[inline(always)]
    pub fn has_line(self, stones: CellSet) -> bool {
        // The usual games get a copy each, which the compiler unrolls.
        match (u64::try_from(stones.0), self.line()) {
            (Ok(stones), 3) => self.has_line_of(stones, 3),
            (Ok(stones), 4) => self.has_line_of(stones, 4),
            _ => self.has_any_line(stones.0),
        }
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

    /// The [`lines`](Rules::lines) that lie wholly within `stones`.
    pub fn lines_among(self, stones: CellSet) -> Vec<CellSet> {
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
